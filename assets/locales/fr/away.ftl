## /table away

about-table-away = Préviens toutes tes tables que tu t'absentes quelques jours
about-days = Pour combien de jours à partir de maintenant. Avec 0, tu es de retour
option-days = jours

away-until = 💤 Tu t'absentes, et tu reviens { $when }.
away-stand-in = l'ordinateur joue à ta place.
away-all-away = la partie attend, car personne d'autre n'est là. Si quelqu'un vient, l'ordinateur joue à ta place.
away-waits = la partie t'attend.
away-waits-partly =
    { $count ->
        [one] le duel attend un jour, puis ton chrono tourne.
       *[other] le duel attend { $count } jours, puis ton chrono tourne.
    }
away-no-days = le duel ne peut plus attendre, donc ton chrono tourne.
away-runs-on = les duels en direct, les courses, le code et la donne du jour n'attendent pas, donc ton temps s'écoule.
away-tournament = un tournoi n'attend pas, donc ton chrono tourne.
away-lobby = si la partie commence, ton absence y compte aussi.
away-clock = En duel, ton chrono reprend ensuite là où il s'est arrêté.
away-days-left = Les duels t'attendent { $most } jours par an. Il en restera { $count }.
away-other-tables = Je n'en dis la durée à personne. Les tables que tu rejoins désormais et les rondes de tournoi à venir n'attendent pas.
away-over = Te revoilà ! Ton absence annoncée prend fin à toutes tes tables.

notice-holiday = 💤 { $name } n'est pas là. L'ordinateur joue à sa place jusqu'à son retour.
notice-holiday-runs-on = 💤 { $name } n'est pas là, mais cette partie n'attend pas.
notice-gone = 💤 { $name } n'est pas là.
notice-waits = ⏸️ La partie attend, et aucun chrono ne tourne.
list-waits = attend le retour de quelqu'un
