## A team's concession

button-concede = Opgeven
button-concede-too = Ook opgeven
button-dont-concede = Niet opgeven
concede-question = **Deze partij opgeven?**
concede-will-ask =
    { $count ->
        [one] { $names } moet eerst akkoord gaan.
       *[other] { $names } moeten eerst akkoord gaan.
    }
concede-will-end =
    { $side ->
        [alone] De partij stopt meteen, en je verliest.
       *[team] De partij stopt meteen, en je team verliest.
    }
concede-will-leave =
    { $side ->
        [alone] Je verliest en verlaat de tafel. Een computer neemt je plaats in, en de anderen spelen door.
       *[team] Je team verliest en verlaat de tafel. Computers nemen de plaatsen in, en de anderen spelen door.
    }
concede-costs-loss = Opgeven telt voor jou als verlies.
concede-costs-nothing = Opgeven verandert niets aan je eigen resultaten.
concede-did-ask = De panelen van je team vragen nu om akkoord. Tot iedereen dat geeft, gaat de partij door. Met je volgende zet trek je het verzoek in.
concede-did-end =
    { $side ->
        [alone] Je hebt opgegeven, en de partij is voorbij.
       *[team] Je team heeft opgegeven, en de partij is voorbij.
    }
concede-did-leave =
    { $side ->
        [alone] Je hebt opgegeven. De anderen spelen door.
       *[team] Je team heeft opgegeven. De anderen spelen door.
    }
notice-concedes =
    { $count ->
        [one] 🏳️ { $names } wil dat je team opgeeft. De tegenstanders zien dit niet.
       *[other] 🏳️ { $names } willen dat je team opgeeft. De tegenstanders zien dit niet.
    }
# $conceded is the next message.
verdict-conceded =
    { $count ->
        [one] { $names } wint, want { $conceded }
       *[other] { $names } winnen, want { $conceded }
    }
conceded =
    { $count ->
        [one] { $names } gaf op
       *[other] { $names } gaven op
    }
panel-conceded = Je hebt deze partij opgegeven.

refusal-you-conceded = Je hebt deze partij opgegeven, dus je kunt alleen nog meekijken.
refusal-no-conceding = In deze partij kan geen team opgeven.
refusal-substitutes-cannot-concede = Met alleen invallers aan jouw kant kun je niet opgeven. Je kunt de tafel wel verlaten, en dat kost je niets.
refusal-lone-substitute-cannot-concede = Als invaller kun je niet opgeven. Je kunt de tafel wel verlaten, en dat kost je niets.
