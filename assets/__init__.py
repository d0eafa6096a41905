"""Fonts, catalogues and generated tables. `bot.resources` finds them."""
