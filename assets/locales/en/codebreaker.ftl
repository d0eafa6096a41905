## Codebreaker's table and panel. $name is a player, and $code and $guess are four pegs.

summary-colours = { $count } colours
summary-rows = { $count } rows
summary-rounds = { $count } rounds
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
prompt-guess = **Tap four pegs for row { $row } of { $rows }**, then Submit
prompt-code = **Tap four pegs to make a code** for { $name } ({ $holds }), then Submit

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
refusal-row-full = All four holes are filled. Tap **Submit**, or **Undo** to take a peg back.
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
review-fitting = Codes that fit: { $before } → { $after }.
review-ruled-out = Row { $row } had already ruled this guess out.
review-not-a-code = This mode allows no such code.
review-was-best = A best guess.
review-was-good = A good guess.
review-broke-it = This broke the code.
review-best-was = Best was { $guess }, which saves { $cost } rows on average.
review-good-was = Better was { $guess }, which saves about { $cost } rows on average.
review-skill-and-luck =
    { $direction ->
        [saved] **Skill:** the guesses cost { $cost } extra rows. **Luck:** the pins saved { $luck }.
       *[cost] **Skill:** the guesses cost { $cost } extra rows. **Luck:** the pins cost { $luck }.
    }
review-code-accuracy = **Accuracy:** { $accuracy }%
review-code-accuracy-means = A best guess scores 100%, and one that wastes a whole row 0%. A lucky hit is left out.
review-figures = Why parts of a row? They are averages over all the codes that still fitted: { $quarter } rows means one row more, or fewer, in every four games.
review-best-chance = Best was { $guess }, with a chance of { $best } in { $codes } to break the code. This guess had { $own } in { $codes }.
review-good-chance = Better was { $guess }, with a chance of about { $best } in { $codes } to break the code. This guess had about { $own } in { $codes }.
review-near-the-top = Near the top, a guess is scored by its chance to break the code, and one that risks a sure break scores 0%. An unbroken code counts as { $count } rows.
review-exact = Perfect play takes { $mean } rows on average, and { $count } for this code.
review-estimate = Good play takes about { $mean } rows on average, and { $count } for this code.
