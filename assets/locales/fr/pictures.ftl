## Words in pictures. Room is tight: a line that is too long shrinks a little, then is cut short,
## which fails a test in tests/render.

# A player's or a team's name.
picture-wins = { $name } gagne
picture-draw = Égalité
picture-unfinished = Partie inachevée

## The Codebreaker board

# Stands in for a name that the font can't draw.
picture-player = Joueur { $number }
picture-code = Code
picture-guess = Essai
# Heads the pins that each peg of a guess earns.
picture-earns = Réponse
picture-black-pin = bonne couleur, bien placée
picture-white-pin = bonne couleur, mal placée
picture-round = Manche { $round } sur { $rounds }
picture-maker = créateur
picture-breaker = décodeur
picture-resigned = forfait
picture-fewest-wins = Le plus bas gagne

# These three stand under their number, which is drawn large.
picture-rows-left =
    { $count ->
        [one] ligne restante
       *[other] lignes restantes
    }
picture-rows-to-break =
    { $count ->
        [one] ligne pour trouver
       *[other] lignes pour trouver
    }
picture-rows-unbroken =
    { $count ->
        [one] ligne, sans trouver
       *[other] lignes, sans trouver
    }

## The Codebreaker result

picture-broken-in =
    { $count ->
        [one] Trouvé en { $count } ligne
       *[other] Trouvé en { $count } lignes
    }
picture-unbroken = Non trouvé
picture-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
picture-solo-detail = { $name } · { $mode } · { $colours } couleurs
picture-duel-detail = { $mode } · le plus petit score gagne
picture-name-resigned = Forfait de { $name }

## Tokken

# The dealer's mark, where one letter fits.
picture-dealer-letter = D
picture-to-play = joue
picture-choosing = choisit
picture-winner = victoire
picture-home = Pions rentrés
picture-captures = Prises
picture-first-home = Ses quatre pions sont rentrés les premiers

## What a card does, in about 10 letters

picture-card-forward = +{ $steps }
picture-card-enter = sort
picture-card-backward = recule { $steps }
picture-card-split = partage { $steps }
picture-card-swap = échange
picture-card-joker = au choix
# These stand on a line of their own, under the first.
picture-card-or = ou { $other }
picture-card-sweeps = balaie
picture-card-most-pawns = ≤ { $most } pions
picture-card-any-pawn = tout pion
picture-card-own-pawn = ton pion

## The table of cards: up to three lines of about 30 letters

picture-effect-enter = Sors un pion du nid, et rien d'autre
picture-effect-enter-or-go = Sors un pion du nid, ou avance de { $steps }
picture-effect-enter-or-either = Sors un pion du nid, ou avance de { $steps } ou de { $other }
picture-effect-forward = Avance de { $steps }
picture-effect-any-pawn = Avance de { $steps } ton pion, ou tout autre sur la piste
picture-effect-swap = Échange sur la piste deux pions de couleurs différentes
picture-effect-swap-own = Échange sur la piste ton pion et celui d'une autre couleur
picture-effect-backward = Recule de { $steps }, sans jamais avancer
picture-effect-both-ways = Recule de { $steps }, ou avance de { $steps }
picture-effect-split = Avance de { $steps }, à répartir entre tes pions
picture-effect-split-few = Avance de { $steps }, à répartir entre { $most } pions au plus
# These three follow one of the sentences above, after a full stop.
picture-effect-sweeps = Tout pion dépassé est pris
picture-effect-safe-stay = Pas de pion protégé
picture-effect-safe-freed = Pas le pion protégé d'un autre
picture-effect-number = Avance d'autant de cases
picture-effect-joker = La carte de ton choix

## Pictures of the rules

picture-nest = Nid
picture-start = Départ
picture-gate = Porte
picture-start-and-gate = Départ et porte
picture-home-lane = Maison
picture-four-from-start = Un 4 ramène un pion de sa case de départ à sa porte, à un pas de la maison.
picture-four-back-from-start = Un 4 en arrière mène un pion de sa case de départ à sa porte, à un pas de la maison.
picture-four-near-home = Un 4 en arrière depuis la case de départ laisse un pion à { $steps } pas seulement de la maison.
picture-queue = Un 3 passe : R2 se range derrière R1.
picture-no-jumping = Un 5 sauterait R1. C'est interdit dans la maison.
picture-no-jumping-laps = Un 5 sauterait R1 dans la maison : R2 ne peut que refaire un tour.
picture-queue-filled = Un 5 passe : R2 s'arrête juste derrière R1.
picture-no-gap = Un 3 laisserait un trou. La maison se remplit par le fond.
picture-no-gap-laps = Un 3 laisserait un trou dans la maison : R2 ne peut que refaire un tour.

## Charts

picture-rating = Cote
picture-rating-now = Actuelle : { $rating }
picture-earlier = avant
picture-latest = dernière partie
picture-rows-title = Lignes par code
picture-rows-used = Lignes jouées
picture-codes =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }
