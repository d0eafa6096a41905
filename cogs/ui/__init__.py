"""Hold what every cog shares: pages, their delivery, interactions and a match's messages."""
