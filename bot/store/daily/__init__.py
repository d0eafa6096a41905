"""Store the days of the daily code and deal, and the daily post."""
