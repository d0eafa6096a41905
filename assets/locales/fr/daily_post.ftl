## The daily post. A phone's notification shows its first line.

post-ready = **Le code et la donne du { $day } sont prêts !**
post-yesterday = Hier
post-board = Comment **{ $name }** a gagné hier :
post-unplayed = Personne n'a joué le code du jour hier.
post-no-podium = Personne n'est monté sur le podium.
post-more-tied = … et d'autres à la même place.
post-week = La semaine dernière
post-codes =
    { $count ->
        [one] { $count } code
       *[other] { $count } codes
    }
post-streak =
    🔥 Série du serveur : { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
board-by-skill = À lignes égales, le meilleur jeu l'emporte (voir « { button-review } »)

## Its page in /settings

button-daily-post = Message du jour
post-title = Le message du jour
post-about = Un message par jour, avec des boutons pour le code et la donne du jour : le podium de la veille avec le plateau gagnant, la série du serveur et, le lundi, le classement de la semaine. Il se met en pause après une semaine sans que personne y joue.
post-channel = Salon
post-no-channel = Aucun salon
post-role = Rôle à mentionner
post-no-role = Aucun rôle
post-hour = Heure
post-at = { $hour } h
post-off = Il est **désactivé**. Choisis un salon pour l'activer.
post-on = Il est **activé**, dans { $channel }.
# $when reads as "dans 5 heures".
post-next = Prochain message : { $when }
post-rests = Il est en pause jusqu'à ce que quelqu'un joue le code ou la donne du jour.
post-lacks = Je ne peux pas y écrire. Un admin doit m'accorder { $permissions } dans ce salon.
post-cannot-mention = Je n'ai pas le droit de mentionner { $role }, donc le message s'en passe. Permets à tout le monde de mentionner ce rôle, ou permets-moi de mentionner tous les rôles dans ce salon.
button-post-off = Désactiver
button-post-no-role = Sans mention

refusal-post-channel = Ce n'est pas un salon textuel de ce serveur. Refais ton choix.
refusal-post-role = Ce rôle n'est pas sur ce serveur. Refais ton choix.
refusal-post-everyone = Je ne mentionne pas tout le monde chaque jour. Choisis un rôle que chacun est libre de prendre.
refusal-post-without-bot = Je ne suis pas membre de ce serveur, donc je ne peux pas y écrire. Un admin doit d'abord m'inviter.
