## /settings

about-settings = Je taal en beurten, en de serverinstellingen als je de server beheert
about-settings-time-zone = Met Server beheren: stel de tijdzone van de server in. Typ een stad, zoals Amsterdam
option-time-zone = tijdzone
about-settings-quiet-hours = Wanneer rustige partijen je geen melding sturen, zoals 23-8, of uit
about-settings-my-time-zone = Je eigen tijdzone, voor je stille uren. Typ een stad, zoals Amsterdam
option-quiet-hours = stille_uren
option-my-time-zone = mijn_tijdzone

# Each language's own name for itself, the same in every catalogue.
language-en = English
language-fr = Français
language-nl = Nederlands

settings-yours = Jouw instellingen
settings-language = Taal
settings-follow-discord = Zelfde als Discord
settings-quiet = **Stille uren: { $begin }–{ $end }**
settings-quiet-off = **Stille uren: uit**
settings-quiet-no-zone = zodra je een tijdzone kiest
settings-quiet-by-server = waar de server een tijdzone heeft gekozen
settings-quiet-about = Voor rustige partijen. Wijzig met `/settings { option-quiet-hours }`, of `{ option-my-time-zone }`.
settings-follow-server = De tijdzone van de server
settings-dms-on = **Beurten per DM: aan**
settings-dms-off = **Beurten per DM: uit**
settings-dms-closed = ⚠️ De vorige keer stonden je DM's dicht. Sta DM's van deze server toe en tik op **DM's opnieuw proberen**.
settings-auto-on = **Automatisch zetten: aan**
settings-auto-off = **Automatisch zetten: uit**
settings-auto-relaxed = **Automatisch zetten: aan rustige tafels**
settings-auto-about = Speelt je beurt bij Tokken als er maar één zet mogelijk is.
settings-invitations-on = **Uitnodigingen: aan**
settings-invitations-off = **Uitnodigingen: uit**
settings-reactions-on = **Reacties: aan**
settings-reactions-off = **Reacties: uit**
button-dms-on = DM's aanzetten
button-dms-off = DM's uitzetten
button-dms-again = DM's opnieuw proberen
button-auto-on = Automatisch zetten
button-auto-off = Altijd zelf zetten
button-auto-relaxed = Alleen aan rustige tafels
button-reactions-on = Reacties aanzetten
button-reactions-off = Reacties uitzetten
button-invitations-on = Uitnodigingen aanzetten
button-invitations-off = Uitnodigingen uitzetten

settings-server = Serverinstellingen
settings-zone = Tijdzone
settings-no-zone = Geen gekozen: dagen volgen UTC
settings-zone-about = Voor de dagcode en de stille uren. Andere: `/settings { option-time-zone }`.
settings-zone-set = De tijdzone staat op **{ $zone }**. Daar is het nu **{ $time }**.
settings-zone-is-offset = Een vast tijdverschil heeft geen zomertijd. Wordt bij jou de klok verzet, kies dan een stad.
settings-channels = Spelkanalen
settings-channels-anywhere = Je kunt in elk kanaal een tafel openen.
settings-channels-only = Je kunt alleen in { $channels } een tafel openen.
settings-toggle-channel = Kanaal toevoegen of weghalen
settings-pace = Standaardtempo
settings-tokken = Het Tokken van deze server
settings-tokken-about = { host-applies } Nieuwe tafels beginnen met deze regels, tenzij de host een `{ option-preset }` opgeeft.
settings-threads-on = **Een thread per tafel: aan**
settings-threads-off = **Een thread per tafel: uit**
settings-private-solos-on = **Solopartijen: privé**
settings-private-solos-off = **Solopartijen: in het kanaal**
settings-server-reactions-on = **Reacties aan tafels: aan**
settings-server-reactions-off = **Reacties aan tafels: uit**
button-server-reactions-on = Reacties toestaan
button-server-reactions-off = Geen reacties
button-threads-on = Threads aan
button-threads-off = Threads uit
button-private-solos-on = Solo's privé
button-private-solos-off = Solo's openbaar
button-server-rules = Tokken-regels wijzigen
button-every-channel = Elk kanaal toestaan
button-reset = Klassementen wissen

reset-question = De klassementen van deze server wissen? Alle ratings, overwinningen, statistieken en reeksen hier verdwijnen voorgoed, net als de afgesloten seizoenen en de toernooititels. Partijen kun je nog wel terugkijken.
reset-done = De klassementen zijn gewist.
button-keep-scores = Bewaren

refusal-needs-manage-server = Alleen een lid met de machtiging Server beheren kan de serverinstellingen wijzigen. Die van jezelf vind je in `/settings`, waar `{ option-my-time-zone }` je tijdzone instelt.
refusal-unreadable-hours = In “{ $typed }” lees ik geen twee tijdstippen. Typ een begin en een einde, zoals 23-8 of 22.30 tot 7.00, of uit.
refusal-unclear-hours = Begint “{ $typed }” voor of na de middag? Typ het zoals 23-7 of 09-01.
refusal-hours-length = “{ $typed }” is geen periode van hoogstens { $most } uur. Typ eerst het begin en dan het einde, zoals 23-8, of uit.
refusal-unknown-time-zone = De tijdzone “{ $zone }” ken ik niet. Typ een grote stad in de buurt en kies uit de lijst, zoals Europe/Amsterdam of Europe/Brussels.
refusal-several-time-zones = “{ $zone }” past bij meer dan één tijdzone, zoals { $examples }. Typ een grote stad in de buurt en kies uit de lijst.
refusal-unknown-offset = “{ $zone }” kan ik niet als tijdverschil gebruiken. Typ er een van UTC−12 tot UTC+14 met plus of min, zoals UTC+1 of UTC+5:30, of typ een stad.
refusal-unknown-channel = Dat kanaal hoort niet bij deze server. Kies opnieuw.
refusal-too-many-channels = Er kunnen hoogstens { $most } spelkanalen zijn. Haal er eerst een weg.
