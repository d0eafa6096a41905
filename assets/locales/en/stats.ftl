## /stats. $name and $other are players.

about-stats = Your record in this server, or someone else's
about-stats-player = Whose record (default: yours)
option-player = player

stats-title = { $name } in this server
stats-none = No finished matches on record.
stats-how-to-start = `/help` starts a game.
stats-rating = Rating: **{ $rating }**
stats-few-matches = few rated matches so far
stats-record =
    { $matches ->
        [one] 1 match
       *[other] { $matches } matches
    }: { stats-results }{ $carried ->
        [0] { "" }
       *[other] , { $carried } carried
    }
stats-results = { $wins } won, { $draws } drawn, { $losses } lost
stats-carried = Carried: the match was won, but this player missed over a third of their turns.
stats-streak = Wins in a row: { $current } (best: { $best })
stats-partner = Best partner: { $other }, { $wins }/{ $matches } won
stats-captures = Captures: { $made } made, { $suffered } suffered
stats-solo =
    { $game ->
        [tokken] Daily deals: { $count }
       *[other] Solo and daily games: { $count }
    }
stats-codes = Codes broken: { $broken } of { $codes }
stats-mean-rows = Rows per broken code: { $mean } on average
stats-daily-streak = Daily streak: { $current } (best: { $best })
stats-accuracy =
    Accuracy: **{ $accuracy }%** in the last { $matches ->
        [one] reviewed match
       *[other] { $matches } reviewed matches
    }
stats-accuracy-moved =
    { stats-accuracy }, { $direction ->
        [up] up from { $before }% in
        [down] down from { $before }% in
       *[same] the same as in
    } the { $earlier ->
        [one] one
       *[other] { $earlier }
    } before
stats-accuracy-pending =
    Accuracy: { $count ->
        [one] 1 match
       *[other] { $count } matches
    } still to review…
stats-accuracy-explained = Accuracy is how close a player's own choices came to the expert's. Luck and forced moves don't count.
stats-against = You against { $other }: { stats-results }{ $undecided ->
        [0] { "" }
       *[other] , { $undecided } won by neither
    }
stats-never-met = You have no result against { $other } on record.

alt-rating-chart =
    { $count ->
        [one] { $game } rating over 1 rated match: from { $first } to { $last }.
       *[other] { $game } rating over the last { $count } rated matches: from { $first } to { $last }. Lowest { $lowest }, highest { $highest }.
    }
# $bars is a list of alt-rows-bar.
alt-rows-chart = Codes by the rows that it took to break them. { $bars }. Unbroken: { $unbroken }.
alt-rows-bar =
    { $rows ->
        [one] 1 row: { $count }
       *[other] { $rows } rows: { $count }
    }
