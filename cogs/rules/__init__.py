"""Serve `/rules`, a guide to each game."""
