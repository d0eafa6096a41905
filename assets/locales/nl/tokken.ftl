## Tokken's table and panel. $name is a player; $pawn and $other are labels, such as R2.
## As in Keezen, a partner is a "maat", and bringing a pawn out is "opzetten".

form-pairs-4 = twee duo's
form-pairs-6 = drie duo's
form-threes = twee teams van drie
form-alone-2 = één tegen één
form-alone-3 = met 3, ieder voor zich
form-alone-4 = met 4, ieder voor zich
form-alone-5 = met 5, ieder voor zich
form-alone-6 = met 6, ieder voor zich
summary-changes = { $count } huisregels
summary-off =
    { $switch ->
        [no_exchange] Met kaart doorgeven
       *[other] zonder “{ $name }”
    }
explain-pairs-4 = Twee duo's spelen kaarten om hun pionnen als eerste thuis te krijgen. Je zit tegenover je maat.
explain-pairs-6 = Drie duo's spelen kaarten om hun pionnen als eerste thuis te krijgen. Je zit tegenover je maat.
explain-threes = Twee teams van drie spelen kaarten om hun pionnen als eerste thuis te krijgen. De teams zitten om en om.
explain-alone = Ieder speelt voor zich, en wie als eerste vier pionnen thuis heeft, wint.
house-queen-enters = Vrouw zet op
house-safe-start = Veilig startveld
house-jack-needs-own = Boer met eigen pion
house-fill-home = Thuis aansluiten
house-no-jokers = Zonder jokers
house-short = Kort spel

button-my-hand = Mijn kaarten
button-cards-played = Gespeelde kaarten
button-earlier-moves = Eerdere zetten
button-earlier = Eerder
button-later = Later
button-play-and-auto = Speel, en voortaan automatisch
waiting-turn = { $name } is aan de beurt
waiting-exchange =
    { $count ->
        [one] { $names } kiest een kaart om door te geven
       *[other] { $names } kiezen een kaart om door te geven
    }
event-dealt = 🃏 Nieuwe ronde: ieder { $count } kaarten.
event-discarded = { $name } kan niet en past deze ronde.
event-discarded-open = { $name } kan niet en gooit { $cards } weg.
event-played = { $name } speelt { $card }: { $move }.
event-auto-played = { $name } speelt automatisch { $card }: { $move }.
event-played-for = De computer speelt { $card } voor { $name }: { $move }.
captured-reader = jouw { $pawn }
captured-mover = eigen pion { $pawn }
captured-teammate = { $pawn } van maat { $name }
captured-rival = { $pawn } van { $name }
captured-at-start = { $pawn } (op het startveld)
captured-from-home =
    { $steps ->
        [one] { $pawn } (1 stap van huis)
       *[other] { $pawn } ({ $steps } stappen van huis)
    }
story-earlier = Hiervoor is er meer gebeurd. Tik op **{ button-earlier-moves }** om het te lezen.
story-earlier-hits =
    { $count ->
        [one] **Eén van die zetten trof jouw team.**
       *[other] **{ $count } van die zetten troffen jouw team.**
    }
story-earlier-hits-alone =
    { $count ->
        [one] **Eén van die zetten trof jouw pionnen.**
       *[other] **{ $count } van die zetten troffen jouw pionnen.**
    }
story-title = Sinds je laatste keuze
story-part = Deel { $number } van { $count }
story-none = Sinds je laatste keuze heeft niemand gezet.
played-title = Gespeelde kaarten sinds het schudden
played-hand = Dit is ronde { $number } van { $count } sinds het schudden.
played-none = Er is nog geen kaart gespeeld.
played-rank = **{ $rank }**: { $count } van { $total }
played-face-down = Weggegooide kaarten blijven dicht, en tellen dus niet mee.
played-face-up = Weggegooide kaarten liggen open, en tellen dus mee.
joker-as = Joker als { $rank }
verdict-team = { $names } winnen
verdict-alone = { $names } wint

## Moves. They are also buttons, where about 34 letters fit a phone.

