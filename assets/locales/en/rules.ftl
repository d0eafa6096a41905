## /rules. A page has a title, a text, and alt text if it has a picture.
## A line that starts with 🔸 is our decision, not the printed sheets': keep each sign on its line.

about-rules = Learn a game by playing a short lesson, or read its rules
about-rules-game = The game to learn
about-rules-preset = For Tokken: which game of the family (default: the printed rules)
refusal-no-presets = { $game } has no presets. Leave out `{ option-preset }`, or choose { game-tokken }.

guide-place = { $game } · page { $number } of { $count }
guide-ours = 🔸 Our choice, not from the printed rules.
guide-pick = Read another game's rules
guide-rules-changed = ⚠️ The table's rules have changed, so we start again with the new ones.
guide-button-next = Next
guide-button-play = Play

## Codebreaker

guide-codebreaker-pins-title = Break the code
guide-codebreaker-pins =
    The **maker** hides a code of four coloured pegs. The **breaker** guesses it a row at a time, from the bottom of the board up. I answer each row with pins:
    ⚫ **Black**: a peg of the right colour in the right place.
    ⚪ **White**: a peg of the right colour in the wrong place.
    Where a pin stands doesn't tell you which peg earned it.
guide-codebreaker-pins-alt = The code is 1234: red, blue, yellow, green. The guess is 1356: red, yellow, purple, orange. Red is in the right place and earns a black pin. Yellow is in the wrong place and earns a white pin. Purple and orange earn nothing.

guide-codebreaker-repeats-title = When a colour repeats
guide-codebreaker-repeats =
    No peg counts twice, in the guess or in the code.
    This guess has three reds, but the code has only two. One red is in place and earns black. The second earns white, and the third nothing. Blue is in the wrong place and earns white too.
    That makes **1 black, 2 white**.
guide-codebreaker-repeats-alt = The code is 1123: red, red, blue, yellow. The guess is 1211: red, blue, red, red. The first red earns a black pin. Blue and the second red each earn a white pin. The last red earns nothing, as both reds of the code are used up.

guide-codebreaker-points-title = Fewest points wins
guide-codebreaker-points =
    A round ends at four black pins or after the top row, and the code is shown. The breaker takes **a point for each row** used. Then you swap roles, for as many rounds as you agreed.
    An unbroken code is worth the number of rows plus one.
    🔸 Those points go to the breaker. The printed rules give them to the maker, which would reward failing; the house rule `{ option-unbroken-to-maker }` plays it that way.
    🔸 A match has 2 rounds, or up to 10. The first maker is drawn by lot, and equal totals are a draw.
    🔸 With an odd number of rounds one player breaks more often, so the match is unrated.

guide-codebreaker-modes-title = What a code may hold
guide-codebreaker-modes =
    Agree on a mode first. The board shows it.
    - **{ mode-beginner }**: { mode-beginner-holds }
    - **{ mode-classic }** (the default): { mode-classic-holds }
    - **{ mode-expert }**: { mode-expert-holds }
    - **{ mode-gaps }**: { mode-gaps-holds }

    🔸 There are 6 colours (or 7 or 8) and 10 rows (or 8 to 12).
    🔸 A guess may repeat colours in every mode.
    🔸 An empty hole (0) earns pins like a colour. In { mode-expert } mode even 0000 is a code.
    🔸 A guess that you already played this round is refused, and costs nothing.

guide-codebreaker-time-title = Playing here, and the clock
guide-codebreaker-time =
    Tap four pegs and then **{ button-submit }**, or type `/codebreaker guess` with 1234 or four colour names.
    🔸 A solo or daily game is one round against a random code. There is no clock when you play alone or against the computer, but the daily code closes ten minutes after midnight.
    🔸 Between two people a turn may take { $minutes } minutes, 10 at the gentle pace, or 24 hours if relaxed. Each of you can pause three times.
    🔸 If your time runs out as the breaker, the code counts as unbroken. As the maker, you get a random code.
    🔸 Running out of time twice loses the match, and so does resigning.

