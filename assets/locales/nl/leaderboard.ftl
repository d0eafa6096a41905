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
board-day = Codes van { $day }
board-daily = Langste reeksen

board-won = won { $wins }/{ $matches }
board-broken = { $wins }/{ $matches } gekraakt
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

board-empty-overall = Hier staat nu niemand. Daarvoor is een recente ratingpartij nodig; met `/help` start je er een.
board-empty-month =
    { $game ->
        [codebreaker] Deze maand nog geen uitslagen van duels.
       *[other] Deze maand nog geen uitslagen.
    }
board-empty-day = Nog geen uitslagen voor deze dag.
board-empty-daily = Nog geen reeksen. Kraak je dagcode een paar dagen op rij, dan heb je er een.
board-absent-no-result = nog niet in dit klassement
board-absent-unrated = komt erin na een ratingpartij
board-absent-idle = verborgen na { $days } dagen zonder partij, tot de volgende
board-about-solo = Gemiddeld aantal rijen, laagste eerst. Een ongekraakte code telt als { $rows }.
board-few-overall = ? betekent minder dan { $count } ratingpartijen
board-few-past-rating = ? betekent minder dan { $count } ratingpartijen in dit seizoen
board-provisional = Voorlopig
board-counted = geteld: { $count }
board-about-spare = Alleen winst in ratingpartijen telt, en hoogstens { $count } keer tegen dezelfde tegenstanders. De rest beslist alleen bij een gelijke stand.
board-few-solo = ? betekent minder dan { $count } partijen; voor de plaats tellen de ontbrekende als niet gekraakt
board-players =
    { $count ->
        [one] 1 speler
       *[other] { $count } spelers
    }
board-page = pagina { $page } van { $pages }
# $when reads as "over 5 uur".
board-next-code = Volgende code: { $when }

# These three share a row.
button-page-before = Vorige
button-page-after = Volgende
button-page-own = Mijn plek
