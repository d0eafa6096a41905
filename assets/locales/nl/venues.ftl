refusal-server-only = Dat werkt alleen in een kanaal van een server.
thread-opening = een thread wordt geopend…
no-threads-here = Tafels krijgen in dit kanaal geen thread. Daarvoor moet een beheerder me toestemming geven voor { permission-create-public-threads }.
refusal-access-unknown = Ik weet niet of je nog in { $channel } mag spelen. Zo ja, begin de partij dan daar.
refusal-no-guests-in-dm = Hier speel je alleen of met computers. Open de tafel op een server om iemand uit te nodigen.
which-server =
    { $game ->
        [tokken] Je hebt op elke server een dagspel. Welk wil je spelen?
       *[other] Je hebt op elke server een dagcode. Welke wil je spelen?
    }
refusal-no-server-for-daily =
    { $game ->
        [tokken] Het dagspel telt op een server, en ik vind je op geen van de mijne. Speel één keer op je server, dan werkt het hier ook.
       *[other] De dagcode telt op een server, en ik vind je op geen van de mijne. Speel één keer op je server, dan werkt het hier ook.
    }
refusal-servers-unknown = Discord vertelt me nu even niet op welke servers je zit. Probeer het opnieuw.
refusal-share-in-server = Delen gebeurt op de server waar deze partij telt. Typ daar vandaag `/{ $game } daily` en tik op **{ button-share }**.
stats-title-dm = { $name } in deze DM
refusal-stats-own-in-dm = Hier kan ik alleen je eigen partijen uit deze DM tonen. Zoek iemand anders op een server op.
refusal-no-replay-in-dm = Je hebt in deze DM nog geen partij uitgespeeld. Met `/help` start je er een.
permission-view-channel = Kanaal bekijken
permission-send-messages = Berichten verzenden
permission-send-messages-in-threads = Berichten verzenden in threads
permission-embed-links = Ingesloten links
permission-attach-files = Bestanden bijvoegen
permission-create-public-threads = Openbare threads maken
permission-connect = Verbinden
cause-server-down = Discord heeft een storing op die server.
