"""Both games' lessons, as people play them."""

import sqlite3
from contextlib import closing

import pytest

from bot.engine.tokken.rules import Rules, read_rules
from bot.i18n import Text
from cogs.tokken.rule_code import write_rule_code

pytestmark = pytest.mark.usefixtures("blank_pictures")

SOLUTIONS = (
    ["comes out"],
    ["8", "captures B1"],
    ["back 4"],
    ["R1", "💥B1, R2"],
    ["with B2"],
    ["home in 3"],
)


async def tap(person, message, *labels):
    """Each is a part of a label. It returns the message as it then stands."""
    for label in labels:
        button = next(each for each in message.fresh().buttons if label in each["label"])
        message = (await person.tap(message, button)).message
    return message


async def begin(person, game, **options):
    return await tap(person, (await person.command("rules", game=game, **options)).message, "Learn")


def stored(world):
    with closing(sqlite3.connect(world.settings.database)) as database:
        return list(database.iterdump())


async def test_tokken_is_learnt_in_one_private_message_and_nothing_is_stored(server):
    ada = server.person("Ada")
    page = (await ada.command("rules", game="tokken")).message
    assert page.labels == ["Learn by playing", "Read the rules"]
    before = stored(server.world)
    page = await tap(ada, page, "Learn by playing")
    for number, taps in enumerate(SOLUTIONS, 1):
        assert f"Tokken · exercise {number} of 6" in page.text
        solved = await tap(ada, page, *taps)
        assert "That's it!" in solved.text
        assert solved.alts[0] != page.alts[0]
        page = await tap(ada, solved, "Next")
    assert page.labels == ["Read the rules", "Play"]
    assert (len(ada.sees()), server.messages) == (1, [])
    assert stored(server.world) == before
    assert "Tokken · page 1 of 9" in (await tap(ada, page, "Read the rules")).text
    assert (await tap(ada, page, "Back")).labels[0] == "Learn by playing"


async def test_a_wrong_move_is_shown_and_explained_and_tried_again_after_a_restart(server):
    ada = server.person("Ada")
    asked = await tap(ada, await begin(ada, "tokken"), "Skip")
    assert (await tap(ada, asked, "9", "Back")).text == asked.text
    missed = await tap(ada, asked, "6", "Y1")
    assert "That sends your partner's Y1 back to its nest" in missed.text
    assert "Y1 nest" in missed.alts[0]
    await server.world.restart()
    again = await tap(ada, missed, "Try again")
    assert (again.text, again.alts) == (asked.text, asked.alts)


async def test_a_tables_lesson_has_its_rules_and_ends_in_a_match_by_them(server):
    ada, bob = server.people("Ada", "Bob")
    options = {"preset": "dog", "seats": 3, "short": True}
    lobby = (await ada.command("tokken play", **options)).message
    page = await tap(bob, lobby, "Rules", "How to play", "Learn", "Skip", "Skip")
    assert "Dog with house rules · exercise 3" in page.text
    assert any("R1 forward 4" in label for label in page.labels)
    await tap(bob, page, *["Skip"] * 4, "Play")
    table = await server.world.app.tables.get(2)
    assert table.has_started
    assert table.rules.variant.board is read_rules(options).variant.board
    assert table.rules.short


async def test_the_cover_leads_to_another_games_lesson(server):
    ada = server.person("Ada")
    cover = (await ada.command("rules", game="tokken", preset="tock")).message
    page = await tap(ada, (await ada.pick(cover, "Keezen")).message, "Learn")
    assert "Keezen · exercise 1" in page.text


