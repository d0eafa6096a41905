"""Store the daily code and the daily post."""
