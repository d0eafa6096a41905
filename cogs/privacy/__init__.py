"""Serve `/privacy`."""