async def test_codebreaker_is_learnt_in_three_rows_and_nothing_is_stored(server):
    ada = server.person("Ada")
    page = await begin(ada, "codebreaker")
    before = stored(server.world)
    missed = await tap(ada, page, *"1156", "Submit")
    assert "1 black, 2 white\n💡 **Not quite.** The goal is 2 black, 0 white." in missed.text
    assert "🔴1: one too many of this colour" in missed.text
    assert "That's it!" in (await tap(ada, page, "Try again", *"3522", "Submit")).text
    assert "That's it!" in (await tap(ada, page, "Next", *"5422", "Submit")).text
    hidden = await tap(ada, page, "Next")
    assert "5634" not in hidden.text + hidden.alts[0]
    missed = await tap(ada, page, *"5436", "Submit")
    assert "row 3 would have earned 2 black, 0 white. It earned 0 black, 2 white." in missed.text
    assert "The code is" not in missed.alts[0]
    assert "The code is 5634" in (await tap(ada, page, "Try again", *"5634", "Submit")).alts[0]
    assert (await tap(ada, page, "Next")).labels == ["Read the rules", "Play"]
    assert (len(ada.sees()), server.messages) == (1, [])
    assert stored(server.world) == before
    assert (await tap(ada, page, "Play")).offers("peg")


async def test_hasty_and_careless_keys_do_no_harm(server):
    ada = server.person("Ada")
    page = await begin(ada, "codebreaker")
    assert "Tap 4 more first" in (await tap(ada, page, "Undo", "Submit")).text
    for label in "35246":
        ada.send_tap(page, label)
    await server.env.settle()
    assert page.fresh().text.endswith("take a peg back.\n### 🟡3 🟣5 🔵2 🟢4")
    for _ in range(2):
        assert "That's it!" in (await ada.tap_late(page, "Submit")).text


async def test_after_a_restart_the_keys_work_and_show_the_row_that_they_hold(server):
    ada = server.person("Ada")
    page = await tap(ada, await begin(ada, "codebreaker"), *"3522")
    await server.world.restart()
    assert "### ＿ ＿ ＿ ＿" in (await tap(ada, page, "Submit")).text
    assert "That's it!" in (await tap(ada, page, *"3522", "Submit")).text


async def test_no_other_person_or_lesson_touches_a_row(server):
    ada, eve = server.people("Ada", "Eve")
    page = await tap(ada, await begin(ada, "codebreaker"), "3")
    await tap(ada, await begin(ada, "codebreaker"), "1")
    lobby = (await eve.command("codebreaker duel")).message
    for button in page.buttons[1]["custom_id"], f"sk:lesson:{write_rule_code(Rules())}:1":
        assert (await eve.tap_late(lobby, button)).message.is_private
    assert lobby.fresh().text == lobby.text
    assert "### 🟡3 🟣5 ＿ ＿" in (await tap(ada, page, "5")).text


@pytest.mark.parametrize(
    ("game", "taps"), [("tokken", ["comes out"]), ("codebreaker", [*"3522", "Submit"])]
)
async def test_a_lesson_works_in_the_bots_dm(server, game, taps):
    ada = server.person("Ada")
    cover = (await ada.command_in_dm("rules", game=game)).message
    assert "That's it!" in (await tap(ada, cover, "Learn", *taps)).text
    assert len(ada.dms) == 1


@pytest.mark.slow
async def test_an_altered_button_is_refused_and_the_lesson_stays(server):
    ada, code = server.person("Ada"), write_rule_code(Rules())
    page = await begin(ada, "tokken")
    for altered in (
        *(f"lesson:{code}:0", f"lesson:{code}:8", "lesson:dog:1", "lesson::1", "code-lesson:0"),
        *("code-lesson:5", "code-lesson-key:4:1:undo", "code-lesson-key:1:1:peg"),
        *("code-lesson-key:1:1:peg:7", "code-lesson-key:1:1:win", "guide-pick:chess:0"),
    ):
        assert "doesn't work here" in (await ada.tap_late(page, f"sk:{altered}")).refusal
    for selection in "3", ".0", "0.1.1":
        answer = await ada.tap_late(page, f"sk:lesson:{code}:1:{selection}")
        assert answer.refusal == Text()("refusal-illegal-move")
    assert page.fresh().text == page.text
