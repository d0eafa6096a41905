## Planning a tournament. $date reads as "vendredi 15 janvier 2027 20:00", and $when as "dans une heure".

about-tournament-starts = Quand il commence, à l'heure du serveur, comme vendredi 20h (par défaut : bientôt)
about-tournament-repeat = Avec « Gérer le serveur » : répète-le chaque semaine à cette heure
about-tournament-short = Au Tokken : deux pions déjà rentrés, moitié moins de temps (par défaut : oui, sauf tranquille)
option-starts = début
option-repeat = répéter
moment = { $weekday } { day-of-month } { $month }, { $time }
start-is-unclear = Que veux-tu dire par « { $typed } » ?
start-is-past = « { $typed } », c'est déjà passé. Veux-tu dire un jour plus lointain ?
start-is-skipped = On change d'heure cette nuit-là : « { $typed } » n'existe peut-être pas. Quelle heure choisis-tu ?
start-in-utc = Ce serveur n'a pas de fuseau horaire : je lis donc l'heure en UTC. Si c'est faux, fais régler `/settings { option-time-zone }`, annule ce tournoi et recrée-le.
sign-up-opened = Les inscriptions sont ouvertes, pour le { $date }.

## Until it starts

planned-ready = Le tournoi commence tout seul { $when }.
planned-needs-more =
    { $count ->
        [one] Le tournoi commence { $when }, et il manque une personne.
       *[other] Le tournoi commence { $when }, et il manque { $count } personnes.
    }
planned-reminder = J'envoie un rappel peu avant.
start-early = **Lancer maintenant ?** Il est prévu le { $date } : tout le monde n'est peut-être pas là.
start-was-put-off = Reporté, car j'étais hors ligne.
notice-start =
    { $count ->
        [one] ⏰ { $tournament } : début dans { $count } minute.
       *[other] ⏰ { $tournament } : début dans { $count } minutes.
    }
notice-put-off = ⏰ { $tournament } : j'étais hors ligne, et le début est donc reporté au { $date }.

## Every week

tournament-weekly = chaque semaine
weekly-cancel-about = **{ button-cancel-this-one }** n'annule que ce tournoi, et ouvre les inscriptions au suivant.
weekly-stop-about = **{ button-stop-weekly }** maintient ce tournoi, qui sera le dernier.
weekly-stopped = Il ne se répète plus. Celui-ci a bien lieu, sauf s'il est annulé avec `/tournament cancel`.
weekly-last = Il ne se répète plus chaque semaine.
weekly-rests = Ce tournoi hebdomadaire est en pause jusqu'à ce que quelqu'un qui peut gérer le serveur appuie sur **{ button-wake }**.
weekly-rests-lapsed = Cela fait deux fois de suite. { weekly-rests }
button-cancel-this-one = Annuler celui-ci
button-stop-weekly = Ne plus répéter
button-wake = Reprendre la répétition

## Refusals

refusal-unreadable-start = Je ne reconnais pas de jour et d'heure dans « { $typed } ». Choisis une suggestion, ou tape par exemple `vendredi 20h` ou `14 janvier 19h30`.
refusal-start-too-far = Un tournoi peut commencer au plus tard dans deux mois. Choisis un jour plus proche.
refusal-start-question-gone = Cette question a déjà sa réponse, ou est trop ancienne. Utilise à nouveau `/tournament create`.
refusal-repeat-needs-start = Un tournoi hebdomadaire a besoin d'un jour et d'une heure. Indique-les dans `{ option-starts }`, comme `vendredi 20h`.
refusal-weekly-needs-manager = Il faut la permission « Gérer le serveur » pour rendre un tournoi hebdomadaire. Sans `{ option-repeat }`, tout le monde peut en organiser un.
refusal-weekly-moderators-only = Pour un tournoi hebdomadaire, c'est réservé à qui peut gérer le serveur ou les messages.
refusal-not-weekly = Celui-ci est terminé, ou ne se répète plus. S'il y en a un plus récent, `/tournament cancel` permet de l'arrêter.
refusal-not-resting = La répétition de ce tournoi a déjà repris. `/tournament standings` montre ses inscriptions.
