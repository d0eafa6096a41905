## The names of Tokken's presets, boards, deals and switches.
## An about-… line is 100 characters at most, and must be true at any table.

preset-tokken = Tokken
preset-keezen = Keezen
preset-tock = Tock
preset-dog = Dog
about-preset-tokken = Le jeu de la notice, avec deux jeux de cartes et leurs jokers.
about-preset-keezen = Le jeu néerlandais : on ne passe pas de carte, et le Roi ne sert qu'à sortir.
about-preset-tock = Comme au Québec : le 5 avance le pion de n'importe qui, et le 7 prend tout sur son passage.
about-preset-dog = Le jeu suisse : des mains de 6 à 2 cartes, et on rentre par sa case de départ.

design-tokken = Plateau de Tokken
design-keezen = Plateau de Keezen
design-tock = Plateau de Tock
design-dog = Plateau de Dog
about-design-tokken = 16 cases par section. On entre dans sa maison 4 cases avant son départ.
about-design-keezen = 16 cases par section. On entre dans sa maison 1 case avant son départ.
about-design-tock = 18 cases par section. On entre dans sa maison 2 cases avant son départ.
about-design-dog = 16 cases par section. On entre dans sa maison par la case de départ elle-même.

deal-two-decks = Deux jeux
deal-suit-each = 13 cartes par joueur
deal-countdown = Compte à rebours
about-deal-two-decks = Deux jeux et jusqu'à 4 jokers. Des mains de 5, 4 et 4 cartes, puis on mélange.
about-deal-suit-each = Une carte de chaque valeur par joueur, sans jokers. Tout est donné en 5, 4 et 4 cartes.
about-deal-countdown = Deux jeux et jusqu'à 6 jokers. Des mains de 6, 5, 4, 3 et 2 cartes, puis à nouveau 6.

house-ace-eleven = As à 1 ou 11
house-king-only-enters = Roi pour sortir
house-king-sweeps = Roi balayeur
house-seven-sweeps = 7 balayeur
house-seven-two-pawns = 7 sur deux pions
house-four-both-ways = 4 dans les deux sens
house-five-moves-any = 5 sur tout pion
house-jack-frees-own = Valet libérateur
house-laps = Refaire un tour
house-no-exchange = Sans carte à passer
house-open-discards = Défausse visible
house-lead-rotates = Entame tournante

about-ace-eleven = L'As peut aussi avancer de 11.
about-king-only-enters = Le Roi ne sert qu'à sortir un pion, et n'avance jamais de 13.
about-king-sweeps = Un Roi qui avance de 13 prend tous les pions qu'il dépasse, même les tiens.
about-seven-sweeps = Le 7 prend tous les pions qu'il dépasse, même les tiens.
about-seven-two-pawns = Le 7 se partage entre deux pions au plus.
about-four-both-ways = Le 4 permet d'avancer aussi bien que de reculer.
about-five-moves-any = Le 5 peut aussi avancer le pion d'un autre sur la piste, sauf s'il est protégé.
about-jack-frees-own = Avec « { house-safe-start } », le Valet peut quand même échanger ton propre pion protégé.
about-laps = Un pion peut dépasser sa maison et refaire un tour. Faute d'autre coup, il le doit.
about-no-exchange = Personne ne passe de carte à son partenaire.
about-open-discards = Une main injouable est jetée face visible.
about-lead-rotates = La donne et l'entame passent à gauche après chaque manche.
