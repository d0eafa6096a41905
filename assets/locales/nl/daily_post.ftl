## The daily post. A phone's notification shows its first line.

post-ready = **De dagcode en het dagspel van { $day } staan klaar!**
post-yesterday = Gisteren
post-board = Zo won **{ $name }** gisteren:
post-unplayed = Gisteren speelde niemand de dagcode.
post-no-podium = Niemand haalde het podium.
post-more-tied = …en nog meer op dezelfde plaats.
post-week = Vorige week
post-codes =
    { $count ->
        [one] 1 code
       *[other] { $count } codes
    }
post-streak =
    🔥 Reeks van de server: { $count ->
        [one] 1 dag
       *[other] { $count } dagen
    }
board-by-skill = Bij evenveel rijen wint het beste spel, zoals in { button-review }

## Its page in /settings

button-daily-post = Dagbericht
post-title = Het dagbericht
post-about = Eén bericht per dag, met knoppen voor de dagcode en het dagspel: het podium van gisteren met het bord van de winnaar, de reeks van de server, en op maandag het weekklassement. Het pauzeert na een week waarin niemand ze speelt.
post-channel = Kanaal
post-no-channel = Geen kanaal
post-role = Rol om te vermelden
post-no-role = Geen rol
post-hour = Tijdstip
post-at = { $hour }:00
post-off = Het staat **uit**. Kies een kanaal om het aan te zetten.
post-on = Het staat **aan**, in { $channel }.
# $when reads as "over 5 uur".
post-next = Volgend bericht: { $when }
post-rests = Het pauzeert tot iemand de dagcode of het dagspel speelt.
post-lacks = Ik kan daar niets plaatsen. Een beheerder moet me in dat kanaal toestemming geven voor { $permissions }.
post-cannot-mention = Ik mag { $role } niet vermelden, dus het bericht laat die rol weg. Sta iedereen toe die rol te vermelden, of sta mij toe in dat kanaal alle rollen te vermelden.
button-post-off = Uitzetten
button-post-no-role = Niemand vermelden

refusal-post-channel = Dat is geen tekstkanaal van deze server. Kies opnieuw.
refusal-post-role = Die rol hoort niet bij deze server. Kies opnieuw.
refusal-post-everyone = Ik vermeld niet elke dag iedereen. Kies een rol die mensen zelf kunnen nemen.
refusal-post-without-bot = Ik ben geen lid van deze server, dus ik kan hier niets plaatsen. Een beheerder moet me eerst uitnodigen.
