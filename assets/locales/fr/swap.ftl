## Swap cards: a rematch with the same deals, in which the sides have exchanged seats.

button-swap-cards = Échanger les cartes
explain-swap = Les donnes de la table { $number } sont rejouées, et chaque camp reçoit les cartes de l'autre. Rien ne compte.
refusal-no-swap = On ne peut échanger les cartes qu'après une partie de Tokken à deux camps, et pas après un échange. **{ button-rematch }** en distribue de nouvelles.
refusal-swap-is-fixed = À cartes échangées, les joueurs, leurs places et les règles découlent de la première partie. Tu peux regarder, ou ouvrir ta propre table.
record-swap = Ni cote ni classement : on peut se souvenir des cartes.

swap-title = Ce qu'ont donné les mêmes cartes
swap-first = 1re partie
swap-second = Celle-ci
swap-won = **victoire**, { $progress }
swap-lost = défaite, { $progress }
swap-conceded = abandon, { $progress }
swap-pawns-home =
    { $home ->
        [one] { $home } pion rentré sur { $pawns }
       *[other] { $home } pions rentrés sur { $pawns }
    }
swap-same-cards-won = Les mêmes cartes ont gagné les deux parties.
swap-same-side-won =
    { $count ->
        [one] { $names } a gagné avec les cartes des deux camps.
       *[other] { $names } ont gagné avec les cartes des deux camps.
    }
swap-each-won-once = Les cartes de chaque camp ont gagné une fois.
swap-all-repeated = Toutes les donnes étaient celles de la table { $number }.
swap-some-repeated =
    { $count ->
        [one] La première donne était celle de la table { $number }, et les suivantes étaient nouvelles.
       *[other] Les { $count } premières donnes étaient celles de la table { $number }, et les suivantes étaient nouvelles.
    }
