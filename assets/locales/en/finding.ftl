## Finding a table: /table list and show.

button-open-table = Open table { $number }
which-table = Which table do you mean?
refusal-no-table-here = There is no open table in this channel. `/table list` shows the others, and `/help` starts one.
refusal-no-table-of-yours = You don't sit at any open table in this server.
refusal-no-table-to-end = You don't sit at any open table in this server. To end other people's, you need Manage Messages in its channel.
refusal-table-elsewhere = That table is in another channel: { $link }
list-title = Open tables
list-empty = There are no open tables that you can see. `/help` starts one.
list-private = private
list-lobby = waiting for players
list-invited = **you are invited**
list-paused = paused
list-your-turn = **your turn**
list-running = under way
list-your-clock = ⏳ **your turn**, which ends { $when }
list-free-seats =
    { $count ->
        [one] 1 free seat
       *[other] { $count } free seats
    }
list-empty-dm = You don't sit at any open table. `/help` starts one.
refusal-no-table-in-dm = You have no open table for that here. `/table list` shows all of yours, and `/help` starts one.
which-table-clock = ⏳ Your clock is running there.
button-join-table = Join #{ $number }
button-open-own = Open my own table
tables-waiting =
    { $count ->
        [one] **A table with these rules is waiting for players.**
       *[other] **Tables with these rules are waiting for players.**
    }
joined-lobby = You have a seat, and the match begins when its host starts it: { $link }
joined-rematch = You have a seat, and the rematch begins when everyone has accepted: { $link }
joined-match = You have a seat, and the match has begun: { $link }
refusal-offer-outdated = That offer is out of date. Type your command again.
list-stranded = its server has removed me; `/table leave` costs nothing
