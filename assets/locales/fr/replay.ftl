## /replay

about-replay = Revois coup par coup une partie finie : une des tiennes, ou une de ce salon

replay-choose = Quelle partie veux-tu revoir ?
replay-placeholder = Choisis une partie
replay-none = Tu n'as encore fini aucune partie sur ce serveur, et ce salon n'en a pas non plus. Lances-en une avec `/help`.
replay-title = Revoir : { $game }
replay-step = étape { $number } sur { $count }
# A part of a match. It also labels the buttons that jump there.
replay-chapter =
    { $game ->
       *[other] Manche { $number }
    }
replay-start = La partie commence.
replay-shared-by = Partagé par { $name }

# The first four share a row.
replay-button-first = Début
replay-button-back = Préc.
replay-button-next = Suiv.
replay-button-last = Fin
replay-button-list = Autres parties

refusal-replay-cannot-post = Tu ne peux pas écrire dans ce salon, donc je ne peux rien y partager pour toi.
