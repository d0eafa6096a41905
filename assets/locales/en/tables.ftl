## Why a table refuses something.

refusal-no-such-table = That table is gone. Open a new one to play.
refusal-opening-limit = You have opened { $limit } tables in a minute, which is the limit. Wait a moment and try again.
refusal-member-table-limit = You already sit at { $limit } open tables, which is the limit. Finish or leave one first: in my DM, `/table list` shows them all.
refusal-server-table-limit = This server already has { $limit } open tables, which is the limit. Join one from `/table list`, or try again later.
refusal-invited-twice = Each person can have one seat only. Name different people, and leave yourself out.
refusal-too-many-invited = This table has { $seats } seats, yours included. Invite fewer people.
refusal-invitations-off = { $name } has turned invitations off. Open the table without naming them, and they can still tap **{ button-join }**.
refusal-invited-too-often = { $name } hasn't taken up your last invitations, so wait an hour before another. You can open a table that anyone can join.
refusal-invitation-limit = That would be more than { $limit } invitations in an hour that nobody has taken up. Invite fewer people, or open a table that anyone can join.

refusal-table-full = Every seat at this table is taken. You can watch, or open a table of your own.
refusal-seat-taken = That seat is taken. Pick another if one is free.
refusal-already-seated = You already have a seat here. The match begins when the host taps **{ button-start }**.
refusal-already-host = You already have a seat: this is your table. Tap **{ button-start }** when everyone is in.
refusal-host-only = Only the host, { $host }, can do that. Ask them, or open a table of your own.
refusal-already-started = This match has already started. You can watch, or open a table of your own.
refusal-table-closed = This table has closed. Open a new one to play.
refusal-not-started = This match hasn't started yet. It begins when the host taps **{ button-start }**.

refusal-not-seated = You don't have a seat at this table. You can watch, or open a table of your own.
refusal-you-left = You left this match, so you can only watch it now.
refusal-stale = The game has moved on since that button was shown. Have another look.
refusal-paused = This match is paused. Tap **{ button-resume }** to play on.
refusal-no-pauses-left = You have used your { $count } pauses in this match. Another player may still have one.
refusal-not-away = Your seat is already yours. Just play on.
refusal-sat-here-before = You have already sat at this table and seen a hand, so you can't take another seat.
refusal-nobody-to-agree = You are the only person at this table, so there is nobody to agree with. Use `/table leave` to stop.
refusal-no-wish-to-end = Nobody is asking to end this match any more. `/table end` asks anew.
refusal-no-rematch = This match has no rematch. Open a new table to play again.
