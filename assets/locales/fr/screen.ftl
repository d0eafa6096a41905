## Answers that any command or button can get.

done = C'est fait.
nothing-changed = Rien n'a changé.
apology = Désolé, j'ai eu un problème. Réessaie.
database-busy = Ma base de données est bloquée un instant, donc rien n'a changé. Réessaie.
database-full = Je ne peux rien enregistrer : mon disque est plein ou en panne, donc rien n'a changé. Préviens l'hébergeur de ce bot, puis réessaie.
database-damaged = Ma base de données est endommagée, donc rien n'a changé. Demande à l'hébergeur de ce bot de restaurer une sauvegarde.
refusal-unknown-button = Ce bouton ne marche pas ici. Relance sa commande pour en avoir un nouveau : `/help` en donne la liste, et `/table show` ramène ta table.
refusal-unknown-command = Je ne comprends pas cette commande. Relance Discord pour qu'il charge les plus récentes, puis réessaie.
refusal-command-limit = Ça fait plus de { $limit } commandes en une minute. Attends un peu et réessaie.
refusal-still-busy = Je traite encore tes appuis ou commandes précédents, donc celui-ci n'a rien fait. Réessaie dans un instant.
refusal-tap-limit = Ça fait plus de { $limit } appuis en { $seconds } secondes, donc celui-ci n'a rien fait. Attends quelques secondes et réessaie.
refusal-no-hints = Il n'y a de conseils qu'aux tables ouvertes avec l'option `{ option-practice }`.

## Opening a table

refusal-invited-bot = { $name } est un bot et ne peut pas jouer. Laisse la place libre, l'ordinateur la prendra.
refusal-not-a-game-channel = Sur ce serveur, on joue dans { $channels }.
refusal-cannot-play-here = Je ne peux pas afficher de table dans { $channel }. { $cause }

## Why Discord refuses the bot, and the cure. Each follows a sentence that names the place.

cause-permissions = Un admin doit m'y accorder { $permissions }.
cause-private-thread = Je ne suis pas dans ce fil privé. Mentionne-moi dans le fil pour m'y ajouter.
cause-not-in-server = Je ne suis pas membre de ce serveur. Un admin peut m'inviter avec ce lien : <{ $link }>
cause-timed-out = Je suis temporairement exclu de ce serveur, et la modération doit lever cette exclusion.
cause-locked = Le fil est verrouillé, et la modération doit le rouvrir.
cause-deleted = Ce salon a été supprimé.
cause-uploads-limited = Discord a limité l'envoi de fichiers sur ce serveur, alors je ne peux pas montrer d'images. Son propriétaire peut demander pourquoi à Discord.
cause-sending-disabled = Discord y a désactivé l'envoi de messages pour le moment.
cause-automod = L'AutoMod du serveur a bloqué mon message, peut-être à cause d'un pseudo. Un admin peut exempter mon rôle de cette règle.
cause-unknown = Discord a donné le code d'erreur { $code }, que l'hébergeur de ce bot peut rechercher.

## A table's heading, and its rules

title =
    { $occasion ->
        [daily] { $game } du jour
        [swap] { $game } à cartes échangées
        [deal] Donne de { $game } du jour
       *[other] { $game }
    }
table-number = table { $number }
table-name = { $game }, table { $number } : { $names }
you-are = tu es { $name }
pace-live = en direct
pace-gentle = en douceur
pace-relaxed = tranquille
computers-level = ordi { $level }
practice = entraînement
rules-here = { $game } à cette table
explain-live =
    { $count ->
        [one] Tu as { $count } minute par tour.
       *[other] Tu as { $count } minutes par tour.
    }
explain-relaxed = Tu as 24 heures par tour.
explain-pauses = Chacun peut faire { $count } pauses.
explain-no-clock = Il n'y a pas de chrono tant que tu es la seule personne à table.
explain-level = L'ordinateur joue au niveau { $level }.
explain-practice = C'est un entraînement : il y a des conseils, et rien ne compte.

## The lobby

seat-free = *libre*
seat-host = { $name } (hôte)
lobby-invited = ⏳ Invités : appuyez sur **{ button-join }**.
lobby-next = { $host } appuie sur **{ button-start }** pour commencer.
lobby-computers = L'ordi ({ $level }) prend les places libres.
lobby-partners = Ordis partenaires : { $level }.
# $when reads as "dans une heure".
lobby-closes = Cette table ferme { $when }.
lobby-expired = Personne n'a lancé cette partie, alors la table a fermé.
choose-colour = Choisis une couleur

## Buttons. About 34 letters fit a phone, and far fewer where they share a row.

