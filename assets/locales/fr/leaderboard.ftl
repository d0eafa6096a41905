## /leaderboard. A line must fit a phone beside a name, so keep its parts short.

about-leaderboard = Le classement de ce serveur
about-leaderboard-game = Le classement à afficher
choice-board-daily = { game-codebreaker } du jour

board-title = Classement { $game }
board-title-daily = { game-codebreaker } du jour
board-choose = Choisis un classement
board-overall = Par cote
board-month = Ce mois-ci, par victoires
board-solo = Solo : { $mode }, { $colours } couleurs
board-day = Aujourd'hui, { $day }
board-daily = Plus longues séries

board-won =
    { $wins ->
        [one] { $wins }/{ $matches } gagnée
       *[other] { $wins }/{ $matches } gagnées
    }
board-broken =
    { $wins ->
        [one] { $wins }/{ $matches } trouvé
       *[other] { $wins }/{ $matches } trouvés
    }
# $mean is a number such as 4,25.
board-mean-rows = { $mean } lignes
board-rows =
    { $count ->
        [one] { $count } ligne
       *[other] { $count } lignes
    }
board-unbroken = non trouvé
board-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }

board-empty-overall = Personne n'a encore fini de partie ici. Lances-en une avec `/help`.
board-empty-month = Personne n'a encore fini de partie ce mois-ci.
board-empty-day = Personne n'a encore joué le code du jour.
board-empty-daily = Pas encore de série. Trouve le code plusieurs jours de suite pour lancer la tienne.
board-not-on-it = pas encore au classement
board-few-overall = ? = moins de { $count } parties classées
board-few-solo = ? = moins de { $count } parties
board-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
board-page = page { $page } sur { $pages }
# $when reads as "dans 5 heures".
board-next-code = Prochain code { $when }.

# These three share a row.
button-page-before = Précédent
button-page-after = Suivant
button-page-own = Moi
