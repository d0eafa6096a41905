## /tournament

about-tournament = Organise, suis ou quitte un tournoi
about-tournament-create = Ouvre les inscriptions à un tournoi dans ce salon
about-tournament-standings = Le classement et les tables de la ronde, rien que pour toi
about-tournament-leave = Retire-toi d'un tournoi
about-tournament-cancel = Annule un tournoi ou arrête sa répétition, si tu l'organises ou peux gérer les messages
about-tournament-game = Le Codebreaker se joue en individuel, le Tokken en équipes de deux
about-tournament-name = Le nom du tournoi
about-tournament-rounds = Nombre de rondes (par défaut : 3 à 6, selon les inscriptions)
about-tournament-pace = En direct ou en douceur sur une journée, ou tranquille sur plusieurs semaines
about-tournament-preset = Pour le Tokken : quel jeu de la famille (par défaut : les règles du serveur)
about-tournament-minutes = Quand s'arrête une ronde (par défaut : assez tard pour neuf parties sur dix)
option-name = nom
option-minutes = minutes
which-tournament = De quel tournoi s'agit-il ?

## Its name and its terms

tournament-word = Tournoi
tournament-unnamed = Tournoi de { $game }
tournament-number = tournoi { $number }
tournament-each-match = Chaque partie : { $rules }
tournament-named = 🏆 { $name } (#{ $number })
tournament-entrant = Nº { $number }
tournament-more = et { $count } de plus
tournament-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
tournament-live =
    { $count ->
        [one] Avec ces inscriptions, il y a une ronde de { $minutes } minutes au plus.
       *[other] Avec ces inscriptions, il y a { $count } rondes de { $minutes } minutes au plus.
    }
tournament-relaxed =
    { $count ->
        [one] Avec ces inscriptions, il y a une ronde de { $days } jours au plus, à un jour par tour.
       *[other] Avec ces inscriptions, il y a { $count } rondes de { $days } jours au plus, à un jour par tour.
    }
tournament-takes = En tout, il faut compter environ **{ $usual }**, et { $most } au plus.
tournament-takes-at-most = En tout, il faut compter **{ $most }** au plus.
length-hours =
    { $minutes ->
        [0] { $hours } h
       *[other] { $hours } h { $minutes } min
    }
tournament-in-pairs = On joue en équipes de deux. Choisis ton partenaire ci-dessous, ou appuie sur **{ button-join }** et le sort t'en donne un. S'il reste une personne seule, elle joue avec un ordinateur.
tournament-terms = { $name } : le règlement
tournament-terms-pairing = Tu affrontes des adversaires au score proche du tien, et si possible jamais deux fois les mêmes. Personne n'est exempt deux fois. La ronde suivante commence { $minutes } minutes après le dernier résultat, et je t'appelle à ta table.
tournament-scoring-codebreaker = Une victoire vaut 2 points, et un match nul 1. Une exemption ou le forfait de l'adversaire vaut une victoire. Un duel interrompu est perdu par le dernier décodeur s'il ne peut plus égaliser. Sinon il est nul, sauf défaite au temps.
tournament-scoring-tokken = Chaque pion à la maison vaut 2 points, et la victoire 10 de plus. Une partie interrompue ne donne pas de bonus. Une exemption ou le forfait des adversaires vaut 26 points, et ton propre forfait 0. Si tu abandonnes, tu gardes les points de tes pions et tes adversaires ont 26 points.
tournament-terms-stalling = Si une partie est interrompue, le camp qui a pris plus des deux tiers du temps de réflexion la perd.
tournament-terms-ties = Les ex æquo sont départagés par les points des adversaires rencontrés, puis par ceux des adversaires battus. Une ronde que tu n'as pas jouée compte comme un adversaire avec tes propres points, et les rondes d'un adversaire après son départ comptent comme des nuls.
tournament-terms-titles = Pour un titre, il faut avoir joué, sans être exclu ni retiré des classements.
tournament-terms-earlier = Ce tournoi s'est terminé sous d'anciennes règles pour les points, le départage et les titres, et son résultat reste acquis.
tournament-terms-late = On peut rejoindre le tournoi jusqu'à la moitié des rondes, sans points pour celles qu'on a manquées.
tournament-terms-absence = Il n'y a ni pause ni revanche. Si tout ton camp est absent à la fin d'une partie, tu sautes les rondes suivantes jusqu'à ce que tu appuies sur **{ button-back-in }** sous le classement.

## The sign-up. $when reads as "dans une heure".

tournament-nobody-yet = *Aucune inscription pour l'instant.*
tournament-signed-up =
    { $count ->
        [one] Une inscription :
       *[other] { $count } inscriptions :
    }
tournament-waiting-mark = ⏳ attend la réponse d'un partenaire
tournament-any-moderator = la modération
tournament-ready = Le tournoi commence quand { $organiser } appuie sur **{ button-start }**, ou sinon tout seul { $when }.
tournament-needs-more =
    { $count ->
        [one] Il manque une personne. Ensuite, { $organiser } appuie sur **{ button-start }**, ou le tournoi commence tout seul { $when }.
       *[other] Il manque { $count } personnes. Ensuite, { $organiser } appuie sur **{ button-start }**, ou le tournoi commence tout seul { $when }.
    }
tournament-pick-partner = Rejoindre avec un partenaire
button-wait-longer = Retarder
button-accept = Accepter
button-join-alone = Rejoindre sans partenaire
partner-play-with = Jouer avec { $name }
you-have-entered = Ton inscription est faite. Je t'appelle dès que ta première table est prête.
you-stepped-out = Ton inscription est retirée.
partner-request = { $mention }, { $name } aimerait faire équipe avec toi : { $tournament }.
partner-choice =
    { $count ->
        [one] { $names } aimerait faire équipe avec toi.
       *[other] { $names } aimeraient chacun faire équipe avec toi.
    }
partner-found = 🤝 { $names } font équipe : { $tournament }.
partner-declined = C'est non, et { $name } reste donc sans partenaire : { $tournament }.
start-unanswered =
    { $count ->
        [one] **Lancer sans attendre ?** Une personne attend la réponse d'un partenaire, et en recevrait un par tirage au sort.
       *[other] **Lancer sans attendre ?** { $count } personnes attendent la réponse d'un partenaire, et en recevraient un par tirage au sort.
    }
tournament-begun = Le tournoi a commencé.
button-never-mind = Ne rien changer

## The standings

round-of = Ronde { $round } sur { $rounds }
standings-final = Classement final
standings-legend = Entre parenthèses : les points des adversaires, premier départage
standings-absent = absence
standings-withdrew = retrait
standings-partner-withdrew = retrait de { $name }
standings-copy = Cette copie n'est pas tenue à jour, mais l'original l'est : { $link }
picture-tournament-points = Points
picture-tournament-rivals = Départage
alt-standings = Classement, avec les points : { $lines }
pairing-versus = contre
pairing-bye-word = exemption
pairing-bye =
    { $count ->
        [one] { $name } · exemption, { $count } point
       *[other] { $name } · exemption, { $count } points
    }
pairing-stopped = interrompue
pairing-stalled = interrompue, et perdue au temps
pairing-no-show = forfait
pairing-unplayed = n'a pas pu se jouer
pairing-void = ne compte pas
tournament-drawing = Le tirage de la première ronde est en cours.
tournament-playing =
    { $count ->
        [one] ⏳ Une table joue. La ronde s'arrête au plus tard { $when }.
       *[other] ⏳ { $count } tables jouent. La ronde s'arrête au plus tard { $when }.
    }
tournament-break = ☕ La ronde { $round } commence { $when }.
tournament-finished-early =
    { $count ->
        [one] Ce tournoi s'achève après une ronde, faute de nouvelle rencontre possible.
       *[other] Ce tournoi s'achève après { $count } rondes, faute de nouvelle rencontre possible.
    }
tournament-cancelled-by = { $name } a annulé ce tournoi.
tournament-stage-sign-up = Ce tournoi n'a pas encore commencé.
tournament-stage-finished = Ce tournoi est terminé.
tournament-stage-cancelled = Ce tournoi a été annulé.
tournament-stage-lapsed = Ce tournoi est fermé, faute d'inscriptions suffisantes.
tournament-stage-unshown = Ce tournoi est fermé, car je n'ai pas pu afficher ses tables.
late-entry = Tu peux encore rejoindre le tournoi, sans points pour les rondes manquées.
late-entrants = À partir de la ronde { $round } : { $names }
you-enter-late = Tu es dans le tirage de la ronde { $round }.
button-standings = Classement
button-my-table = Ma table
button-full-list = Liste complète
button-withdraw = Me retirer
button-earlier-lines = Précédent
button-later-lines = Suivant
your-table = Ta table est ici : { $link }
you-sit-out = Tu n'étais plus là : tu sautes les rondes jusqu'à ce que tu appuies sur **{ button-back-in }**.
you-are-back = Te revoilà ! Tu es dans le tirage de la ronde { $round }.

## What a locked phone shows

alert-round = { $mentions } : la ronde { $round } commence et votre partie est prête. { $tournament } ({ $where })
notice-bye =
    { $count ->
        [one] { $mentions } : exemption pour la ronde { $round }, ce qui vaut { $count } point. { $tournament }
       *[other] { $mentions } : exemption pour la ronde { $round }, ce qui vaut { $count } points. { $tournament }
    }
notice-left-out = { $mentions } : pas de table à la ronde { $round }, pour cause d'absence. **{ button-back-in }** permet de jouer la suivante. { $tournament }
alert-podium = { $tournament } : c'est terminé. Sur le podium : { $mentions }

## The end

podium-title = { $tournament } : le podium
podium-field =
    { $rounds ->
        [one] { $count } en lice, une ronde
       *[other] { $count } en lice, { $rounds } rondes
    }
podium-empty = Personne n'a obtenu de titre.
podium-tie-break = Les ex æquo ont été départagés par les points des adversaires rencontrés, puis par ceux des adversaires battus.
podium-shared = Les ex æquo que rien ne départage partagent une place, et la suivante est sautée.
podium-no-record = Pas de titre pour { $names } : aucun coup dans une partie qui compte.
podium-no-standing = Pas de titre pour { $names }, par décision de la modération.
alt-podium = Le podium, avec les points : { $lines }
stats-titles = Titres en tournoi : { $counts }
stats-title-won = { $tournament }, { $entrants } en lice

## Leaving and cancelling

withdraw-question = **Te retirer de ce tournoi ?** Tu gardes tes points, mais tu ne pourras pas revenir. Si tu as une partie en cours, elle compte comme ta défaite.
withdraw-partner = Ton partenaire continue avec un ordinateur.
you-withdrew = Ton retrait est enregistré.
call-off-question = **Annuler ce tournoi ?** C'est définitif, et son message dira que c'est toi.
call-off-tables = Ses tables ferment sans résultat, et personne n'a de titre.
call-off-done = Le tournoi est annulé.
button-cancel-tournament = Annuler le tournoi

## At a tournament's table

table-round = 🏆 Tournoi, ronde { $round }
table-round-stops = s'arrête { $when }
table-points = 🏆 Points de tournoi
table-stalled = ⏱️ Défaite au temps, pour avoir pris plus des deux tiers du temps de réflexion : { $names }
table-absent =
    { $count ->
        [one] 💤 { $names } n'était plus là. Pour jouer une éventuelle ronde suivante, il faut appuyer sur **{ button-back-in }** sous le classement.
       *[other] 💤 { $names } n'étaient plus là. Pour jouer une éventuelle ronde suivante, il faut appuyer sur **{ button-back-in }** sous le classement.
    }
ended-round-over = Le temps de la ronde est écoulé : cette partie s'arrête. Cet arrêt ne change aucune cote.
ended-walkover = Cette partie s'arrête, car elle ne peut pas se jouer sans { $names }.
end-question-tournament = Pour le tournoi, la partie compte en l'état.
leave-table-only = Tu restes dans le tournoi, sauf si tu utilises `/tournament leave`.

## Refusals

refusal-no-such-tournament = Ce tournoi n'existe plus. `/tournament create` en ouvre un autre.
refusal-no-tournament = Je ne trouve pas de tournoi ici. Sur un serveur, `/tournament create` en ouvre un.
refusal-in-no-tournament = Tu ne participes ici à aucun tournoi ouvert. `/tournament standings` montre ce qui se joue.
refusal-tournament-limit = Ce serveur a déjà { $limit } tournois { $kind ->
        [weekly] hebdomadaires
        [planned] prévus
       *[open] ouverts
    }, et c'est le maximum. `/tournament standings` les montre.
refusal-organiser-limit = Tu organises déjà { $limit } tournois { $kind ->
        [planned] prévus
       *[open] ouverts
    } ici, et c'est le maximum. Termines-en un, ou utilise `/tournament cancel`.
refusal-minutes-when-relaxed = Une ronde tranquille dure des jours, pas des minutes. Retire `{ option-minutes }`, ou choisis le rythme « en direct » ou « en douceur ».
refusal-preset-is-for-tokken = L'option `{ option-preset }` choisit les règles du Tokken. Pour le Codebreaker, retire-la.
refusal-short-is-for-tokken = Seul le Tokken a une partie courte. Pour le Codebreaker, retire `{ option-short }`.
refusal-tournament-over = Ce tournoi est terminé. `/tournament create` en ouvre un autre.
refusal-tournament-started = Ce tournoi a déjà commencé. `/tournament standings` montre où il en est.
refusal-too-late-to-enter = Il est trop tard pour rejoindre ce tournoi : la moitié des rondes est jouée, ou la dernière a commencé. Tu peux quand même le suivre.
refusal-withdrew-for-good = Ton retrait de ce tournoi est définitif : tu ne peux pas t'y réinscrire.
refusal-partner-in-standings = { $name } figure déjà au classement de ce tournoi. Choisis quelqu'un d'autre, ou appuie sur **{ button-join }** et le sort décidera.
refusal-tournament-full = Ce tournoi est complet, avec { $limit } personnes. Tu peux quand même le suivre.
refusal-already-entered = Ton inscription est déjà faite. Je t'appelle dès que ta première table est prête.
refusal-already-playing = Tu joues déjà dans ce tournoi. **{ button-my-table }** montre où.
refusal-not-entered = Tu ne joues pas dans ce tournoi. On peut en rejoindre un jusqu'à la moitié de ses rondes, et le suivre ensuite.
refusal-too-few-entrants = Il faut { $needed } personnes pour lancer ce tournoi, et il en a { $count }. Attends que d'autres appuient sur **{ button-join }**.
refusal-organiser-only = C'est réservé à { $name }, qui l'organise, et à qui peut gérer les messages.
refusal-moderators-only = Plus personne n'organise ce tournoi : c'est réservé à qui peut gérer les messages.
refusal-entrant-cancels = Tu joues dans ce tournoi : tu ne peux plus l'annuler maintenant qu'il a commencé. Demande à quelqu'un qui peut gérer les messages et n'y joue pas, ou retire-toi avec `/tournament leave`.
refusal-former-entrant-cancels = Tu figures au classement de ce tournoi : tu ne peux pas l'annuler. Demande à quelqu'un qui peut gérer les messages et n'y joue pas, ou laisse-le aller à son terme.
refusal-entrant-stops = Tu figures au classement de ce tournoi, donc tu ne peux pas interrompre ses parties. Demande à quelqu'un qui peut gérer les messages et qui n'y joue pas.
refusal-no-longer-sign-up = Ces inscriptions ne peuvent pas rester ouvertes plus longtemps. Lance le tournoi, ou annule-le et ouvres-en un autre.
refusal-own-partner = Tu ne peux pas faire équipe avec toi-même. Choisis quelqu'un d'autre, ou appuie sur **{ button-join }** et le sort décidera.
refusal-bot-as-partner = { $name } est un bot et ne peut pas jouer. Choisis quelqu'un d'autre, ou appuie sur **{ button-join }** et le sort décidera.
refusal-you-have-a-partner = Tu joues déjà avec { $name }. Pour changer, appuie sur **{ button-leave }** et inscris-toi à nouveau.
refusal-has-a-partner = { $name } a déjà un partenaire. Choisis quelqu'un d'autre, ou appuie sur **{ button-join }** et le sort décidera.
refusal-already-asked = Tu as déjà demandé à { $name }, qui peut répondre par **{ button-accept }** ou en te choisissant.
refusal-not-asked = Cette demande n'est pas pour toi, ou ne tient plus. Tu peux choisir un partenaire sous les inscriptions.
refusal-partner-not-asked = { $name } ne reçoit pas d'invitations ici, et je ne peux donc pas lui demander. Si cette personne te choisit, tu pourras accepter.
refusal-partner-barred = { $name } n'a plus accès aux tables de ce serveur. Choisis quelqu'un d'autre, ou appuie sur **{ button-join }** et le sort décidera.
refusal-partner-limit = Tu peux demander un partenaire { $limit } fois par heure, et { $each } fois la même personne. Réessaie plus tard, ou appuie sur **{ button-join }**.
refusal-not-absent = Aucune absence n'est notée pour toi : il n'y a rien à faire. **{ button-my-table }** montre où tu joues.
refusal-no-round-left = La dernière ronde a commencé : il n'y en a plus d'autre à rejoindre.
refusal-no-agreed-end = Une partie de tournoi ne s'arrête pas d'un commun accord. Continue, ou abandonne avec `/table leave`.
