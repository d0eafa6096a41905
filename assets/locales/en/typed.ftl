## A typed code that is in doubt.

which-reading = { $count ->
    [one] I'm not sure that I read that right, so nothing has been played. Tap this if it is what you mean, or type your code again.
   *[other] That can be read in more than one way, so nothing has been played. Which do you mean?
}
reading-as-guess = Guess { $code }
reading-as-secret = Hide { $code }
refusal-typed-code-forgotten = I no longer have the code that you typed. Please type it again.
refusal-typed-code-played = The code that you typed has already been played. This tap changed nothing.

## A typed code that no table waits for.

refusal-no-guess-due = It isn't your turn to guess in any match. In a server, `/codebreaker solo` starts one.
refusal-no-code-due = It isn't your turn to make a code in any match. In a server, `/codebreaker duel` starts one.
refusal-typed-in-lobby = Table { $number } hasn't started yet. It begins when the host taps **{ button-start }**.
refusal-typed-invited = You are invited to table { $number }, which hasn't started yet. Tap **{ button-join }** there to play.
refusal-typed-while-paused = Table { $number } is paused. Tap **{ button-resume }** there to play on.
refusal-guess-too-early = Your opponent is still choosing the code at table { $number }. You can guess as soon as it is set.
refusal-code-comes-first = At table { $number } it is your turn to make the code, not to guess. Type it with `/codebreaker secret`.
refusal-guess-by-maker = You made the code at table { $number }, so your opponent does the guessing in this round.
refusal-code-already-set = Your code at table { $number } is already set, and can't be changed. Your opponent has to break it now.
refusal-secret-out-of-turn = It isn't your turn to make a code at table { $number }. Your opponent is choosing one for you to break.
refusal-secret-by-breaker = At table { $number } it is your turn to guess, not to make a code. Type your guess with `/codebreaker guess`.
