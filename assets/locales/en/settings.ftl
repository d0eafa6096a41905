## /settings

about-settings = Your language and turns, and the server's settings if you manage it
about-settings-time-zone = With Manage Server: set the server's time zone. Type a city, such as Brussels
option-time-zone = time_zone
about-settings-quiet-hours = When relaxed matches don't notify you, such as 23-8, or off
about-settings-my-time-zone = Your own time zone, for your quiet hours. Type a city, such as Brussels
option-quiet-hours = quiet_hours
option-my-time-zone = my_time_zone

# Each language's own name for itself, the same in every catalogue.
language-en = English
language-fr = Français
language-nl = Nederlands

settings-yours = Your settings
settings-language = Language
settings-follow-discord = Follow Discord
settings-quiet = **Quiet hours: { $begin }–{ $end }**
settings-quiet-off = **Quiet hours: off**
settings-quiet-no-zone = once you choose a time zone
settings-quiet-by-server = where the server has chosen a time zone
settings-quiet-about = For relaxed matches. Change with `/settings { option-quiet-hours }`, or `{ option-my-time-zone }`.
settings-follow-server = The server's time zone
settings-dms-on = **Turns by DM: on**
settings-dms-off = **Turns by DM: off**
settings-dms-closed = ⚠️ Your DMs were closed when I last tried. Allow DMs from this server, then tap **Try DMs again**.
settings-auto-on = **Auto-play: on**
settings-auto-off = **Auto-play: off**
settings-auto-relaxed = **Auto-play: at relaxed tables**
settings-auto-about = Plays a Tokken turn for you when it has only one possible move.
settings-invitations-on = **Invitations: on**
settings-invitations-off = **Invitations: off**
settings-reactions-on = **Reactions: on**
settings-reactions-off = **Reactions: off**
button-dms-on = Turn DMs on
button-dms-off = Turn DMs off
button-dms-again = Try DMs again
button-auto-on = Turn auto-play on
button-auto-off = Turn auto-play off
button-auto-relaxed = Auto-play if relaxed
button-reactions-on = Turn reactions on
button-reactions-off = Turn reactions off
button-invitations-on = Turn invitations on
button-invitations-off = Turn invitations off

settings-server = Server settings
settings-zone = Time zone
settings-no-zone = None chosen: days follow UTC
settings-zone-about = For the daily code and quiet hours. Others: `/settings { option-time-zone }`.
settings-zone-set = The time zone is set to **{ $zone }**, where it is now **{ $time }**.
settings-zone-is-offset = A fixed offset has no summer time. If your clocks change, choose a city instead.
settings-channels = Game channels
settings-channels-anywhere = Tables can be opened in every channel.
settings-channels-only = Tables can be opened only in { $channels }.
settings-toggle-channel = Add or remove a channel
settings-pace = Default pace
settings-tokken = This server's Tokken
settings-tokken-about = { host-applies } New tables start from these rules, unless their host names a `{ option-preset }`.
settings-threads-on = **A thread for each table: on**
settings-threads-off = **A thread for each table: off**
settings-private-solos-on = **Solo games: private**
settings-private-solos-off = **Solo games: in the channel**
settings-server-reactions-on = **Reactions at tables: allowed**
settings-server-reactions-off = **Reactions at tables: off**
button-server-reactions-on = Allow reactions
button-server-reactions-off = No reactions
button-threads-on = Use threads
button-threads-off = No threads
button-private-solos-on = Private solos
button-private-solos-off = Public solos
button-server-rules = Change Tokken's rules
button-every-channel = Allow every channel
button-reset = Reset leaderboards

reset-question = Reset this server's leaderboards? Everyone's ratings, wins, stats and streaks here go for good, and so do the closed seasons and tournament titles. Matches can still be replayed.
reset-done = The leaderboards have been reset.
button-keep-scores = Keep them

refusal-needs-manage-server = Only a member with Manage Server can change the server's settings. Your own are in `/settings`, where `{ option-my-time-zone }` sets your time zone.
refusal-unreadable-hours = I can't read “{ $typed }” as two times of day. Type a start and an end, such as 23-8 or 10:30pm to 7am, or off.
refusal-unclear-hours = Does “{ $typed }” start before or after noon? Type it like 23-7, 11pm-7am or 09-01.
refusal-hours-length = “{ $typed }” isn't a stretch of at most { $most } hours. Type the start first and then the end, such as 23-8, or off.
refusal-unknown-time-zone = I don't know the time zone “{ $zone }”. Type a big city near you and pick from the list, such as Europe/Brussels.
refusal-several-time-zones = “{ $zone }” fits more than one time zone, such as { $examples }. Type a big city near you and pick from the list.
refusal-unknown-offset = I can't use “{ $zone }” as an offset. Write one from UTC−12 to UTC+14 with its sign, such as UTC+1 or UTC+5:30, or type a city.
refusal-unknown-channel = That channel isn't in this server. Pick again.
refusal-too-many-channels = There can be { $most } game channels at most. Remove one first.
