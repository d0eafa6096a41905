## /table away

about-table-away = Tell all your tables that you are away for some days
about-days = For how many days from now. With 0 you are back
option-days = days

away-until = 💤 You are away, and back { $when }.
away-stand-in = a computer plays for you.
away-all-away = the match waits, as nobody else is there. If someone comes, a computer plays for you.
away-waits = the match waits for you.
away-waits-partly =
    { $count ->
        [one] the duel waits for a day, and then your clock runs.
       *[other] the duel waits for { $count } days, and then your clock runs.
    }
away-no-days = the duel can't wait any longer, so your clock runs.
away-runs-on = live duels, races and the daily code and deal don't wait, so your time runs on.
away-tournament = a tournament doesn't wait, so your clock runs.
away-lobby = if it starts, you are away there too.
away-clock = Your clock in a duel then goes on where it stopped.
away-days-left = Duels wait for you { $most } days a year. Left after this: { $count }.
away-other-tables = Nobody is told for how long. Tables that you join from now on, and later tournament rounds, don't wait.
away-over = Welcome back. Your days away are over, at every table.

notice-holiday = 💤 { $name } is away. A computer plays until they are back.
notice-holiday-runs-on = 💤 { $name } is away, but this match doesn't wait.
notice-gone = 💤 { $name } is away.
notice-waits = ⏸️ The match waits, and no clock runs.
list-waits = waiting for someone who is away
