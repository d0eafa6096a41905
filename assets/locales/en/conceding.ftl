## A team's concession

button-concede = Concede
button-concede-too = Concede too
button-dont-concede = Don't concede
concede-question = **Concede this match?**
concede-will-ask =
    { $count ->
        [one] { $names } has to agree first.
       *[other] { $names } have to agree first.
    }
concede-will-end =
    { $side ->
        [alone] It ends at once, and you lose.
       *[team] It ends at once, and your team loses.
    }
concede-will-leave =
    { $side ->
        [alone] You lose and leave the table. A computer takes your seat, and the others play on.
       *[team] Your team loses and leaves the table. Computers take its seats, and the others play on.
    }
concede-costs-loss = Conceding counts as a loss on your record.
concede-costs-nothing = Conceding leaves your own record as it is.
concede-did-ask = Your team's panels now ask for agreement. Until all agree the match goes on, and your next move withdraws the request.
concede-did-end =
    { $side ->
        [alone] You have conceded, and the match is over.
       *[team] Your team has conceded, and the match is over.
    }
concede-did-leave =
    { $side ->
        [alone] You have conceded. The others play on.
       *[team] Your team has conceded. The others play on.
    }
notice-concedes =
    { $count ->
        [one] 🏳️ { $names } would like your team to concede. The other side isn't told.
       *[other] 🏳️ { $names } would like your team to concede. The other side isn't told.
    }
# $conceded is the next message.
verdict-conceded =
    { $count ->
        [one] { $names } wins, as { $conceded }
       *[other] { $names } win, as { $conceded }
    }
conceded =
    { $count ->
        [one] { $names } conceded
       *[other] { $names } conceded
    }
panel-conceded = You have conceded this match.

refusal-you-conceded = You conceded this match, so you can only watch it now.
refusal-no-conceding = No team can concede in this match.
refusal-substitutes-cannot-concede = A side with only substitutes can't concede. You can leave, which costs you nothing.
refusal-lone-substitute-cannot-concede = A substitute can't concede. You can leave, which costs you nothing.
