## /privacy

about-privacy = Bekijk je opgeslagen gegevens, vraag een kopie of verwijder ze

privacy-title = Je gegevens
privacy-stored =
    Ik bewaar:
    - je Discord-ID, en je weergavenaam op elke server waar je speelt
    - je instellingen en taal, en of en waar ik je een DM kan sturen
    - je partijen, met elke zet en uitslag
    - je ratings, reeksen en statistieken
    - de toernooien die je speelde of organiseerde, en je titels
    - of een server je van zijn tafels of klassementen heeft uitgesloten
privacy-not-stored = Ik bewaar geen berichten, avatars of ledenlijsten. Je gegevens blijven bij mijn operator, die deze bot laat draaien.
privacy-server = Word ik van een server gehaald, dan verwijder ik de gegevens ervan na { $days } dagen.
privacy-policy = Privacybeleid
privacy-contact = Vragen of problemen: { $contact }
button-copy = Stuur me een kopie
button-delete = Mijn gegevens verwijderen
button-keep-data = Bewaren

privacy-copy = Dit zijn je gegevens van alle servers. De zetten van een partij staan erin zodra die is afgelopen.
refusal-copy-under-way = Je kopie is al onderweg.
refusal-copy-too-large = Ook ingepakt zijn je gegevens groter dan { $limit } MB, en dat weigert Discord. Vraag ze aan mijn operator.
# Fluent takes a star at the start of a line for syntax, so this text begins beside its key.
privacy-question = **Je gegevens op alle servers verwijderen?** Dit kun je niet ongedaan maken.
    - Je naam, instellingen, ratings, statistieken, reeksen en titels verdwijnen, en je stapt uit elk toernooi.
    - Je partijen blijven bestaan voor de andere spelers, met “{ deleted-player }” op jouw plaats.
    - Een uitsluiting van tafels of klassementen blijft. Daarvoor bewaar ik jouw ID en dat van de server.
    - Berichten die al op Discord staan, blijven, net als kopieën die mijn operator zelf maakte.
    - Binnen 30 dagen zijn je gegevens ook uit mijn eigen back-ups. Ik bewaar een gedateerde hash van je ID, zodat geen back-up ze terugbrengt.
privacy-open-tables =
    { $count ->
        [one] Je verlaat ook je open tafel.
       *[other] Je verlaat ook je { $count } open tafels.
    }
refusal-deletion-limit = Je hebt je gegevens { $limit } keer op één dag verwijderd. Probeer het morgen opnieuw.
privacy-deleted = Je gegevens zijn verwijderd. Speel je later weer, dan begin je met een schone lei.
