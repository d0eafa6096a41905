"""Play Tokken, a team race round the board that is driven by cards.

`rules` turns a table's options into a `variant`, which gives each rank its `effects`. The
`referee` turns those into `moves`. Everything else reads a move's effect and path, not its rank.
"""
