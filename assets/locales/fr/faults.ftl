answer-lost = Ma réponse n'est pas passée sur Discord. `/table list` te dit où en sont tes tables.
answer-refused = Je ne peux pas répondre dans ce salon. { $cause }
broken-match = Désolé, je n'arrive plus à lire cette partie. Ses joueurs peuvent la fermer avec `/table leave`, ou la modération avec `/table end`. Personne n'y perd rien.
broken-match-closed = Cette partie était devenue illisible, et a été fermée sans résultat.
