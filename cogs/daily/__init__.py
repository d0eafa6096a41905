"""Open and share attempts at the daily code and the daily deal."""
