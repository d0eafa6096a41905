refusal-server-only = Ça ne marche que dans un salon de serveur.
thread-opening = ouverture d'un fil…
no-threads-here = Les tables n'ont pas de fil dans ce salon. Pour qu'elles en aient un, un admin doit m'accorder { permission-create-public-threads }.
refusal-access-unknown = Je ne sais pas si tu peux encore jouer dans { $channel }. Si oui, lance la partie depuis ce salon-là.
refusal-no-guests-in-dm = Ici tu joues en solo ou avec l'ordinateur. Pour inviter quelqu'un, ouvre la table sur un serveur.
which-server =
    { $game ->
        [tokken] Tu as une donne du jour sur chaque serveur. Laquelle veux-tu jouer ?
       *[other] Tu as un code du jour sur chaque serveur. Lequel veux-tu jouer ?
    }
refusal-no-server-for-daily =
    { $game ->
        [tokken] La donne du jour compte sur un serveur, et je ne te trouve sur aucun des miens. Joue une fois sur ton serveur, et ça marchera ici aussi.
       *[other] Le code du jour compte sur un serveur, et je ne te trouve sur aucun des miens. Joue une fois sur ton serveur, et ça marchera ici aussi.
    }
refusal-servers-unknown = Discord ne me dit pas sur quels serveurs tu es pour le moment. Réessaie.
refusal-share-in-server = Le partage se fait sur le serveur où cette tentative compte. Tape `/{ $game } daily` là-bas aujourd'hui, puis appuie sur **{ button-share }**.
stats-title-dm = { $name } en MP
refusal-stats-own-in-dm = Ici, je ne peux montrer que tes parties en MP. Pour voir celles de quelqu'un d'autre, va sur un serveur.
refusal-no-replay-in-dm = Tu n'as encore fini aucune partie en MP. `/help` en lance une.
permission-view-channel = « Voir le salon »
permission-send-messages = « Envoyer des messages »
permission-send-messages-in-threads = « Envoyer des messages dans les fils »
permission-embed-links = « Intégrer des liens »
permission-attach-files = « Joindre des fichiers »
permission-create-public-threads = « Créer des fils publics »
permission-connect = « Se connecter »
cause-server-down = Discord est en panne sur ce serveur.
