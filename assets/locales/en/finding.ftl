## Finding a table: /table list and show.

button-open-table = Open table { $number }
which-table = Which table do you mean?
refusal-no-table-here = There is no open table in this channel. `/table list` shows the others, and `/help` starts one.
refusal-no-table-of-yours = You don't sit at any open table in this server.
refusal-no-table-to-end = You don't sit at any open table in this server. To end other people's, you need Manage Messages in its channel.
refusal-table-elsewhere = That table is in another channel: { $link }
list-title = Open tables
list-empty = There are no open tables that you can see. `/help` starts one.
list-more = And { $count } more.
list-private = private
list-lobby = waiting for players
list-invited = **you are invited**
list-paused = paused
list-your-turn = **your turn**
list-running = under way
list-stranded = its server has removed me; `/table leave` costs nothing
