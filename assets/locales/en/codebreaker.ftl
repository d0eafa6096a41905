## Codebreaker's table and panel. $name is a player, and $code and $guess are four pegs.

summary-colours = { $count } colours
summary-rows = { $count } rows
summary-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
summary-unbroken-to-maker = unbroken counts against the maker
explain-board = { $mode } mode: { $holds }. There are { $colours } colours, and { $rows } rows to break the code.
explain-duel = You swap roles for { $rounds } rounds. Each row costs the breaker a point, and fewest points wins.
explain-unbroken-breaker = An unbroken code costs the breaker { $points } points.
explain-unbroken-maker = An unbroken code costs its maker { $points } points.
explain-odd = With an odd number of rounds one player breaks more often, so this match is unrated.

pins = { $black } black, { $white } white
row-line = { $guess }: { $pins }
your-code = Your code is { $code }.
the-code-was = The code was { $code }.
round-broken =
    { $count ->
        [one] Round { $round }: { $name } broke { $code } in 1 row.
       *[other] Round { $round }: { $name } broke { $code } in { $count } rows.
    }
round-unbroken = Round { $round }: { $name } didn't break { $code }.
resigned = { $name } has resigned.
lost-on-time = { $name } has run out of time.
waiting-guess = { $name } is on row { $row } of { $rows }
waiting-code = { $name } is making the code for round { $round }
prompt-guess = **Tap four pegs for row { $row } of { $rows }**, then { button-submit }
prompt-code = **Tap four pegs to make a code** for { $name } ({ $holds }), then { button-submit }

button-undo = Undo
button-submit = Submit
button-set-code = Set code
button-my-code = My code
button-give-up = Give up
button-give-up-round = Give up round
button-review = Review
button-suggest = Suggest a guess
button-round = Round { $number }
button-play-daily = Play today's code

give-up-question = **Give up and see the code?**
give-up-counts = It counts as unbroken in your record.
give-up-daily = It counts as unbroken, ends your streak, and leaves no second attempt.
give-up-practice = This is practice, so nothing is recorded.
give-up-round-question = **Give up round { $round } and see the code?**
refusal-not-breaking = Only the player who is breaking a code can give it up.
refusal-row-full = All four holes are filled. Tap **{ button-submit }**, or **{ button-undo }** to take a peg back.
refusal-row-not-full =
    { $count ->
        [one] A code has four pegs. Tap 1 more first.
       *[other] A code has four pegs. Tap { $count } more first.
    }

verdict-broken =
    { $count ->
        [one] { $name } broke the code in 1 row
       *[other] { $name } broke the code in { $count } rows
    }
verdict-unbroken = { $name } didn't break the code
verdict-draw =
    { $points ->
        [one] A draw, with 1 point each
       *[other] A draw, with { $points } points each
    }
verdict-points = { $name } wins, with { $points } to { $against }
verdict-resigned = { $name } wins, as { $other } resigned
verdict-on-time = { $name } wins, as { $other } ran out of time

## Alt text

alt-board = Codebreaker board, { $mode } mode, { $rows } rows. Pegs: { $legend }.
alt-rows = Rows so far: { $rows }.
alt-no-rows = No rows yet.
alt-code = The code is { $code }.
alt-score = Round { $round }. Points: { $scores }.
alt-round-broken =
    { $count ->
        [one] Round { $round }: { $name } broke { $code } in 1 row.
       *[other] Round { $round }: { $name } broke { $code } in { $count } rows.
    }
alt-round-unbroken = Round { $round }: { $name } didn't break { $code }.

## The coach. "Best" is proven; "good" is a heuristic's choice and must not be called the best.

coach-fitting =
    { $count ->
        [one] Only **1** code still fits the rows.
       *[other] **{ $count }** codes still fit the rows.
    }
coach-best = A best guess is { $guess }.
coach-good = A good guess is { $guess }.
coach-best-chance = With it, your chance to break the code in the rows left is { $broken } in { $codes }.
coach-good-chance = With it, your chance to break the code in the rows left is about { $broken } in { $codes }.
coach-cannot-be-code = It can't be the code, but it tells you more than one that can.

refusal-nothing-to-review = There is nothing to review until a round with at least one row is over.
review-title = Review of { $name }'s rows
review-code-broken =
    { $count ->
        [one] The code was broken in 1 row.
       *[other] The code was broken in { $count } rows.
    }
review-code-unbroken = **The code stayed unbroken.** It was { $code }.
review-row = Row { $row }
review-mark-good = good
review-mark-poor = poor
review-mark-broken = broken
review-mark-contradicts = ≠ row { $row }
review-codes-left = Codes left
review-alt-row = Row { $row }, { $guess }: { $pins }; { $mark }.
review-no-poor-row = No row was poor.
review-contradicts = It contradicts row { $row }, which earned { $did }. Were this guess the code, that row would have earned { $would }.
review-black = { $count } black
review-white = { $count } white
review-no-pins = no pins
review-ruled-out = It contradicts row { $row }, which had ruled out { $peg }.
review-useful-test = Row { $row } contradicts row { $earlier }, but was a useful test.
review-not-a-code = This mode allows no such code.
review-one-left = Only { $guess } still fitted.
review-better = Better was { $guess }, which could still be the code.
review-better-is-a-test = { $guess } can't be the code, but tells more.
review-leaves = It could leave { $own } codes, and { $guess } at most { $best }.
review-slower = On average, { $guess } is quicker by { $cost } rows.
review-best-chance = Its chance to break the code in time was { $own } in { $codes }, against { $best } for { $guess }.
review-good-chance = Its chance to break the code in time was about { $own } in { $codes }, against { $best } for { $guess }.
review-code-accuracy = **Accuracy:** { $accuracy }%
review-good-luck =
    { $count ->
        [one] Luck saved about a row.
       *[other] Luck saved about { $count } rows.
    }
review-bad-luck =
    { $count ->
        [one] Bad luck cost about a row.
       *[other] Bad luck cost about { $count } rows.
    }
review-tie-break = Rows lost against best play, which breaks ties: { $cost }
