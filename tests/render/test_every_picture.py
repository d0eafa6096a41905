"""What holds for every entry point."""

import inspect
import pkgutil
import re
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from io import BytesIO

import pytest
from PIL import Image

from bot import render
from bot.devtools.bench.frames import NAMES, codebreaker_views, tokken_views
from bot.engine.codebreaker import coach
from bot.engine.codebreaker.code import Row, read_code, score
from bot.engine.codebreaker.rules import Mode, RaceRules, Rules
from bot.engine.codebreaker.view import Racer, RoundView
from bot.engine.tokken.cards import read_cards
from bot.engine.tokken.effects import Forward, Swap
from bot.engine.tokken.moves import Leg
from bot.engine.tokken.rules import SWITCHES, read_rules
from bot.i18n import LANGUAGES, Text
from bot.render import charts, codebreaker, lettering, tokken
from bot.render.codebreaker import board_picture
from bot.render.codebreaker.content import Lane
from bot.render.drawing import Drawing
from bot.render.jobs import import_game_pictures
from bot.render.palette import COLOURS
from bot.render.tokken import hand_picture, overview_picture, rule_pictures

FOUR, SIX = (tokken_views(seats, 1, seed=1)[0] for seats in (4, 6))
(DUEL,) = codebreaker_views(1, seed=1)
HAND = read_cards("A♠ 4♥ 10♦ J♣ joker")
SWAP = (Leg(Swap(), 0, 3, (40,)), Leg(Swap(), 5, 40, (3,)))
WALK = (Leg(Forward(2), 0, 3, (4, 5)),)
CODE = read_code("3632")
ROWS = tuple(Row(each, score(CODE, each)) for each in map(read_code, ("1111", "1234", "3632")))
REVIEWED = (RoundView(None, 0, True, CODE, ROWS, True), coach.review(Rules(), ROWS, CODE), 10)
RACER = Racer((10, 13, 4) * 3, (ROWS[1].pins,) * 11, is_racing=True, has_left=False)
LANES = tuple(Lane(NAMES[0], RACER, place=place) for place in range(1, 13))

PICTURES = {
    "four seats": (partial(tokken.board, FOUR, NAMES), 960),
    "six seats": (partial(tokken.board, SIX, NAMES), 960),
    "two moves": (partial(tokken.two_moves, SIX, NAMES, chosen=SWAP, better=WALK), 960),
    "hand": (
        partial(
            tokken.hand, FOUR.rules, HAND, playable=(True, False, False, True, True), selected=3
        ),
        320,
    ),
    "tokken result": (partial(tokken.result, SIX._replace(winning_team=1), NAMES), 806),
    "chance": (
        partial(tokken.chance_chart, "Red", "0%", (0.5, 0.9, 0.1, 0.0), (1, 1, 2, 3), ((1, 2),)),
        620,
    ),
    "overview": (tokken.overview, 1040),
    "card table": (tokken.card_table, 1184),
    "four from start": (tokken.four_from_start, 720),
    "home queue": (tokken.home_queue, 732),
    "codebreaker": (partial(codebreaker.board, DUEL, NAMES), 960),
    "duel result": (partial(codebreaker.result, DUEL, NAMES, winners=frozenset({0})), 442),
    "review": (partial(codebreaker.review, *REVIEWED), 960),
    "race": (partial(codebreaker.race, LANES, RaceRules(rows=12, rounds=10)), 988),
    "race result": (partial(codebreaker.race_result, LANES, RaceRules(rows=12, rounds=10)), 1152),
    "example": (partial(codebreaker.example, (1, 1, 2, 3), (1, 2, 1, 4)), 700),
    "rating": (partial(charts.rating_chart, (1000, 1030, 990)), 620),
    "rows": (partial(charts.rows_chart, (0, 1, 4, 9, 3), 2), 620),
}
WORDED = (
    *(lettering.words, hand_picture._card),
    board_picture._board_with_legend,
    overview_picture.overview,
    *(rule_pictures.card_table, rule_pictures.four_from_start, rule_pictures.home_queue),
)
"""The caches that would answer without setting their words again."""


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_a_small_palette_png_at_full_size(name, language):
    draw, height = PICTURES[name]
    png = draw(Text(language))
    image = Image.open(BytesIO(png))
    assert (image.format, image.mode, image.size) == ("PNG", "P", (960, height))
    assert image.getextrema()[1] < len(COLOURS) <= 256
    assert len(png) <= 120_000


