refusal-server-only = Ça ne marche que dans un salon de serveur.
permission-view-channel = « Voir le salon »
permission-send-messages = « Envoyer des messages »
permission-send-messages-in-threads = « Envoyer des messages dans les fils »
permission-embed-links = « Intégrer des liens »
permission-attach-files = « Joindre des fichiers »
permission-connect = « Se connecter »
