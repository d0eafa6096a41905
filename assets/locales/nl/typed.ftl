## A typed code that is in doubt.

which-reading = { $count ->
    [one] Ik weet niet zeker of ik dat goed lees, dus er is niets gespeeld. Tik hierop als je dit bedoelt, of typ je code opnieuw.
   *[other] Dat kun je op meer dan één manier lezen, dus er is niets gespeeld. Welke bedoel je?
}
reading-as-guess = Raad { $code }
reading-as-secret = Verstop { $code }
refusal-typed-code-forgotten = Ik heb de code die je typte niet meer. Typ hem nog een keer.
refusal-typed-code-played = De code die je typte is al gespeeld. Deze tik heeft niets veranderd.

## A typed code that no table waits for.

refusal-no-guess-due = Je bent nergens aan de beurt om te raden. Met `/codebreaker solo` start je een partij op een server.
refusal-no-code-due = Je bent nergens aan de beurt om een code te maken. Met `/codebreaker duel` start je een partij op een server.
refusal-typed-in-lobby = Tafel { $number } is nog niet begonnen. Dat gebeurt als de host op **{ button-start }** tikt.
refusal-typed-invited = Je bent uitgenodigd voor tafel { $number }, die nog niet begonnen is. Tik daar op **{ button-join }** om mee te spelen.
refusal-typed-while-paused = Tafel { $number } is gepauzeerd. Tik daar op **{ button-resume }** om door te spelen.
refusal-guess-too-early = Aan tafel { $number } maakt je tegenstander de code nog. Zodra die klaar is, kun je raden.
refusal-code-comes-first = Aan tafel { $number } moet jij de code maken, niet raden. Typ hem met `/codebreaker secret`.
refusal-guess-by-maker = Jij hebt de code aan tafel { $number } gemaakt, dus in deze ronde raadt je tegenstander.
refusal-code-already-set = Je code aan tafel { $number } ligt al vast en kan niet meer veranderen. Je tegenstander moet hem nu kraken.
refusal-secret-out-of-turn = Aan tafel { $number } ben je niet aan de beurt om een code te maken. Je tegenstander kiest er een die jij moet kraken.
refusal-secret-by-breaker = Aan tafel { $number } moet jij raden, geen code maken. Typ je poging met `/codebreaker guess`.
