## /stats. $name and $other are players.

about-stats = Tes résultats sur ce serveur, ou ceux de quelqu'un d'autre
about-stats-player = Les résultats de qui (par défaut : les tiens)
option-player = joueur

stats-title = { $name } sur ce serveur
stats-none = Pas encore de partie finie.
stats-how-to-start = Lances-en une avec `/help`.
stats-rating = Cote : **{ $rating }**
stats-few-matches = encore peu de parties
stats-record =
    { $matches ->
        [one] { $matches } partie : { stats-results }
       *[other] { $matches } parties : { stats-results }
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
stats-carried =
    { $count ->
        [one] Et { $count } partie gagnée par d'autres, qui ont joué plus d'un tiers des tours.
       *[other] Et { $count } parties gagnées par d'autres, qui ont joué plus d'un tiers des tours.
    }
stats-streak = Victoires de suite : { $current } (record : { $best })
stats-partner =
    { $wins ->
        [one] Meilleur duo : avec { $other }, { $wins } victoire sur { $matches }
       *[other] Meilleur duo : avec { $other }, { $wins } victoires sur { $matches }
    }
stats-captures = Pions pris : { $made }, perdus : { $suffered }
stats-solo = Solos et codes du jour : { $count }
stats-codes = Codes trouvés : { $broken } sur { $codes }
stats-mean-rows = Lignes par code : { $mean } en moyenne
stats-daily-streak = Jours de suite : { $current } (record : { $best })
stats-against = Toi contre { $other } : { stats-results }
stats-never-met = Tu n'as pas encore joué contre { $other }.

alt-rating-chart =
    { $count ->
        [one] Cote au { $game } sur { $count } partie : de { $first } à { $last }.
       *[other] Cote au { $game } sur { $count } parties : de { $first } à { $last }. Au plus bas { $lowest }, au plus haut { $highest }.
    }
# $bars is a list of alt-rows-bar.
alt-rows-chart = Les codes, selon le nombre de lignes pour les trouver. { $bars }. Non trouvés : { $unbroken }.
alt-rows-bar =
    { $rows ->
        [one] { $rows } ligne : { $count }
       *[other] { $rows } lignes : { $count }
    }
