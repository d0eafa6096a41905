## /moderate. $name is the member whom it concerns.

about-moderate = Sluit een lid uit, schrap een uitslag of haal iemand uit de klassementen
about-moderate-bar = Haal een lid van tafel, en houd het weg van nieuwe tafels op deze server
about-moderate-unbar = Laat een uitgesloten lid weer spelen
about-moderate-void = Draai alles terug wat één partij, dagcode of dagspel opleverde
about-moderate-unrank = Haal een lid uit de klassementen, of zet het terug
about-member = Welk lid
about-void-member = Kies uit de partijen van dit lid
about-void-table = Het nummer van de tafel, als je dat weet
option-member = lid
option-table = tafel

moderate-ask-bar = { $name } uitsluiten van de tafels op deze server? Tot `/moderate unbar` kan dit lid geen tafel openen, niet aanschuiven, niet worden uitgenodigd en de dagcode en het dagspel niet spelen, en heeft het geen toernooititel.
bar-open-tables =
    { $count ->
        [one] Het lid wordt van 1 open tafel gehaald, en dat kun je niet ongedaan maken.
       *[other] Het lid wordt van { $count } open tafels gehaald, en dat kun je niet ongedaan maken.
    } Eigen tafels die nog niet begonnen zijn, sluiten, en een lopende partij verloopt alsof het lid is opgestapt.
bar-open-tournaments = Het lid wordt uit de toernooien van deze server gehaald, en eigen inschrijvingen sluiten. Dat kun je niet ongedaan maken.
moderate-ask-unbar = { $name } weer laten spelen op deze server?
moderate-ask-unrank = { $name } uit alle klassementen van deze server halen, ook uit afgesloten seizoenen, toernooititels en het dagbericht? Dit lid kan blijven spelen, en de uitslagen blijven bewaard. `/moderate unrank` zet het terug.
moderate-ask-rerank = { $name } staat niet meer in de klassementen. Terugzetten, met alle uitslagen?
moderate-is-public = Ik meld in dit kanaal dat jij het deed.
button-leave-as-is = Laat maar
button-bar = Uitsluiten
button-unbar = Uitsluiting opheffen
button-unrank = Uit klassementen halen
button-rerank = Terugzetten

bar-done = 🛡️ { $moderator } heeft { $name } uitgesloten van de tafels op deze server.
unbar-done = 🛡️ { $moderator } heeft de uitsluiting opgeheven van { $name }, die dus weer kan spelen.
unrank-done = 🛡️ { $moderator } heeft { $name } uit de klassementen gehaald.
rerank-done = 🛡️ { $moderator } heeft { $name } teruggezet in de klassementen.
board-absent-unranked = door een moderator uit de klassementen gehaald

void-choose = Welke uitslag wil je schrappen? De nieuwste staan bovenaan, en ik vraag om bevestiging voordat er iets verandert.
void-none = Er is hier geen uitslag die nog meetelt. Je kunt ook het nummer van een tafel opgeven.
void-placeholder = Kies een partij
void-won = gewonnen door { $names }
void-no-winner = geen mens heeft gewonnen
void-question = Deze uitslag schrappen? Alles wat de spelers eraan overhielden wordt teruggedraaid: winst, verlies, rating, reeksen en statistieken. Dit kun je niet ongedaan maken.
void-ratings-note = Latere partijen worden opnieuw berekend, dus ook de rating van anderen kan veranderen.
void-daily-note = De speler krijgt die dag geen tweede kans.
void-done = 🛡️ { $moderator } heeft deze uitslag geschrapt, dus die telt niet meer mee.
void-tournament-note = Beide kanten verliezen de toernooipunten ervan, en dat kan het podium veranderen.
record-void = Een moderator heeft deze uitslag geschrapt, dus die telt niet meer.
void-mark = geschrapt
button-void = Schrappen
button-newer = Nieuwer
button-older = Ouder

refusal-needs-moderator = Om te modereren heb je de machtiging Berichten beheren nodig, in dit kanaal en via een van je rollen.
refusal-roles-unknown = Ik zie je rollen niet, dus ik weet niet of je de hele server modereert. Een beheerder kan dit doen.
refusal-moderate-bot = Dat is een Discord-bot, en die kan niet meespelen. Kies een persoon.
refusal-barred = Een moderator heeft je uitgesloten van de tafels op deze server. Vraag een moderator om dat op te heffen.
refusal-guest-barred = { $name } is uitgesloten van de tafels op deze server. Open een tafel zonder dit lid.
refusal-already-barred = { $name } is al uitgesloten. `/moderate unbar` heft dat op.
refusal-not-barred = { $name } is op deze server niet uitgesloten.
refusal-already-unranked = { $name } is al uit de klassementen gehaald. `/moderate unrank` zet dit lid terug.
refusal-not-unranked = { $name } staat alweer in de klassementen.
refusal-void-unknown = Deze server heeft geen tafel { $number }. Laat het nummer weg om uit een lijst te kiezen.
refusal-void-not-over = Tafel { $number } is nog niet klaar, en heeft dus nog niets opgeleverd. Schrap de uitslag zodra die er is.
refusal-void-no-result = Tafel { $number } telde voor niemand mee, dus er valt niets terug te draaien.
refusal-already-void = De uitslag van tafel { $number } is al geschrapt.
refusal-void-other-member = { $name } speelde niet aan tafel { $number }. Geef alleen het lid of alleen het nummer op.
refusal-share-void = Een moderator heeft deze uitslag geschrapt, dus je kunt die niet delen.
