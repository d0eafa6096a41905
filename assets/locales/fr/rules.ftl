## /rules. A page has a title, a text, and alt text if it has a picture.
## A line that starts with 🔸 is our decision, not the printed sheets': keep each sign on its line.

about-rules = Apprends un jeu en quelques pages
about-rules-game = Le jeu à apprendre

guide-place = { $game } · page { $number } sur { $count }
guide-ours = 🔸 Notre choix, absent de la notice.
guide-button-next = Suivant
guide-button-play = Jouer

## Codebreaker

guide-codebreaker-pins-title = Trouve le code
guide-codebreaker-pins =
    Le **créateur du code** cache quatre pions de couleur. Le **décodeur** les cherche ligne par ligne, de bas en haut. Je réponds à chaque essai par des marqueurs :
    ⚫ **Noir** : un pion de la bonne couleur, bien placé.
    ⚪ **Blanc** : un pion de la bonne couleur, mal placé.
    La place d'un marqueur ne dit pas à quel pion il répond.
guide-codebreaker-pins-alt = Le code est 1234 : rouge, bleu, jaune, vert. L'essai est 1356 : rouge, jaune, violet, orange. Le rouge est bien placé et donne un marqueur noir. Le jaune est mal placé et donne un marqueur blanc. Le violet et l'orange ne donnent rien.

guide-codebreaker-repeats-title = Quand une couleur se répète
guide-codebreaker-repeats =
    Aucun pion ne compte deux fois, ni dans l'essai ni dans le code.
    Cet essai a trois rouges, mais le code n'en a que deux. Un rouge est bien placé et donne un noir. Le deuxième donne un blanc, et le troisième rien. Le bleu, mal placé, donne lui aussi un blanc.
    Ça fait **1 noir, 2 blancs**.
guide-codebreaker-repeats-alt = Le code est 1123 : rouge, rouge, bleu, jaune. L'essai est 1211 : rouge, bleu, rouge, rouge. Le premier rouge donne un marqueur noir. Le bleu et le deuxième rouge donnent chacun un marqueur blanc. Le dernier rouge ne donne rien, car les deux rouges du code sont déjà comptés.

guide-codebreaker-points-title = Le plus petit score gagne
guide-codebreaker-points =
    La manche s'arrête à quatre noirs ou après la dernière ligne, et le code est dévoilé. Le décodeur prend **un point par ligne** jouée. Puis on inverse les rôles, pour le nombre de manches convenu.
    Un code non trouvé vaut le nombre de lignes plus un.
    🔸 Ces points vont au décodeur. La notice les donne au créateur, ce qui récompenserait l'échec ; pour jouer ainsi, active la variante `{ option-unbroken-to-maker }`.
    🔸 Une partie a 2 manches, ou jusqu'à 10. Le premier créateur est tiré au sort, et à scores égaux, c'est match nul.
    🔸 Avec un nombre impair de manches, l'un des deux décode plus souvent : la partie n'est donc pas classée.

guide-codebreaker-modes-title = Ce qu'un code peut contenir
guide-codebreaker-modes =
    On choisit d'abord un mode. Il est affiché sur le plateau.
    - **{ mode-beginner }** : { mode-beginner-holds }
    - **{ mode-classic }** (par défaut) : { mode-classic-holds }
    - **{ mode-expert }** : { mode-expert-holds }
    - **{ mode-gaps }** : { mode-gaps-holds }

    🔸 Il y a 6 couleurs (ou 7 ou 8) et 10 lignes (ou de 8 à 12).
    🔸 Un essai peut répéter des couleurs dans tous les modes.
    🔸 Un trou vide (0) compte comme une couleur. En mode { mode-expert }, même 0000 est un code.
    🔸 Un essai déjà joué dans la manche est refusé, et ne coûte rien.

