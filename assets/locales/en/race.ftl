## Codebreaker's race

about-codebreaker-race = A race for 2 to 12 players, who all break codes at the same time
about-race-rounds = How many codes each player breaks (default: 3)
help-button-race = Codebreaker race
race-of = { $game } race

## The lobby and the rules

button-add-computer = Add computer
button-remove-computer = Remove computer
race-computers =
    { $count ->
        [one] 1 computer ({ $level })
       *[other] { $count } computers ({ $level })
    }
race-minutes = Each has { $count } minutes in all, and less time breaks a tie.
race-days =
    { $count ->
        [one] Each has 1 day in all.
       *[other] Each has { $count } days in all.
    }
explain-race =
    { $count ->
        [one] Everyone breaks 1 code of their own, all at the same time. Each row costs a point, and fewest points wins.
       *[other] Everyone breaks { $count } codes of their own, all at the same time. Each row costs a point, and fewest points wins.
    }
explain-race-time = If your time runs out, your remaining codes count as unbroken.
start-race-question =
    { $count ->
        [one] **Start without waiting?** { $names } hasn't answered yet, and would miss this race.
       *[other] **Start without waiting?** { $names } haven't answered yet, and would miss this race.
    }
refusal-race-needs-two = A race needs two players. Wait for someone to join, or tap **{ button-add-computer }**.
refusal-no-race-in-dm = A race is held on a server, where others can join. Here you can play `/codebreaker solo` or `/codebreaker duel`.
refusal-not-in-a-race = A race can't have the rule { $name }.
guide-codebreaker-race-title = The race
guide-codebreaker-race =
    🔸 With `/codebreaker race`, 2 to 12 players break codes at the same time, each on their own board.
    🔸 Everyone gets 3 random codes of their own, or 1 to 10. The fewest rows in all win. In a live race, less time breaks a tie between people.
    🔸 You have one turn's time for each code, in all: { $minutes } minutes a code at the live pace. No row may take longer than one turn, and there is no pause.
    🔸 { explain-race-time } The others race on if someone leaves.

## While it runs

button-my-board = My board
race-racing =
    { $count ->
        [one] { $names } is still racing.
       *[other] { $names } are racing.
    }
race-to-beat =
    { $count ->
        [one] 🏁 To beat: { $name }, with 1 row.
       *[other] 🏁 To beat: { $name }, with { $count } rows.
    }
race-finished =
    { $count ->
        [one] **You have finished**, with 1 row.
       *[other] **You have finished**, with { $count } rows.
    }
race-out-of-time = ⏰ **Your time ran out.** With your unbroken codes, that makes { $count } rows.
refusal-race-finished = Your race at table { $number } is over. The result comes when the others have finished.
refusal-secret-in-race = Table { $number } is a race, in which I draw the codes. Use `/codebreaker guess`.

## The result

race-verdict-rows =
    { $count ->
        [one] { $name } wins, with 1 row
       *[other] { $name } wins, with { $count } rows
    }
race-verdict-time =
    { $count ->
        [one] { $name } wins, with 1 row and less time
       *[other] { $name } wins, with { $count } rows and less time
    }
race-verdict-draw =
    { $count ->
        [one] A draw between { $names }, with 1 row each
       *[other] A draw between { $names }, with { $count } rows each
    }
race-verdict-last = { $name } wins, as nobody else is left

## The pictures and their alt text. A note has room for about eight letters.

picture-race-detail = { $mode } · fewest rows win
picture-race-round = Round
picture-race-rows = Rows
picture-rows-in-all =
    { $count ->
        [one] row in all
       *[other] rows in all
    }
race-note-finished = finished
race-note-late = too late
race-note-left = left
race-alt-rows =
    { $count ->
        [one] 1 row
       *[other] { $count } rows
    }
race-alt-round = round { $round }
