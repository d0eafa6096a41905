"""Run the real bot in simcord's browser preview."""
