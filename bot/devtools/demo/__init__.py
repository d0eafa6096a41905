"""The real bot in simcord's browser preview."""
