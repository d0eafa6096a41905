## Words that messages and pictures share.
## In every French file, the space before : ; ! ? and inside « » is a no-break one (U+00A0).

value = { $value }
labelled = { $label } : { $value }
clauses = { $first } ; { $second }
listing = { $others } et { $last }
day-of-month =
    { $day ->
        [1] 1er
       *[other] { $day }
    }
date = { day-of-month } { $month } { $year }
game-codebreaker = Codebreaker
game-tokken = Tokken

level-easy = facile
level-normal = normal
level-expert = expert
# With its number, a computer's name has to fit a plate of the six-seat board.
computer-easy = Bot facile
computer-normal = Bot normal
computer-expert = Bot expert
computer-numbered = { $name } { $number }
deleted-player = Joueur supprimé

## Codebreaker

colour-0 = vide
colour-1 = rouge
colour-2 = bleu
colour-3 = jaune
colour-4 = vert
colour-5 = violet
colour-6 = orange
colour-7 = marron
colour-8 = rose

mode-beginner = Débutant
mode-classic = Classique
mode-expert = Expert
mode-gaps = À trou
mode-beginner-holds = quatre couleurs différentes
mode-classic-holds = doublons permis
mode-expert-holds = doublons et trous vides
mode-gaps-holds = sans doublon, un trou vide permis

## Tokken

seat-0 = Rouge
seat-1 = Bleu
seat-2 = Jaune
seat-3 = Vert
seat-4 = Violet
seat-5 = Blanc
team = Équipe { $letter }

# What a card shows in its corner.
card-letter =
    { $rank ->
        [K] R
        [Q] D
        [J] V
        [joker] Joker
       *[other] { $rank }
    }
card-name =
    { $rank ->
        [A] As
        [K] Roi
        [Q] Dame
        [J] Valet
        [joker] Joker
       *[other] { $rank }
    }
