## Why a table refuses something.

refusal-no-such-table = Die tafel bestaat niet meer. Open een nieuwe om te spelen.
refusal-opening-limit = Je hebt in een minuut { $limit } tafels geopend, en meer mag niet. Wacht even en probeer het nog eens.
refusal-member-table-limit = Je zit al aan { $limit } open tafels, en meer mag niet. Speel er eerst een uit of verlaat er een: in mijn DM toont `/table list` ze allemaal.
refusal-server-table-limit = Deze server heeft al { $limit } open tafels, en meer mag niet. Schuif ergens aan via `/table list`, of probeer het later nog eens.
refusal-invited-twice = Iedereen kan maar één plaats hebben. Kies verschillende mensen, en niet jezelf.
refusal-too-many-invited = Deze tafel heeft { $seats } plaatsen, die van jou meegeteld. Nodig minder mensen uit.
refusal-invitations-off = { $name } heeft uitnodigingen uitgezet. Open de tafel zonder die naam: op **{ button-join }** tikken kan altijd nog.
refusal-invited-too-often = { $name } is niet op je laatste uitnodigingen ingegaan, dus wacht een uur met de volgende. Je kunt wel een tafel openen waar iedereen kan meedoen.
refusal-invitation-limit = Dat zijn meer dan { $limit } uitnodigingen in een uur waar niemand op is ingegaan. Nodig minder mensen uit, of open een tafel waar iedereen kan meedoen.

refusal-table-full = Alle plaatsen aan deze tafel zijn bezet. Je kunt meekijken, of zelf een tafel openen.
refusal-seat-taken = Die plaats is bezet. Kies een andere als er nog een vrij is.
refusal-already-seated = Je zit al aan deze tafel. De partij begint als de host op **{ button-start }** tikt.
refusal-already-host = Je doet al mee: dit is jouw tafel. Tik op **{ button-start }** als iedereen er is.
refusal-host-only = Dat kan alleen de host, { $host }. Vraag het even, of open zelf een tafel.
refusal-already-started = Deze partij is al begonnen. Je kunt meekijken, of zelf een tafel openen.
refusal-table-closed = Deze tafel is gesloten. Open een nieuwe om te spelen.
refusal-not-started = Deze partij is nog niet begonnen. Dat gebeurt als de host op **{ button-start }** tikt.

refusal-not-seated = Je zit niet aan deze tafel. Je kunt meekijken, of zelf een tafel openen.
refusal-you-left = Je hebt deze partij verlaten, dus je kunt alleen nog meekijken.
refusal-stale = Die knop is verouderd: de partij is intussen verder. Kijk nog eens.
refusal-paused = Deze partij is gepauzeerd. Tik op **{ button-resume }** om door te spelen.
refusal-no-pauses-left = Je hebt je { $count } pauzes in deze partij gebruikt. Misschien heeft een andere speler er nog een.
refusal-not-away = Je hebt je plaats al. Speel gewoon door.
refusal-sat-here-before = Je hebt al aan deze tafel gezeten en kaarten gezien, dus je kunt geen andere plaats innemen.
refusal-nobody-to-agree = Je bent de enige mens aan deze tafel, dus niemand hoeft akkoord te gaan. Stop met `/table leave`.
refusal-no-wish-to-end = Niemand vraagt nog om deze partij te stoppen. Met `/table end` vraag je het opnieuw.
refusal-no-rematch = Voor deze partij is er geen revanche. Open een nieuwe tafel om nog eens te spelen.
