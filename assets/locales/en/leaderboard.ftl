## /leaderboard. A line must fit a phone beside a name, so keep its parts short.

about-leaderboard = The best players of this server
about-leaderboard-game = Which leaderboard
choice-board-daily = Daily { game-codebreaker }

board-title = { $game } leaderboard
board-title-daily = Daily { game-codebreaker }
board-choose = Choose a board
board-overall = By rating
board-month = This month, by wins
board-solo = Solo: { $mode }, { $colours } colours
board-day = Today, { $day }
board-daily = Longest streaks

board-won = { $wins }/{ $matches } won
board-broken = { $wins }/{ $matches } broken
# $mean is a number such as 4.25.
board-mean-rows = { $mean } rows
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

board-empty-overall = Nobody has finished a match here yet. `/help` starts one.
board-empty-month = Nobody has finished a match this month yet.
board-empty-day = Nobody has played today's code yet.
board-empty-daily = No streaks yet. Break the code on days in a row to build one.
board-not-on-it = not on this board yet
board-few-overall = ? means fewer than { $count } rated matches
board-few-solo = ? means fewer than { $count } games
board-players =
    { $count ->
        [one] 1 player
       *[other] { $count } players
    }
board-page = page { $page } of { $pages }
# $when reads as "in 5 hours".
board-next-code = The next code comes { $when }.

# These three share a row.
button-page-before = Previous
button-page-after = Next
button-page-own = Find me
