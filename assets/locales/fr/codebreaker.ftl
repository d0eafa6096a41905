## Codebreaker's table and panel. A peg is "pion", a pin "marqueur", a row "ligne", a guess "essai".

summary-colours = { $count } couleurs
summary-rows = { $count } lignes
summary-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
summary-unbroken-to-maker = code non trouvé : points au créateur
explain-board = Mode { $mode } : { $holds }. Il y a { $colours } couleurs, et { $rows } lignes pour trouver le code.
explain-duel = On joue { $rounds } manches en alternant les rôles. Chaque ligne coûte un point au décodeur, et le plus petit score gagne.
explain-unbroken-breaker = Un code non trouvé coûte { $points } points au décodeur.
explain-unbroken-maker = Un code non trouvé coûte { $points } points à son créateur.
explain-odd = Avec un nombre impair de manches, l'un des deux décode plus souvent : la partie n'est donc pas classée.

pins =
    { $black ->
        [one] { $black } noir
       *[other] { $black } noirs
    }, { $white ->
        [one] { $white } blanc
       *[other] { $white } blancs
    }
row-line = { $guess } : { $pins }
your-code = Ton code est { $code }.
the-code-was = Le code était { $code }.
round-broken =
    { $count ->
        [one] Manche { $round } : { $name } a trouvé { $code } en { $count } ligne.
       *[other] Manche { $round } : { $name } a trouvé { $code } en { $count } lignes.
    }
round-unbroken = Manche { $round } : { $name } n'a pas trouvé { $code }.
resigned = { $name } a abandonné.
lost-on-time = { $name } a dépassé le temps.
waiting-guess = { $name } en est à la ligne { $row } sur { $rows }
waiting-code = { $name } crée le code de la manche { $round }
prompt-guess = **Choisis quatre pions pour la ligne { $row } sur { $rows }**, puis valide
prompt-code = **Crée un code de quatre pions** pour { $name } ({ $holds }), puis valide

button-undo = Effacer
button-submit = Valider
button-set-code = Créer le code
button-my-code = Mon code
button-give-up = Abandonner
button-give-up-round = Abandonner la manche
button-review = Analyse
button-suggest = Suggérer un essai
button-round = Manche { $number }
button-play-daily = Jouer le code du jour

give-up-question = **Abandonner et voir le code ?**
give-up-counts = Il comptera comme non trouvé dans tes résultats.
give-up-daily = Il comptera comme non trouvé, ta série s'arrêtera, et il n'y aura pas de seconde tentative.
give-up-practice = C'est un entraînement, donc rien n'est enregistré.
give-up-round-question = **Abandonner la manche { $round } et voir le code ?**
refusal-not-breaking = Seule la personne qui cherche un code peut l'abandonner.
refusal-row-full = Les quatre trous sont remplis. Appuie sur **{ button-submit }**, ou sur **{ button-undo }** pour retirer un pion.
refusal-row-not-full =
    { $count ->
        [one] Un code a quatre pions. Il t'en manque un.
       *[other] Un code a quatre pions. Il t'en manque { $count }.
    }

verdict-broken =
    { $count ->
        [one] { $name } a trouvé le code en { $count } ligne
       *[other] { $name } a trouvé le code en { $count } lignes
    }
verdict-unbroken = { $name } n'a pas trouvé le code
verdict-draw =
    { $points ->
        [one] Égalité, { $points } point partout
       *[other] Égalité, { $points } points partout
    }
verdict-points =
    { $points ->
        [one] { $name } gagne, { $points } point contre { $against }
       *[other] { $name } gagne, { $points } points contre { $against }
    }
verdict-resigned = { $name } gagne : { $other } a abandonné
verdict-on-time = { $name } gagne : { $other } a dépassé le temps

## Alt text

alt-board = Plateau de Codebreaker, mode { $mode }, { $rows } lignes. Pions : { $legend }.
alt-rows = Lignes jouées : { $rows }.
alt-no-rows = Aucune ligne jouée.
alt-code = Le code est { $code }.
alt-score = Manche { $round }. Points : { $scores }.
alt-round-broken =
    { $count ->
        [one] Manche { $round } : { $name } a trouvé { $code } en { $count } ligne.
       *[other] Manche { $round } : { $name } a trouvé { $code } en { $count } lignes.
    }
alt-round-unbroken = Manche { $round } : { $name } n'a pas trouvé { $code }.

## The coach. "Optimal" is proven; "bon" is a heuristic's choice and must not be called the best.

coach-fitting =
    { $count ->
        [one] Il ne reste qu'**un** code possible.
       *[other] Il reste **{ $count }** codes possibles.
    }
coach-best = Un essai optimal : { $guess }.
coach-good = Un bon essai : { $guess }.
coach-best-chance = Tes chances de trouver le code à temps sont alors de { $broken } sur { $codes }.
coach-good-chance = Tes chances de trouver le code à temps sont alors d'environ { $broken } sur { $codes }.
coach-cannot-be-code = Ça ne peut pas être le code, mais tu en apprendras plus qu'avec un code possible.

refusal-nothing-to-review = Rien à analyser pour l'instant : il faut une manche finie, avec au moins une ligne jouée.
review-title = Analyse des lignes : { $name }
review-code-broken =
    { $count ->
        [one] Le code a été trouvé en { $count } ligne.
       *[other] Le code a été trouvé en { $count } lignes.
    }
review-code-unbroken = **Le code n'a pas été trouvé.** C'était { $code }.
review-row = Ligne { $row }
review-mark-good = bon
review-mark-poor = faible
review-mark-broken = trouvé
review-mark-contradicts = ≠ ligne { $row }
review-codes-left = Codes restants
review-alt-row = Ligne { $row }, { $guess } : { $pins } ; { $mark }.
review-no-poor-row = Aucune ligne n'était faible.
review-contradicts = Cet essai contredit la ligne { $row }, qui a donné { $did }. Si c'était le code, elle aurait donné { $would }.
review-black =
    { $count ->
        [one] { $count } noir
       *[other] { $count } noirs
    }
review-white =
    { $count ->
        [one] { $count } blanc
       *[other] { $count } blancs
    }
review-no-pins = zéro marqueur
review-ruled-out = Cet essai contredit la ligne { $row }, qui excluait déjà { $peg }.
review-useful-test = La ligne { $row } contredit la ligne { $earlier }, mais c'était un test utile.
review-not-a-code = Ce code est impossible dans ce mode.
review-one-left = Seul { $guess } restait possible.
review-better = Mieux valait { $guess }, qui pouvait encore être le code.
review-better-is-a-test = { $guess } ne peut pas être le code, mais en dit plus.
review-leaves = Il pouvait rester { $own } codes, contre { $best } au plus avec { $guess }.
review-slower = En moyenne, { $guess } fait gagner { $cost } ligne.
review-best-chance = Chances de trouver le code à temps : { $own } sur { $codes }, contre { $best } avec { $guess }.
review-good-chance = Chances de trouver le code à temps : environ { $own } sur { $codes }, contre { $best } avec { $guess }.
review-code-accuracy = **Précision :** { $accuracy } %
review-good-luck =
    { $count ->
        [one] La chance a fait gagner environ une ligne.
       *[other] La chance a fait gagner environ { $count } lignes.
    }
review-bad-luck =
    { $count ->
        [one] La malchance a coûté environ une ligne.
       *[other] La malchance a coûté environ { $count } lignes.
    }
review-tie-break = Lignes perdues face au jeu optimal, pour départager : { $cost }
