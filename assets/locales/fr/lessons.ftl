## Les leçons que /rules propose d'abord. Un exercice a un titre, une consigne, une explication par
## type d'erreur et une conclusion. R1, B1, etc. sont des pions, nommés ainsi dans toutes les langues.

lesson-cover-title = Apprendre : { $game }
lesson-pick = Apprendre un autre jeu
lesson-place = { $game } · exercice { $number } sur { $count }
lesson-solved = ✅ **C'est ça !**
lesson-missed = 💡 **Pas tout à fait.**
lesson-end-title = { $game } : à toi de jouer
lesson-end-what-else = Encore quelques points, pour une vraie partie :
lesson-button-start = Apprendre en jouant
lesson-button-read = Lire les règles
lesson-button-again = Réessayer
lesson-button-skip = Passer
lesson-seat-you = Élève
lesson-seat-partner = Partenaire
lesson-seat-rival = Adversaire

## Tokken

lesson-tokken-offer = Essaie en { $count } petits exercices. Rien ne compte, et tu peux toujours recommencer.
lesson-played = Tu as joué { $card } : { $move }.
lesson-hit-own = Ton propre pion { $pawn } retourne au nid : une prise n'épargne personne. Ne vise que les pions bleus.
lesson-hit-partner = Le pion { $pawn } de ton partenaire retourne au nid : une prise n'épargne personne. Ne vise que les pions bleus.

lesson-title-out = Sortir un pion
lesson-out-task = 🎯 **Sors un autre pion de ton nid.** Les ronds sombres montrent où mène chaque coup.
lesson-out-other-card = Tu avances R1, qui était déjà sorti. Cette carte ne peut pas sortir de pion, mais tu en as une qui le peut.
lesson-out-other-use = C'est la bonne carte, mais tu l'as utilisée pour avancer R1. Elle peut aussi sortir un pion.
lesson-out-moral = Un pion sort sur ta case de départ (★), et il faut pour cela { $cards }.
lesson-out-safe = Tant qu'il ne bouge pas, personne ne peut le prendre ni le dépasser.

lesson-title-capture = Une prise
lesson-capture-task = 🎯 **Prends B1** en tombant pile dessus. Une case sur cinq est numérotée, pour t'aider à compter.
lesson-capture-short = { $pawn } s'arrête sur la case { $square }, et B1 est plus loin, sur la { $rival }. Compte les cases depuis chacun de tes pions.
lesson-capture-passed = { $pawn } dépasse B1 et s'arrête sur la case { $square }. Avec cette carte, tu ne prends que là où tu t'arrêtes, et B1 est sur la { $rival }.
lesson-capture-moral =
    { $size ->
        [1] B1 retourne au nid et devra ressortir. Attention : tu peux aussi prendre tes propres pions.
       *[other] B1 retourne au nid et devra ressortir. Attention : tu peux aussi prendre tes propres pions, et ceux de ton partenaire.
    }

lesson-title-four = Un raccourci
lesson-four-gate = 🎯 Tu rentres à la maison par ta porte, sur la case { $square }.
lesson-four-gate-is-start = 🎯 Tu rentres à la maison par ta porte. C'est aussi ta case de départ, mais un pion doit d'abord la quitter et y revenir.
lesson-four-task = **Laisse à R1 le moins de chemin possible jusqu'à la porte.**
lesson-four-long-way = C'est le grand tour : il reste à R1 { $steps } cases jusqu'à sa porte. La piste est une boucle, alors regarde derrière toi.
lesson-four-both-ways = Un 4 fait reculer ou avancer, à ton choix.
lesson-four-moral =
    { $steps ->
        [0] Juste après la sortie, il t'épargne tout le tour : R1 est sur sa porte, prêt à rentrer.
       *[other] Juste après la sortie, il t'épargne presque tout le tour : R1 n'est qu'à { $steps } cases de sa porte.
    }

lesson-title-seven = Répartir un 7
lesson-seven-task = 🎯 Tu peux répartir un 7 entre tes pions. **Prends à la fois B1 et B2.**
lesson-seven-missed =
    { $count ->
        [one] { $pawns } est toujours sur la piste. Compte les cases de R1 à B1, et de R2 à B2.
       *[other] { $pawns } sont toujours sur la piste. Compte les cases de R1 à B1, et de R2 à B2.
    }
lesson-seven-moral = Trois et quatre font sept. Tu dois jouer les sept cases, et chaque pion déplacé peut prendre.
lesson-seven-limit = Tu peux les répartir entre { $most } pions au plus.
lesson-seven-sweeps = Un 7 prend aussi tous les pions qu'il dépasse, même les tiens.

