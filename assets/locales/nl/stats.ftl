## /stats. $name and $other are players.

about-stats = Je statistieken op deze server, of die van iemand anders
about-stats-player = Van wie (standaard: van jou)
option-player = speler

stats-title = { $name } op deze server
stats-none = Geen uitgespeelde partijen die meetellen.
stats-how-to-start = Met `/help` start je een spel.
stats-rating = Rating: **{ $rating }**
stats-few-matches = nog weinig ratingpartijen
stats-record =
    { $matches ->
        [one] 1 partij
       *[other] { $matches } partijen
    }: { stats-results }{ $carried ->
        [0] { "" }
       *[other] , { $carried } meegelift
    }
stats-results = { $wins } gewonnen, { $draws } gelijk, { $losses } verloren
stats-carried = Meegelift: de partij is gewonnen, maar deze speler miste meer dan een derde van de beurten.
stats-streak = Op rij gewonnen: { $current } (record: { $best })
stats-partner = Beste maat: { $other }, { $wins }/{ $matches } gewonnen
stats-captures = Pionnen: { $made } geslagen, { $suffered } kwijtgeraakt
stats-solo =
    { $game ->
        [tokken] Dagspellen: { $count }
       *[other] Solopartijen en dagcodes: { $count }
    }
stats-codes = Codes gekraakt: { $broken } van { $codes }
stats-mean-rows = Rijen per gekraakte code: gemiddeld { $mean }
stats-daily-streak = Dagen op rij: { $current } (record: { $best })
stats-accuracy =
    Nauwkeurigheid: **{ $accuracy }%** in de laatste { $matches ->
        [one] geanalyseerde partij
       *[other] { $matches } geanalyseerde partijen
    }
stats-accuracy-moved =
    { stats-accuracy }, { $direction ->
        [up] hoger dan de { $before }% in
        [down] lager dan de { $before }% in
       *[same] net als in
    } de { $earlier ->
        [one] partij
       *[other] { $earlier }
    } daarvoor
stats-accuracy-pending =
    Nauwkeurigheid: nog { $count ->
        [one] 1 partij
       *[other] { $count } partijen
    } te analyseren…
stats-accuracy-explained = Nauwkeurigheid zegt hoe dicht iemands eigen keuzes bij die van de expert kwamen. Geluk en gedwongen zetten tellen niet mee.
stats-against = Jij tegen { $other }: { stats-results }{ $undecided ->
        [0] { "" }
       *[other] , { $undecided } door geen van beiden gewonnen
    }
stats-never-met = Je hebt geen uitslag tegen { $other } die meetelt.

alt-rating-chart =
    { $count ->
        [one] Rating bij { $game } over 1 ratingpartij: van { $first } naar { $last }.
       *[other] Rating bij { $game } over de laatste { $count } ratingpartijen: van { $first } naar { $last }. Laagste { $lowest }, hoogste { $highest }.
    }
# $bars is a list of alt-rows-bar.
alt-rows-chart = Aantal codes per aantal rijen waarin ze zijn gekraakt. { $bars }. Niet gekraakt: { $unbroken }.
alt-rows-bar =
    { $rows ->
        [one] 1 rij: { $count }
       *[other] { $rows } rijen: { $count }
    }
