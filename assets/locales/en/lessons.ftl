## The lessons that /rules offers first. An exercise has a title, a task, a reason for each kind of
## mistake, and a moral. R1, B1 and so on are pawns, with the same labels in every language.

lesson-cover-title = Learn { $game }
lesson-pick = Learn another game
lesson-place = { $game } · exercise { $number } of { $count }
lesson-solved = ✅ **That's it!**
lesson-missed = 💡 **Not quite.**
lesson-end-title = Ready for { $game }
lesson-end-what-else = A few more things, for a real match:
lesson-button-start = Learn by playing
lesson-button-read = Read the rules
lesson-button-again = Try again
lesson-button-skip = Skip
lesson-seat-you = You
lesson-seat-partner = Partner
lesson-seat-rival = Opponent

## Tokken

lesson-tokken-offer = Try it in { $count } short exercises. Nothing counts, and you can always try again.
lesson-played = You played { $card }: { $move }.
lesson-hit-own = That sends your own { $pawn } back to its nest: a capture spares nobody. Aim for the blue pawns only.
lesson-hit-partner = That sends your partner's { $pawn } back to its nest: a capture spares nobody. Aim for the blue pawns only.

lesson-title-out = Coming out
lesson-out-task = 🎯 **Bring another pawn out of your nest.** The dark marks show where each move ends.
lesson-out-other-card = That moves R1, which was out already. This card can't bring a pawn out, but another of yours can.
lesson-out-other-use = That is the right card, but you used it to move R1. It can bring a pawn out instead.
# $cards is a listing of guide-tokken-a-card.
lesson-out-moral = A pawn comes out onto your start square (★), and that takes { $cards }.
lesson-out-safe = Until it moves, nobody can capture or pass it.

lesson-title-capture = A capture
lesson-capture-task = 🎯 **Capture B1** by landing exactly on it. Every fifth square is numbered, to help you count.
lesson-capture-short = { $pawn } stops on square { $square }, and B1 is further on, on { $rival }. Count the steps from each of your pawns.
lesson-capture-passed = { $pawn } passes B1 and stops on square { $square }. With this card you only capture where you land, and B1 is on { $rival }.
lesson-capture-moral =
    { $size ->
        [1] B1 goes back to its nest, and has to come out again. Take care: you can capture your own pawns too.
       *[other] B1 goes back to its nest, and has to come out again. Take care: you can capture your own pawns too, and your partner's.
    }

lesson-title-four = A short cut
lesson-four-gate = 🎯 The way home is through your gate, on square { $square }.
lesson-four-gate-is-start = 🎯 The way home is through your gate. That is also your start square, but a pawn has to leave it and come back first.
lesson-four-task = **Leave R1 as few steps to the gate as you can.**
lesson-four-long-way = That is the long way round: R1 still has { $steps } steps to go to its gate. The track is a ring, so look behind you.
lesson-four-both-ways = A 4 goes backward or forward, as you choose.
lesson-four-moral =
    { $steps ->
        [0] Straight after coming out, it saves you the whole lap: R1 is on its gate, ready to turn in.
       *[other] Straight after coming out, it saves you almost the whole lap: R1 is only { $steps } steps from its gate.
    }

lesson-title-seven = Sharing a 7
lesson-seven-task = 🎯 You may share the steps of a 7 between your pawns. **Capture both B1 and B2.**
lesson-seven-missed =
    { $count ->
        [one] { $pawns } is still on the track. Count the steps from R1 to B1, and from R2 to B2.
       *[other] { $pawns } are still on the track. Count the steps from R1 to B1, and from R2 to B2.
    }
lesson-seven-moral = Three and four make seven. You must use all seven steps, and each part can capture.
lesson-seven-limit = At most { $most } pawns can share them.
lesson-seven-sweeps = A 7 also captures every pawn that it passes, even your own.

