## What a lobby says of its host's choices

lobby-invited-only = 🔒 Sur invitation.
lobby-starts-itself = La revanche commence dès que tout le monde a accepté.
button-start-as = Jouer à { $number }, chacun pour soi
button-shorten = { house-short } : { $length }
length-minutes = { $count } minutes
length-days =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
length-brief = Dure environ **{ $length }**.
length-live = Une partie dure environ { $length }, et moins avec l'ordinateur.
length-relaxed = Une partie dure environ { $length } si chacun vient voir cinq fois par jour, et moins avec l'ordinateur.
lobby-changed = ⏳ **Les règles ont changé.** D'accord ? Appuie sur **{ button-join }**.
lobby-unrated = Ces règles ne comptent pas pour la cote.
explain-levels = L'ordinateur joue au niveau { $partner } dans l'équipe d'une personne, et au niveau { $level } ailleurs.
alert-invited-later = { $mention }, { $host } t'a envoyé une invitation pour { $game }, table { $number } : { $link }

refusal-rules-changed = Les règles ont changé. Lis-les sur la table, puis appuie sur **{ button-join }**.
refusal-company-changed = La table a changé depuis cette proposition. Regarde-la à nouveau, et fais-y ton choix.
refusal-invited-only = Cette table est réservée aux personnes que l'hôte invite. Tu peux regarder, ou ouvrir ta propre table.
refusal-you-were-removed = L'hôte t'a retiré ta place à cette table. Tu peux regarder, ou ouvrir ta propre table.
refusal-pairs-need-four-or-six = Pour des équipes de deux, il faut 4 ou 6 places. À { $seats }, chacun joue pour soi : n'indique pas `équipes`.
refusal-no-partner-alone = À cette table, chacun joue pour soi : tu n'as pas de partenaire. Invite cette personne avec `{ option-friend }`, ou joue en équipes à 4 ou à 6.

## The host's pages. A menu shows only what is picked, so each line has to make sense alone.

button-change-rules = Changer les règles
button-house-rules = Règles maison
button-players = Joueurs
button-readmit = Annuler les retraits
button-save-rules = Garder pour tout le serveur
host-applies = Chaque choix s'applique tout de suite.
host-others-rejoin = Les autres gardent leur place, et acceptent un changement en appuyant de nouveau sur { button-join }.
host-level-computer = Ordi : { $level }
host-level-rivals = Ordis adverses : { $level }
host-level-partners = Ordis partenaires : { $level }
host-level-same = Ordis partenaires : même niveau
host-preset-changed = Choisis un jeu de base
host-each-alone = chacun pour soi
host-cards = Ce que font les cartes
host-pawns = Plateau et pions
host-hands = La donne
host-full-game = Partie entière
host-switch = Activer ou désactiver une règle
host-turn-on = Activer : { $name }
host-turn-off = Désactiver : { $name }
host-unrated = Non classée, car l'un des deux décode plus souvent
host-unbroken-breaker = Non trouvé : points au décodeur
host-unbroken-maker = Non trouvé : points au créateur
host-anyone = Table ouverte à tous
host-invited-only = Sur invitation seulement
host-invite = Inviter quelqu'un
host-remove = Retirer quelqu'un
host-removed =
    { $count ->
        [one] Une personne a été retirée de la table, et ne peut revenir que si tu l'invites.
       *[other] { $count } personnes ont été retirées de la table, et ne peuvent revenir que si tu les invites.
    }
host-has-invited = Une place est réservée à { $name }.
host-has-removed = { $name } n'a plus de place ici.
host-has-readmitted = Les personnes retirées sont de nouveau traitées comme les autres.
host-has-saved = Enregistré. Les nouvelles tables de ce serveur partent de **{ $rules }**. Tu peux changer cela dans `/settings`.

refusal-too-few-seats = { $count } personnes ont une place ou une invitation, donc { $seats } places ne suffisent pas. Retire d'abord quelqu'un dans **{ button-players }**.
refusal-one-rule-at-a-time = Ce menu n'est plus à jour, donc rien n'a changé. Appuie sur **{ button-change-rules }** à la table, ou utilise `/settings` pour les règles du serveur.
refusal-guest-has-seat = { $name } a déjà une place ou une invitation ici.
refusal-guest-not-here = Choisis un membre de ce serveur, dans le salon de la table.
refusal-no-seat-for-guest = Aucune place n'est libre. Retire d'abord quelqu'un.
refusal-nobody-to-remove = Choisis quelqu'un d'autre qui a une place ou une invitation ici.
refusal-invitations-off-in-lobby = { $name } a désactivé les invitations. Tant que la table est ouverte à tous, cette personne peut appuyer sur **{ button-join }**, sauf si elle en a été retirée.

## A rematch and its series

rematch-has-begun = La revanche a commencé : { $link }
rematch-has-changed = Les règles de la revanche ont changé. Lis-les, puis appuie sur **{ button-join }** pour accepter : { $link }
series-score = Série : { $score }
series-new = Autres camps, donc nouvelle série.
series-side = { $names } **{ $wins }**
series-computers =
    { $count ->
        [one] l'ordi
       *[other] les ordis
    }
series-draws =
    { $count ->
        [one] { $count } nul
       *[other] { $count } nuls
    }
