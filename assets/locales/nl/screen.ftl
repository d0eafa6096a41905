## Answers that any command or button can get.

done = Gelukt.
nothing-changed = Er is niets veranderd.
apology = Sorry, er ging bij mij iets mis. Probeer het nog eens.
database-busy = Mijn database is even bezet, dus er is niets veranderd. Probeer het nog eens.
database-full = Ik kan niets opslaan, want mijn schijf is vol of kapot. Er is dus niets veranderd. Meld het bij de operator van deze bot, en probeer het daarna nog eens.
database-damaged = Mijn database is beschadigd, dus er is niets veranderd. Vraag de operator van deze bot om een back-up terug te zetten.
refusal-unknown-button = Die knop werkt hier niet. Gebruik het commando opnieuw voor een nieuwe: `/help` noemt ze allemaal, en met `/table show` haal je je tafel terug.
refusal-unknown-command = Dat commando kan ik niet lezen. Start Discord opnieuw, zodat het mijn nieuwste commando's ophaalt, en probeer het nog eens.
refusal-command-limit = Dat zijn meer dan { $limit } commando's in een minuut. Wacht even en probeer het nog eens.
refusal-still-busy = Ik ben nog bezig met je eerdere tikken of commando's, dus deze deed niets. Probeer het zo nog eens.
refusal-tap-limit = Dat zijn meer dan { $limit } tikken in { $seconds } seconden, dus deze deed niets. Wacht een paar seconden en tik nog eens.
refusal-no-hints = Hints krijg je alleen aan een tafel die is geopend met de optie `{ option-practice }`.

## Opening a table

refusal-invited-bot = { $name } is een bot en kan niet meespelen. Laat de plaats leeg, dan schuift er een computer aan.
refusal-not-a-game-channel = Op deze server speel je in { $channels }.
refusal-cannot-play-here = Ik kan in { $channel } geen tafel tonen. { $cause }

## Why Discord refuses the bot, and the cure. Each follows a sentence that names the place.

cause-permissions = Een beheerder moet me daar toestemming geven voor { $permissions }.
cause-private-thread = Ik zit niet in die privéthread. Vermeld me erin met een @, dan word ik toegevoegd.
cause-not-in-server = Ik ben geen lid van die server. Een beheerder kan me uitnodigen met deze link: <{ $link }>
cause-timed-out = Ik heb op die server een time-out gekregen, en een moderator moet die opheffen.
cause-locked = De thread is vergrendeld, en een moderator moet hem ontgrendelen.
cause-deleted = Dat kanaal is verwijderd.
cause-uploads-limited = Discord heeft het uploaden van bestanden op die server beperkt, dus ik kan geen afbeeldingen tonen. De eigenaar kan Discord vragen waarom.
cause-sending-disabled = Discord heeft het versturen van berichten daar voorlopig uitgezet.
cause-automod = De AutoMod van de server hield mijn bericht tegen, misschien om de naam van een speler. Een beheerder kan mijn rol van die regel vrijstellen.
cause-unknown = Discord gaf foutcode { $code }. De operator van deze bot kan die opzoeken.

## A table's heading, and its rules

title =
    { $occasion ->
        [daily] { $game }-dagcode
        [swap] { $game } met geruilde kaarten
        [deal] { $game }-dagspel
       *[other] { $game }
    }
table-number = tafel { $number }
table-name = { $game }, tafel { $number }: { $names }
you-are = jij bent { $name }
pace-live = live
pace-gentle = gemoedelijk
pace-relaxed = rustig
computers-level = computer: { $level }
practice = oefenen
rules-here = { $game } aan deze tafel
explain-live = Een beurt mag { $count } minuten duren.
explain-relaxed = Een beurt mag 24 uur duren.
explain-pauses = Elke speler mag { $count } keer pauzeren.
explain-no-clock = Er loopt geen klok zolang jij de enige mens aan tafel bent.
explain-level = De computer speelt op niveau { $level }.
explain-practice = Dit is een oefenpartij: je kunt hints vragen, en niets telt mee.

## The lobby

seat-free = *vrij*
seat-host = { $name } (host)
lobby-invited = ⏳ Uitgenodigd? Tik op **{ button-join }**.
lobby-next = { $host } tikt op **{ button-start }** om te beginnen.
lobby-computers = Computers ({ $level }) vullen de vrije plaatsen.
lobby-partners = Computermaten: { $level }.
# $when reads as "over een uur".
lobby-closes = Deze lobby sluit { $when }.
lobby-expired = Niemand heeft deze partij gestart, dus de lobby is gesloten.
choose-colour = Kies een kleur

## Buttons. About 34 letters fit a phone, and far fewer where they share a row.

