"""The practice panel against the real one."""

import pytest

from bot.engine.errors import IllegalError
from bot.engine.tokken.actions import Give
from bot.engine.tokken.presets import PRESETS
from cogs.tokken.panel import panel
from cogs.tokken.practice import PracticePanel
from cogs.ui.pages.page import Button, Page, Row, rows
from tests.cogs.tokken.test_taps import ALL_OUT, FOUR_OUT, path_of, scene_for

FOOTER = rows(Button(name, name) for name in "abc")


def practice_of(context, verb="try", arguments=("x" * 41,)):
    return PracticePanel(context.view, context.names, context.text, verb, arguments)


def buttons_of(page):
    return [button for row in page.blocks if isinstance(row, Row) for button in row.buttons]


def walk(practice, selection=""):
    """Every selection that can be tapped, with what it leads to."""
    reached = practice.after(selection)
    yield selection, reached
    for button in buttons_of(reached) if isinstance(reached, Page) else ():
        if button.id.startswith("sk:") and len(path_of(button)) > len(selection):
            yield from walk(practice, path_of(button))


@pytest.mark.parametrize("preset", PRESETS)
def test_it_has_the_real_panels_pages_and_reaches_every_move(preset):
    context = scene_for("n,n,9,58/n,n,n,3/n,n,n,7/n,n,n,n", "A 4 5 7 J", preset=preset)
    view, practice = context.view, practice_of(context, "card", (context.id, context.decision))
    found = set()
    for selection, reached in walk(practice):
        if isinstance(reached, Page):
            assert reached.blocks == list(filter(None, panel(context, selection)))
        else:
            found.add(practice.view.move_of(reached).position)
    moves = (move for card in view.hand for move in view.referee.moves(view.position, 0, card.rank))
    assert found == {move.position for move in moves}


def test_a_card_can_be_passed():
    context = scene_for(FOUR_OUT, "2 K")
    view = context.view._replace(turn=None, choosing=(0, 1))
    practice = PracticePanel(view, ("Ada", "Ben", "*Cy*", "Di"), context.text, "try")
    (_, page), *ends = walk(practice)
    assert page.blocks[2].endswith(r"**Tap a card to pass it** to 🟡 **\*Cy\***")
    assert [action for _, action in ends] == [Give(card) for card in view.hand]


@pytest.mark.parametrize(
    ("position", "ranks", "seat", "selections"),
    [
        (ALL_OUT, "J", 0, ["", "0.0"]),
        (FOUR_OUT, "2 3 5 6 8 joker", 0, ["", "5", "5.J", "5.7"]),
        (
            "n,n,n,n/n,n,n,n/1,10,20,30/n,n,n,n/n,n,n,n/92,h2,h3,h4",
            "joker",
            5,
            ["0.7.20+1.8.8+1.9.9+1"],
        ),
    ],
)
def test_the_widest_and_deepest_choices_fit_discord(position, ranks, seat, selections):
    practice = practice_of(scene_for(position, ranks, seat))
    for selection in selections:
        page = practice.after(selection, "Heading", "Task", FOOTER)
        assert len(page.blocks) + len(buttons_of(page)) <= 40
        assert max(len(button.id) for button in buttons_of(page)) <= 100


@pytest.mark.parametrize("selection", ["9", "0.9", ".", ".0", "0.", "0.3.3", "٠", "-1"])
def test_an_altered_selection_is_refused(selection):
    with pytest.raises(IllegalError):
        practice_of(scene_for(FOUR_OUT, "2 K")).after(selection)


def test_the_board_after_a_play_shows_its_capture():
    practice = practice_of(scene_for("n,n,n,10/n,n,n,3/n,n,n,n/n,n,n,n", "9"))
    alt = practice.board_after(practice.after("0.3")).alt
    assert "R4 19" in alt
    assert "B4 nest" in alt
