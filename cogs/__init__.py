"""Discord and nothing else: commands, buttons and messages."""
