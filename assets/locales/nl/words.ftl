## Words that messages and pictures share.

value = { $value }
labelled = { $label }: { $value }
clauses = { $first }; { $second }
listing = { $others } en { $last }
day-of-month = { $day }
date = { day-of-month } { $month } { $year }
game-codebreaker = Codebreaker
game-tokken = Tokken

level-easy = makkelijk
level-normal = normaal
level-expert = expert
# With its number, a computer's name has to fit a plate of the six-seat board.
computer-easy = Makkiebot
computer-normal = Normaalbot
computer-expert = Expertbot
computer-numbered = { $name } { $number }
deleted-player = Verwijderde speler

## Codebreaker

colour-0 = leeg
colour-1 = rood
colour-2 = blauw
colour-3 = geel
colour-4 = groen
colour-5 = paars
colour-6 = oranje
colour-7 = bruin
colour-8 = roze

mode-beginner = Beginner
mode-classic = Klassiek
mode-expert = Expert
mode-gaps = Gaatjes
mode-beginner-holds = vier verschillende kleuren
mode-classic-holds = dubbele kleuren mogen
mode-expert-holds = dubbele kleuren en lege gaatjes
mode-gaps-holds = geen dubbele kleuren, één gaatje mag leeg

## Tokken

seat-0 = Rood
seat-1 = Blauw
seat-2 = Geel
seat-3 = Groen
seat-4 = Paars
seat-5 = Wit
team = Team { $letter }

# What a card shows in its corner.
card-letter =
    { $rank ->
        [K] H
        [Q] V
        [J] B
        [joker] Joker
       *[other] { $rank }
    }
card-name =
    { $rank ->
        [A] Aas
        [K] Heer
        [Q] Vrouw
        [J] Boer
        [joker] Joker
       *[other] { $rank }
    }
