"""Codebreaker: one player hides four pegs, the other deduces them."""