move-out = { $pawn } opzetten
move-back = { $pawn } gaat { $steps } terug
move-forward = { $pawn } loopt { $steps }
move-out-short = { $pawn } op
move-home = { $pawn } thuis met { $steps }
move-past = { $pawn } loopt { $steps }, nog een rondje
move-swap = { $pawn } ruilt met { $other }
move-captures = { $move }, slaat { $other }
victim-own = jouw { $pawn }
victim-partner = je maat { $pawn }
# $steps is how much nearer to home the swap brings $pawn, such as +12 or −30.
offer-swap = Ruil { $pawn } ({ $steps }) met { $other }

## What the panel asks. $own is the colour that the player moves.

ask-give = Jij bent { $own }. **Geef een kaart** aan { $name }
ask-card = **Speel een kaart** voor { $own }
ask-card-or-move = **Speel een zet** voor { $own }, of tik op een kaart voor de zetten ervan
ask-whole-move = **Speel een zet** voor { $own }
ask-only-move = **Je hebt maar één zet.** Speel die voor { $own }
only-card = Je kunt maar één kaart spelen: { $card }.
auto-play-offer = Automatisch zetten speelt je beurt als er maar één zet mogelijk is. Met `/settings` zet je het weer uit.
ask-rank = **Welke kaart wordt je Joker?**
ask-colour = **Wiens pion** verzet je met je { $card }?
ask-move = **Kies een zet** voor je { $card }
ask-split =
    { $count ->
        [one] **Nog 1 stap.** Welke pion zet die?
       *[other] **{ $count } stappen te verdelen.** Welke pion loopt, en hoe ver?
    }
ask-first-to-swap = **Kies de eerste pion** om te ruilen
ask-second-to-swap = **Kies de ruil** die je wilt
split-so-far = Tot nu toe: { $moves }.
playing-for = Je pionnen zijn thuis, dus je speelt voor { $name }.
exchange-giving = Je geeft { $card } aan { $name }.
exchange-done = Je gaf { $gave } en kreeg { $got }.
exchange-giving-inherited = Voor je aanschoof was al gekozen om { $card } aan { $name } te geven.
exchange-done-inherited = Voor je aanschoof was al gekozen om { $gave } te geven. Daarvoor kwam { $got } terug.
exchange-giving-for = De computer geeft jouw { $card } aan { $name }.
exchange-done-for = De computer gaf { $gave } voor je door, en je kreeg { $got }.
discarded-none-out = **Je kon geen zet doen**: opzetten kan alleen met { $cards }. Deze kaarten zijn dus weggegooid.
entering-card =
    { $rank ->
        [A] een { card-name }
       *[other] { card-name }
    }
discarded-stuck = **Je kon geen zet doen** met deze kaarten, dus ze zijn weggegooid.
discarded-inherited = **Op deze plaats was geen zet mogelijk**, dus deze kaarten zijn weggegooid. Je speelt de volgende ronde mee.
discarded-next = De volgende ronde doe je weer mee.
discarded-before = **Vorige ronde kon je niets** met { $cards }, dus moest je wachten.
discarded-earlier = **Je kon niets** met { $cards }, dus moest je wachten.
discarded-needed = Opzetten kan alleen met { $cards }.
advice-give = De expert zou **{ $card }** doorgeven.
advice-play = De expert zou **{ $card }** spelen: { $move }.

## Alt text

alt-track = { $game }-bord. De baan loopt van vakje 0 tot en met { $last }; na zijn poort gaat een pion het thuishonk in. { $dealer } deelt.
alt-gate-is-start = Een net opgezette pion mag niet naar binnen.
alt-seat = { $colour } ({ $team }, start { $start }, poort { $gate }): { $pawns }.
alt-seat-alone = { $colour } (start { $start }, poort { $gate }): { $pawns }.
alt-nest = nest
alt-home = thuis { $number }
alt-safe = { $square } veilig
alt-fresh = { $square } net opgezet
alt-hand = Je kaarten: { $cards }
alt-result-seat = { $name } ({ $colour }): { $home } thuis, { $captures } geslagen.