## Tokken. Its pages are put together from these lines, by what is true of a table's variant.
## $cards is a listing of guide-tokken-a-card.

guide-tokken-name-changed = { $game } with house rules
guide-tokken-of-server = This server's rules
guide-tokken-not-printed = 🔸 Not in Tokken's printed rules.
guide-tokken-a-card =
    { $rank ->
        [A] an Ace
        [8] an 8
       *[other] a { card-name }
    }
guide-tokken-either = { $others } or { $last }

guide-tokken-differences = These house rules differ from usual { $game }:
brief-title = { $game } in brief
brief-goal = Goal
brief-hand = A hand
brief-cards = Cards
brief-captures = Captures
brief-home = Home
brief-route = Each pawn goes from its nest to its start square, clockwise round the track, and home.
brief-helping = With your four home, you play for a partner. The first team with all home wins.
brief-pass = **Pass a card** to your partner first.
brief-turns = Each turn you play one card, and must if you can. If you can't, you discard your hand.
brief-numbers = Any other number goes that many forward.
brief-landing = A pawn that you land on goes back to its nest, even your own.
brief-safe = Nobody can capture or pass a safe pawn.
brief-no-jumping = At home, pawns can't be captured or jumped over.
brief-no-laps = You have to turn in, with a card that fits.
brief-rest = The next pages go through it step by step.
guide-tokken-track = The track has { $track } squares, { $each } for each player.
guide-tokken-gate =
    { $before ->
        [0] Your start square is also your gate, where you turn in to your home. A pawn must leave it and come back first.
        [1] Your gate, where you turn in, is the square just before your start square.
       *[other] Your gate, where you turn in, is { $before } squares before your start square.
    }
guide-tokken-deck =
    { $jokers ->
        [0] There are { $count } cards: { $copies } of each rank, and no jokers.
       *[other] There are { $count } cards: { $copies } of each rank, and { $jokers } jokers.
    }
guide-tokken-hand-sizes = You get hands of { $sizes } cards, and then { $first } again.

guide-tokken-goal-title = Bring your team home
guide-tokken-goal-alone-title = Bring your pawns home
guide-tokken-route = Cards move your four pawns from your **nest** to your **start square** (★), clockwise round the track, and through your **gate** into your **home**.
guide-tokken-team-wins = The first team with every pawn home wins at once.
guide-tokken-one-wins = The first to have all four home wins at once.
guide-tokken-seats =
    { $size ->
        [1] 🔸 There are { $seats } players, each for themselves.
        [2] There are { $seats } players, in pairs. Partners sit opposite.
       *[other] There are { $seats } players, in teams of { $size } on every other seat.
    }
guide-tokken-numbers = Every fifth square is numbered, from your start square. Your pawns have a black ring, and white tiles show your choices. Arrows show the last round of moves, and ✕ marks a capture.
guide-tokken-came-back-looks = A pawn that has come back to its start square is marked ↻.
guide-tokken-head-start = 🔸 Everyone begins with { $pawns } pawns already home.
guide-tokken-goal-alt = A board for { $seats }. Each colour has a nest, a start square, a gate, and four home squares behind the gate. Labels point out Red's. Its start is square 0 and its gate is square { $gate }. One arrow leads clockwise from the start, and another through the gate into the home.

