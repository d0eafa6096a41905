"""Describe the board in words that are enough to play from."""

from bot.engine.codebreaker.code import write_code
from bot.engine.codebreaker.view import View
from bot.i18n import Text
from cogs.codebreaker.pegs import pins_of
from cogs.ui.pages.page import sentences


def board_alt(view: View, names: tuple[str, ...], text: Text) -> str:
    """Return the alt text of the view's current round."""
    rules, current = view.rules, view.round
    legend = ", ".join(f"{peg} {text(f'colour-{peg}')}" for peg in rules.pegs)
    rows = "; ".join(f"{write_code(row.guess)}: {pins_of(row, text)}" for row in current.rows)
    scores = ", ".join(f"{name} {points}" for name, points in zip(names, view.points, strict=False))
    return sentences(
        text("alt-board", mode=text(f"mode-{rules.mode}"), legend=legend, rows=rules.rows),
        text("alt-rows", rows=rows) if rows else text("alt-no-rows"),
        text("alt-code", code=write_code(current.code)) if current.code else None,
        text("alt-score", round=len(view.rounds), scores=scores)
        if current.maker is not None
        else None,
        text("picture-round", round=len(view.rounds), rounds=rules.rounds)
        if rules.is_race
        else None,
    )
