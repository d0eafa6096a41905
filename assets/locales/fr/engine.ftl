## Why the rules refuse something.

refusal-unknown-rule = La règle « { $name } » n'existe pas. Voici les règles : { $known }.
refusal-rule-not-switch = La règle { $name } doit valoir true ou false.
refusal-rule-not-number = La règle { $name } doit être un nombre entier.
refusal-rule-not-name = La règle { $name } doit être un nom entre guillemets.
refusal-rule-unknown-choice = La règle { $name } ne peut pas être « { $value } ». Choisis parmi : { $known }.
refusal-rule-out-of-range =
    Le nombre de { $name ->
        [colours] couleurs
        [rows] lignes
        [rounds] manches
       *[other] { $name }
    } doit être compris entre { $least } et { $most }.
refusal-unknown-action = « { $action } » n'est pas une action de ce jeu.
refusal-match-over = Cette partie est finie.
refusal-not-your-turn = Ce n'est pas ton tour. La table indique qui doit jouer.
refusal-not-now = Ce n'est pas possible à ce moment de la partie.

refusal-code-not-digits = « { $code } » n'est pas un code. Écris quatre chiffres, comme 1123.
refusal-code-length = Un code a 4 pions, et celui-ci en a { $count }.
refusal-no-empty-holes = Pas de trou vide (0) dans ce mode. Mets une couleur dans chacun des quatre.
refusal-colour-not-in-play = La couleur { $peg } n'est pas en jeu. Utilise les couleurs 1 à { $colours }.
refusal-no-repeats = Dans ce mode, le code ne peut pas répéter une couleur. Change le pion en double.
refusal-one-empty-hole = Dans ce mode, le code ne peut avoir qu'un seul trou vide.
refusal-unknown-colour = « { $word } » n'est pas une couleur de cette partie. Utilise ces noms ou ces chiffres : { $choices }.
refusal-ambiguous-initial = « { $letter } » a plusieurs sens : { $choices }. Écris le nom en entier, ou le chiffre.
refusal-code-unclear = Je ne vois pas de quels quatre pions il s'agit. Écris-les dans l'ordre, comme 1123 ou rouge rouge bleu jaune.
refusal-no-code-fits = Aucun code ne colle à toutes ces lignes. Vérifie leurs marqueurs et les règles.
refusal-code-already-broken = Une ligne a quatre marqueurs noirs : le code est déjà trouvé.
refusal-guess-repeated = Tu as déjà essayé { $code } à la ligne { $row }. Tente autre chose, ça ne t'a rien coûté.

refusal-seat-count = Le Tokken se joue de 2 à 6, pas à { $count }.
refusal-teams-of-three-need-six = Pour des équipes de trois, il faut 6 places.
refusal-teams-of-three-alone = On ne peut pas jouer à la fois en équipes de trois et chacun pour soi. Choisis l'un des deux.
refusal-unknown-card = « { $card } » n'est pas une carte. Les cartes se notent A 2 3 4 5 6 7 8 9 10 J Q K joker.
refusal-pawn-count = La place { $seat } doit avoir 4 pions, et en a { $count }.
refusal-off-the-board = La place { $seat } a un pion sur « { $place } », hors du plateau. Utilise n, 0 à { $last }, ou h1 à h4.
refusal-square-shared = Deux pions sont sur la même case : { $place }, à la place { $seat }.
refusal-card-not-held = Cette carte n'est pas dans ta main.
refusal-illegal-move = Cette carte ne permet pas ce coup. Appuie dessus pour voir ce qu'elle peut faire.