lesson-title-jack = The Jack
lesson-jack-task = 🎯 A Jack swaps two pawns. **Put R1 just before its gate.** Pawns run clockwise.
lesson-jack-past = That square is near your gate, but past it. From there R1 has to go round again: { $steps } steps.
lesson-jack-walked = On foot, R1 still has { $steps } steps to go. A swap gets it there at once.
lesson-jack-moral = R1 is now { $steps } steps from its gate.
lesson-jack-any = A Jack swaps two pawns of different colours on the track, and neither has to be yours.
lesson-jack-own = A Jack swaps one of your pawns on the track with one of another colour.

lesson-title-home = Going home
lesson-home-task = 🎯 R3 and R4 are home. **Bring R1 home, right behind R3.**
lesson-home-gap = R1 is home, but it leaves a gap and blocks the entrance for R2. It can go one square deeper.
lesson-home-passed = R1 went past its gate, and now needs another lap. Turn in, with the card that fits exactly.
lesson-home-other-pawn = That moves R2, and R1 is still outside. Count its steps: one to the gate, and then the home squares.
lesson-home-moral = At home a pawn can't be captured or swapped. It needs the exact number to get there, and can't jump over another.
lesson-home-fill = Nor may it leave a gap.
lesson-home-no-laps = That is why your 6 couldn't move R1.
lesson-home-laps = Your 6 could only have taken R1 past its gate, for another lap.

lesson-tokken-pass = Each hand begins with **passing one card** to your partner, in secret.
lesson-tokken-must-move = On your turn you play one card. **If you can move you must**, even if it hurts.
lesson-tokken-play = **{ guide-button-play }** starts a match with computers.

## Codebreaker

lesson-codebreaker-offer =
    Find a hidden code of four pegs. Each row that you guess earns pins, which tell you how close it is.
    Learn to read them in { $count } short exercises. Nothing counts, and you can always try again.
lesson-open-code = For now you can see the code:
lesson-tap-pegs = **Tap four pegs**, then { button-submit }
lesson-pins-wanted = The goal is { $pins }.
lesson-example-alt = The code is { $code }, and the guess is { $guess }.
lesson-peg-black = right colour, right place, so a black pin.
lesson-peg-white = right colour, wrong place, so a white pin.
lesson-peg-absent = not in the code, so no pin.
lesson-peg-used-up = one too many of this colour, so no pin.

lesson-title-black = Black pins
lesson-black-task =
    ⚫ A peg of the right colour in the right place earns a black pin. In the wrong place it earns a white one.
    🎯 **Make a row that earns two black pins and no white.**
lesson-black-hint = Copy two pegs in their places, and fill the other holes with colours that the code doesn't have.
lesson-black-moral = Two pegs are exactly right. In a real match you see only the pins, and they don't tell which two.

lesson-title-white = White pins
lesson-white-task =
    ⚪ A peg of the right colour in the wrong place earns a white pin. No peg counts twice.
    🎯 **Make a row that earns four white pins.**
lesson-white-hint = Use the same four pegs as the code, and put none where the code has that colour.
lesson-white-moral = Four white pins mean that you have all the right pegs, and none in its place.

lesson-title-deduce = Break the code
lesson-deduce-task = 🎯 Now the code is hidden, and only one fits these three rows. Read them from row 1 up, and **find the code.**
lesson-deduce-ruled-out = If that were the code, row { $row } would have earned { $would }. It earned { $did }.
lesson-deduce-moral = Four black pins: you broke the code.
lesson-clue-1 = Row 1 has no pins, so 🔴1 and 🔵2 are not in the code.
lesson-clue-2 = Then the black pins of row 2 are for 🟣5 and 🟡3, which stay in their places.
lesson-clue-3 = The white pins of row 3 are for 🟢4 and 🟠6, so each goes in the other's hole.

lesson-codebreaker-facts =
    - You start with an empty board, and normally have { $rows } rows. **The fewer you use, the better.**
    - A code may repeat a colour, unless you choose a mode without repeats.
    - In a duel you take turns to make a code and to break one.
lesson-codebreaker-play = **{ guide-button-play }** gives you a code to break alone.
