"""Play Codebreaker, in which one player hides four pegs and the other deduces them."""
