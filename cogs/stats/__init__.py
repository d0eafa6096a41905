"""Serve `/stats`."""
