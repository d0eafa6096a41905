refusal-server-only = Dat werkt alleen in een kanaal van een server.
permission-view-channel = Kanaal bekijken
permission-send-messages = Berichten verzenden
permission-send-messages-in-threads = Berichten verzenden in threads
permission-embed-links = Ingesloten links
permission-attach-files = Bestanden bijvoegen
permission-connect = Verbinden