guide-tokken-hand-title = Playing a hand
guide-tokken-step-pass = **Pass a card** to your partner, in secret. You see what you get only after choosing.
guide-tokken-step-turns = **Take turns** clockwise, from the dealer's left, playing one card face up. If you can move you must, even if it hurts.
guide-tokken-step-discard = **No move?** You discard your whole hand and wait for the next.
guide-tokken-no-telling = 🤫 **Don't tell your partner what you hold.**
guide-tokken-no-exchange = 🔸 Partners don't pass each other a card.
guide-tokken-discards-hidden = 🔸 I discard for you, say why, and keep those cards hidden.
guide-tokken-discards-open = 🔸 I discard for you and say why. Those cards lie face up, for all to see.
guide-tokken-shuffle-after = 🔸 After { $hands } hands all cards are shuffled.
guide-tokken-shuffle-when-short = 🔸 All cards are shuffled when too few are left to deal the next hand.
guide-tokken-shuffle-how = 🔸 Each card is drawn at random from those not dealt since the shuffle, whoever is ahead. Computers see no hand but their own.
guide-tokken-dealer-each-shuffle = 🔸 The first dealer is drawn by lot, and the deal passes left at each shuffle.
guide-tokken-dealer-each-hand = 🔸 The first dealer is drawn by lot. The deal, and so the lead, passes left after every hand.
guide-tokken-pass-in-threes = 🔸 In a team of three you pass to the next partner clockwise.

guide-tokken-cards-title = The cards
guide-tokken-entering = You bring a pawn out, onto your start square, with { $cards }. Every move uses its steps exactly.
guide-tokken-card-goes = 🔸 With { $card } you can go { $steps } forward.
guide-tokken-card-only-enters = 🔸 With { $card } you can only bring a pawn out.
guide-tokken-swap-any = 🔸 The Jack swaps two pawns of different colours, and neither has to be yours.
guide-tokken-swap-own = 🔸 The Jack swaps one of your pawns with one of another colour.
guide-tokken-moves-any = 🔸 With { $card } you can also move another player's pawn on the track. It captures where it lands, and an opponent's pawn never turns in at its gate.
guide-tokken-moves-partner = A partner's pawn moves as it would for its owner.
guide-tokken-joker = 🔸 The Joker stands for any card.

guide-tokken-captures-title = Captures, and the 7
guide-tokken-landing =
    { $size ->
        [1] Land on a pawn and it goes back to its nest, **even your own**. Coming out counts as landing.
       *[other] Land on a pawn and it goes back to its nest, **even your partner's or your own**. Coming out counts as landing.
    }
guide-tokken-passing = Passing a pawn does nothing.
guide-tokken-sweeping = 🔸 With { $cards } you also **capture every pawn that you pass**, your own too. No other move does that.
guide-tokken-safe-excepted = 🔸 A safe pawn can't be captured or passed: see the next page.
guide-tokken-not-onto-own = 🔸 You can't come out onto a pawn of your own colour.
guide-tokken-seven = A **7** is exactly seven steps forward, for one pawn or shared.
guide-tokken-seven-limit = 🔸 You can share it among { $most } pawns at most.
guide-tokken-seven-parts = 🔸 You play its parts one after another, in any order, each pawn once. Each part can capture, and a captured pawn can't take a later part.

guide-tokken-safe-title = A safe pawn blocks the way
guide-tokken-safe-on-start = A pawn on its own start square is **safe**, whether it has just come out or has come back there.
guide-tokken-safe-while-fresh = A pawn that has just come out is **safe** on its start square until it moves. One that comes back there is not.
guide-tokken-safe-blocks = Nobody can capture a safe pawn, or pass it in either direction. It blocks its owner's other pawns too.
guide-tokken-safe-looks = On the board, a safe pawn has the shape of a shield.
guide-tokken-safe-from-jack = 🔸 A Jack can't swap it, not even its owner's Jack.
guide-tokken-safe-freed = 🔸 Only whoever plays its colour can swap it with a Jack.
guide-tokken-safe-from-pushing = 🔸 Nobody else can move it with { $card }.

guide-tokken-four-title = The 4 is a short cut
guide-tokken-four-backward = A 4 always goes backward.
guide-tokken-four-both-ways = 🔸 A 4 goes backward or forward, as you choose.
guide-tokken-four-short-cut =
    { $left ->
        [0] Four back from your start square puts you **on your gate**, right in front of home, and saves you the whole lap.
       *[other] 🔸 Four back from your start square puts you **{ $left } squares before your gate**, and saves you almost the whole lap.
    }
