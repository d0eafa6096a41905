button-open-table = Ouvrir la table { $number }
which-table = Quelle table ?
refusal-no-table-here = Aucune table n'est ouverte dans ce salon. `/table list` montre les autres, et `/help` permet d'en ouvrir une.
refusal-no-table-of-yours = Tu n'es à aucune table ouverte sur ce serveur.
refusal-no-table-to-end = Tu n'es à aucune table ouverte sur ce serveur. Pour arrêter celles des autres, il te faut « Gérer les messages » dans leur salon.
refusal-table-elsewhere = Cette table est dans un autre salon : { $link }
list-title = Tables ouvertes
list-empty = Aucune table ouverte en vue. Ouvres-en une avec `/help`.
list-private = privée
list-lobby = attend des joueurs
list-invited = **on t'invite**
list-paused = en pause
list-your-turn = **à toi de jouer**
list-running = en cours
list-your-clock = ⏳ **à toi de jouer**, fin du tour { $when }
list-free-seats =
    { $count ->
        [one] { $count } place libre
       *[other] { $count } places libres
    }
list-empty-dm = Tu n'es à aucune table ouverte. Ouvres-en une avec `/help`.
refusal-no-table-in-dm = Tu n'as pas de table ouverte pour ça ici. `/table list` montre les tiennes, et `/help` en ouvre une.
which-table-clock = ⏳ Ton chrono y tourne.
button-join-table = Rejoindre #{ $number }
button-open-own = Ouvrir ma propre table
tables-waiting =
    { $count ->
        [one] **Une table avec ces règles attend des joueurs.**
       *[other] **Des tables avec ces règles attendent des joueurs.**
    }
joined-lobby = Tu as ta place, et la partie commence quand l'hôte la lance : { $link }
joined-rematch = Tu as ta place, et la revanche commence quand tout le monde a accepté : { $link }
joined-match = Tu as ta place, et la partie a commencé : { $link }
refusal-offer-outdated = Cette proposition n'est plus à jour. Tape ta commande à nouveau.
list-stranded = son serveur m'a retiré ; `/table leave` ne coûte rien
