## /stats. $name and $other are players.

about-stats = Je statistieken op deze server, of die van iemand anders
about-stats-player = Van wie (standaard: van jou)
option-player = speler

stats-title = { $name } op deze server
stats-none = Nog geen partijen uitgespeeld.
stats-how-to-start = Met `/help` start je een spel.
stats-rating = Rating: **{ $rating }**
stats-few-matches = nog weinig partijen
stats-record =
    { $matches ->
        [one] 1 partij: { stats-results }
       *[other] { $matches } partijen: { stats-results }
    }
stats-results = { $wins } gewonnen, { $draws } gelijk, { $losses } verloren
stats-carried =
    { $count ->
        [one] Nog 1 partij is gewonnen door invallers, die meer dan een derde van de beurten speelden.
       *[other] Nog { $count } partijen zijn gewonnen door invallers, die meer dan een derde van de beurten speelden.
    }
stats-streak = Op rij gewonnen: { $current } (record: { $best })
stats-partner = Beste maat: { $other }, { $wins }/{ $matches } gewonnen
stats-captures = Pionnen: { $made } geslagen, { $suffered } kwijtgeraakt
stats-solo = Solopartijen en dagcodes: { $count }
stats-codes = Codes gekraakt: { $broken } van { $codes }
stats-mean-rows = Gemiddeld gekraakt in { $mean } rijen
stats-daily-streak = Dagcodes op rij: { $current } (record: { $best })
stats-against = Jij tegen { $other }: { stats-results }
stats-never-met = Je hebt nog niet tegen { $other } gespeeld.

alt-rating-chart =
    { $count ->
        [one] Rating bij { $game } over 1 partij: van { $first } naar { $last }.
       *[other] Rating bij { $game } over { $count } partijen: van { $first } naar { $last }. Laagste { $lowest }, hoogste { $highest }.
    }
# $bars is a list of alt-rows-bar.
alt-rows-chart = Aantal codes per aantal rijen waarin ze zijn gekraakt. { $bars }. Niet gekraakt: { $unbroken }.
alt-rows-bar =
    { $rows ->
        [one] 1 rij: { $count }
       *[other] { $rows } rijen: { $count }
    }
