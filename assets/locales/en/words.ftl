## Words that messages and pictures share.

value = { $value }
labelled = { $label }: { $value }
clauses = { $first }; { $second }
listing = { $others } and { $last }
day-of-month = { $day }
date = { $month } { day-of-month }, { $year }
game-codebreaker = Codebreaker
game-tokken = Tokken

level-easy = easy
level-normal = normal
level-expert = expert
# With its number, a computer's name has to fit a plate of the six-seat board.
computer-easy = Easy bot
computer-normal = Normal bot
computer-expert = Expert bot
computer-numbered = { $name } { $number }
deleted-player = Deleted player

## Codebreaker

colour-0 = empty
colour-1 = red
colour-2 = blue
colour-3 = yellow
colour-4 = green
colour-5 = purple
colour-6 = orange
colour-7 = brown
colour-8 = pink

mode-beginner = Beginner
mode-classic = Classic
mode-expert = Expert
mode-gaps = Gaps
mode-beginner-holds = four different colours
mode-classic-holds = colours may repeat
mode-expert-holds = repeats and empty holes
mode-gaps-holds = different colours, one hole may be empty

## Tokken

seat-0 = Red
seat-1 = Blue
seat-2 = Yellow
seat-3 = Green
seat-4 = Purple
seat-5 = White
team = Team { $letter }

# What a card shows in its corner.
card-letter =
    { $rank ->
        [joker] Joker
       *[other] { $rank }
    }
card-name =
    { $rank ->
        [A] Ace
        [K] King
        [Q] Queen
        [J] Jack
        [joker] Joker
       *[other] { $rank }
    }
