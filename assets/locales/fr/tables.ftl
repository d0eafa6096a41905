## Why a table refuses something.

refusal-no-such-table = Cette table n'existe plus. Ouvres-en une autre pour jouer.
refusal-opening-limit = Tu as ouvert { $limit } tables en une minute, et c'est le maximum. Attends un peu et réessaie.
refusal-member-table-limit =
    { $limit ->
        [one] Tu es déjà à une table ouverte, et c'est le maximum. Finis-la ou quitte-la d'abord : tu la verras en tapant `/table list` en MP.
       *[other] Tu es déjà à { $limit } tables ouvertes, et c'est le maximum. Finis-en ou quittes-en une d'abord : tu les verras toutes en tapant `/table list` en MP.
    }
refusal-server-table-limit =
    { $limit ->
        [one] Ce serveur a déjà une table ouverte, et c'est le maximum. Rejoins-la via `/table list`, ou réessaie plus tard.
       *[other] Ce serveur a déjà { $limit } tables ouvertes, et c'est le maximum. Rejoins-en une via `/table list`, ou réessaie plus tard.
    }
refusal-invited-twice = Une seule place par personne. Invite des personnes différentes, sans te compter.
refusal-too-many-invited = Cette table a { $seats } places, dont la tienne. Invite moins de monde.
refusal-invitations-off = { $name } a désactivé les invitations. Ouvre la table sans l'inviter : cette personne pourra quand même appuyer sur **{ button-join }**.
refusal-invited-too-often = { $name } n'a pas accepté tes dernières invitations : attends une heure avant la suivante. Tu peux ouvrir une table accessible à tous.
refusal-invitation-limit = Cela ferait plus de { $limit } invitations non acceptées en une heure. Invite moins de monde, ou ouvre une table accessible à tous.

refusal-table-full = Toutes les places sont prises. Tu peux regarder, ou ouvrir ta propre table.
refusal-seat-taken = Cette place est prise. Choisis-en une autre s'il en reste.
refusal-already-seated = Tu as déjà ta place. La partie commence quand l'hôte appuie sur **{ button-start }**.
refusal-already-host = Tu as déjà ta place : c'est ta table. Appuie sur **{ button-start }** quand tout le monde est là.
refusal-host-only = C'est réservé à l'hôte, { $host }. Demande-lui, ou ouvre ta propre table.
refusal-already-started = Cette partie a déjà commencé. Tu peux regarder, ou ouvrir ta propre table.
refusal-table-closed = Cette table est fermée. Ouvres-en une autre pour jouer.
refusal-not-started = Cette partie n'a pas encore commencé. L'hôte doit appuyer sur **{ button-start }**.

refusal-not-seated = Tu n'as pas de place à cette table. Tu peux regarder, ou ouvrir ta propre table.
refusal-you-left = Tu as quitté cette partie : tu ne peux plus que la regarder.
refusal-stale = La partie a avancé depuis que ce bouton s'est affiché. Regarde où elle en est.
refusal-paused = Cette partie est en pause. Appuie sur **{ button-resume }** pour continuer.
refusal-no-pauses-left = Tu as utilisé tes { $count } pauses dans cette partie. Quelqu'un d'autre en a peut-être encore une.
refusal-not-away = Ta place est déjà à toi. Tu n'as plus qu'à jouer.
refusal-sat-here-before = Tu as déjà joué à cette table et vu une main, donc tu ne peux pas prendre une autre place.
refusal-nobody-to-agree = Tu es la seule personne à cette table, donc pas besoin d'accord. Utilise `/table leave` pour arrêter.
refusal-no-wish-to-end = Plus personne ne propose d'arrêter cette partie. `/table end` le propose à nouveau.
refusal-no-rematch = Pas de revanche pour cette partie. Ouvre une nouvelle table pour rejouer.
