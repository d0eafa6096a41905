## The names of Tokken's presets, boards, deals and switches.
## An about-… line is 100 characters at most, and must be true at any table.

preset-tokken = Tokken
preset-keezen = Keezen
preset-tock = Tock
preset-dog = Dog
about-preset-tokken = The game of the printed rules, with two decks and jokers.
about-preset-keezen = The Dutch game: no card is passed, and a King only brings a pawn out.
about-preset-tock = As in Quebec: a 5 moves anyone's pawn, and a 7 captures all that it passes.
about-preset-dog = The Swiss game: hands of 6 down to 2 cards, and the way home leads over your start.

design-tokken = Tokken board
design-keezen = Keezen board
design-tock = Tock board
design-dog = Dog board
about-design-tokken = 16 squares a section. You turn in to your home 4 squares before your start.
about-design-keezen = 16 squares a section. You turn in to your home 1 square before your start.
about-design-tock = 18 squares a section. You turn in to your home 2 squares before your start.
about-design-dog = 16 squares a section. You turn in to your home from your start square itself.

deal-two-decks = Two decks
deal-suit-each = 13 cards each
deal-countdown = Countdown from 6
about-deal-two-decks = Two decks and up to 4 jokers. Hands of 5, 4 and 4 cards, then a shuffle.
about-deal-suit-each = One card of every rank for each player, no jokers. Hands of 5, 4 and 4 use them all.
about-deal-countdown = Two decks and up to 6 jokers. Hands of 6, 5, 4, 3 and 2 cards, then 6 again.

house-ace-eleven = Ace 1 or 11
house-king-only-enters = King only enters
house-king-sweeps = King sweeps
house-seven-sweeps = 7 sweeps
house-seven-two-pawns = 7 over two pawns
house-four-both-ways = 4 both ways
house-five-moves-any = 5 moves any pawn
house-jack-frees-own = Jack frees your own
house-laps = Extra laps
house-no-exchange = No card passing
house-open-discards = Open discards
house-lead-rotates = Lead rotates

about-ace-eleven = An Ace may also move 11.
about-king-only-enters = A King only brings a pawn out, and never moves 13.
about-king-sweeps = A King that moves 13 captures every pawn that it passes, your own too.
about-seven-sweeps = A 7 captures every pawn that it passes, your own too.
about-seven-two-pawns = A 7 is shared between two pawns at most.
about-four-both-ways = A 4 may go forward as well as backward.
about-five-moves-any = A 5 may also move another player's pawn on the track, unless it is safe.
about-jack-frees-own = With “{ house-safe-start }”, a Jack may still swap your own safe pawn.
about-laps = A pawn may pass its home and go round again. If nothing else can be played, it must.
about-no-exchange = Nobody passes a card to a partner.
about-open-discards = A hand that can't be played is discarded face up.
about-lead-rotates = The deal and the lead pass to the left after every hand.
