## Tokken's table and panel. $name is a player; $pawn and $other are labels, such as R2.

form-pairs-4 = 2 contre 2
form-pairs-6 = 3 équipes de 2
form-threes = 3 contre 3
form-alone-2 = 1 contre 1
form-alone-3 = à 3, chacun pour soi
form-alone-4 = à 4, chacun pour soi
form-alone-5 = à 5, chacun pour soi
form-alone-6 = à 6, chacun pour soi
summary-changes = { $count } règles maison
summary-off =
    { $switch ->
        [no_exchange] Avec carte à passer
       *[other] sans « { $name } »
    }
explain-pairs-4 = Deux équipes jouent leurs cartes pour rentrer leurs pions au plus vite. Les partenaires sont face à face.
explain-pairs-6 = Trois équipes jouent leurs cartes pour rentrer leurs pions au plus vite. Les partenaires sont face à face.
explain-threes = Deux équipes de trois jouent leurs cartes pour rentrer leurs pions au plus vite. Elles alternent autour de la table.
explain-alone = Chacun joue pour soi, et le premier à rentrer ses quatre pions gagne.
house-queen-enters = Sortie à la Dame
house-safe-start = Départ protégé
house-jack-needs-own = Valet strict
house-fill-home = Maison sans trou
house-no-jokers = Sans jokers
house-short = Partie courte

button-my-hand = Ma main
button-cards-played = Cartes jouées
button-earlier-moves = Coups précédents
button-earlier = Avant
button-later = Après
button-play-and-auto = Jouer et activer le jeu auto
waiting-turn = C'est à { $name } de jouer
waiting-exchange =
    { $count ->
        [one] { $names } choisit une carte à passer
       *[other] { $names } choisissent une carte à passer
    }
event-dealt = 🃏 Nouvelle manche : { $count } cartes chacun.
event-discarded = { $name } ne peut pas jouer, et passe la manche.
event-discarded-open = { $name } ne peut pas jouer, et jette { $cards }.
event-played = { $name } joue { $card } : { $move }.
event-auto-played = { $name } joue { $card } en jeu auto : { $move }.
event-played-for = L'ordinateur joue { $card } pour { $name } : { $move }.
captured-reader = ton pion { $pawn }
captured-mover = son propre pion { $pawn }
captured-teammate = { $pawn } à son partenaire { $name }
captured-rival = { $pawn } à { $name }
captured-at-start = { $pawn } (sur sa case de départ)
captured-from-home =
    { $steps ->
        [one] { $pawn } (à 1 case de la maison)
       *[other] { $pawn } (à { $steps } cases de la maison)
    }
story-earlier = Il s'est passé d'autres choses avant. Appuie sur **{ button-earlier-moves }** pour les lire.
story-earlier-hits =
    { $count ->
        [one] **Un de ces coups a touché ton équipe.**
       *[other] **{ $count } de ces coups ont touché ton équipe.**
    }
story-earlier-hits-alone =
    { $count ->
        [one] **Un de ces coups a touché tes pions.**
       *[other] **{ $count } de ces coups ont touché tes pions.**
    }
story-title = Depuis ta dernière décision
story-part = Page { $number } sur { $count }
story-none = Personne n'a joué depuis ta dernière décision.
played-title = Cartes jouées depuis le mélange
played-hand = C'est la manche { $number } sur { $count } de ce mélange.
played-none = Aucune carte n'a encore été jouée.
played-rank = **{ $rank }** : { $count } sur { $total }
played-face-down = Les mains jetées restent face cachée, et ne sont donc pas comptées.
played-face-up = Les mains jetées sont face visible, et sont donc comptées aussi.
joker-as = Joker ({ $rank })
verdict-team = { $names } gagnent
verdict-alone = { $names } gagne

## Moves. They are also buttons, where about 34 letters fit a phone.

