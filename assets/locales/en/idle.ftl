# A match that nobody plays. $when reads as "in 14 days".

idle-warning =
    { $count ->
        [one] Your match of { $game } closes in 1 day, unless a player keeps it or plays ({ $where }).
       *[other] Your match of { $game } closes in { $count } days, unless a player keeps it or plays ({ $where }).
    }
idle-will-lose = If it closes, that counts as your loss.
button-keep = Keep match
idle-kept = The match is kept. If nobody plays, it closes { $when }.
idle-closed = Your match of { $game } has closed, as nobody played for two weeks ({ $where }).
idle-lost = It counts as your loss.
refusal-not-yours-to-keep = Only its players can keep this match.
