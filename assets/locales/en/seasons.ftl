## Closing a season. $name is the season's, except in season-closed-by.

about-settings-close-season = With Manage Server: close the season under this name. I ask first
option-close-season = close_season
season-default-name = Season { $number }
# Fluent takes a star at the start of a line for syntax, so this text begins beside its key.
season-question = **Close the season as “{ $name }”?** This can't be undone.
    - Its leaderboards and champions stay in `/leaderboard`, and I announce the champions in this channel.
    - Wins, the league, and the monthly and solo leaderboards start again.
    - Ratings keep their value but become less certain, so the next matches move them more.
    - A solo that is begun counts in this season as unbroken. Other matches under way count for the new one. Daily streaks go on.
season-naming = To choose the name yourself, use the `{ option-close-season }` option of `/settings`.
button-close-season = Close the season
button-keep-season = Not yet

season-closed-title = “{ $name }” is over
season-closed-by = Closed by { $name }
season-others = others
season-begins = A new season has begun: wins start again, and ratings carry over. `/leaderboard` keeps the old leaderboards.

refusal-season-already-closed = That season is no longer running, so nothing more was closed. `/leaderboard` shows the seasons.
refusal-season-name-blank = That name shows nothing. Give the season one that can be read, such as Spring.
refusal-season-name-long = A season's name can have { $limit } characters at most. Choose a shorter one.
refusal-season-name-taken = An earlier season is already called “{ $name }”. Give another name in the `{ option-close-season }` option of `/settings`.
refusal-season-empty = No match has counted in this season yet, so there is nothing to close. The daily code belongs to no season.
refusal-one-setting = Give one option of `/settings` at a time. Nothing has changed.

## Seasons in /leaderboard and /stats

about-leaderboard-private = Show it only to you
season-choose = Choose a season
season-running = This season
season-since = This season began on { $day }.
season-closed-on = closed on { $day }
board-past-rating = By rating
board-past-wins = By wins
board-empty-past-rating = Nobody has a place on this leaderboard.
board-empty-past-wins = { board-empty-past-rating }
board-empty-solo = { board-empty-past-rating }
stats-all-seasons = All seasons
stats-no-match = no matches yet
stats-seasons-explained = Wins in a row start again each season. The other figures cover all seasons, unless they are marked “{ season-running }”.

## A season's league

board-league = Tournament league
board-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
board-tournaments =
    { $count ->
        [one] { $count } tournament
       *[other] { $count } tournaments
    }
board-empty-league = No tournament has counted for this season.
board-about-league = A tournament gives a point for each entrant who played and finished below you, if at least { $least } played. Your best { $best } count, and the next best break ties.
