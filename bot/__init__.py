"""Spelkast without its Discord messages, which are in `cogs`."""
