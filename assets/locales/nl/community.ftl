refusal-daily-spent = Je hebt je kans van vandaag al gehad. Het dagklassement van `/leaderboard` toont wanneer de volgende komt.
refusal-no-replay = Je kunt je eigen afgelopen partijen op deze server terugkijken, en de openbare partijen uit dit kanaal. Kies er een met `/replay`.
refusal-still-seated = Je bent net aan een tafel gaan zitten, dus je gegevens zijn niet verwijderd. Vraag het opnieuw om die tafel te verlaten en je gegevens te verwijderen.
refusal-already-shared = Dit is al gedeeld.