button-join = Meedoen
button-start = Start
button-leave = Verlaten
button-decline = Weigeren
button-cancel = Annuleren
button-resign = Opgeven
button-keep-playing = Doorspelen
button-keep-table = Tafel houden
button-cancel-table = Tafel annuleren
button-start-anyway = Toch starten
button-end-now = Nu stoppen
button-ask-others = Vraag de anderen
button-rules = Regels
button-how-to-play = Speluitleg
button-pause = Pauze
button-resume = Hervatten
button-back-in = Ik ben terug
button-take-seat = Speel met { $seat }
button-agree-end = Akkoord, stoppen
button-play-on = Doorspelen
button-play = Spelen
button-next-table = Volgende tafel
button-refresh = Vernieuwen
button-hint = Hint
button-back = Terug
button-rematch = Revanche
button-play-again = Nog een keer
button-replay = Herhaling
button-share = Delen

## While a match runs. $when reads as "over 2 minuten".

time-ends = ⏳ De tijd verloopt { $when }
panel-turn = Jouw beurt bij { $game }
panel-hurry = Je tijd is bijna om bij { $game }
panel-left = Je hebt deze partij verlaten.
next-table-none = Geen enkele tafel wacht op jouw zet.
next-table-elsewhere =
    Je dringendste beurt is niet op deze server. { $table }
    { $link }
panel-result-posted = Deze partij is afgelopen. De uitslag staat in het kanaal.
table-finished = Deze partij is afgelopen.
dms-closed = Ik kan je geen DM's sturen, dus je speelt in het kanaal: de blauwe knop van de tafel opent een paneel dat alleen jij ziet. Wil je je beurten per DM? Sta dan DM's van deze server toe en zet ze aan in `/settings`.
obstacle = Ik kan de tafel in { $channel } niet tonen. { $cause }
obstacle-kept = De partij blijft bewaard.
obstacle-stopped = De partij blijft bewaard, en de klokken staan stil. Lopen ze daarna niet vanzelf weer, tik dan op een knop van de tafel.
obstacle-closed = Er was nog geen zet gedaan, dus ik heb de tafel gesloten.

## What a locked phone shows. $wanted reads as "play a card", and $where as "table 7 in #games".

alert-turn = Jouw beurt bij { $game }: { $wanted } ({ $where })
alert-still = Het is nog jouw beurt bij { $game }: { $wanted } ({ $where })
alert-hurry = Je tijd is bijna om bij { $game }: { $wanted } ({ $where })
alert-panel = Hier is je privépaneel voor { $game }: kijk maar even ({ $where })
alert-invitation =
    { $count ->
        [one] { $mentions }, { $host } nodigt je uit voor { $game }: tik op **{ button-join }** ({ $where })
       *[other] { $mentions }, { $host } nodigt jullie uit voor { $game }: tik op **{ button-join }** ({ $where })
    }
mention-turn = { $mention }, je bent aan de beurt bij { $game }: { $wanted } ({ $where })
mention-hurry = { $mention }, je tijd is bijna om bij { $game }: { $wanted } ({ $where })
table-in-channel = tafel { $number } in { $channel }
channel-on-server = #{ $channel } op { $server }
wanted-pass = geef een kaart door
wanted-card = speel een kaart
wanted-code = verstop een code
wanted-guess = doe een poging

## Notices under a table

notice-paused = ⏸️ **Gepauzeerd.** Elke speler kan op **{ button-resume }** tikken.
notice-paused-then = ⏸️ Deze partij is { $when } gepauzeerd. Elke speler kan op **{ button-resume }** tikken; met **{ button-refresh }** zie je of dat al is gebeurd.
notice-blocked = ⏹️ De klokken staan stil tot ik deze tafel weer in het kanaal kan tonen.
notice-away = 💤 { $name } is even weg. Een computer speelt tot { $name } op **{ button-back-in }** tikt.
notice-missed-seat = ⏰ { $name } was te laat, dus een computer speelde die beurt.
notice-missed-match = ⏰ { $name } was te laat. Wie twee keer te laat is, verliest.
left =
    { $count ->
        [one] { $names } is vertrokken
       *[other] { $names } zijn vertrokken
    }
# $went is the message above, or `conceded`.
notice-left = 🚪 { $went }. Een computer speelt tot iemand de plaats inneemt.
notice-left-for-good = 🚪 { $went }. Een computer speelt op die plaats.
notice-wants-end =
    { $count ->
        [one] 🏳️ { $names } wil deze partij zonder uitslag stoppen.
       *[other] 🏳️ { $names } willen deze partij zonder uitslag stoppen.
    }

## When it is over

ended-cancelled = { $name } heeft deze tafel geannuleerd.
ended-expired = Deze partij is gesloten, want er is twee weken niet gespeeld.
ended-deserted = Deze partij is gestopt, want { $name } is vertrokken.
ended-agreed = De spelers hebben deze partij samen gestopt, zonder uitslag.
ended-by-some =
    { $count ->
        [one] { $names } heeft deze partij zonder uitslag gestopt, want de rest was weg.
       *[other] { $names } hebben deze partij zonder uitslag gestopt, want de rest was weg.
    }
