"""Work out what players have earned, as a `fold` over results. `ratings` computes a rating."""
