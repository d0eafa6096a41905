"""Work out what players have earned."""
