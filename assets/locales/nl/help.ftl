## /help. All of it has to fit one phone screen.

about-help = Start een spel, leer de regels en bekijk alle commando's

help-title = Spelkast
help-first = **Nieuw hier?** Begin met een korte les:
help-game-codebreaker = 🔴 **Codebreaker**: kraak een geheime code van vier pionnen.
help-game-tokken = 🃏 **Tokken**, Keezen, Tock of Dog: breng met kaarten je pionnen thuis.
help-in-dm = Hier speel je alleen of met computers. Typ `/help` op een server waar ik zit om met mensen te spelen.
# One line each. Commands keep their English names.
help-commands =
    { $games } + opties
    `/table` tafel zoeken of verlaten
    `/tournament` toernooien
    `/leaderboard` `/stats` `/replay` gespeelde partijen
    `/settings` taal en DM's
    `/privacy` gegevens zien of wissen
help-moderate = `/moderate` voor moderators

# Two share a row.
help-button-solo = Codebreaker solo
help-button-duel = Codebreaker-duel
help-button-daily = Dagcode
help-button-duel-now = Duel tegen computer
help-button-tokken = Speel Tokken
help-button-tokken-now = Tokken met computers
help-button-learn = Leer { $game }

## Said once, to a server that has added the bot

greeting = Hallo! Met mij speel je hier { $games }. Typ `/help` om te beginnen, alleen of samen.
greeting-admins = Beheerders: in `/settings` staan de taal, tijdzone, spelkanalen en het dagbericht van de server. Met `/tournament create` houd je een clubavond.
