"""Draw the picture that closes a match."""

from functools import lru_cache

from bot.engine.codebreaker.view import RoundView, View
from bot.i18n import Text
from bot.render import banner
from bot.render.canvas import LEFT, RIGHT, Canvas
from bot.render.codebreaker.pieces import peg, player
from bot.render.lettering import words
from bot.render.palette import BURNT, CREAM
from bot.render.wood import BEECH, WALNUT, tray

MIDDLE = banner.WIDTH // 2
SCORES_HEIGHT = 128
ROUND_PITCH = 76
SOLO_HEIGHT = 420
SCORE_XS = (254, 706)


def result(view: View, names: tuple[str, ...], text: Text, winners: frozenset[int]) -> bytes:
    canvas = _solo(view, names, text) if view.rules.solo else _duel(view, names, text, winners)
    return canvas.png()


def _solo(view: View, names: tuple[str, ...], text: Text) -> Canvas:
    played, rules = view.round, view.rules
    canvas = _solo_frame().copy()
    detail = text(
        "picture-solo-detail",
        name=banner.mention(player(names[0], 0, text)),
        mode=text(f"mode-{rules.mode}"),
        colours=rules.colours,
    )
    banner.announce(canvas, outcome(played, text), detail, played.is_broken)
    for index, number in enumerate(played.code or ()):
        canvas.stamp(peg(number, 116), (MIDDLE - 216 + 144 * index, 292))
    return canvas


def _duel(view: View, names: tuple[str, ...], text: Text, winners: frozenset[int]) -> Canvas:
    canvas = _duel_frame(len(view.rounds)).copy()
    players = [player(names[seat], seat, text) for seat in range(view.rules.seats)]
    headline = (
        text("picture-wins", name=banner.mention(players[min(winners)]))
        if winners
        else text("picture-draw")
    )
    if view.resigned is None:
        detail = text("picture-duel-detail", mode=text(f"mode-{view.rules.mode}"))
    else:
        detail = text("picture-name-resigned", name=banner.mention(players[view.resigned]))
    banner.announce(canvas, headline, detail, bool(winners))
    for seat, x in enumerate(SCORE_XS):
        y, points = banner.HEIGHT + 58, view.points[seat]
        canvas.stamp(words(players[seat], 36, BURNT, 320), (x - 196, y - 22), LEFT)
        total = words(text("picture-points", count=points), 34, BURNT, 320, False)
        canvas.stamp(total, (x - 196, y + 24), LEFT)
        if seat in winners:
            canvas.stamp(banner.medal(72), (x + 168, y))
    for index, played in enumerate(view.rounds):
        y = _round_y(index)
        is_cut_short = view.resigned is not None and index == len(view.rounds) - 1
        ending = text("picture-unfinished") if is_cut_short else outcome(played, text)
        canvas.stamp(words(str(index + 1), 30, CREAM, 48), (72, y))
        for place, number in enumerate(played.code or ()):
            canvas.stamp(peg(number, 54), (136 + 60 * place, y))
        canvas.stamp(words(players[played.breaker], 30, CREAM, 230), (364, y), LEFT)
        canvas.stamp(words(ending, 30, CREAM, 296, False), (904, y), RIGHT)
    return canvas


def outcome(played: RoundView, text: Text) -> str:
    if played.is_broken:
        return text("picture-broken-in", count=len(played.rows))
    return text("picture-unbroken")


def _round_y(index: int) -> int:
    return banner.HEIGHT + SCORES_HEIGHT + ROUND_PITCH // 2 + index * ROUND_PITCH


@lru_cache(maxsize=1)
def _solo_frame() -> Canvas:
    canvas = banner.frame(SOLO_HEIGHT)
    canvas.stamp(tray((624, 156), WALNUT + 0.08, 40, 28), (MIDDLE, 292))
    return canvas


@lru_cache(maxsize=2)
def _duel_frame(rounds: int) -> Canvas:
    canvas = banner.frame(_round_y(rounds))
    for x in SCORE_XS:
        canvas.stamp(tray((436, 108), BEECH + 0.04, x), (x, banner.HEIGHT + 58))
    for index in range(rounds):
        canvas.stamp(tray((888, 68), WALNUT + 0.08, 41 + index), (MIDDLE, _round_y(index)))
    return canvas
