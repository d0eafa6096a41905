"""Serve `/help`."""
