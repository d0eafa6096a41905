"""Run the life of a match, for any game: lobby, seats, clock, computer turns and result."""
