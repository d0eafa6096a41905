## Codebreaker's table and panel. A peg is "pion", a pin "marqueur", a row "ligne", a guess "essai".

summary-colours = { $count } couleurs
summary-rows = { $count } lignes
summary-rounds = { $count } manches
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
give-up-daily = Il comptera comme non trouvé, ta série s'arrête, et il n'y a pas de second essai.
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
review-title = Analyse des essais : { $name }
review-fitting = Codes possibles : { $before } → { $after }.
review-ruled-out = La ligne { $row } excluait déjà cet essai.
review-not-a-code = Ce code est impossible dans ce mode.
review-was-best = Essai optimal.
review-was-good = Bon essai.
review-broke-it = Cet essai a trouvé le code.
review-code-accuracy = **Précision :** { $accuracy } %
review-code-accuracy-means = Un essai optimal vaut 100 %, et un essai qui gaspille toute une ligne 0 %. Un coup de chance ne compte pas.
review-figures = Pourquoi des fractions de ligne ? Ce sont des moyennes sur tous les codes encore possibles : { $quarter } ligne, c'est une ligne de plus, ou de moins, toutes les quatre parties.
# $cost and $luck arrive as text, so no noun can agree with them.
review-best-was = L'idéal était { $guess }. Lignes perdues en moyenne : { $cost }.
review-good-was = Mieux valait { $guess }. Lignes perdues en moyenne : environ { $cost }.
review-skill-and-luck =
    { $direction ->
        [saved] **Lignes perdues par les choix :** { $cost }. **Gagnées par chance :** { $luck }.
       *[cost] **Lignes perdues par les choix :** { $cost }. **Par malchance :** { $luck }.
    }
review-best-chance = L'idéal était { $guess }. Chances de trouver le code : { $best } sur { $codes }, contre { $own } sur { $codes } avec cet essai.
review-good-chance = Mieux valait { $guess }. Chances de trouver le code : environ { $best } sur { $codes }, contre { $own } sur { $codes } avec cet essai.
review-near-the-top = Dans les dernières lignes, un essai est noté sur ses chances de trouver le code, et vaut 0 % s'il compromet une réussite assurée. Un code non trouvé compte pour { $count } lignes.
review-exact = En jouant parfaitement, il faut { $mean } lignes en moyenne, et { $count } pour ce code.
review-estimate = En jouant bien, il faut environ { $mean } lignes en moyenne, et { $count } pour ce code.
