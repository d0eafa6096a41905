## /moderate. $name is the member whom it concerns.

about-moderate = Exclus un membre, annule un résultat ou retire quelqu'un des classements
about-moderate-bar = Retire un membre de ses tables et interdis-lui les autres sur ce serveur
about-moderate-unbar = Laisse rejouer un membre exclu
about-moderate-void = Annule tout ce qu'une partie, un code ou une donne du jour a rapporté
about-moderate-unrank = Retire un membre des classements, ou remets-le
about-member = Le membre concerné
about-void-member = Choisis parmi les parties de ce membre
about-void-table = Le numéro de la table, si tu le connais
option-member = membre
option-table = table

moderate-ask-bar = Exclure { $name } des tables de ce serveur ? Jusqu'à `/moderate unbar`, ce membre ne pourra ni en ouvrir, ni en rejoindre, ni être invité, ni jouer le code ou la donne du jour, ni avoir de titre de tournoi.
bar-open-tables =
    { $count ->
        [one] Il est retiré de sa table en cours, et c'est définitif.
       *[other] Il est retiré de ses { $count } tables en cours, et c'est définitif.
    } Celles qu'il a ouvertes sans les lancer ferment, et une partie commencée se passe comme s'il l'avait quittée.
bar-open-tournaments = Ce membre est retiré des tournois de ce serveur, et les inscriptions qu'il a ouvertes ferment. C'est définitif.
moderate-ask-unbar = Laisser { $name } rejouer sur ce serveur ?
moderate-ask-unrank = Retirer { $name } de tous les classements de ce serveur, saisons closes, titres de tournoi et message du jour compris ? Ce membre peut toujours jouer, et ses résultats sont gardés. `/moderate unrank` l'y remet.
moderate-ask-rerank = { $name } ne figure plus aux classements. L'y remettre, avec tous ses résultats ?
moderate-is-public = Je dirai dans ce salon que c'est ta décision.
button-leave-as-is = Ne rien changer
button-bar = Exclure
button-unbar = Lever l'exclusion
button-unrank = Retirer des classements
button-rerank = Remettre aux classements

bar-done = 🛡️ { $moderator } a exclu { $name } des tables de ce serveur.
unbar-done = 🛡️ { $moderator } a levé l'exclusion de { $name }, qui peut rejouer.
unrank-done = 🛡️ { $moderator } a retiré { $name } des classements.
rerank-done = 🛡️ { $moderator } a remis { $name } aux classements.
board-absent-unranked = hors classement, sur décision de la modération

void-choose = Quel résultat annuler ? Les plus récents sont en tête, et je demande confirmation avant tout changement.
void-none = Il n'y a ici aucun résultat qui compte encore. Tu peux aussi donner le numéro d'une table.
void-placeholder = Choisis une partie
void-won = victoire de { $names }
void-no-winner = sans vainqueur humain
void-question = Annuler ce résultat ? Tout ce qu'il a rapporté à ses joueurs est repris : victoires, défaites, cote, séries et stats. C'est définitif.
void-ratings-note = Les parties suivantes sont recalculées sans ce résultat, donc la cote d'autres personnes peut aussi changer.
void-daily-note = Cela ne donne pas de seconde tentative ce jour-là.
void-done = 🛡️ { $moderator } a annulé ce résultat, qui ne compte donc plus.
void-tournament-note = Les deux camps en perdent les points de tournoi, ce qui peut changer le podium.
record-void = La modération a annulé ce résultat, qui ne compte donc plus.
void-mark = résultat annulé
button-void = Annuler le résultat
button-newer = Plus récents
button-older = Plus anciens

refusal-needs-moderator = Pour modérer, il te faut « Gérer les messages », dans ce salon et par l'un de tes rôles.
refusal-roles-unknown = Je ne vois pas tes rôles, donc je ne sais pas si tu modères tout le serveur. Un admin peut le faire.
refusal-moderate-bot = C'est un bot Discord, qui ne peut pas jouer. Choisis une personne.
refusal-barred = La modération t'a interdit les tables de ce serveur. Demande-lui de lever cette exclusion.
refusal-guest-barred = { $name } n'a plus accès aux tables de ce serveur. Ouvre une table sans ce membre.
refusal-already-barred = { $name } fait déjà l'objet d'une exclusion. `/moderate unbar` la lève.
refusal-not-barred = { $name } ne fait l'objet d'aucune exclusion sur ce serveur.
refusal-already-unranked = { $name } est déjà hors classement. `/moderate unrank` l'y remet.
refusal-not-unranked = { $name } est déjà de retour aux classements.
refusal-void-unknown = Ce serveur n'a pas de table { $number }. Pour choisir dans une liste, relance la commande sans numéro.
refusal-void-not-over = La table { $number } n'a pas fini, donc elle n'a encore rien rapporté. Attends son résultat pour l'annuler.
refusal-void-no-result = La table { $number } n'a compté pour personne, donc il n'y a rien à reprendre.
refusal-already-void = Le résultat de la table { $number } est déjà annulé.
refusal-void-other-member = { $name } n'a pas joué à la table { $number }. Donne seulement le membre, ou seulement le numéro.
refusal-share-void = La modération a annulé cette tentative, donc elle ne peut pas être partagée.