guide-codebreaker-time-title = Jouer ici, et le chrono
guide-codebreaker-time =
    Appuie sur quatre pions puis sur **{ button-submit }**, ou tape `/codebreaker guess` avec 1234 ou quatre noms de couleurs.
    🔸 En solo et pour le code du jour, on joue une manche contre un code tiré au hasard. Pas de chrono en solo ni contre l'ordinateur, mais le code du jour ferme dix minutes après minuit.
    🔸 À deux, tu as { $minutes } minutes par tour, ou 24 heures au rythme tranquille. Chacun peut faire trois pauses.
    🔸 Si ton temps s'écoule quand tu décodes, le code compte comme non trouvé. Quand tu le crées, tu en reçois un au hasard.
    🔸 Dépasser le temps deux fois fait perdre la partie, tout comme abandonner.

## Tokken

guide-tokken-goal-title = Ramène ton équipe à la maison
guide-tokken-goal =
    Les cartes mènent tes quatre pions de ton **nid** à ta **case de départ** (★), puis autour de la piste dans le sens horaire, et par ta **porte** jusqu'à ta **maison**. La première équipe à rentrer tous ses pions gagne aussitôt.
    À quatre, on joue en deux équipes, partenaires face à face. À six, en trois équipes de deux, ou en deux équipes de trois qui alternent autour de la table.
    Les cases sont numérotées à partir de ta case de départ. En partie, des flèches montrent les coups du dernier tour de table, et ✕ marque une prise.
    🔸 La piste a 16 cases par joueur.
guide-tokken-goal-alt = Un plateau pour quatre. Rouge et Jaune, face à face, jouent contre Bleu et Vert. Chaque couleur a un nid, une case de départ, une porte quatre cases avant ce départ, et une maison de quatre cases derrière la porte. Des étiquettes montrent ceux de Rouge. Son départ est la case 0 et sa porte la case 60. Une flèche quitte le départ dans le sens horaire, une autre entre dans la maison par la porte.

guide-tokken-hand-title = Jouer une manche
guide-tokken-hand =
    Avec deux jeux et leurs jokers, on distribue 5 cartes, puis 4, puis 4.
    1. **Passe une carte** à ton partenaire, en secret. Tu ne vois celle que tu reçois qu'après avoir choisi.
    2. **À tour de rôle**, on joue une carte face visible, dans le sens horaire, à partir de la gauche du donneur. Si tu peux jouer, tu dois le faire, même si ça fait mal.
    3. **Aucun coup possible ?** Tu jettes toute ta main et tu attends la suivante.

    🤫 **Ne dis pas tes cartes à ton partenaire.**
    🔸 Je jette ta main pour toi, je dis pourquoi, et ces cartes restent cachées.
    🔸 Le premier donneur est tiré au sort. Après trois manches, on bat toutes les cartes et la donne passe à gauche.
    🔸 En équipe de trois, ta carte va au partenaire suivant dans le sens horaire.

guide-tokken-cards-title = Les cartes
guide-tokken-cards =
    Un pion qui sort va sur ta case de départ. Chaque coup se joue au nombre exact de cases.
    🔸 L'As peut avancer de 1, le Roi de 13 et la Dame de 12. Le Joker remplace n'importe quelle carte.
    🔸 Les deux pions du Valet sont de couleurs différentes, et pas forcément à toi.
guide-tokken-cards-alt = As : sors un pion du nid, ou avance de 1. Roi : sors un pion, ou avance de 13. Dame : avance de 12. Valet : échange sur la piste deux pions de couleurs différentes, jamais un pion au nid ou à la maison. 4 : recule de quatre, sans jamais avancer. 7 : avance de sept, à répartir entre tes pions. 2, 3, 5, 6, 8, 9 et 10 : avance d'autant de cases. Joker : la carte de ton choix.

