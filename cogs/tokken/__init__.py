"""Play Tokken on Discord."""