ended-all-away = Deze partij is zonder uitslag gestopt, want iedereen bleef weg.
ended-moderator = { $name } heeft deze partij zonder uitslag gestopt.
ended-channel-gone = Deze partij is zonder uitslag gestopt, want het kanaal is verwijderd.
ended-unshown = Deze tafel is gesloten, want ik kon die niet in het kanaal tonen.
record-rating = { $name }: rating { $rating } ({ $change })
record-carried =
    { $count ->
        [one] { $names } speelde minder dan twee derde van de beurten zelf, en krijgt deze winst dus niet.
       *[other] { $names } speelden minder dan twee derde van de beurten zelf, en krijgen deze winst dus niet.
    }
record-substitute =
    { $count ->
        [one] { $names } was invaller, dus voor die speler telt deze partij niet.
       *[other] { $names } waren invallers, dus voor die spelers telt deze partij niet.
    }
record-hardly-played = { $names }: de rating blijft gelijk, want er is te weinig gespeeld door { $idlers }.
record-practice = Oefenen verandert geen rating.
record-uneven = De ratings blijven gelijk, want één speler moest meer codes kraken.
record-pays-for-failing = De ratings blijven gelijk, want met deze regels loont het een code niet te kraken.
record-all-away = De ratings blijven gelijk, want iedereen liet de computer de partij uitspelen.
record-held-by-one-person = Partijen met dezelfde persoon leveren hoogstens { $most } punten op. Speel met anderen om verder te stijgen.
record-held-by-winner = Dit kost minder, want partijen met dezelfde persoon leveren niemand meer dan { $most } punten op.
record-held-by-computers = Deze computers kunnen een rating niet verder laten stijgen.
record-expected = Deze winst lag te veel voor de hand om een punt op te leveren.
record-cut-off = Deze partij liep nog toen het seizoen werd afgesloten, en telt daar als niet gekraakt.
rematch-is-there = De revanche staat klaar: { $link }

## /table

leave-question = **Deze tafel verlaten?**
leave-will-lose = Dat telt als verlies, en je kunt niet meer terugkomen.
leave-will-cost-nothing = Dat kost je niets.
leave-will-cancel = Er doet nog niemand anders mee, dus de tafel wordt dan geannuleerd.
leave-will-hand-over = { $name } wordt dan de host.
left-lose = Je hebt de tafel verlaten. Dat telt als verlies.
left-cost-nothing = Je hebt de tafel verlaten. Dat kost je niets.
left-cancel = Je hebt de tafel verlaten, en die is nu geannuleerd.
left-hand-over = Je hebt de tafel verlaten, en er is een nieuwe host.
cancel-question = **Deze tafel annuleren?** Die sluit dan voor iedereen die meedoet of is uitgenodigd. Het bericht verdwijnt.
cancel-done = De tafel is geannuleerd.
start-question =
    { $count ->
        [one] **Starten zonder te wachten?** { $names } heeft nog niet geantwoord, dus een computer neemt die plaats dan de hele partij in.
       *[other] **Starten zonder te wachten?** { $names } hebben nog niet geantwoord, dus computers nemen die plaatsen dan de hele partij in.
    }
start-done = De partij is begonnen.
end-question = **Deze tafel zonder uitslag stoppen?** Dat is definitief, en op de tafel komt te staan dat jij het deed.
end-last-wish-question = **Deze partij zonder uitslag stoppen?** De anderen zijn akkoord of weg, dus ze stopt meteen.
end-done = De partij is zonder uitslag gestopt.
end-asked = De tafel vraagt nu of de anderen akkoord gaan. Tot iedereen dat doet, gaat de partij door. Met je volgende zet trek je het verzoek in.
refusal-needs-manage-messages = Om een tafel meteen te stoppen, heb je in dat kanaal de machtiging Berichten beheren nodig.
refusal-lobby-not-yours = Deze partij is nog niet begonnen, en alleen de host kan de tafel annuleren. Met `/table leave` geef je je plaats op.
refusal-no-leaving =
    { $occasion ->
        [daily]
            { $game ->
                [tokken] Het dagspel kun je niet verlaten of stoppen: het sluit vanzelf als de dag voorbij is. `/tokken daily` opent het weer.
               *[other] De dagcode kun je niet verlaten of stoppen: hij sluit vanzelf als de dag voorbij is. `/codebreaker daily` opent hem weer, met de knop **{ button-give-up }**.
            }
       *[other] Deze partij kun je niet verlaten.
    }
refusal-no-pause = Deze partij kan niet gepauzeerd worden.
