"""Serve `/leaderboard`."""
