"""Serve `/replay`, which steps through a finished match of any game."""
