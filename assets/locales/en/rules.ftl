## /rules. A page has a title, a text, and alt text if it has a picture.
## A line that starts with 🔸 is our decision, not the printed sheets': keep each sign on its line.

about-rules = Learn a game in a few short pages
about-rules-game = The game to learn

guide-place = { $game } · page { $number } of { $count }
guide-ours = 🔸 Our choice, not from the printed rules.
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
    🔸 Between two people a turn may take { $minutes } minutes, or 24 hours at the relaxed pace. Each of you can pause three times.
    🔸 If your time runs out as the breaker, the code counts as unbroken. As the maker, you get a random code.
    🔸 Running out of time twice loses the match, and so does resigning.

## Tokken

guide-tokken-goal-title = Bring your team home
guide-tokken-goal =
    Cards move your four pawns from your **nest** to your **start square** (★), clockwise round the track, and through your **gate** into your **home**. The first team with every pawn home wins at once.
    Four play as two pairs, partners opposite. Six play as three pairs, or as two teams of three on every other seat.
    The squares are numbered from your own start square. In a match, arrows show the last round of moves, and ✕ marks a capture.
    🔸 The track has 16 squares for each player.
guide-tokken-goal-alt = A board for four. Red and Yellow sit opposite each other and play against Blue and Green. Each colour has a nest, a start square, a gate four squares before that start square, and four home squares behind the gate. Labels point out Red's. Its start is square 0 and its gate is square 60. One arrow leads clockwise from the start, and another through the gate into the home.

guide-tokken-hand-title = Playing a hand
guide-tokken-hand =
    Two decks with their jokers give hands of 5, then 4, then 4 cards.
    1. **Pass a card** to your partner, in secret. You see what you get only after choosing.
    2. **Take turns** clockwise, from the dealer's left, playing one card face up. If you can move you must, even if it hurts.
    3. **No move?** You discard your whole hand and wait for the next.

    🤫 **Don't tell your partner what you hold.**
    🔸 I discard for you, say why, and keep those cards hidden.
    🔸 The first dealer is drawn by lot. After three hands all cards are shuffled and the deal passes left.
    🔸 In a team of three you pass to the next teammate clockwise.

guide-tokken-cards-title = The cards
guide-tokken-cards =
    Bringing a pawn out puts it on your start square. Every move uses its steps exactly.
    🔸 The Ace can go 1 forward, the King 13 and the Queen 12. The Joker stands for any card.
    🔸 The Jack's two pawns differ in colour, and neither has to be yours.
guide-tokken-cards-alt = Ace: bring a pawn out of the nest, or go 1 forward. King: bring a pawn out, or go 13 forward. Queen: 12 forward. Jack: swap two pawns of different colours on the track, never one in a nest or at home. 4: four backward, never forward. 7: seven forward, shared among your pawns. 2, 3, 5, 6, 8, 9 and 10: that many forward. Joker: any card you choose.

guide-tokken-captures-title = Captures, and the 7
guide-tokken-captures =
    Land on a pawn and it goes back to its nest, **even your partner's or your own**. Coming out counts as landing. Passing a pawn does nothing.
    🔸 You can't come out onto a pawn of your own colour.
    A **7** is exactly seven steps forward, for one pawn or shared among several.
    🔸 You play its parts one after another, in any order, each pawn once. Each part captures where it lands, and a captured pawn can't take a later part.

guide-tokken-four-title = The 4 is a short cut
guide-tokken-four =
    A 4 always goes backward. From your start square it puts you **on your gate**, right in front of home, and saves you the whole lap.
    🔸 A 4 never enters or leaves home, nor moves a pawn that is there.
    🔸 A pawn that a 4 or a Jack leaves between its gate and its start square has missed the gate, and goes all the way round.
guide-tokken-four-alt = Pawn R1 goes four squares backward from Red's start square and lands on Red's gate. One step forward from there is the first home square.

guide-tokken-home-title = The queue at home
guide-tokken-home =
    Pawns at home are safe: nobody can capture or swap them. There is **no jumping** there, so a pawn queues behind those ahead.
    🔸 A pawn may stop on any free home square that it reaches exactly, and move deeper later.
    🔸 Going forward it always turns in at its gate. A card that doesn't fit can't move it: no bouncing back, and no second lap.
guide-tokken-home-alt = R1 is on the third home square, and R2 is one square before the gate. A 3 fits: it takes R2 to the second home square, behind R1. A 5 is not allowed, as R2 would jump over R1.

guide-tokken-helping-title = Helping your partner
guide-tokken-helping =
    With all four of your pawns home you keep getting cards, and **play them for your partner's pawns** as if they were yours.
    🔸 In a team of three you play for the next teammate clockwise who isn't finished.
    🔸 If a colour finishes partway through a 7, the other steps go to the colour that you then play for. If there is none, you can't split it that way.

guide-tokken-house-title = House rules
guide-tokken-house =
    Choose them with `/tokken play`. A table's **{ button-rules }** button shows which are on.
    The printed rules offer one, for a faster game:
    - **{ house-queen-enters }**: { about-queen-enters }

    🔸 **{ house-short }**: { about-short }
    🔸 **{ house-safe-start }**: { about-safe-start }
    🔸 **{ house-jack-needs-own }**: { about-jack-needs-own }
    🔸 **{ house-fill-home }**: { about-fill-home }
    🔸 **{ house-no-jokers }**: { about-no-jokers }

guide-tokken-time-title = Playing here, and the clock
guide-tokken-time =
    Your cards come by DM, or tap **{ button-my-hand }** on the table. Tap a move, or a card to see its moves. Computers take the empty seats.
    🔸 A turn may take { $minutes } minutes, or 24 hours at the relaxed pace. Each player can pause three times, and there is no clock if you are the only person.
    🔸 If your time runs out, a computer plays that turn. After two in a row it keeps your seat until you tap **{ button-back-in }**.
    🔸 Leaving after your first turn, played or missed, counts as a loss, and a computer or someone else takes over.
