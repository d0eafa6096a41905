"""Serve `/settings`."""
