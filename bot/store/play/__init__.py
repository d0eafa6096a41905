"""Store matches, and the time that their clocks have lost."""