lesson-title-jack = Le Valet
lesson-jack-task = 🎯 Un Valet échange deux pions. **Place R1 juste avant sa porte.** Les pions tournent dans le sens horaire.
lesson-jack-past = Cette case est près de ta porte, mais après elle. De là, R1 doit refaire le tour : { $steps } cases.
lesson-jack-walked = À pied, il reste à R1 { $steps } cases. Un échange l'y mène d'un coup.
lesson-jack-moral = R1 est maintenant à { $steps } cases de sa porte.
lesson-jack-any = Un Valet échange deux pions de couleurs différentes sur la piste, et pas forcément à toi.
lesson-jack-own = Un Valet échange un de tes pions sur la piste avec un pion d'une autre couleur.

lesson-title-home = Rentrer à la maison
lesson-home-task = 🎯 R3 et R4 sont rentrés. **Rentre R1, juste derrière R3.**
lesson-home-gap = R1 est rentré, mais il laisse un trou et bloque l'entrée à R2. Il peut aller une case plus loin.
lesson-home-passed = R1 a dépassé sa porte et doit refaire un tour. Fais-le rentrer, avec la carte qui tombe juste.
lesson-home-other-pawn = Tu avances R2, et R1 reste dehors. Compte ses cases : une jusqu'à la porte, puis celles de la maison.
lesson-home-moral = À la maison, un pion ne peut être ni pris ni échangé. Il lui faut le compte exact pour y arriver, et il n'y saute pas d'autre pion.
lesson-home-fill = Il ne peut pas non plus laisser de trou.
lesson-home-no-laps = Voilà pourquoi ton 6 ne pouvait pas déplacer R1.
lesson-home-laps = Ton 6 n'aurait pu que faire passer R1 tout droit, pour un autre tour.

lesson-tokken-pass = Au début de chaque manche, tu **passes une carte** à ton partenaire, en secret.
lesson-tokken-must-move = À ton tour, tu joues une carte. **Si tu peux jouer, tu le dois**, même si ça fait mal.
lesson-tokken-play = **{ guide-button-play }** lance une partie avec l'ordinateur.

## Codebreaker

lesson-codebreaker-offer =
    Trouve un code caché de quatre pions. Chaque essai reçoit des marqueurs, qui te disent si tu t'en approches.
    Apprends à les lire en { $count } petits exercices. Rien ne compte, et tu peux toujours recommencer.
lesson-open-code = Pour l'instant, tu vois le code :
lesson-tap-pegs = **Choisis quatre pions**, puis appuie sur { button-submit }
lesson-pins-wanted = Il faut { $pins }.
lesson-example-alt = Le code est { $code }, et l'essai est { $guess }.
lesson-peg-black = bonne couleur, bien placée, donc un noir.
lesson-peg-white = bonne couleur, mal placée, donc un blanc.
lesson-peg-absent = pas dans le code, donc rien.
lesson-peg-used-up = un de trop dans cette couleur, donc rien.

lesson-title-black = Les marqueurs noirs
lesson-black-task =
    ⚫ Un pion de la bonne couleur, bien placé, donne un marqueur noir. Mal placé, il en donne un blanc.
    🎯 **Compose une ligne qui donne deux noirs et aucun blanc.**
lesson-black-hint = Recopie deux pions à leur place, et remplis les autres trous avec des couleurs absentes du code.
lesson-black-moral = Deux pions sont tout à fait justes. Dans une vraie partie, tu ne vois que les marqueurs, et ils ne disent pas lesquels.

lesson-title-white = Les marqueurs blancs
lesson-white-task =
    ⚪ Un pion de la bonne couleur, mal placé, donne un marqueur blanc. Aucun pion ne compte deux fois.
    🎯 **Compose une ligne qui donne quatre blancs.**
lesson-white-hint = Prends les quatre mêmes pions que le code, et n'en mets aucun là où le code a cette couleur.
lesson-white-moral = Quatre blancs : tu as tous les bons pions, et aucun n'est à sa place.

lesson-title-deduce = Trouve le code
lesson-deduce-task = 🎯 Maintenant le code est caché, et un seul colle à ces trois lignes. Lis-les en partant de la ligne 1, et **trouve le code.**
lesson-deduce-ruled-out = Si c'était le code, la ligne { $row } aurait donné { $would }. Elle a donné { $did }.
lesson-deduce-moral = Quatre noirs : tu as trouvé le code.
lesson-clue-1 = La ligne 1 n'a aucun marqueur, donc 🔴1 et 🔵2 ne sont pas dans le code.
lesson-clue-2 = Les noirs de la ligne 2 sont alors pour 🟣5 et 🟡3, qui restent à leur place.
lesson-clue-3 = Les blancs de la ligne 3 sont pour 🟢4 et 🟠6 : chacun va donc à la place de l'autre.

lesson-codebreaker-facts =
    - Tu pars d'un plateau vide, et tu as normalement { $rows } lignes. **Moins tu en utilises, mieux c'est.**
    - Un code peut répéter une couleur, sauf si tu choisis un mode sans doublon.
    - En duel, chacun à son tour crée un code et en cherche un.
lesson-codebreaker-play = **{ guide-button-play }** te donne un code à trouver en solo.
