## /help. All of it has to fit one phone screen.

about-help = Start a game, learn the rules, and see every command

help-title = Spelkast
help-first = **New here?** Start with a short lesson:
help-game-codebreaker = 🔴 **Codebreaker**: break a hidden code of four pegs.
help-game-tokken = 🃏 **Tokken**, Keezen, Tock or Dog: race your pawns home with cards.
help-in-dm = Here you play alone or with computers. To play with people, type `/help` in a server that I'm in.
# One line each. Commands keep their English names.
help-commands =
    { $games } + options
    `/table` find, leave or end a table
    `/tournament` hold a club night
    `/leaderboard` `/stats` `/replay` past matches
    `/settings` language and DMs
    `/privacy` see or delete your data
help-moderate = `/moderate` for moderators

# Two share a row.
help-button-solo = Codebreaker solo
help-button-duel = Codebreaker duel
help-button-daily = Daily code
help-button-duel-now = Duel the computer
help-button-tokken = Play Tokken
help-button-tokken-now = Tokken with computers
help-button-learn = Learn { $game }

## Said once, to a server that has added the bot

greeting = Hello! I bring { $games } to this server. Type `/help` to start a game, alone or together.
greeting-admins = Admins: `/settings` has the server's language, time zone, game channels and daily post. `/tournament create` holds a club night.
