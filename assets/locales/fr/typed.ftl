## A typed code that is in doubt.

which-reading = { $count ->
    [one] J'ai peut-être mal compris, donc rien n'a été joué. Appuie sur ce code si c'est le bon, ou tape le tien à nouveau.
   *[other] Ça peut se lire de plusieurs façons, donc rien n'a été joué. Laquelle est la bonne ?
}
reading-as-guess = Essayer { $code }
reading-as-secret = Cacher { $code }
refusal-typed-code-forgotten = Je n'ai plus le code que tu as tapé. Tape-le à nouveau.
refusal-typed-code-played = Le code que tu as tapé a déjà été joué. Ce bouton n'a rien changé.

## A typed code that no table waits for.

refusal-no-guess-due = Aucune partie n'attend un essai de ta part. Lances-en une sur un serveur avec `/codebreaker solo`.
refusal-no-code-due = Aucune partie n'attend un code de ta part. Lances-en une sur un serveur avec `/codebreaker duel`.
refusal-typed-in-lobby = La partie de la table { $number } n'a pas encore commencé. L'hôte doit appuyer sur **{ button-start }**.
refusal-typed-invited = On t'invite à la table { $number }, où la partie n'a pas encore commencé. Appuie sur **{ button-join }** pour y jouer.
refusal-typed-while-paused = La table { $number } est en pause. Appuie sur **{ button-resume }** pour continuer.
refusal-guess-too-early = Ton adversaire choisit encore le code à la table { $number }. Tu pourras jouer dès qu'il sera prêt.
refusal-code-comes-first = À la table { $number }, c'est à toi de créer le code, pas de le chercher. Tape-le avec `/codebreaker secret`.
refusal-guess-by-maker = Tu as créé le code à la table { $number } : dans cette manche, c'est ton adversaire qui cherche.
refusal-code-already-set = Ton code à la table { $number } est déjà créé et ne peut plus changer. À ton adversaire de le trouver.
refusal-secret-out-of-turn = Ce n'est pas à toi de créer un code à la table { $number }. Ton adversaire en choisit un, que tu devras trouver.
refusal-secret-by-breaker = À la table { $number }, c'est à toi de chercher le code, pas d'en créer un. Tape ton essai avec `/codebreaker guess`.
