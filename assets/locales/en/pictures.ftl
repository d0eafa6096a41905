## Words in pictures. Room is tight: a line that is too long shrinks a little, then is cut short,
## which fails a test in tests/render.

# A player's or a team's name.
picture-wins = { $name } wins
picture-draw = A draw
picture-unfinished = Not finished

## The Codebreaker board

# Stands in for a name that the font can't draw.
picture-player = Player { $number }
picture-code = Code
picture-guess = Guess
# Heads the pins that each peg of a guess earns.
picture-earns = Earns
picture-black-pin = right colour, right place
picture-white-pin = right colour, wrong place
picture-round = Round { $round } of { $rounds }
picture-maker = maker
picture-breaker = breaker
picture-resigned = forfeit
picture-fewest-wins = Fewest points wins

# These three stand under their number, which is drawn large.
picture-rows-left =
    { $count ->
        [one] row left
       *[other] rows left
    }
picture-rows-to-break =
    { $count ->
        [one] row to break it
       *[other] rows to break it
    }
picture-rows-unbroken =
    { $count ->
        [one] row, unbroken
       *[other] rows, unbroken
    }

## The Codebreaker result

picture-broken-in =
    { $count ->
        [one] Broken in 1 row
       *[other] Broken in { $count } rows
    }
picture-unbroken = Unbroken
picture-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
picture-solo-detail = { $name } · { $mode } · { $colours } colours
picture-duel-detail = { $mode } · fewest points wins
picture-name-resigned = { $name } forfeited

## Tokken

# The dealer's mark, where one letter fits.
picture-dealer-letter = D
picture-to-play = to play
picture-choosing = choosing
picture-winner = winner
picture-home = Pawns home
picture-captures = Captures
picture-first-home = First with all four pawns home

## What a card does, in about 10 letters

picture-card-forward = +{ $steps }
picture-card-enter = out
picture-card-backward = back { $steps }
picture-card-split = split { $steps }
picture-card-swap = swap
picture-card-joker = any card
# These stand on a line of their own, under the first.
picture-card-or = or { $other }
picture-card-sweeps = sweeps
picture-card-most-pawns = ≤ { $most } pawns
picture-card-any-pawn = any pawn
picture-card-own-pawn = your own

## The table of cards: up to three lines of about 30 letters

picture-effect-enter = Bring a pawn out of the nest, and nothing else
picture-effect-enter-or-go = Bring a pawn out of the nest, or go { $steps } forward
picture-effect-enter-or-either = Bring a pawn out of the nest, or go { $steps } or { $other } forward
picture-effect-forward = { $steps } forward
picture-effect-any-pawn = { $steps } forward, with your pawn or any other on the track
picture-effect-swap = Swap two pawns of different colours on the track
picture-effect-swap-own = Swap your pawn with another colour's on the track
picture-effect-backward = { $steps } backward, never forward
picture-effect-both-ways = { $steps } backward or { $steps } forward
picture-effect-split = { $steps } forward, shared among your pawns as you like
picture-effect-split-few = { $steps } forward, shared among { $most } pawns at most
# These three follow one of the sentences above, after a full stop.
picture-effect-sweeps = It captures every pawn that it passes
picture-effect-safe-stay = Not a safe pawn
picture-effect-safe-freed = Not another colour's safe pawn
picture-effect-number = That many forward
picture-effect-joker = Any card you choose

## Pictures of the rules

picture-nest = Nest
picture-start = Start
picture-gate = Gate
picture-start-and-gate = Start and gate
picture-home-lane = Home
picture-four-from-start = A 4 takes a pawn from its start square back to its gate, one step from home.
picture-four-back-from-start = A 4 backward takes a pawn from its start square to its gate, one step from home.
picture-four-near-home = A 4 backward from the start square leaves a pawn only { $steps } steps from home.
picture-queue = A 3 fits: R2 queues behind R1.
picture-no-jumping = A 5 would jump over R1. There is no jumping at home.
picture-no-jumping-laps = A 5 would jump over R1 at home, so it can only take R2 round again.
picture-queue-filled = A 5 fits: R2 ends right behind R1.
picture-no-gap = A 3 would leave a gap. Home fills from its far end.
picture-no-gap-laps = A 3 would leave a gap at home, so it can only take R2 round again.

## Charts

picture-rating = Rating
picture-rating-now = Now { $rating }
picture-earlier = earlier
picture-latest = latest match
picture-rows-title = Rows to break a code
picture-rows-used = Rows used
picture-codes =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }
