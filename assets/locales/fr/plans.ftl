## Planning a Tokken move. $move is a card with its move, $own a colour, and $pawn a label.

button-plan = Prévoir
button-change-plan = Changer le plan
button-drop-plan = Annuler le plan
plan-about = Tu prévois ton coup. Rien n'est joué avant ton tour.
ask-plan-card = **Choisis une carte** à prévoir pour { $own }
ask-plan-card-or-move = **Choisis un coup** à prévoir pour { $own }, ou une carte pour voir ses coups
ask-plan-whole-move = **Choisis un coup** à prévoir pour { $own }
ask-plan-only-move = **Tu n'as qu'un coup pour l'instant.** Prévois-le pour { $own }
plan-no-move = Pour l'instant, tu n'as aucun coup à prévoir.
plan-outdated = **Le plateau a changé.** Choisis à nouveau.
plan-too-late = **Ton tour est arrivé entre-temps.** Le coup que tu choisis est joué tout de suite.
plan-open = 📌 **Ton plan :** { $move }.
plan-open-about = Il reste secret. Je le joue à ton tour, si ce même coup est encore possible.
plan-at-risk = ⚠️ En l'état, il ne sera pas joué.
plan-played = ✅ **Ton plan a été joué :** { $move }.
plan-broke = ⚠️ **Ton plan n'a pas été joué** ({ $move }).
plan-why-captured = { $pawn } a été pris.
plan-why-moved = { $pawn } a été déplacé.
plan-why-in-the-way = { $pawn } est venu barrer la route.
plan-why-new-victim =
    { $tense ->
        [past] Ce coup aurait pris { $pawn }.
       *[present] Ce coup prendrait { $pawn }.
    }
plan-why-escaped = { $pawn } s'est échappé.
plan-why-other =
    { $tense ->
        [past] Ce coup n'était plus permis.
       *[present] Ce coup n'est plus permis.
    }
plan-why-away = L'ordinateur a pris le relais pendant ton absence.
plan-why-restored = La partie a été restaurée depuis une sauvegarde.
