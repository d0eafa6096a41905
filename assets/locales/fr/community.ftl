refusal-daily-spent = Tu as déjà eu ta tentative du jour. Le classement du jour, dans `/leaderboard`, indique quand vient la prochaine.
refusal-no-replay = Tu peux revoir tes parties finies sur ce serveur, et celles jouées en public dans ce salon. Choisis-en une avec `/replay`.
refusal-still-seated = Tu viens de t'asseoir à une table, donc tes données n'ont pas été supprimées. Refais ta demande pour quitter cette table et les supprimer.
refusal-already-shared = Cela a déjà été partagé.
