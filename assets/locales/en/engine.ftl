## Why the rules refuse something.

refusal-unknown-rule = There is no rule “{ $name }”. The rules are: { $known }.
refusal-rule-not-switch = The rule { $name } must be true or false.
refusal-rule-not-number = The rule { $name } must be a whole number.
refusal-rule-not-name = The rule { $name } must be a name in quotes.
refusal-rule-unknown-choice = There is no { $name } “{ $value }”. Choose from: { $known }.
refusal-rule-out-of-range = The number of { $name } must be from { $least } to { $most }.
refusal-unknown-action = “{ $action }” is not an action in this game.
refusal-match-over = This match is over.
refusal-not-your-turn = It isn't your turn. The table shows who is to play.
refusal-not-now = That can't be done at this point of the game.

refusal-code-not-digits = “{ $code }” is not a code. Write four digits, such as 1123.
refusal-code-length = A code has 4 pegs, and this one has { $count }.
refusal-no-empty-holes = This mode has no empty holes (0). Put a colour in each of the four.
refusal-colour-not-in-play = Colour { $peg } is not in this game. Use colours 1 to { $colours }.
refusal-no-repeats = In this mode the code may not repeat a colour. Change the repeated peg.
refusal-one-empty-hole = In this mode the code may have one empty hole at most.
refusal-unknown-colour = “{ $word }” is not a colour in this game. Use these names or digits: { $choices }.
refusal-ambiguous-initial = “{ $letter }” could mean more than one thing: { $choices }. Write the whole name or the digit.
refusal-code-unclear = I can't tell which four pegs that is. Write them in order, such as 1123 or red red blue yellow.
refusal-no-code-fits = No code fits all of these rows. Check their pins and the rules.
refusal-code-already-broken = A row has four black pins, so the code is already broken.
refusal-guess-repeated = You already tried { $code } in row { $row }. Try another; this cost you nothing.

refusal-seat-count = Tokken has 2 to 6 seats, not { $count }.
refusal-teams-of-three-need-six = Teams of three need 6 seats.
refusal-teams-of-three-alone = Players can't be both in teams of three and alone. Choose one of the two.
refusal-unknown-card = “{ $card }” is not a card. The cards are A 2 3 4 5 6 7 8 9 10 J Q K joker.
refusal-pawn-count = Seat { $seat } needs 4 pawns, and has { $count }.
refusal-off-the-board = Seat { $seat } has a pawn on “{ $place }”, which is off the board. Use n, 0 to { $last }, or h1 to h4.
refusal-square-shared = Two pawns are on one square: { $place } of seat { $seat }.
refusal-card-not-held = That card isn't in your hand.
refusal-illegal-move = That card can't make that move. Tap the card to see what it can do.
