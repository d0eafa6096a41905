## /stats. $name and $other are players.

about-stats = Your record in this server, or someone else's
about-stats-player = Whose record (default: yours)
option-player = player

stats-title = { $name } in this server
stats-none = No finished matches yet.
stats-how-to-start = `/help` starts a game.
stats-rating = Rating: **{ $rating }**
stats-few-matches = few matches so far
stats-record =
    { $matches ->
        [one] 1 match: { stats-results }
       *[other] { $matches } matches: { stats-results }
    }
stats-results = { $wins } won, { $draws } drawn, { $losses } lost
stats-carried =
    { $count ->
        [one] 1 more was won by others, who played over a third of the turns.
       *[other] { $count } more were won by others, who played over a third of the turns.
    }
stats-streak = Wins in a row: { $current } (best: { $best })
stats-partner = Best partner: { $other }, { $wins }/{ $matches } won
stats-captures = Captures: { $made } made, { $suffered } suffered
stats-solo = Solo and daily games: { $count }
stats-codes = Codes broken: { $broken } of { $codes }
stats-mean-rows = Rows to break one: { $mean } on average
stats-daily-streak = Daily streak: { $current } (best: { $best })
stats-against = You against { $other }: { stats-results }
stats-never-met = You haven't played against { $other } yet.

alt-rating-chart =
    { $count ->
        [one] { $game } rating over 1 match: from { $first } to { $last }.
       *[other] { $game } rating over { $count } matches: from { $first } to { $last }. Lowest { $lowest }, highest { $highest }.
    }
# $bars is a list of alt-rows-bar.
alt-rows-chart = Codes by the rows that it took to break them. { $bars }. Unbroken: { $unbroken }.
alt-rows-bar =
    { $rows ->
        [one] 1 row: { $count }
       *[other] { $rows } rows: { $count }
    }
