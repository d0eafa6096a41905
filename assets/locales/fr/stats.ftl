## /stats. $name and $other are players.

about-stats = Tes résultats sur ce serveur, ou ceux de quelqu'un d'autre
about-stats-player = Les résultats de qui (par défaut : les tiens)
option-player = joueur

stats-title = { $name } sur ce serveur
stats-none = Aucune partie finie n'est comptée.
stats-how-to-start = Lances-en une avec `/help`.
stats-rating = Cote : **{ $rating }**
stats-few-matches = encore peu de parties classées
stats-record =
    { $matches ->
        [one] { $matches } partie
       *[other] { $matches } parties
    } : { stats-results }{ $carried ->
        [0] { "" }
        [one] , { $carried } gagnée par d'autres
       *[other] , { $carried } gagnées par d'autres
    }
stats-results =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }, { $draws ->
        [one] { $draws } nul
       *[other] { $draws } nuls
    }, { $losses ->
        [one] { $losses } défaite
       *[other] { $losses } défaites
    }
stats-carried = Gagnée par d'autres : la partie a été gagnée, mais ce joueur a manqué plus d'un tiers de ses tours.
stats-streak = Victoires de suite : { $current } (record : { $best })
stats-partner =
    { $wins ->
        [one] Meilleur duo : avec { $other }, { $wins } victoire sur { $matches }
       *[other] Meilleur duo : avec { $other }, { $wins } victoires sur { $matches }
    }
stats-captures = Pions pris : { $made }, perdus : { $suffered }
stats-solo =
    { $game ->
        [tokken] Donnes du jour : { $count }
       *[other] Solos et codes du jour : { $count }
    }
stats-codes = Codes trouvés : { $broken } sur { $codes }
stats-mean-rows = Lignes par code trouvé : { $mean } en moyenne
stats-daily-streak = Jours de suite : { $current } (record : { $best })
stats-accuracy =
    Précision : **{ $accuracy } %** sur { $matches ->
        [one] la dernière partie analysée
       *[other] les { $matches } dernières parties analysées
    }
stats-accuracy-moved =
    { stats-accuracy }, { $direction ->
        [up] en hausse après { $before } % sur
        [down] en baisse après { $before } % sur
       *[same] comme sur
    } { $earlier ->
        [one] la précédente
       *[other] les { $earlier } précédentes
    }
stats-accuracy-pending =
    Précision : encore { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    } à analyser…
stats-accuracy-explained = La précision dit à quel point les choix d'un joueur approchent ceux de l'expert. La chance et les coups forcés ne comptent pas.
stats-against = Toi contre { $other } : { stats-results }{ $undecided ->
        [0] { "" }
       *[other] , { $undecided } sans vainqueur entre vous
    }
stats-never-met = Aucun résultat n'est compté pour toi contre { $other }.

alt-rating-chart =
    { $count ->
        [one] Cote au { $game } sur { $count } partie classée : de { $first } à { $last }.
       *[other] Cote au { $game } sur les { $count } dernières parties classées : de { $first } à { $last }. Au plus bas { $lowest }, au plus haut { $highest }.
    }
# $bars is a list of alt-rows-bar.
alt-rows-chart = Les codes, selon le nombre de lignes pour les trouver. { $bars }. Non trouvés : { $unbroken }.
alt-rows-bar =
    { $rows ->
        [one] { $rows } ligne : { $count }
       *[other] { $rows } lignes : { $count }
    }