move-out = { $pawn } sort
move-back = { $pawn } recule de { $steps }
move-forward = { $pawn } avance de { $steps }
move-out-short = { $pawn } sort
move-home = { $pawn } rentre en { $steps }
move-past = { $pawn } +{ $steps }, refait un tour
move-swap = { $pawn } s'échange avec { $other }
move-captures = { $move }, prend { $other }
victim-own = ton pion { $pawn }
victim-partner = ton allié { $pawn }
# $steps is how much nearer to home the swap brings $pawn, such as +12 or −30.
offer-swap = Échanger { $pawn } ({ $steps }) avec { $other }

## What the panel asks. $own is the colour that the player moves.

ask-give = Tu joues { $own }. **Choisis une carte à passer** à { $name }
ask-card = **Choisis une carte** pour { $own }
ask-card-or-move = **Choisis un coup** pour { $own }, ou une carte pour voir ses coups
ask-whole-move = **Choisis un coup** pour { $own }
ask-only-move = **Tu n'as qu'un coup.** Joue-le pour { $own }
only-card = Une seule carte est jouable : { $card }.
auto-play-offer = Avec le jeu auto, je joue pour toi quand tu n'as qu'un seul coup. `/settings` permet de le désactiver.
ask-rank = **Quelle carte ton Joker remplace-t-il ?**
ask-colour = **À qui est le pion** que ton { $card } fait avancer ?
# $card may be "Dame", so neither "ton" nor "ta" can stand before it.
ask-move = **Choisis ton coup** ({ $card })
ask-split =
    { $count ->
        [one] **Il reste { $count } case.** Pour quel pion ?
       *[other] **{ $count } cases à répartir.** Qui avance, et de combien ?
    }
ask-first-to-swap = **Choisis le premier pion** à échanger
ask-second-to-swap = **Choisis ton échange**
split-so-far = Jusqu'ici : { $moves }.
playing-for = Tes pions sont rentrés, alors tu joues pour { $name }.
exchange-giving = Tu passes { $card } à { $name }.
exchange-done = Tu as passé { $gave } et reçu { $got }.
exchange-giving-inherited = Le choix de passer { $card } à { $name } date d'avant ton arrivée.
exchange-done-inherited = Le choix de passer { $gave } date d'avant ton arrivée. Carte reçue : { $got }.
exchange-giving-for = L'ordinateur passe { $card } à { $name } pour toi.
exchange-done-for = L'ordinateur a passé { $gave } pour toi, et tu as reçu { $got }.
discarded-none-out = **Aucun coup possible** : il faut { $cards } pour sortir. Ces cartes sont donc jetées.
entering-card =
    { $rank ->
        [Q] une { card-name }
       *[other] un { card-name }
    }
discarded-stuck = **Aucun coup possible** avec ces cartes : elles sont donc jetées.
discarded-inherited = **Aucun coup n'était possible à cette place**, donc ces cartes sont jetées. Tu joues à la prochaine manche.
discarded-next = Tu rejoues à la prochaine manche.
discarded-before = **À la manche précédente, tu as dû passer**, faute de coup avec { $cards }.
discarded-earlier = **Tu as dû passer**, faute de coup avec { $cards }.
discarded-needed = Il faut { $cards } pour sortir.
advice-give = L'expert passerait **{ $card }**.
advice-play = L'expert jouerait **{ $card }** : { $move }.

## Alt text

alt-track = Plateau de { $game }. La piste va de la case 0 à { $last } ; un pion rentre après sa porte. { $dealer } donne.
alt-gate-is-start = Un pion qui vient de sortir ne peut pas rentrer.
alt-seat = { $colour } ({ $team }, départ { $start }, porte { $gate }) : { $pawns }.
alt-seat-alone = { $colour } (départ { $start }, porte { $gate }) : { $pawns }.
alt-nest = nid
alt-home = maison { $number }
alt-safe = { $square } protégé
alt-fresh = { $square } juste sorti
alt-hand = Tes cartes : { $cards }
alt-result-seat = { $name } ({ $colour }) : pions rentrés { $home }, prises { $captures }.