button-join = Rejoindre
button-start = Lancer
button-leave = Quitter
button-decline = Refuser
button-cancel = Annuler
button-resign = Abandonner
button-keep-playing = Continuer
button-keep-table = Garder la table
button-cancel-table = Annuler la table
button-start-anyway = Lancer quand même
button-end-now = Arrêter maintenant
button-ask-others = Demander aux autres
button-rules = Règles
button-how-to-play = Comment jouer
button-pause = Pause
button-resume = Reprendre
button-back-in = Me revoilà
button-take-seat = Jouer { $seat }
button-agree-end = Accepter l'arrêt
button-play-on = Continuer
button-play = Jouer
button-next-table = Table suivante
button-refresh = Actualiser
button-hint = Conseil
button-back = Retour
button-rematch = Revanche
button-play-again = Rejouer
button-replay = Revoir
button-share = Partager

## While a match runs. $when reads as "dans 2 minutes".

time-ends = ⏳ Temps écoulé { $when }
panel-turn = { $game } : à toi de jouer
panel-hurry = { $game } : ton temps est presque écoulé
panel-left = Tu as quitté cette partie.
next-table-none = Aucune table n'attend ton coup.
next-table-elsewhere =
    Ton tour le plus urgent n'est pas sur ce serveur. { $table }
    { $link }
panel-result-posted = Cette partie est terminée. Son résultat est dans le salon.
table-finished = Cette partie est terminée.
dms-closed = Je ne peux pas t'écrire en MP, alors tu joues dans le salon : le bouton bleu de la table ouvre un panneau que personne d'autre ne voit. Pour jouer par MP, autorise les MP de ce serveur, puis active-les dans `/settings`.
obstacle = Je ne peux pas afficher la table dans { $channel }. { $cause }
obstacle-kept = La partie est conservée.
obstacle-stopped = La partie est conservée, et ses chronos sont arrêtés. S'ils ne repartent pas tout seuls ensuite, appuie sur un bouton de la table.
obstacle-closed = Personne n'avait encore joué, alors j'ai fermé la table.

## What a locked phone shows. $wanted reads as "play a card", and $where as "table 7 in #games".

alert-turn = À toi de jouer au { $game } : { $wanted } ({ $where })
alert-still = C'est encore à toi au { $game } : { $wanted } ({ $where })
alert-hurry = Ton temps est presque écoulé au { $game } : { $wanted } ({ $where })
alert-panel = Voici ton panneau privé pour le { $game } : jettes-y un œil ({ $where })
alert-invitation =
    { $count ->
        [one] { $mentions }, { $host } t'invite à jouer au { $game } : appuie sur **{ button-join }** ({ $where })
       *[other] { $mentions }, { $host } vous invite à jouer au { $game } : appuyez sur **{ button-join }** ({ $where })
    }
mention-turn = { $mention }, à toi de jouer au { $game } : { $wanted } ({ $where })
mention-hurry = { $mention }, ton temps est presque écoulé au { $game } : { $wanted } ({ $where })
table-in-channel = table { $number } dans { $channel }
channel-on-server = #{ $channel } sur { $server }
wanted-pass = passe une carte
wanted-card = joue une carte
wanted-code = cache un code
wanted-guess = fais un essai

## Notices under a table

notice-paused = ⏸️ **En pause.** Chaque joueur peut appuyer sur **{ button-resume }**.
notice-paused-then = ⏸️ Cette partie a été mise en pause { $when }. Chacun peut appuyer sur **{ button-resume }**, et **{ button-refresh }** montre si c'est déjà fait.
notice-blocked = ⏹️ Les chronos sont arrêtés tant que je ne peux pas afficher cette table dans son salon.
notice-away = 💤 { $name } n'est pas là. L'ordinateur joue à sa place jusqu'à ce que { $name } appuie sur **{ button-back-in }**.
notice-missed-seat = ⏰ { $name } a dépassé le temps, alors l'ordinateur a joué ce tour.
notice-missed-match = ⏰ { $name } a dépassé le temps. La prochaine fois, c'est perdu.
left =
    { $count ->
        [one] { $names } a quitté la table
       *[other] { $names } ont quitté la table
    }
# $went is the message above, or `conceded`.
notice-left = 🚪 { $went }. L'ordinateur joue jusqu'à ce que quelqu'un prenne la place.
notice-left-for-good = 🚪 { $went }. L'ordinateur joue à sa place.
notice-wants-end =
    { $count ->
        [one] 🏳️ { $names } propose d'arrêter cette partie sans résultat.
       *[other] 🏳️ { $names } proposent d'arrêter cette partie sans résultat.
    }

## When it is over

