## Planning a Tokken move. $move is a card with its move, $own a colour, and $pawn a label.

button-plan = Plannen
button-change-plan = Plan wijzigen
button-drop-plan = Plan intrekken
plan-about = Je plant een zet. Er wordt niets gespeeld voor je aan de beurt bent.
ask-plan-card = **Plan een kaart** voor { $own }
ask-plan-card-or-move = **Plan een zet** voor { $own }, of tik op een kaart voor de zetten ervan
ask-plan-whole-move = **Plan een zet** voor { $own }
ask-plan-only-move = **Je hebt nu maar één zet.** Plan die voor { $own }
plan-no-move = Zoals het bord nu staat, heb je geen zet om te plannen.
plan-outdated = **Het bord is veranderd.** Kies opnieuw.
plan-too-late = **Je bent intussen aan de beurt.** Wat je nu kiest, wordt meteen gespeeld.
plan-open = 📌 **Je plan:** { $move }.
plan-open-about = Alleen jij ziet het. Ik speel het in je beurt, als precies die zet dan nog kan.
plan-at-risk = ⚠️ Zoals het bord nu staat, wordt het niet gespeeld.
plan-played = ✅ **Je plan is gespeeld:** { $move }.
plan-broke = ⚠️ **Je plan is niet gespeeld** ({ $move }).
plan-why-captured = { $pawn } is geslagen.
plan-why-moved = { $pawn } is verzet.
plan-why-in-the-way = { $pawn } is in de weg komen staan.
plan-why-new-victim =
    { $tense ->
        [past] Die zet zou { $pawn } geslagen hebben.
       *[present] Die zet zou { $pawn } slaan.
    }
plan-why-escaped = { $pawn } is ontsnapt.
plan-why-other =
    { $tense ->
        [past] Die zet mocht niet meer.
       *[present] Die zet mag niet meer.
    }
plan-why-away = De computer nam het over terwijl je weg was.
plan-why-restored = De partij is teruggezet uit een back-up.
