## Reactions

button-react = Réagir
reactions-ask = **Choisis une réaction.** Elle s'affiche sur la table, sans notifier personne.
reaction-sent = Envoyé : { $reaction }
reaction-spectator = { $name } (dans le public)

reaction-bravo = Bien joué !
reaction-ouch = Aïe !
reaction-sorry = Pardon !
reaction-laugh = Ha ha !
reaction-thanks = Merci !
reaction-luck = Bonne chance !

refusal-no-reactions = Cette table n'accepte pas de réactions pour l'instant.
refusal-own-reactions-off = Tu as désactivé les réactions. `/settings` permet de les réactiver.
refusal-reaction-too-soon = Tu peux réagir une fois toutes les { $seconds } secondes. Réessaie bientôt.
refusal-reactions-crowded = Cette table vient de recevoir beaucoup de réactions. Réessaie dans { $seconds } secondes.
refusal-reactions-await-move = Tu pourras réagir de nouveau après le prochain coup.
