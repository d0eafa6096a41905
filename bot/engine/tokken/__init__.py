"""Tokken: a team race round the board, played with cards."""
