## Swap cards: a rematch with the same deals, in which the sides have exchanged seats.

button-swap-cards = Kaarten ruilen
explain-swap = Er wordt gedeeld zoals aan tafel { $number }, en elke kant krijgt de kaarten van de andere. Niets telt mee.
refusal-no-swap = Kaarten ruilen kan alleen na een partij Tokken tussen twee kanten, en niet na een ruil. Bij **{ button-rematch }** krijg je nieuwe kaarten.
refusal-swap-is-fixed = Met geruilde kaarten liggen de spelers, hun plaatsen en de regels vast door de eerste partij. Je kunt meekijken, of zelf een tafel openen.
record-swap = Dit telt niet voor de rating of een klassement: kaarten kun je onthouden.

swap-title = Zo deden dezelfde kaarten het
swap-first = Eerste partij
swap-second = Deze partij
swap-won = **gewonnen**, { $progress }
swap-lost = verloren, { $progress }
swap-conceded = opgegeven, { $progress }
swap-pawns-home = { $home } van { $pawns } thuis
swap-same-cards-won = Dezelfde kaarten wonnen beide partijen.
swap-same-side-won =
    { $count ->
        [one] { $names } won met de kaarten van beide kanten.
       *[other] { $names } wonnen met de kaarten van beide kanten.
    }
swap-each-won-once = De kaarten van elke kant wonnen één keer.
swap-all-repeated = Elke ronde is gedeeld zoals aan tafel { $number }.
swap-some-repeated =
    { $count ->
        [one] De eerste ronde is gedeeld zoals aan tafel { $number }, daarna kwamen nieuwe kaarten.
       *[other] De eerste { $count } rondes zijn gedeeld zoals aan tafel { $number }, daarna kwamen nieuwe kaarten.
    }
