## /settings

about-settings = Ta langue et tes tours, et les réglages du serveur si tu le gères
about-settings-time-zone = Avec « Gérer le serveur » : règle son fuseau horaire. Tape une ville, comme Paris
option-time-zone = fuseau_horaire
about-settings-quiet-hours = Quand les parties tranquilles ne te notifient pas, comme 23h-8h, ou non
about-settings-my-time-zone = Ton propre fuseau, pour tes heures calmes. Tape une ville, comme Paris
option-quiet-hours = heures_calmes
option-my-time-zone = mon_fuseau

# Each language's own name for itself, the same in every catalogue.
language-en = English
language-fr = Français
language-nl = Nederlands

settings-yours = Tes réglages
settings-language = Langue
settings-follow-discord = Comme Discord
settings-quiet = **Heures calmes : { $begin }–{ $end }**
settings-quiet-off = **Heures calmes : non**
settings-quiet-no-zone = dès que tu choisis un fuseau
settings-quiet-by-server = là où le serveur a choisi un fuseau
settings-quiet-about = Pour les parties tranquilles. À changer avec `/settings { option-quiet-hours }`, ou `{ option-my-time-zone }`.
settings-follow-server = Le fuseau du serveur
settings-dms-on = **Tours par MP : oui**
settings-dms-off = **Tours par MP : non**
settings-dms-closed = ⚠️ Tes MP étaient fermés à mon dernier essai. Autorise ceux de ce serveur, puis appuie sur **{ button-dms-again }**.
settings-auto-on = **Jeu auto : oui**
settings-auto-off = **Jeu auto : non**
settings-auto-relaxed = **Jeu auto : aux tables tranquilles**
settings-auto-about = Au Tokken, je joue pour toi quand tu n'as qu'un seul coup possible.
settings-invitations-on = **Invitations : oui**
settings-invitations-off = **Invitations : non**
settings-reactions-on = **Réactions : oui**
settings-reactions-off = **Réactions : non**
button-dms-on = Activer les MP
button-dms-off = Désactiver les MP
button-dms-again = Réessayer les MP
button-auto-on = Activer le jeu auto
button-auto-off = Désactiver le jeu auto
button-auto-relaxed = Jeu auto si tranquille
button-reactions-on = Activer les réactions
button-reactions-off = Désactiver les réactions
button-invitations-on = Activer les invitations
button-invitations-off = Désactiver les invitations

settings-server = Réglages du serveur
settings-zone = Fuseau horaire
settings-no-zone = Aucun : les jours suivent UTC
settings-zone-about = Pour le code du jour et les heures calmes. Autres : `/settings { option-time-zone }`.
settings-zone-set = Le fuseau horaire est réglé sur **{ $zone }**. Là-bas, on est **{ $time }**.
settings-zone-is-offset = Un décalage fixe n'a pas d'heure d'été. Si on change d'heure chez toi, choisis plutôt une ville.
settings-channels = Salons de jeu
settings-channels-anywhere = On peut ouvrir une table dans tous les salons.
settings-channels-only = On ne peut ouvrir une table que dans { $channels }.
settings-toggle-channel = Ajouter ou retirer un salon
settings-pace = Rythme par défaut
settings-tokken = Le Tokken de ce serveur
settings-tokken-about = { host-applies } Les nouvelles tables partent de ces règles, sauf si leur hôte indique une `{ option-preset }`.
settings-threads-on = **Un fil par table : oui**
settings-threads-off = **Un fil par table : non**
settings-private-solos-on = **Parties en solo : privées**
settings-private-solos-off = **Parties en solo : dans le salon**
settings-server-reactions-on = **Réactions aux tables : oui**
settings-server-reactions-off = **Réactions aux tables : non**
button-server-reactions-on = Autoriser les réactions
button-server-reactions-off = Pas de réactions
button-threads-on = Utiliser des fils
button-threads-off = Pas de fils
button-private-solos-on = Solos privés
button-private-solos-off = Solos publics
button-server-rules = Changer les règles du Tokken
button-every-channel = Autoriser tous les salons
button-reset = Effacer les classements

reset-question = Effacer les classements de ce serveur ? Les cotes, victoires, stats et séries de tout le monde y seront perdues pour de bon, tout comme les saisons closes et les titres de tournoi. On pourra toujours revoir les parties.
reset-done = Les classements sont remis à zéro.
button-keep-scores = Les garder

refusal-needs-manage-server = Il faut la permission « Gérer le serveur » pour changer ses réglages. Les tiens sont dans `/settings`, où `{ option-my-time-zone }` règle ton fuseau.
refusal-unreadable-hours = Je ne lis pas deux heures dans « { $typed } ». Tape un début et une fin, comme 23h-8h ou 22h30 à 7h, ou bien non.
refusal-unclear-hours = « { $typed } » commence avant ou après midi ? Écris-le comme 23h-7h ou 09h-01h.
refusal-hours-length = « { $typed } » n'est pas une plage de { $most } heures au plus. Tape le début puis la fin, comme 23h-8h, ou bien non.
refusal-unknown-time-zone = Je ne connais pas le fuseau « { $zone } ». Tape une grande ville près de chez toi et choisis dans la liste, par exemple Europe/Paris.
refusal-several-time-zones = « { $zone } » correspond à plusieurs fuseaux, comme { $examples }. Tape une grande ville près de chez toi et choisis dans la liste.
refusal-unknown-offset = Je ne peux pas utiliser « { $zone } » comme décalage. Écris-en un entre UTC−12 et UTC+14 avec son signe, comme UTC+1 ou UTC+5h30, ou tape une ville.
refusal-unknown-channel = Ce salon n'est pas sur ce serveur. Refais ton choix.
refusal-too-many-channels = Il y a au plus { $most } salons de jeu. Retires-en un d'abord.
