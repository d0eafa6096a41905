"""Hold tournaments on Discord: their commands, buttons and messages."""
