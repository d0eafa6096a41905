"""Play Codebreaker on Discord."""
