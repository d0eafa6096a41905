## /moderate. $name is the member whom it concerns.

about-moderate = Bar a member, void a result, or take someone off the leaderboards
about-moderate-bar = Take a member from their tables, and keep them from new ones in this server
about-moderate-unbar = Let a barred member play again
about-moderate-void = Take back all that one match or daily attempt gave
about-moderate-unrank = Take a member off the leaderboards, or put them back
about-member = Which member
about-void-member = Choose among this member's matches
about-void-table = The table's number, if you know it
option-member = member
option-table = table

moderate-ask-bar = Bar { $name } from this server's tables? Until `/moderate unbar`, they can't open or join one, be invited, or play the daily code or deal, and they hold no tournament title.
bar-open-tables =
    { $count ->
        [one] They are taken from their open table, which can't be undone.
       *[other] They are taken from their { $count } open tables, which can't be undone.
    } Their own lobbies close, and a running match goes as if they had left it.
bar-open-tournaments = They are withdrawn from this server's tournaments, and any sign-up that they opened closes. That can't be undone.
moderate-ask-unbar = Let { $name } play in this server again?
moderate-ask-unrank = Take { $name } off all of this server's leaderboards, closed seasons, tournament titles and the daily post included? They can still play, and their results are kept. `/moderate unrank` puts them back.
moderate-ask-rerank = { $name } is off the leaderboards. Put them back, with all their results?
moderate-is-public = I will say in this channel that you did it.
button-leave-as-is = Change nothing
button-bar = Bar them
button-unbar = Lift the bar
button-unrank = Take off the leaderboards
button-rerank = Put back on the leaderboards

bar-done = 🛡️ { $moderator } barred { $name } from this server's tables.
unbar-done = 🛡️ { $moderator } lifted the bar on { $name }, who can play again.
unrank-done = 🛡️ { $moderator } took { $name } off the leaderboards.
rerank-done = 🛡️ { $moderator } put { $name } back on the leaderboards.
board-absent-unranked = taken off the leaderboards by a moderator

void-choose = Which result should be voided? The newest come first, and I ask before anything changes.
void-none = There is no result here that still counts. You can also give a table's number.
void-placeholder = Choose a match
void-won = won by { $names }
void-no-winner = no win for a person
void-question = Void this result? Whatever it gave its players is taken back: wins, losses, rating, streaks and stats. This can't be undone.
void-ratings-note = Later matches are rated again without it, so other people's ratings can move too.
void-daily-note = It gives no second attempt that day.
void-done = 🛡️ { $moderator } voided this result, so it no longer counts.
void-tournament-note = Both sides lose its tournament points, which can change the podium.
record-void = A moderator has voided this result, so it no longer counts.
void-mark = voided
button-void = Void it
button-newer = Newer
button-older = Older

refusal-needs-moderator = To moderate, you need Manage Messages, both in this channel and from one of your roles.
refusal-roles-unknown = I can't see your roles, so I can't tell that you moderate the whole server. An administrator can do this.
refusal-moderate-bot = That is a Discord bot, which can't play. Choose a person.
refusal-barred = A moderator has barred you from this server's tables. Ask a moderator to lift that.
refusal-guest-barred = { $name } is barred from this server's tables. Open a table without them.
refusal-already-barred = { $name } is already barred. `/moderate unbar` lifts that.
refusal-not-barred = { $name } isn't barred in this server.
refusal-already-unranked = { $name } is already off the leaderboards. `/moderate unrank` puts them back.
refusal-not-unranked = { $name } is already back on the leaderboards.
refusal-void-unknown = This server has no table { $number }. Leave the number out to choose from a list.
refusal-void-not-over = Table { $number } isn't over, so it has given nothing yet. Void it once it has a result.
refusal-void-no-result = Table { $number } counted for nobody, so there is nothing to take back.
refusal-already-void = Table { $number } has already been voided.
refusal-void-other-member = { $name } didn't play at table { $number }. Give only the member or only the number.
refusal-share-void = A moderator has voided this attempt, so it can't be shared.
