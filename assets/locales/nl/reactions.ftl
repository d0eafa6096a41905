## Reactions

button-react = Reageren
reactions-ask = **Tik op een reactie.** Die komt op de tafel, en niemand krijgt een melding.
reaction-sent = Verstuurd: { $reaction }
reaction-spectator = { $name } (kijkt mee)

reaction-bravo = Goed gespeeld!
reaction-ouch = Au!
reaction-sorry = Sorry!
reaction-laugh = Haha!
reaction-thanks = Bedankt!
reaction-luck = Succes!

refusal-no-reactions = Aan deze tafel kun je nu niet reageren.
refusal-own-reactions-off = Je hebt reacties uitgezet. Met `/settings` zet je ze weer aan.
refusal-reaction-too-soon = Je kunt eens per { $seconds } seconden reageren. Probeer het zo opnieuw.
refusal-reactions-crowded = Deze tafel kreeg net veel reacties. Probeer het over { $seconds } seconden opnieuw.
refusal-reactions-await-move = Na de volgende zet kun je weer reageren.