guide-tokken-four-not-at-home = 🔸 Going backward, a pawn never enters or leaves home, nor moves there.
guide-tokken-missed-gate =
    { $before ->
        [0] 🔸 A pawn that a 4 or a Jack puts on its own start square is on its gate, and can turn in from there.
        [1] 🔸 A pawn that a 4 or a Jack puts on its own start square has missed the gate, and goes all the way round.
       *[other] 🔸 A pawn that a 4 or a Jack leaves between its gate and its start square has missed the gate, and goes all the way round.
    }
guide-tokken-four-alt =
    { $left ->
        [0] Pawn R1 goes four squares backward from Red's start square and lands on Red's gate. One step forward from there is the first home square.
       *[other] Pawn R1 goes four squares backward from Red's start square and lands { $left } squares before Red's gate. The first home square is one step beyond the gate.
    }

guide-tokken-home-title = The queue at home
guide-tokken-no-jumping = Pawns at home are safe: nobody can capture or swap them. There is **no jumping** there, so a pawn queues behind those ahead.
guide-tokken-stop-anywhere = 🔸 A pawn may stop on any free home square that it reaches exactly, and move deeper later.
guide-tokken-fill-home = 🔸 A pawn may stop only on the last home square, or right behind another pawn.
guide-tokken-no-laps = 🔸 When you move it forward, it always turns in at its gate. A card that doesn't fit can't move it: no bouncing back, and no second lap.
guide-tokken-laps = 🔸 At your gate you choose: turn in, or **go round again**. There is no bouncing back, so a card that doesn't fit at home can only take the pawn past. If that is your only move, you must make it.
guide-tokken-pushed-past = 🔸 An opponent can push your pawn past its gate with { $card }.
guide-tokken-fresh-stays-out = 🔸 A pawn that has just come out can't turn in. It has to leave its start square and come back first.
guide-tokken-home-alt = R1 is on the third home square, and R2 is one square before the gate. A 3 fits: it takes R2 to the second home square, behind R1. A 5 can't take R2 home, as it would jump over R1.
guide-tokken-home-filled-alt = R1 is on the last home square, and R2 is two squares before the gate. A 5 fits: it takes R2 to the third home square, right behind R1. A 3 can't take R2 home, as it would leave a gap.

guide-tokken-helping-title = Helping your partner
guide-tokken-helping = With all four of your pawns home you keep getting cards, and **play them for your partner's pawns** as if they were yours.
guide-tokken-helping-in-threes = 🔸 In a team of three you play for the next partner clockwise who isn't finished.
guide-tokken-helping-with-seven = 🔸 If a colour finishes partway through a 7, the other steps go to the colour that you then play for. The team's very last pawn must use all that are left.
guide-tokken-helping-counts = Your partner's pawn counts as one of the { $most } that may share the 7.

guide-tokken-house-title = Other ways to play
guide-tokken-house =
    `/tokken play` opens { $games }, for 2 to 6 players. With 4 or 6 you can play in teams.
    In the lobby, **{ button-change-rules }** lets the host choose the board, the deal and each house rule. A table's **{ button-rules }** button shows what applies there.
guide-tokken-house-printed = The printed rules offer one house rule, for a faster game:
guide-tokken-house-more = 🔸 The lobby has { $count } more.

guide-tokken-time-title = Playing here, and the clock
guide-tokken-time =
    Your cards come by DM, or tap **{ button-my-hand }** on the table. Tap a move, or a card to see its moves. Computers take the empty seats.
    🔸 A turn may take { $minutes } minutes, 10 at the gentle pace, or 24 hours if relaxed. Each player can pause three times, and there is no clock if you are the only person.
    🔸 If your time runs out, a computer plays that turn. After two in a row it keeps your seat until you tap **{ button-back-in }**.
    🔸 Leaving after your first turn, played or missed, counts as a loss, and a computer or someone else takes over.
