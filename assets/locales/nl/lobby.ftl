## What a lobby says of its host's choices

lobby-invited-only = 🔒 Alleen op uitnodiging.
lobby-starts-itself = De revanche begint zodra iedereen meedoet.
button-start-as = Met { $number }, ieder voor zich
button-shorten = { house-short }: { $length }
length-minutes = { $count } minuten
length-days =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }
length-brief = Duurt ongeveer **{ $length }**.
length-live = Een partij duurt ongeveer { $length }, en korter met computers.
length-relaxed = Een partij duurt ongeveer { $length } als iedereen vijf keer per dag kijkt, en korter met computers.
lobby-changed = ⏳ **De regels zijn veranderd.** Akkoord? Tik op **{ button-join }**.
lobby-unrated = Deze regels tellen niet voor de rating.
explain-levels = In een team met een mens speelt de computer op niveau { $partner }, en anders op niveau { $level }.
alert-invited-later = { $mention }, { $host } heeft je uitgenodigd voor { $game }, tafel { $number }: { $link }

refusal-rules-changed = De regels zijn veranderd. Lees ze op de tafel, en tik daar op **{ button-join }**.
refusal-company-changed = De tafel is veranderd sinds dat voorstel. Kijk er opnieuw naar en kies daar.
refusal-invited-only = Deze tafel is alleen voor wie door de host is uitgenodigd. Je kunt meekijken, of zelf een tafel openen.
refusal-you-were-removed = De host heeft je van deze tafel verwijderd. Je kunt meekijken, of zelf een tafel openen.
refusal-pairs-need-four-or-six = Voor duo's heb je 4 of 6 spelers nodig. Met { $seats } speelt ieder voor zich, dus laat `teams` weg.
refusal-no-partner-alone = Aan deze tafel speelt ieder voor zich, dus je hebt geen maat. Nodig die persoon uit met `{ option-friend }`, of speel in teams met 4 of 6.

## The host's pages. A menu shows only what is picked, so each line has to make sense alone.

button-change-rules = Regels wijzigen
button-house-rules = Huisregels
button-players = Spelers
button-readmit = Verwijderen ongedaan maken
button-save-rules = Bewaren voor de hele server
host-applies = Elke keuze geldt meteen.
host-others-rejoin = De anderen houden hun plaats, en gaan akkoord met een wijziging door opnieuw op { button-join } te tikken.
host-level-computer = Computer: { $level }
host-level-rivals = Computertegenstanders: { $level }
host-level-partners = Computermaten: { $level }
host-level-same = Computermaten: zelfde niveau
host-preset-changed = Kies een basisspel
host-each-alone = ieder voor zich
host-cards = Wat de kaarten doen
host-pawns = Bord en pionnen
host-hands = Het delen
host-full-game = Hele partij
host-switch = Zet een regel aan of uit
host-turn-on = Zet aan: { $name }
host-turn-off = Zet uit: { $name }
host-unrated = Telt niet voor de rating, want één speler kraakt vaker
host-unbroken-breaker = Ongekraakt: straf voor de codekraker
host-unbroken-maker = Ongekraakt: straf voor de codemaker
host-anyone = Iedereen kan meedoen
host-invited-only = Alleen op uitnodiging
host-invite = Iemand uitnodigen
host-remove = Iemand verwijderen
host-removed =
    { $count ->
        [one] Eén persoon is verwijderd, en kan alleen op jouw uitnodiging weer meedoen.
       *[other] { $count } mensen zijn verwijderd, en kunnen alleen op jouw uitnodiging weer meedoen.
    }
host-has-invited = Er wacht een plaats op { $name }.
host-has-removed = { $name } is verwijderd.
host-has-readmitted = Voor wie was verwijderd, geldt nu hetzelfde als voor iedereen.
host-has-saved = Bewaard. Nieuwe tafels op deze server beginnen nu met **{ $rules }**. Dat kun je wijzigen in `/settings`.

refusal-too-few-seats = { $count } mensen hebben een plaats of een uitnodiging, dus { $seats } plaatsen zijn te weinig. Verwijder eerst iemand onder **{ button-players }**.
refusal-one-rule-at-a-time = Dat menu is verouderd, dus er is niets veranderd. Tik in de lobby op **{ button-change-rules }**, of gebruik `/settings` voor de regels van de server.
refusal-guest-has-seat = { $name } heeft hier al een plaats of een uitnodiging.
refusal-guest-not-here = Kies een lid van deze server, in het kanaal van de tafel.
refusal-no-seat-for-guest = Er is geen plaats vrij. Verwijder eerst iemand.
refusal-nobody-to-remove = Kies iemand anders die hier een plaats of een uitnodiging heeft.
refusal-invitations-off-in-lobby = { $name } heeft uitnodigingen uitgezet. Zolang iedereen kan meedoen, werkt **{ button-join }** wel, behalve voor wie is verwijderd.

## A rematch and its series

rematch-has-begun = De revanche is begonnen: { $link }
rematch-has-changed = De revanche heeft nu andere regels. Lees ze, en tik daar op **{ button-join }** om akkoord te gaan: { $link }
series-score = Reeks: { $score }
series-new = Andere opstelling, dus een nieuwe reeks.
series-side = { $names } **{ $wins }**
series-computers =
    { $count ->
        [one] de computer
       *[other] de computers
    }
series-draws =
    { $count ->
        [one] { $count } keer gelijk
       *[other] { $count } keer gelijk
    }
