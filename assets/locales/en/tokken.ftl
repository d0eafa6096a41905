## Tokken's table and panel. $name is a player; $pawn and $other are labels, such as R2.

form-pairs-4 = two pairs
form-pairs-6 = three pairs
form-threes = two teams of three
form-alone-2 = one against one
form-alone-3 = three, each alone
form-alone-4 = four, each alone
form-alone-5 = five, each alone
form-alone-6 = six, each alone
summary-changes = { $count } house rules
summary-off =
    { $switch ->
        [no_exchange] With card passing
       *[other] “{ $name }” off
    }
explain-pairs-4 = Two pairs race their pawns home with cards. Partners sit opposite.
explain-pairs-6 = Three pairs race their pawns home with cards. Partners sit opposite.
explain-threes = Two teams of three race their pawns home with cards. Partners take every other seat.
explain-alone = Everyone plays alone, and the first to bring all four pawns home wins.
house-queen-enters = Queen enters
house-safe-start = Safe start
house-jack-needs-own = Jack needs your own
house-fill-home = Fill home
house-no-jokers = No jokers
house-short = Short game

button-my-hand = My hand
button-cards-played = Cards played
button-earlier-moves = Earlier moves
button-earlier = Earlier
button-later = Later
button-play-and-auto = Play it, and turn auto-play on
waiting-turn = { $name } is to play
waiting-exchange =
    { $count ->
        [one] { $names } is choosing a card to pass
       *[other] { $names } are choosing a card to pass
    }
event-dealt = 🃏 A new hand: { $count } cards each.
event-discarded = { $name } has no move, and sits out this hand.
event-discarded-open = { $name } has no move, and throws in { $cards }.
event-played = { $name } played { $card }: { $move }.
event-auto-played = { $name } played { $card } by auto-play: { $move }.
event-played-for = The computer played { $card } for { $name }: { $move }.
captured-reader = your { $pawn }
captured-mover = their own { $pawn }
captured-teammate = partner { $name }'s { $pawn }
captured-rival = { $name }'s { $pawn }
captured-at-start = { $pawn } (on its start square)
captured-from-home =
    { $steps ->
        [one] { $pawn } (1 step from home)
       *[other] { $pawn } ({ $steps } steps from home)
    }
story-earlier = More happened before this. Tap **{ button-earlier-moves }** to read it.
story-earlier-hits =
    { $count ->
        [one] **One of those moves hit your side.**
       *[other] **{ $count } of those moves hit your side.**
    }
story-earlier-hits-alone =
    { $count ->
        [one] **One of those moves hit your pawns.**
       *[other] **{ $count } of those moves hit your pawns.**
    }
story-title = Since your last decision
story-part = Part { $number } of { $count }
story-none = Nobody has moved since your last decision.
played-title = Cards played since the shuffle
played-hand = This is hand { $number } of { $count } from this shuffle.
played-none = No card has been played yet.
played-rank = **{ $rank }**: { $count } of { $total }
played-face-down = Discarded hands stay face down, so they aren't counted.
played-face-up = Discarded hands lie face up, so they are counted too.
joker-as = Joker as { $rank }
verdict-team = { $names } win
verdict-alone = { $names } wins

## Moves. They are also buttons, where about 34 letters fit a phone.

move-out = { $pawn } comes out
move-back = { $pawn } back { $steps }
move-forward = { $pawn } forward { $steps }
move-out-short = { $pawn } out
move-home = { $pawn } home in { $steps }
move-past = { $pawn } forward { $steps }, round again
move-swap = { $pawn } swaps with { $other }
move-captures = { $move }, captures { $other }
victim-own = your { $pawn }
victim-partner = partner's { $pawn }
# $steps is how much nearer to home the swap brings $pawn, such as +12 or −30.
offer-swap = Swap { $pawn } ({ $steps }) with { $other }

## What the panel asks. $own is the colour that the player moves.

ask-give = You are { $own }. **Tap a card to pass it** to { $name }
ask-card = **Tap a card** to play it for { $own }
ask-card-or-move = **Tap a move** to play it for { $own }, or a card to see its moves
ask-whole-move = **Tap a move** to play it for { $own }
ask-only-move = **You have one move.** Tap to play it for { $own }
only-card = Only one card can be played: { $card }.
auto-play-offer = Auto-play makes the move for you whenever you have only one. `/settings` turns it off again.
ask-rank = **Which card is your Joker?**
ask-colour = **Whose pawn** does your { $card } move?
ask-move = **Tap a move** for your { $card }
ask-split =
    { $count ->
        [one] **1 step left.** Who takes it?
       *[other] **{ $count } steps to share out.** Who moves, and how far?
    }
ask-first-to-swap = **Tap the first pawn** to swap
ask-second-to-swap = **Tap the swap** that you want
split-so-far = So far: { $moves }.
playing-for = Your pawns are home, so you play for { $name }.
exchange-giving = You pass { $card } to { $name }.
exchange-done = You passed { $gave } and got { $got }.
exchange-giving-inherited = Before you sat down, this seat chose to pass { $card } to { $name }.
exchange-done-inherited = Before you sat down, this seat chose to pass { $gave }. It got { $got }.
exchange-giving-for = The computer passes your { $card } to { $name }.
exchange-done-for = The computer passed { $gave } for you, and you got { $got }.
# $cards is entering-cards, here and in discarded-needed.
discarded-none-out = **You had no move**, as it takes { $cards } to come out, so these cards are discarded.
# $cards and $last are an entering-card for each rank that brings a pawn out, the Ace first.
entering-card =
    { $rank ->
        [A] an { card-name }
       *[other] { card-name }
    }
discarded-stuck = **You had no move** with any of these cards, so they are discarded.
discarded-inherited = **This seat had no move**, so these cards are discarded. You play in the next hand.
discarded-next = You play again in the next hand.
discarded-before = **Last hand you had no move** with { $cards }, so you sat out.
discarded-earlier = **You had no move** with { $cards }, so you sat out.
discarded-needed = It takes { $cards } to come out.
advice-give = The expert would pass **{ $card }**.
advice-play = The expert would play **{ $card }**: { $move }.

## Alt text

alt-track = { $game } board. The track runs from square 0 to { $last }; a pawn turns home after its gate. { $dealer } deals.
alt-gate-is-start = A pawn that has just come out can't turn home.
alt-seat = { $colour } ({ $team }, start { $start }, gate { $gate }): { $pawns }.
alt-seat-alone = { $colour } (start { $start }, gate { $gate }): { $pawns }.
alt-nest = nest
alt-home = home { $number }
alt-safe = { $square } safe
alt-fresh = { $square } just out
alt-hand = Your cards: { $cards }
alt-result-seat = { $name } ({ $colour }): pawns home { $home }, captures { $captures }.
