refusal-no-guess-due = It isn't your turn to guess in any match. `/codebreaker solo` starts one.
refusal-no-code-due = It isn't your turn to make a code in any match. `/codebreaker duel` starts one.
refusal-typed-code-forgotten = I no longer have the code that you typed. Please type it again.
