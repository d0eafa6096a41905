"""Keep what outlives a match: leaderboards, ratings, stats, the daily puzzle and privacy."""
