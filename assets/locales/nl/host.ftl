## What only the host can mend, as told to the application's owner and by `spelkast status`

trouble-damage = De database is beschadigd, dus er wordt niets opgeslagen. Stop de bot en zet een back-up terug met `spelkast restore`.
trouble-missing = Het bestand van de database is verplaatst of verwijderd, dus nieuwe zetten gaan verloren. Stop de bot en zet het bestand of een back-up terug.
trouble-disk = Er kan niets worden opgeslagen, want de schijf is vol of kapot. Maak ruimte vrij, dan gaat het spel vanzelf verder.
trouble-locked = Er kan niets worden opgeslagen, want een ander programma houdt de database bezet. Sluit dat programma.
trouble-stuck = Er wordt niets opgeslagen, want de database reageert niet. Controleer de schijf.
trouble-start = De bot kan niet starten, want hij kan zijn database niet openen.
trouble-room = Op de schijf is minder dan { $megabytes } MB vrij. Maak ruimte vrij, anders kunnen zetten straks niet meer worden opgeslagen.
trouble-backups = De dagelijkse back-up mislukt. Controleer of de bot in `auto-backups` mag schrijven en of er ruimte is op de schijf.
trouble-traces = De laatste sporen van verwijderde gegevens kunnen niet worden opgeruimd. Daarvoor moet twee keer de grootte van de database vrij zijn.
trouble-worker = Een proces dat borden tekent of voor de computer speelt, valt steeds uit. Controleer of de machine genoeg geheugen heeft.
trouble-footer = Je krijgt dit als eigenaar van deze app, per oorzaak hoogstens één keer per dag. `spelkast status` en het logboek vertellen meer.

## `spelkast doctor --channel`

trial-message = Een test van de operator van deze bot. Dit verdwijnt zo weer.
trial-thread = Spelkast-test { $number }
