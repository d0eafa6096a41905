"""Run the daily code, and its post."""
