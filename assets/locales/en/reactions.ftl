## Reactions

button-react = React
reactions-ask = **Tap a reaction.** It shows on the table, and notifies nobody.
reaction-sent = Sent: { $reaction }
reaction-spectator = { $name } (watching)

reaction-bravo = Well played!
reaction-ouch = Ouch!
reaction-sorry = Sorry!
reaction-laugh = Ha ha!
reaction-thanks = Thanks!
reaction-luck = Good luck!

refusal-no-reactions = This table takes no reactions now.
refusal-own-reactions-off = You have turned reactions off. `/settings` turns them on again.
refusal-reaction-too-soon = You can react once in { $seconds } seconds. Try again shortly.
refusal-reactions-crowded = This table has just had many reactions. Try again in { $seconds } seconds.
refusal-reactions-await-move = You can react again after the next move.
