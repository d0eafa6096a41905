refusal-no-guess-due = Aucune partie n'attend un essai de ta part. Lances-en une avec `/codebreaker solo`.
refusal-no-code-due = Aucune partie n'attend un code de ta part. Lances-en une avec `/codebreaker duel`.
refusal-typed-code-forgotten = Je n'ai plus le code que tu as tapé. Tape-le à nouveau.
