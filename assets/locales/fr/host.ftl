## What only the host can mend, as told to the application's owner and by `spelkast status`

trouble-damage = La base de données est endommagée, donc rien n'est enregistré. Arrête le bot et restaure une sauvegarde avec `spelkast restore`.
trouble-missing = Le fichier de la base de données a été déplacé ou supprimé, donc les nouveaux coups seront perdus. Arrête le bot, puis remets le fichier ou restaure une sauvegarde.
trouble-disk = Rien ne peut être enregistré, car le disque est plein ou en panne. Libère de l'espace, et le jeu reprendra tout seul.
trouble-locked = Rien ne peut être enregistré, car un autre programme bloque la base de données. Ferme ce programme.
trouble-stuck = Rien n'est enregistré, car la base de données ne répond pas. Vérifie le disque.
trouble-start = Le bot ne peut pas démarrer, car il n'arrive pas à ouvrir sa base de données.
trouble-room = Il reste moins de { $megabytes } Mo sur le disque. Libère de l'espace, sinon les coups ne pourront bientôt plus être enregistrés.
trouble-backups = La sauvegarde quotidienne échoue. Vérifie que le bot peut écrire dans `auto-backups` et qu'il reste de la place sur le disque.
trouble-traces = Les dernières traces des données supprimées ne peuvent pas être effacées. Il faut pour cela deux fois la taille de la base de données en espace libre.
trouble-worker = Un processus qui dessine les plateaux ou joue pour l'ordinateur s'arrête sans cesse. Vérifie que la machine a assez de mémoire.
trouble-footer = Tu reçois ce message en tant que propriétaire de cette application, au plus une fois par jour pour chaque cause. `spelkast status` et le journal en disent plus.

## `spelkast doctor --channel`

trial-message = Un test de l'hébergeur de ce bot. Ce message disparaît dans un instant.
trial-thread = Test de Spelkast { $number }
