refusal-daily-spent = Tu as déjà eu ton essai du jour. Le classement du jour, dans `/leaderboard`, indique quand vient le prochain.
refusal-no-replay = Tu peux revoir tes parties finies sur ce serveur, et celles jouées en public dans ce salon. Choisis-en une avec `/replay`.
refusal-still-seated = Tu viens de t'asseoir à une table, donc tes données n'ont pas été supprimées. Redemande-le pour la quitter et tout supprimer.
refusal-already-shared = Cela a déjà été partagé.
