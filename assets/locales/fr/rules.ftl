## /rules. A page has a title, a text, and alt text if it has a picture.
## A line that starts with 🔸 is our decision, not the printed sheets': keep each sign on its line.

about-rules = Apprends un jeu en jouant une courte leçon, ou lis ses règles
about-rules-game = Le jeu à apprendre
about-rules-preset = Pour le Tokken : quel jeu de la famille (par défaut : celui de la notice)
refusal-no-presets = { $game } n'a qu'un jeu de règles. Enlève `{ option-preset }`, ou choisis { game-tokken }.

guide-place = { $game } · page { $number } sur { $count }
guide-ours = 🔸 Notre choix, absent de la notice.
guide-pick = Lire les règles d'un autre jeu
guide-rules-changed = ⚠️ Les règles de la table ont changé : on reprend du début avec les nouvelles.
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
    🔸 Ces points vont au décodeur. La notice les donne au créateur, ce qui récompenserait l'échec ; pour jouer ainsi, active la règle maison `{ option-unbroken-to-maker }`.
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
    🔸 Contre une personne, tu as { $minutes } minutes par tour, 10 au rythme en douceur, ou 24 heures au rythme tranquille. Chacun peut faire trois pauses.
    🔸 Si ton temps est écoulé quand tu décodes, le code compte comme non trouvé. Si c'est quand tu le crées, tu en reçois un au hasard.
    🔸 Dépasser le temps deux fois fait perdre la partie, tout comme abandonner.

## Tokken. Its pages are put together from these lines, by what is true of a table's variant.
## $cards is a listing of guide-tokken-a-card.

guide-tokken-name-changed = { $game } avec règles maison
guide-tokken-of-server = Les règles de ce serveur
guide-tokken-not-printed = 🔸 Absent de la notice du Tokken.
guide-tokken-a-card =
    { $rank ->
        [Q] une Dame
       *[other] un { card-name }
    }
guide-tokken-either = { $others } ou { $last }

guide-tokken-differences = Ces règles maison diffèrent du { $game } habituel :
brief-title = Le { $game } en bref
brief-goal = But
brief-hand = Une manche
brief-cards = Cartes
brief-captures = Prises
brief-home = Maison
brief-route = Chaque pion va de son nid à sa case de départ, fait le tour dans le sens horaire, et rentre à la maison.
brief-helping = Tes quatre pions rentrés, tu joues pour un partenaire. La première équipe à tout rentrer gagne.
brief-pass = **Passe une carte** à ton partenaire pour commencer.
brief-turns = À ton tour, tu dois jouer une carte si tu le peux. Sinon, tu jettes ta main.
brief-numbers = Les autres nombres avancent d'autant.
brief-landing = Un pion sur lequel tu t'arrêtes retourne au nid, même le tien.
brief-safe = Personne ne peut prendre ni dépasser un pion protégé.
brief-no-jumping = À la maison, aucun pion n'est pris ni sauté.
brief-no-laps = Il faut y rentrer, avec une carte qui convient.
brief-rest = Les pages suivantes reprennent tout pas à pas.
guide-tokken-track = La piste a { $track } cases, soit { $each } par joueur.
guide-tokken-gate =
    { $before ->
        [0] Ta case de départ est aussi ta porte, par où tu entres dans ta maison. Un pion doit d'abord la quitter et y revenir.
        [1] Ta porte, par où tu rentres, est la case juste avant ta case de départ.
       *[other] Ta porte, par où tu rentres, est { $before } cases avant ta case de départ.
    }
guide-tokken-deck =
    { $jokers ->
        [0] On joue avec { $count } cartes : { $copies } de chaque valeur, sans jokers.
       *[other] On joue avec { $count } cartes : { $copies } de chaque valeur, et { $jokers } jokers.
    }
guide-tokken-hand-sizes = Tu reçois des mains de { $sizes } cartes, puis à nouveau { $first }.

