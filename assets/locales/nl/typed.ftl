refusal-no-guess-due = Je bent nergens aan de beurt om te raden. Met `/codebreaker solo` start je een partij.
refusal-no-code-due = Je bent nergens aan de beurt om een code te maken. Met `/codebreaker duel` start je een partij.
refusal-typed-code-forgotten = Ik heb de code die je typte niet meer. Typ hem nog een keer.