@pytest.mark.slow
def test_two_threads_with_cold_caches_draw_the_same_bytes_as_one():
    draws = [draw for draw, _ in PICTURES.values()]
    alone = [draw(Text()) for draw in draws]
    for cached in _caches():
        cached.cache_clear()
    with ThreadPoolExecutor(2) as pool:
        together = list(pool.map(lambda draw: draw(Text()), [d for d in draws for _ in range(2)]))
    assert together[::2] == together[1::2] == alone


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_word_of_the_catalogue_is_cut_short(monkeypatch, language):
    shortened, cut = lettering.shortened, set()

    def watched(line, *room):
        kept = shortened(line, *room)
        cut.update({line} - {kept})
        return kept

    monkeypatch.setattr(lettering, "shortened", watched)
    for cached in WORDED:
        cached.cache_clear()
    for draw in [*(draw for draw, _ in PICTURES.values()), *_other_wordings()]:
        draw(Text(language))
    assert cut == set()


def _other_wordings():
    yield partial(tokken.hand, FOUR.rules, read_cards("7♠ K♥"), playable=(True, True))
    yield partial(tokken.board, FOUR._replace(choosing=(1,), winning_team=0), NAMES)
    yield partial(tokken.result, FOUR, NAMES)
    alone = FOUR._replace(rules=read_rules({"alone": True}), winning_team=0)
    yield partial(tokken.result, alone, NAMES)
    dog, every_switch = read_rules({"preset": "dog"}), read_rules(dict.fromkeys(SWITCHES, True))
    longest = replace(every_switch, king_only_enters=False, seven_two_pawns=False)
    for rules in (every_switch, longest):
        yield partial(tokken.hand, rules, read_cards("A♠ K♥ J♣ 4♥ 5♦ 7♠"), playable=(True,) * 6)
        yield partial(tokken.card_table, rules=rules)
    for picture in (tokken.overview, tokken.four_from_start, tokken.home_queue):
        yield partial(picture, rules=dog)
    for picture in (tokken.four_from_start, tokken.home_queue):
        yield partial(picture, rules=every_switch)
    yield partial(codebreaker.result, replace(DUEL, resigned=1), NAMES, winners=frozenset())
    yield partial(codebreaker.board, replace(DUEL, resigned=1), ("", ""))
    for mode, is_over in zip(Mode, (True, False) * 2, strict=True):
        rules = Rules(**mode.options, colours=8, solo=True)
        solo = replace(DUEL, rules=rules, rounds=(replace(DUEL.round, is_over=is_over),))
        yield partial(codebreaker.board, solo, NAMES)
        yield partial(codebreaker.result, solo, NAMES, winners=frozenset())


def test_the_lettering_of_ever_new_names_is_not_kept_for_ever():
    for number in range(1200):
        lettering.words(f"Guest {number}", 20, COLOURS[0], 200)
    assert lettering.words.cache_info().currsize < 1000


def test_each_name_that_a_package_offers_is_that_of_a_function_that_draws():
    import_game_pictures()
    packages = [each for each in _modules() if hasattr(each, "__path__")]
    for package in packages:
        for name in re.findall(r"^(\w+) = ", inspect.getsource(package), re.MULTILINE):
            drawing = getattr(package, name)
            assert isinstance(drawing, Drawing), f"a module called {name} hides it"
            function = pkgutil.resolve_name(drawing.name)
            assert (function.__name__, function.__annotations__["return"]) == (name, bytes)
    assert {render, codebreaker, tokken} < {*packages}


def _modules():
    return [module for name, module in sys.modules.items() if name.startswith("bot.render")]


def _caches():
    return {
        value
        for module in _modules()
        for value in vars(module).values()
        if hasattr(value, "cache_clear") and value.__module__ == module.__name__
    }
