"""Serve `/table`, and the buttons that every game has."""
