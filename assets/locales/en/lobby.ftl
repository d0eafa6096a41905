## What a lobby says of its host's choices

lobby-invited-only = 🔒 Invitation only.
lobby-starts-itself = The rematch starts when all have accepted.
button-start-as = Play as { $number }, each alone
button-shorten = { house-short }: { $length }
length-minutes = { $count } minutes
length-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
length-brief = Takes about **{ $length }**.
length-live = A match takes about { $length }, and less with computers.
length-relaxed = A match takes about { $length } if everyone looks five times a day, and less with computers.
lobby-changed = ⏳ **The rules have changed.** Tap **{ button-join }** to accept.
lobby-unrated = These rules are unrated.
explain-levels = A computer plays at the { $partner } level in a team with a person, and otherwise at the { $level } level.
alert-invited-later = { $mention }, { $host } has invited you to { $game }, table { $number }: { $link }

refusal-rules-changed = The rules have changed. Read them on the table, and tap **{ button-join }** there.
refusal-company-changed = The table has changed since that offer. Look at it again, and choose there.
refusal-invited-only = This table is only for those whom its host invites. You can watch, or open a table of your own.
refusal-you-were-removed = The host has removed you from this table. You can watch, or open a table of your own.
refusal-pairs-need-four-or-six = Pairs need 4 or 6 seats. With { $seats }, everyone plays alone, so leave out `teams`.
refusal-no-partner-alone = Everyone plays alone at this table, so you have no partner. Invite them with `friend`, or play in teams at 4 or 6 seats.

## The host's pages. A menu shows only what is picked, so each line has to make sense alone.

button-change-rules = Change rules
button-house-rules = House rules
button-players = Players
button-readmit = Undo removals
button-save-rules = Save as the server's rules
host-applies = Each pick applies at once.
host-others-rejoin = The others keep their seats, and accept a change by tapping { button-join } again.
host-level-computer = Computer: { $level }
host-level-rivals = Computer opponents: { $level }
host-level-partners = Computer partners: { $level }
host-level-same = Computer partners: same level
host-preset-changed = Pick a game to start afresh
host-each-alone = each alone
host-cards = What the cards do
host-pawns = Board and pawns
host-hands = Dealing
host-full-game = Full game
host-switch = Turn a rule on or off
host-turn-on = Turn on: { $name }
host-turn-off = Turn off: { $name }
host-unrated = Unrated, as one player breaks more often
host-unbroken-breaker = Unbroken counts against the breaker
host-unbroken-maker = Unbroken counts against the maker
host-anyone = Anyone can join
host-invited-only = Only the invited can join
host-invite = Invite someone
host-remove = Remove someone
host-removed =
    { $count ->
        [one] One person was removed, and can't join unless you invite them.
       *[other] { $count } people were removed, and can't join unless you invite them.
    }
host-has-invited = A seat is held for { $name }.
host-has-removed = { $name } has been removed.
host-has-readmitted = Those who were removed now count like anyone else.
host-has-saved = Saved. New tables in this server now start from **{ $rules }**. You can change that in `/settings`.

refusal-too-few-seats = { $count } people have a seat or an invitation, so { $seats } seats are too few. Remove someone under **{ button-players }** first.
refusal-one-rule-at-a-time = That menu is out of date, so nothing has changed. Tap **{ button-change-rules }** on the lobby, or use `/settings` for the server's rules.
refusal-guest-has-seat = { $name } already has a seat or an invitation here.
refusal-guest-not-here = Pick a member of this server, in the table's own channel.
refusal-no-seat-for-guest = No seat is free. Remove someone first.
refusal-nobody-to-remove = Pick someone else who has a seat or an invitation here.
refusal-invitations-off-in-lobby = { $name } has turned invitations off. They can tap **{ button-join }** while anyone can join, unless they were removed.

## A rematch and its series

rematch-has-begun = The rematch has begun: { $link }
rematch-has-changed = The rematch has other rules now. Read them, and tap **{ button-join }** there to accept: { $link }
series-score = Series: { $score }
series-new = New sides, so a new series.
series-side = { $names } **{ $wins }**
series-computers =
    { $count ->
        [one] the computer
       *[other] the computers
    }
series-draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
