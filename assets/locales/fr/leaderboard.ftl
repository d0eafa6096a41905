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
board-day = Codes du { $day }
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

board-empty-overall = Personne ne figure ici pour l'instant. Il faut une partie classée récente : lances-en une avec `/help`.
board-empty-month =
    { $game ->
        [codebreaker] Pas encore de résultat en duel ce mois-ci.
       *[other] Pas encore de résultat ce mois-ci.
    }
board-empty-day = Pas encore de résultat pour ce jour.
board-empty-daily = Pas encore de série. Trouve ton code plusieurs jours de suite pour lancer la tienne.
board-absent-no-result = pas encore au classement
board-absent-unrated = au classement après une partie classée
board-absent-idle = cote masquée après { $days } jours sans partie, jusqu'à la prochaine
board-about-solo = Moyenne des lignes, la plus basse en tête. Un code non trouvé compte pour { $rows }.
board-few-overall = ? = moins de { $count } parties classées
board-few-past-rating = ? = moins de { $count } parties classées dans cette saison
board-provisional = Provisoires
board-counted =
    { $count ->
        [one] { $count } retenue
       *[other] { $count } retenues
    }
board-about-spare = Seules les victoires classées comptent, et { $count } au plus contre les mêmes adversaires. Les autres ne font que départager.
board-few-solo = ? = moins de { $count } parties ; pour le rang, celles qui manquent comptent comme des codes non trouvés
board-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
board-page = page { $page } sur { $pages }
# $when reads as "dans 5 heures".
board-next-code = Prochain code : { $when }

# These three share a row.
button-page-before = Précédent
button-page-after = Suivant
button-page-own = Moi
