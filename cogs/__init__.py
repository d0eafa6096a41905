"""Adapt the application to Discord: commands, buttons and messages."""