guide-tokken-goal-title = Ramène ton équipe à la maison
guide-tokken-goal-alone-title = Ramène tes pions à la maison
guide-tokken-route = Les cartes mènent tes quatre pions de ton **nid** à ta **case de départ** (★), puis autour de la piste dans le sens horaire, et par ta **porte** jusqu'à ta **maison**.
guide-tokken-team-wins = La première équipe à rentrer tous ses pions gagne aussitôt.
guide-tokken-one-wins = Le premier à rentrer ses quatre pions gagne aussitôt.
guide-tokken-seats =
    { $size ->
        [1] 🔸 On joue à { $seats }, chacun pour soi.
        [2] On joue à { $seats }, en équipes de deux, partenaires face à face.
       *[other] On joue à { $seats }, en équipes de { $size } qui alternent autour de la table.
    }
guide-tokken-numbers = Une case sur cinq est numérotée, depuis ta case de départ. Tes pions sont cerclés de noir, et des carrés blancs montrent tes choix. Des flèches montrent les coups du dernier tour de table, et ✕ marque une prise.
guide-tokken-came-back-looks = Un pion revenu sur sa case de départ porte le signe ↻.
guide-tokken-head-start = 🔸 Chacun commence avec { $pawns } pions déjà à la maison.
guide-tokken-goal-alt = Un plateau pour { $seats }. Chaque couleur a un nid, une case de départ, une porte, et une maison de quatre cases derrière la porte. Des étiquettes montrent ceux de Rouge. Son départ est la case 0 et sa porte la case { $gate }. Une flèche quitte le départ dans le sens horaire, une autre entre dans la maison par la porte.

guide-tokken-hand-title = Jouer une manche
guide-tokken-step-pass = **Passe une carte** à ton partenaire, en secret. Tu ne vois celle que tu reçois qu'après avoir choisi.
guide-tokken-step-turns = **À tour de rôle**, on joue une carte face visible, dans le sens horaire, à partir de la gauche du donneur. Si tu peux jouer, tu le dois, même si ça fait mal.
guide-tokken-step-discard = **Aucun coup possible ?** Tu jettes toute ta main et tu attends la suivante.
guide-tokken-no-telling = 🤫 **Ne dis pas tes cartes à ton partenaire.**
guide-tokken-no-exchange = 🔸 Les partenaires ne se passent pas de carte.
guide-tokken-discards-hidden = 🔸 Je jette ta main pour toi, je dis pourquoi, et ces cartes restent cachées.
guide-tokken-discards-open = 🔸 Je jette ta main pour toi et je dis pourquoi. Tout le monde voit ces cartes.
guide-tokken-shuffle-after = 🔸 Après { $hands } manches, on mélange toutes les cartes.
guide-tokken-shuffle-when-short = 🔸 On mélange toutes les cartes quand il en reste trop peu pour la donne suivante.
guide-tokken-shuffle-how = 🔸 Chaque carte est tirée au hasard parmi celles qui restent, peu importe qui mène. Les ordinateurs ne voient que leur main.
guide-tokken-dealer-each-shuffle = 🔸 Le premier donneur est tiré au sort, et la donne passe à gauche à chaque mélange.
guide-tokken-dealer-each-hand = 🔸 Le premier donneur est tiré au sort. La donne, et donc l'entame, passe à gauche après chaque manche.
guide-tokken-pass-in-threes = 🔸 En équipe de trois, ta carte va au partenaire suivant dans le sens horaire.

guide-tokken-cards-title = Les cartes
guide-tokken-entering = Tu sors un pion sur ta case de départ avec { $cards }. Chaque coup se joue au nombre exact de cases.
guide-tokken-card-goes = 🔸 Avec { $card }, tu peux avancer de { $steps }.
guide-tokken-card-only-enters = 🔸 Avec { $card }, tu ne peux que sortir un pion.
guide-tokken-swap-any = 🔸 Le Valet échange deux pions de couleurs différentes, pas forcément à toi.
guide-tokken-swap-own = 🔸 Le Valet échange un de tes pions avec un pion d'une autre couleur.
guide-tokken-moves-any = 🔸 Avec { $card }, tu peux aussi avancer le pion d'un autre sur la piste. Il prend là où il s'arrête, et un pion adverse ne tourne jamais à sa porte.
guide-tokken-moves-partner = Celui d'un partenaire avance comme s'il le jouait lui-même.
guide-tokken-joker = 🔸 Le Joker remplace n'importe quelle carte.