ended-cancelled = { $name } a annulé cette table.
ended-expired = Cette partie est fermée : personne n'y a touché depuis deux semaines.
ended-deserted = Cette partie s'arrête, car { $name } a quitté la table.
ended-agreed = Cette partie s'arrête sans résultat, d'un commun accord.
ended-by-some =
    { $count ->
        [one] { $names } a arrêté cette partie sans résultat, car plus personne d'autre n'était là.
       *[other] { $names } ont arrêté cette partie sans résultat, car plus personne d'autre n'était là.
    }
ended-all-away = Cette partie s'arrête sans résultat, car plus personne ne jouait.
ended-moderator = { $name } a arrêté cette partie sans résultat.
ended-channel-gone = Cette partie s'arrête sans résultat, car son salon a été supprimé.
ended-unshown = Cette table est fermée, car je n'ai pas pu l'afficher dans son salon.
record-rating = { $name } : cote { $rating } ({ $change })
record-carried =
    { $count ->
        [one] { $names } a joué moins des deux tiers de ses tours : cette victoire ne lui est pas comptée.
       *[other] { $names } ont joué moins des deux tiers de leurs tours : cette victoire ne leur est pas comptée.
    }
record-substitute =
    { $count ->
        [one] { $names } a joué en remplacement : cette partie ne lui est pas comptée.
       *[other] { $names } ont joué en remplacement : cette partie ne leur est pas comptée.
    }
record-hardly-played = { $names } : cote inchangée, faute d'assez de coups joués par { $idlers }.
record-practice = L'entraînement ne change aucune cote.
record-uneven = Aucune cote ne change, car l'un des deux avait plus de codes à trouver.
record-pays-for-failing = Aucune cote ne change, car ces règles récompensent un code non trouvé.
record-all-away = Aucune cote ne change, car tous les camps ont laissé l'ordinateur finir la partie.
record-held-by-one-person = Les parties avec une même personne rapportent { $most } points au plus. Joue avec d'autres pour monter encore.
record-held-by-winner = Cela coûte moins, car les parties avec une même personne rapportent { $most } points au plus.
record-held-by-computers = Ces ordinateurs ne peuvent pas faire monter une cote plus haut.
record-expected = Cette victoire était trop probable pour rapporter un point.
record-cut-off = Cette partie était en cours à la clôture de sa saison : elle y compte comme un code non trouvé.
rematch-is-there = La revanche est prête : { $link }

## /table

leave-question = **Quitter cette table ?**
leave-will-lose = Ça compte comme une défaite, et tu ne pourras pas revenir.
leave-will-cost-nothing = Ça ne te coûte rien.
leave-will-cancel = Personne d'autre ne l'a rejointe, donc elle sera annulée.
leave-will-hand-over = { $name } en devient l'hôte.
left-lose = Tu as quitté la table. Ça compte comme une défaite.
left-cost-nothing = Tu as quitté la table. Ça ne t'a rien coûté.
left-cancel = Tu as quitté la table, qui est annulée.
left-hand-over = Tu as quitté la table, qui a un nouvel hôte.
cancel-question = **Annuler cette table ?** Elle ferme pour tous ceux qui l'ont rejointe ou y sont invités. Son message est supprimé.
cancel-done = La table est annulée.
start-question =
    { $count ->
        [one] **Lancer sans attendre ?** { $names } n'a pas encore répondu : l'ordinateur prendrait sa place pour toute la partie.
       *[other] **Lancer sans attendre ?** { $names } n'ont pas encore répondu : l'ordinateur prendrait leurs places pour toute la partie.
    }
start-done = La partie a commencé.
end-question = **Arrêter cette table sans résultat ?** C'est définitif, et la table dira que c'est toi.
end-last-wish-question = **Arrêter cette partie sans résultat ?** Les autres sont d'accord ou absents, donc elle s'arrête tout de suite.
end-done = La partie est arrêtée, sans résultat.
end-asked = La table demande maintenant l'accord des autres. En attendant, la partie continue, et ton prochain coup retire ta demande.
refusal-needs-manage-messages = Pour arrêter une table tout de suite, il te faut « Gérer les messages » dans son salon.
refusal-lobby-not-yours = Cette partie n'a pas commencé, et seul l'hôte peut l'annuler. `/table leave` libère ta place.
refusal-no-leaving =
    { $occasion ->
        [daily]
            { $game ->
                [tokken] On ne peut ni quitter ni arrêter la donne du jour : elle ferme toute seule une fois la journée finie. `/tokken daily` la rouvre.
               *[other] On ne peut ni quitter ni arrêter le code du jour : il ferme tout seul une fois la journée finie. `/codebreaker daily` le rouvre, avec le bouton **{ button-give-up }**.
            }
       *[other] Cette partie ne peut pas être quittée.
    }
refusal-no-pause = Cette partie ne peut pas être mise en pause.
