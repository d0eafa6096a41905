## /help. All of it has to fit one phone screen.

about-help = Lance une partie, apprends les règles et découvre les commandes

help-title = Spelkast
help-first = **Tu débutes ?** Commence par une courte leçon :
help-game-codebreaker = 🔴 **Codebreaker** : trouve un code secret de quatre pions.
help-game-tokken = 🃏 **Tokken**, Keezen, Tock ou Dog : rentre tes pions avec des cartes.
help-in-dm = Ici tu joues en solo ou avec l'ordinateur. Pour jouer à plusieurs, tape `/help` sur un serveur où je suis.
# One line each. Commands keep their English names.
help-commands =
    { $games } + options
    `/table` voir ou quitter une table
    `/tournament` tournois
    `/leaderboard` `/stats` `/replay` parties jouées
    `/settings` langue et MP
    `/privacy` gérer tes données
help-moderate = `/moderate` pour la modération

# Two share a row.
help-button-solo = Codebreaker solo
help-button-duel = Duel Codebreaker
help-button-daily = Code du jour
help-button-duel-now = Duel contre l'ordi
help-button-tokken = Jouer au Tokken
help-button-tokken-now = Tokken avec l'ordi
help-button-learn = Leçon { $game }

## Said once, to a server that has added the bot

greeting = Bonjour ! J'apporte { $games } sur ce serveur. Tape `/help` pour lancer une partie, en solo ou à plusieurs.
greeting-admins = Admins : `/settings` règle la langue, le fuseau horaire, les salons de jeu et le message du jour. `/tournament create` organise un tournoi.
