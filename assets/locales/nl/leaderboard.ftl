## /leaderboard. A line must fit a phone beside a name, so keep its parts short.

about-leaderboard = De beste spelers van deze server
about-leaderboard-game = Welk klassement
choice-board-daily = { game-codebreaker }-dagcode

board-title = Klassement { $game }
board-title-daily = { game-codebreaker }-dagcode
board-choose = Kies een klassement
board-overall = Op rating
board-month = Deze maand, op overwinningen
board-solo = Solo: { $mode }, { $colours } kleuren
board-day = Vandaag, { $day }
board-daily = Langste reeksen

board-won = won { $wins }/{ $matches }
board-broken = { $wins }/{ $matches } gekraakt
# $mean is a number such as 4,25.
board-mean-rows = { $mean } rijen
board-rows =
    { $count ->
        [one] 1 rij
       *[other] { $count } rijen
    }
board-unbroken = niet gekraakt
board-days =
    { $count ->
        [one] 1 dag
       *[other] { $count } dagen
    }

board-empty-overall = Hier heeft nog niemand een partij uitgespeeld. Met `/help` start je er een.
board-empty-month = Deze maand heeft nog niemand een partij uitgespeeld.
board-empty-day = Nog niemand heeft de dagcode van vandaag gespeeld.
board-empty-daily = Nog geen reeksen. Kraak de dagcode een paar dagen op rij, dan heb je er een.
board-not-on-it = nog niet in dit klassement
board-few-overall = ? betekent minder dan { $count } ratingpartijen
board-few-solo = ? betekent minder dan { $count } partijen
board-players =
    { $count ->
        [one] 1 speler
       *[other] { $count } spelers
    }
board-page = pagina { $page } van { $pages }
# $when reads as "over 5 uur".
board-next-code = De volgende code komt { $when }.

# These three share a row.
button-page-before = Vorige
button-page-after = Volgende
button-page-own = Mijn plek