guide-tokken-captures-title = Les prises, et le 7
guide-tokken-captures =
    Arrête-toi sur un pion et il retourne à son nid, **même s'il est à ton partenaire ou à toi**. Sortir du nid sur un pion le prend aussi. Le dépasser ne fait rien.
    🔸 Tu ne peux pas sortir sur un pion de ta couleur.
    Un **7** fait avancer de sept cases exactement, avec un seul pion ou plusieurs.
    🔸 Tu bouges ces pions l'un après l'autre, dans l'ordre que tu veux, une fois chacun. Chacun prend là où il s'arrête, et un pion pris ne peut plus bouger.

guide-tokken-four-title = Le 4 est un raccourci
guide-tokken-four =
    Un 4 fait toujours reculer. Depuis ta case de départ, il te met **sur ta porte**, juste devant la maison, et t'épargne tout le tour.
    🔸 Un 4 ne fait jamais entrer dans la maison ni en sortir, et n'y déplace aucun pion.
    🔸 Un pion qu'un 4 ou un Valet laisse entre sa porte et sa case de départ a raté la porte, et refait tout le tour.
guide-tokken-four-alt = Le pion R1 recule de quatre cases depuis la case de départ de Rouge et arrive sur sa porte. De là, un pas en avant mène à la première case de la maison.

guide-tokken-home-title = La file dans la maison
guide-tokken-home =
    À la maison, les pions sont à l'abri : personne ne peut les prendre ni les échanger. **On n'y saute pas** : un pion se range derrière ceux qui le précèdent.
    🔸 Un pion peut s'arrêter sur toute case libre de la maison qu'il atteint pile, et aller plus loin par la suite.
    🔸 En avançant, il tourne toujours à sa porte. Une carte trop forte ne peut pas le déplacer : ni rebond, ni deuxième tour.
guide-tokken-home-alt = R1 est sur la troisième case de la maison, et R2 une case avant la porte. Un 3 passe : il mène R2 à la deuxième case de la maison, derrière R1. Un 5 est interdit, car R2 sauterait R1.

guide-tokken-helping-title = Aider ton partenaire
guide-tokken-helping =
    Une fois tes quatre pions rentrés, tu reçois toujours des cartes, et **tu les joues pour les pions de ton partenaire** comme si c'étaient les tiens.
    🔸 En équipe de trois, tu joues pour le prochain partenaire qui n'a pas fini, dans le sens horaire.
    🔸 Si une couleur finit au milieu d'un 7, le reste va à la couleur pour laquelle tu joues ensuite. S'il n'y en a plus, tu ne peux pas le répartir ainsi.

guide-tokken-house-title = Les variantes
guide-tokken-house =
    Choisis-les avec `/tokken play`. Le bouton **{ button-rules }** d'une table montre celles qui sont actives.
    La notice en propose une, pour aller plus vite :
    - **{ house-queen-enters }** : { about-queen-enters }

    🔸 **{ house-short }** : { about-short }
    🔸 **{ house-safe-start }** : { about-safe-start }
    🔸 **{ house-jack-needs-own }** : { about-jack-needs-own }
    🔸 **{ house-fill-home }** : { about-fill-home }
    🔸 **{ house-no-jokers }** : { about-no-jokers }

guide-tokken-time-title = Jouer ici, et le chrono
guide-tokken-time =
    Tes cartes arrivent par MP, ou avec le bouton **{ button-my-hand }** de la table. Appuie sur un coup, ou sur une carte pour voir ses coups. L'ordinateur prend les places libres.
    🔸 Tu as { $minutes } minutes par tour, ou 24 heures au rythme tranquille. Chacun peut faire trois pauses, et il n'y a pas de chrono si tu es la seule personne à table.
    🔸 Si ton temps s'écoule, l'ordinateur joue ce tour. Après deux fois de suite, il garde ta place jusqu'à ce que tu appuies sur **{ button-back-in }**.
    🔸 Partir après ton premier tour, joué ou manqué, compte comme une défaite, et l'ordinateur ou quelqu'un d'autre prend le relais.