guide-tokken-captures-title = Les prises, et le 7
guide-tokken-landing =
    { $size ->
        [1] Arrête-toi sur un pion et il est pris, ou « mangé » : il retourne à son nid, **même s'il est à toi**. Sortir du nid sur un pion le prend aussi.
       *[other] Arrête-toi sur un pion et il est pris, ou « mangé » : il retourne à son nid, **même s'il est à ton partenaire ou à toi**. Sortir du nid sur un pion le prend aussi.
    }
guide-tokken-passing = Le dépasser ne fait rien.
guide-tokken-sweeping = 🔸 Avec { $cards }, tu **prends aussi tous les pions que tu dépasses**, même les tiens. Aucun autre coup ne le fait.
guide-tokken-safe-excepted = 🔸 Un pion protégé ne peut être ni pris ni dépassé : voir la page suivante.
guide-tokken-not-onto-own = 🔸 Tu ne peux pas sortir sur un pion de ta couleur.
guide-tokken-seven = Un **7** fait avancer de sept cases exactement, avec un seul pion ou plusieurs.
guide-tokken-seven-limit = 🔸 Tu peux le répartir entre { $most } pions au plus.
guide-tokken-seven-parts = 🔸 Tu bouges ces pions l'un après l'autre, dans l'ordre que tu veux, une fois chacun. Chacun peut prendre, et un pion pris ne peut plus bouger.

guide-tokken-safe-title = Un pion protégé barre la route
guide-tokken-safe-on-start = Un pion sur sa propre case de départ est **protégé**, qu'il vienne de sortir ou qu'il y soit revenu.
guide-tokken-safe-while-fresh = Un pion qui vient de sortir est **protégé** sur sa case de départ tant qu'il n'a pas bougé. Celui qui y revient ne l'est pas.
guide-tokken-safe-blocks = Personne ne peut prendre un pion protégé, qu'on appelle un **pieu**, ni le dépasser dans un sens ou dans l'autre. Il bloque même les pions de sa couleur.
guide-tokken-safe-looks = Sur le plateau, un pion protégé a la forme d'un bouclier.
guide-tokken-safe-from-jack = 🔸 Aucun Valet ne peut l'échanger, pas même celui de son propriétaire.
guide-tokken-safe-freed = 🔸 Seul celui qui joue sa couleur peut l'échanger avec un Valet.
guide-tokken-safe-from-pushing = 🔸 Personne d'autre ne peut l'avancer avec { $card }.

guide-tokken-four-title = Le 4 est un raccourci
guide-tokken-four-backward = Un 4 fait toujours reculer.
guide-tokken-four-both-ways = 🔸 Un 4 fait reculer ou avancer, à ton choix.
guide-tokken-four-short-cut =
    { $left ->
        [0] Reculer de quatre depuis ta case de départ te met **sur ta porte**, juste devant la maison, et t'épargne tout le tour.
       *[other] 🔸 Reculer de quatre depuis ta case de départ te met **à { $left } cases de ta porte**, et t'épargne presque tout le tour.
    }
guide-tokken-four-not-at-home = 🔸 En reculant, un pion n'entre jamais dans la maison, n'en sort pas et ne s'y déplace pas.
guide-tokken-missed-gate =
    { $before ->
        [0] 🔸 Un pion qu'un 4 ou un Valet met sur sa propre case de départ est sur sa porte, et peut rentrer de là.
        [1] 🔸 Un pion qu'un 4 ou un Valet met sur sa propre case de départ a raté la porte, et refait tout le tour.
       *[other] 🔸 Un pion qu'un 4 ou un Valet laisse entre sa porte et sa case de départ a raté la porte, et refait tout le tour.
    }
guide-tokken-four-alt =
    { $left ->
        [0] Le pion R1 recule de quatre cases depuis la case de départ de Rouge et arrive sur sa porte. De là, un pas en avant mène à la première case de la maison.
       *[other] Le pion R1 recule de quatre cases depuis la case de départ de Rouge et arrive à { $left } cases de sa porte. La première case de la maison est un pas après la porte.
    }

