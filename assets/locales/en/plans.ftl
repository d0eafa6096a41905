## Planning a Tokken move. $move is a card with its move, $own a colour, and $pawn a label.

button-plan = Plan
button-change-plan = Change plan
button-drop-plan = Drop plan
plan-about = You are planning. Nothing is played before your turn.
ask-plan-card = **Tap a card** to plan its move for { $own }
ask-plan-card-or-move = **Tap a move** to plan it for { $own }, or a card to see its moves
ask-plan-whole-move = **Tap a move** to plan it for { $own }
ask-plan-only-move = **You have one move for now.** Tap to plan it for { $own }
plan-no-move = You have no move to plan, as the board is now.
plan-outdated = **The board has changed.** Choose again.
plan-too-late = **It is your turn already,** so what you tap now is played at once.
plan-open = 📌 **Your plan:** { $move }.
plan-open-about = Only you see it. It is played on your turn, if that very move is still possible.
plan-at-risk = ⚠️ As the board is now, it won't be played.
plan-played = ✅ **Your plan was played:** { $move }.
plan-broke = ⚠️ **Your plan was not played** ({ $move }).
plan-why-captured = { $pawn } was captured.
plan-why-moved = { $pawn } was moved.
plan-why-in-the-way = { $pawn } got in the way.
plan-why-new-victim =
    { $tense ->
        [past] It would have captured { $pawn }.
       *[present] It would capture { $pawn }.
    }
plan-why-escaped = { $pawn } got away.
plan-why-other =
    { $tense ->
        [past] That move was no longer allowed.
       *[present] That move is no longer allowed.
    }
plan-why-away = The computer took over while you were away.
plan-why-restored = The match was restored from a backup.
