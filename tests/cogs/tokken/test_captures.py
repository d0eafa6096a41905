"""How a capture is told: whose pawn it was, how far that had come, and which pawn took it."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.engine.tokken import offers
from bot.engine.tokken.baselines import legal_moves
from bot.engine.tokken.board import label
from bot.engine.tokken.events import Played
from bot.engine.tokken.moves import captured_by
from bot.i18n import LANGUAGES
from cogs.tokken import story
from cogs.tokken.move_buttons import PHONE_LABEL, captures_in_full, move_rows
from cogs.tokken.words import AS_TEXT
from tests.cogs.tokken.test_taps import scene_for

NAMES = ("Ada", "Normal bot 2", "C*y", "Dee")


def told(position, rank, reader=None, language="en", **rules):
    """Ada's move that captures the most."""
    context = scene_for(position, rank, language=language, **rules)
    card, move = max(legal_moves(context.view), key=lambda each: len(captured_by(each[1].legs)))
    view = context.view._replace(events=(Played(0, card, move.rank, move.legs),))
    context = replace(context, view=view, names=NAMES, recap=replace(context.recap, seat=reader))
    return story.tell(context, story.remembered(view)).replace(AS_TEXT, "")


@pytest.mark.parametrize(
    ("position", "rules", "victim"),
    [
        ("n,n,n,7/n,n,n,60/n,n,n,n/n,n,n,n", {}, "Normal bot 2's B4 (1 step from home)"),
        ("n,n,n,5/n,n,n,58/n,n,n,n/n,n,n,n", {}, "Normal bot 2's B4 (3 steps from home)"),
        ("n,n,n,11/n,n,n,0/n,n,n,n/n,n,n,n", {}, "Normal bot 2's B4 (on its start square)"),
        ("n,n,n,20/n,n,n,n/n,n,n,57/n,n,n,n", {}, "partner C\\*y's Y4 (4 steps from home)"),
        ("n,n,50,55/n,n,n,n/n,n,n,n/n,n,n,n", {}, "their own R4 (6 steps from home)"),
        ("n,n,n,11/n,n,n,64/n,n,n,n/n,n,n,n", {"preset": "dog"}, "B4 (1 step from home)"),
    ],
)
def test_a_capture_says_whose_pawn_it_was_and_how_close_to_home(position, rules, victim):
    said = told(position, "5", **rules)
    assert said.startswith("🔴 **Ada** played 5♠")
    assert said.endswith(f"{victim}.")


@pytest.mark.parametrize(
    ("language", "move"),
    [
        ("en", "captures your B4 (3 steps from home) and partner C\\*y's Y4 (18 steps from home)"),
        ("fr", "prend ton pion B4 (à 3 cases de la maison) et Y4 à son partenaire C\\*y (à 18"),
        ("nl", "slaat jouw B4 (3 stappen van huis) en Y4 van maat C\\*y (18 stappen van huis)"),
    ],
)
def test_a_sweep_names_each_of_its_victims(language, move):
    said = told("n,n,n,5/n,n,n,58/n,n,n,43/n,n,n,n", "K", 1, language, king_sweeps=True)
    assert said.startswith("💥")
    assert move in said


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_however_short_a_splits_words_each_capture_follows_the_pawn_that_makes_it(language):
    rng, checked = Random(1), 0
    for _ in range(40):
        squares = rng.sample(range(1, 15), 9)
        own = ",".join(["n", *map(str, sorted(squares[:3]))])
        blue = ",".join(["n", *(str(48 + each) for each in sorted(squares[3:6]))])
        yellow = ",".join(["n", *(str(32 + each) for each in sorted(squares[6:]))])
        context = scene_for(f"{own}/{blue}/{yellow}/n,n,n,n", "7", language=language, preset="dog")
        view, text, selection = context.view, context.text, ""
        while True:
            menu = offers.menu(view, selection)
            rows = move_rows(view, menu, selection, text, str)
            labels = {each.id: each.label for row in rows for each in row.buttons}
            in_full = list(captures_in_full(view, menu, text))
            for offer in (each for each in menu.offers if each.action and len(each.legs) > 1):
                said = labels[offer.selection].replace(AS_TEXT, "")
                assert len(said) <= PHONE_LABEL
                parts = re.split(r"R\d(?= ?\+| [a-z]+ (?:de |en |met |in )?\d)", said)[1:]
                for leg, part in zip(offer.legs, parts, strict=True):
                    is_named = all(label(pawn) in part for pawn in captured_by([leg]))
                    assert is_named or ("💥" in part and in_full), said
                    assert leg.captures or not re.search(r"💥|[RBY]\d", part), said
                    checked += bool(leg.captures)
            if not (further := [each for each in menu.offers if not each.action]):
                break
            selection = rng.choice(further).selection
    assert checked > 50
