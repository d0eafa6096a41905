## /privacy

about-privacy = Consulte tes données enregistrées, reçois-en une copie ou supprime-les

privacy-title = Tes données
privacy-stored =
    Je garde :
    - ton identifiant Discord, et ton pseudo sur chaque serveur où tu joues
    - tes réglages, ta langue, et de quoi te joindre en MP si c'est possible
    - tes parties, avec chaque coup et chaque résultat
    - tes cotes, tes séries et tes stats
    - les tournois que tu as joués ou organisés, et tes titres
    - toute exclusion des tables ou des classements d'un serveur
privacy-not-stored = Je ne garde ni texte de message, ni avatar, ni liste de membres. Tes données restent chez mon hébergeur, qui fait tourner ce bot.
privacy-server =
    { $days ->
        [one] Si on me retire d'un serveur, ses données sont supprimées après { $days } jour.
       *[other] Si on me retire d'un serveur, ses données sont supprimées après { $days } jours.
    }
privacy-policy = Politique de confidentialité
privacy-contact = Questions ou problèmes : { $contact }
button-copy = Recevoir une copie
button-delete = Supprimer mes données
button-keep-data = Les garder

privacy-copy = Voici tes données, tous serveurs confondus. Les coups d'une partie y figurent une fois qu'elle est finie.
refusal-copy-under-way = Ta copie est déjà en route.
refusal-copy-too-large = Même compressées, tes données dépassent { $limit } Mo, ce que Discord refuse. Demande-les à mon hébergeur.
# Fluent takes a star at the start of a line for syntax, so this text begins beside its key.
privacy-question = **Supprimer tes données sur tous les serveurs ?** C'est définitif.
    - Ton nom, tes réglages, tes cotes, tes stats, tes séries et tes titres disparaissent, et tu te retires de tout tournoi.
    - Tes parties restent pour les autres, avec « { deleted-player } » à ta place.
    - Une exclusion des tables ou des classements reste : je garde pour cela ton identifiant et celui du serveur.
    - Les messages déjà sur Discord restent, tout comme les copies faites à la main par mon hébergeur.
    - Tes données quittent mes propres sauvegardes sous 30 jours. Je garde une empreinte datée de ton identifiant, pour qu'aucune sauvegarde ne les fasse revenir.
privacy-open-tables =
    { $count ->
        [one] Tu quittes aussi ta table en cours.
       *[other] Tu quittes aussi tes { $count } tables en cours.
    }
refusal-deletion-limit = Tu as supprimé tes données { $limit } fois en un jour. Réessaie demain.
privacy-deleted = Tes données ont été supprimées. Si tu reviens, tu repars de zéro.
