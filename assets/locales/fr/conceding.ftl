## A team's concession

button-concede = Abandonner
button-concede-too = Abandonner aussi
button-dont-concede = Ne pas abandonner
concede-question = **Abandonner cette partie ?**
concede-will-ask =
    { $count ->
        [one] { $names } doit d'abord accepter.
       *[other] { $names } doivent d'abord accepter.
    }
concede-will-end =
    { $side ->
        [alone] Elle s'arrête aussitôt, et tu perds.
       *[team] Elle s'arrête tout de suite, et ton équipe perd.
    }
concede-will-leave =
    { $side ->
        [alone] Tu perds et tu quittes la table. L'ordinateur prend ta place, et les autres continuent.
       *[team] Ton équipe perd et quitte la table. L'ordinateur prend ses places, et les autres continuent.
    }
concede-costs-loss = L'abandon compte pour toi comme une défaite.
concede-costs-nothing = L'abandon ne change rien à tes propres résultats.
concede-did-ask = Les panneaux de ton équipe demandent maintenant son accord. En attendant, la partie continue, et ton prochain coup retire ta demande.
concede-did-end =
    { $side ->
        [alone] Tu as abandonné, et la partie est finie.
       *[team] Ton équipe a abandonné, et la partie est finie.
    }
concede-did-leave =
    { $side ->
        [alone] Tu as abandonné. Les autres continuent.
       *[team] Ton équipe a abandonné. Les autres continuent.
    }
notice-concedes =
    { $count ->
        [one] 🏳️ { $names } propose que ton équipe abandonne. Les adversaires ne le voient pas.
       *[other] 🏳️ { $names } proposent que ton équipe abandonne. Les adversaires ne le voient pas.
    }
# $conceded is the next message.
verdict-conceded =
    { $count ->
        [one] { $names } gagne : { $conceded }
       *[other] { $names } gagnent : { $conceded }
    }
conceded =
    { $count ->
        [one] { $names } a abandonné
       *[other] { $names } ont abandonné
    }
panel-conceded = Tu as abandonné cette partie.

refusal-you-conceded = Tu as abandonné cette partie : tu ne peux plus que la regarder.
refusal-no-conceding = Aucune équipe ne peut abandonner dans cette partie.
refusal-substitutes-cannot-concede = Un camp qui n'a que des remplaçants ne peut pas abandonner. Tu peux quitter la table, ça ne te coûte rien.
refusal-lone-substitute-cannot-concede = Un remplaçant ne peut pas abandonner. Tu peux quitter la table, ça ne te coûte rien.