guide-tokken-home-title = La file dans la maison
guide-tokken-no-jumping = À la maison, les pions sont à l'abri : personne ne peut les prendre ni les échanger. **On n'y saute pas** : un pion se range derrière ceux qui le précèdent.
guide-tokken-stop-anywhere = 🔸 Un pion peut s'arrêter sur toute case libre de la maison qu'il atteint pile, et aller plus loin par la suite.
guide-tokken-fill-home = 🔸 Un pion ne peut s'arrêter que tout au fond de la maison, ou juste derrière un autre.
guide-tokken-no-laps = 🔸 Quand tu l'avances, il tourne toujours à sa porte. Une carte qui ne tombe pas juste ne peut pas le déplacer : ni rebond, ni deuxième tour.
guide-tokken-laps = 🔸 À ta porte, tu choisis : rentrer, ou **refaire un tour**. Il n'y a pas de rebond : une carte qui ne tombe pas juste dans la maison ne peut que faire passer le pion tout droit. Si c'est ton seul coup, tu dois le jouer.
guide-tokken-pushed-past = 🔸 Avec { $card }, un adversaire peut pousser ton pion au-delà de sa porte.
guide-tokken-fresh-stays-out = 🔸 Un pion qui vient de sortir ne peut pas rentrer. Il doit d'abord quitter sa case de départ et y revenir.
guide-tokken-home-alt = R1 est sur la troisième case de la maison, et R2 une case avant la porte. Un 3 passe : il mène R2 à la deuxième case de la maison, derrière R1. Un 5 ne peut pas rentrer R2, qui sauterait R1.
guide-tokken-home-filled-alt = R1 est tout au fond de la maison, et R2 deux cases avant la porte. Un 5 passe : il mène R2 à la troisième case de la maison, juste derrière R1. Un 3 ne peut pas rentrer R2, qui laisserait un trou.

guide-tokken-helping-title = Aider ton partenaire
guide-tokken-helping = Une fois tes quatre pions rentrés, tu reçois toujours des cartes, et **tu les joues pour les pions de ton partenaire** comme si c'étaient les tiens.
guide-tokken-helping-in-threes = 🔸 En équipe de trois, tu joues pour le prochain partenaire qui n'a pas fini, dans le sens horaire.
guide-tokken-helping-with-seven = 🔸 Si une couleur finit au milieu d'un 7, le reste va à la couleur pour laquelle tu joues ensuite. Le tout dernier pion de l'équipe doit faire tous les pas qui restent.
guide-tokken-helping-counts = Le pion de ton partenaire compte parmi les { $most } qui peuvent se partager le 7.

guide-tokken-house-title = D'autres façons de jouer
guide-tokken-house =
    `/tokken play` ouvre une table de { $games }, pour 2 à 6 joueurs. À 4 ou à 6, on peut jouer en équipes.
    Avant la partie, **{ button-change-rules }** permet à l'hôte de choisir le plateau, la donne et chaque règle maison. Le bouton **{ button-rules }** d'une table montre ce qui s'y applique.
guide-tokken-house-printed = La notice propose une règle maison, pour aller plus vite :
guide-tokken-house-more = 🔸 L'hôte peut en choisir { $count } autres avant la partie.

guide-tokken-time-title = Jouer ici, et le chrono
guide-tokken-time =
    Tes cartes arrivent par MP, ou avec le bouton **{ button-my-hand }** de la table. Appuie sur un coup, ou sur une carte pour voir ses coups. L'ordinateur prend les places libres.
    🔸 Tu as { $minutes } minutes par tour, 10 au rythme en douceur, ou 24 heures au rythme tranquille. Chacun peut faire trois pauses, et il n'y a pas de chrono si tu es la seule personne à table.
    🔸 Si ton temps est écoulé, l'ordinateur joue ce tour. Après deux fois de suite, il garde ta place jusqu'à ce que tu appuies sur **{ button-back-in }**.
    🔸 Partir après ton premier tour, joué ou manqué, compte comme une défaite, et l'ordinateur ou quelqu'un d'autre prend le relais.
