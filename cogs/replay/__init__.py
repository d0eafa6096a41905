"""`/replay`: stepping through a finished match of any game."""
