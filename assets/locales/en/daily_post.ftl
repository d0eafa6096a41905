## The daily post. A phone's notification shows its first line.

post-ready = **The daily code and deal of { $day } are ready!**
post-yesterday = Yesterday
post-board = How **{ $name }** won yesterday:
post-unplayed = Nobody played the daily code yesterday.
post-no-podium = Nobody made the podium.
post-more-tied = …and more in the same place.
post-week = Last week
post-codes =
    { $count ->
        [one] 1 code
       *[other] { $count } codes
    }
post-streak =
    🔥 Server streak: { $count ->
        [one] 1 day
       *[other] { $count } days
    }
board-by-skill = Equal rows are ranked by skill, as in { button-review }

## Its page in /settings

button-daily-post = Daily post
post-title = The daily post
post-about = One message a day, with buttons for the daily code and deal: yesterday's podium with the winner's board, the server's streak, and on Mondays the week's leaderboard. It rests after a week in which nobody plays either.
post-channel = Channel
post-no-channel = No channel
post-role = Role to mention
post-no-role = No role
post-hour = Hour
post-at = { $hour }:00
post-off = It is **off**. Choose a channel to turn it on.
post-on = It is **on**, in { $channel }.
# $when reads as "in 5 hours".
post-next = Next post: { $when }
post-rests = It rests until someone plays the daily code or deal.
post-lacks = I can't post there. An admin needs to allow me { $permissions } in that channel.
post-cannot-mention = I may not mention { $role }, so the post leaves it out. Allow anyone to mention that role, or allow me to mention all roles in that channel.
button-post-off = Turn it off
button-post-no-role = Mention nobody

refusal-post-channel = That isn't a text channel of this server. Pick again.
refusal-post-role = That role isn't in this server. Pick again.
refusal-post-everyone = I don't mention everyone each day. Pick a role that people can choose to have.
refusal-post-without-bot = I'm not a member of this server, so I can't post here. An admin needs to invite me first.
