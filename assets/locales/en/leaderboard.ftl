## /leaderboard. A line must fit a phone beside a name, so keep its parts short.

about-leaderboard = The best players of this server
about-leaderboard-game = Which leaderboard
choice-board-daily = Daily { game-codebreaker }

board-title = { $game } leaderboard
board-title-daily = Daily { game-codebreaker }
board-choose = Choose a leaderboard
board-overall = By rating
board-month = This month, by wins
board-solo = Solo: { $mode }, { $colours } colours
board-day = Codes of { $day }
board-daily = Longest streaks

board-won = { $wins }/{ $matches } won
board-broken = { $wins }/{ $matches } broken
board-rows =
    { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
board-unbroken = unbroken
board-days =
    { $count ->
        [one] 1 day
       *[other] { $count } days
    }

board-empty-overall = Nobody has a place here right now. It takes a recent rated match, and `/help` starts one.
board-empty-month =
    { $game ->
        [codebreaker] No duel results for this month yet.
       *[other] No results for this month yet.
    }
board-empty-day = No results for this day yet.
board-empty-daily = No streaks yet. Break your code on days in a row to build one.
board-absent-no-result = not listed yet
board-absent-unrated = listed after a rated match
board-absent-idle = hidden after { $days } days without a match, until the next one
board-about-solo = Average rows, lowest first. An unbroken code counts as { $rows }.
board-few-overall = ? means fewer than { $count } rated matches
board-few-past-rating = ? means fewer than { $count } rated matches in this season
board-provisional = Provisional
board-counted = counted: { $count }
board-about-spare = Only rated wins count, and { $count } at most over the same opponents. The others only break ties.
board-few-solo = ? means fewer than { $count } games, and ranks as if the missing ones were unbroken
board-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
board-page = page { $page } of { $pages }
# $when reads as "in 5 hours".
board-next-code = Next code: { $when }

# These three share a row.
button-page-before = Previous
button-page-after = Next
button-page-own = Find me
