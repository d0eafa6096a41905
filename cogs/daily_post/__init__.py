"""Send the daily post, and let a manager set it up."""
