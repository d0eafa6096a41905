import io
import re
import sqlite3
from contextlib import closing
from random import Random

import pytest
from PIL import Image

from bot.engine.tokken.actions import read_action
from bot.engine.tokken.computer.judged import SMALLEST_MISTAKE, Judged
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.review import Decision
from cogs.tokken.review.mistakes import verdict
from tests.players import (
    break_code,
    confirm,
    end_table,
    leave,
    play_card,
    play_tokken,
    start_table,
    with_turn,
)
from tests.store.make_format import FORMATS
from tests.tables.room import ANN

# Both sides race to their gate with one pawn left. Red then backs away instead of winning.
DEALS = ("deal 1 A♠ 2♠ 4♠ 4♥ K♠/A♦ 2♦ 4♦ 4♣ K♦", "deal 1 A♥ 4♦ 9♠ J♠/A♣ 5♣ 6♣ 8♣")
RACE = "AA4422KK444A"
"""The ranks that they play, in turn."""
BLUNDER = 12
"""Its entry in the log."""
ACCURACY = re.compile(r"\*\*\d+%\*\*")


@pytest.fixture
def stacked_deck(monkeypatch):
    def chance(state, _):
        return read_action(DEALS[state.deals]) if state.awaits_deal else None

    monkeypatch.setattr(TOKKEN, "chance", chance)


async def play(person, panel, card):
    """Plays the first move of that card, and returns the message."""
    button = next(each for each in panel.buttons if each["label"].startswith(card))
    panel = (await person.tap(panel, button)).message
    if button["label"].endswith("…"):
        panel = (await person.tap(panel, panel.buttons[0])).message
    return panel


async def race(ada, bob, cards=RACE):
    table = await start_table(ada, "tokken play", bob, seats=2, short=True)
    for card in cards:
        await play(*with_turn([ada, bob], "card")[0], card)
    return table


async def review_of(person, message, label="Review"):
    answer = await person.tap(message, label)
    assert answer.result.ephemeral
    return answer.message


async def review_by_replay(person):
    listing = (await person.command("replay")).message
    replay = (await person.pick(listing, listing.menus[0]["options"][0]["value"])).message
    page = await review_of(person, replay)
    assert replay.fresh().offers("replay-step")
    return page


async def decisions_of(world, seat):
    review = await world.app.community.reviews.of(await world.app.tables.get(1))
    return [each.entry for each in review.decisions if each.seat == seat]


@pytest.mark.slow
@pytest.mark.usefixtures("stacked_deck")
async def test_a_planted_blunder_is_shown_explained_and_can_be_tried_again(server, world):
    ada, bob = server.people("Ada", "Bob")
    await race(ada, bob)
    public = [each.payload for each in server.messages]
    page = await review_of(ada, server.messages[-1])

    assert Image.open(io.BytesIO(page.pictures[0])).size == (960, 620)
    assert page.alts[0].startswith("Your chance to win, move by move. It began at 50%")
    assert "ended at 0%" in page.alts[0]
    assert re.search(
        r"\*\*\d · Hand 2: from \d+% to 0%\*\*\n(-# .*\n)?-# 🔵 \*\*Bob\*\* played A♣", page.text
    )
    causes = re.search(
        r"from 50% to 0%:\n- Your mistakes: \*\*(−\d+)%.*\n- The other side's mistakes: "
        r"\*\*(.?\d+)%.*\n- The luck of the cards: \*\*(.?\d+)%",
        page.text,
    )
    own, rivals, cards = (int(each.replace("−", "-")) for each in causes.groups())
    assert own + rivals + cards == -50
    # Each was dealt nine cards, from a deck in which 20 of 108 bring a pawn out.
    assert "(Ace, King, Joker), where 1.7 each is average:\n🔴\xa0**3** · 🔵\xa0**3**" in page.text
    assert re.search(r"🔴 Ada: \*\*\d\d?%\*\*\n🔵 Bob: \*\*\d+%\*\*", page.text)

    (button,) = [each for each in page.buttons if each["label"].startswith("Hand 2, turn 1:")]
    mistake = (await ada.tap(page, button)).message
    assert mistake.id == page.id
    assert "R2 60" in mistake.alts[0]
    assert mistake.alts[1].replace("\ufe0e", "") == "Your cards: A♥ 4♦ 9♠ J♠"
    said = mistake.text.replace("\ufe0e", "")
    assert "❌ You played **4♦**: R2 back 4.\n" in said
    assert "✅ Better was **A♥**: R2 home in 1.\n- You then win the match in this very hand" in said
    chance = re.search(r"your chance to win \*\*from 100% to (\d+)%", said)[1]
    assert button["label"].endswith(f": 100% → {chance}%")
    assert own <= int(chance) - 99

    panel = (await ada.tap(mistake, "Try again")).message
    assert "Better" not in panel.text
    assert (await ada.tap(panel, "Back")).text == mistake.text
    again = await play(ada, (await ada.tap(mistake, "Try again")).message, "4♦")
    assert "That is what you chose in the match" in again.text
    await world.restart()
    again = await play(ada, (await ada.tap(again, "Try again")).message, "A♥")
    assert "That is the expert's choice" in again.text
    assert f"100% now, {chance}% in the match, 100% at best" in again.text
    assert "R2 home 1" in again.alts[0]
    assert (await ada.tap(again, "Overview")).text == page.text
    assert [each.payload for each in server.messages] == public


@pytest.mark.usefixtures("stacked_deck", "blank_pictures")
async def test_a_mistake_without_a_reason_is_not_shown_but_lowers_accuracy(server, monkeypatch):
    monkeypatch.setattr("bot.engine.tokken.reasons.LIGHTEST", float("inf"))
    ada, bob = server.people("Ada", "Bob")
    await race(ada, bob)
    page = await review_of(ada, server.messages[-1])
    assert page.buttons == []
    assert "for no reason that it can show" in page.text
    assert re.search(r"🔴 Ada: \*\*\d\d?%", page.text)
    assert (await ada.tap_late(page, f"sk:mistake:1:{BLUNDER}")).text == page.text


@pytest.mark.slow
@pytest.mark.usefixtures("stacked_deck", "blank_pictures")
async def test_nobody_else_is_shown_a_hand_and_nothing_is_shown_while_the_match_runs(server):
    ada, bob, cas = server.people("Ada", "Bob", "Cas")
    table = await race(ada, bob, RACE[:-1])
    forged = [f"sk:mistake:1:{BLUNDER}", f"sk:retry:1:{BLUNDER}:", f"sk:retry:1:{BLUNDER}:0"]
    assert "Review" not in table.fresh().labels + ada.dms[-1].labels
    for custom_id in ("sk:match-review:1", *forged):
        assert "finished matches" in (await ada.tap_late(table, custom_id)).refusal

    await play(bob, bob.dms[-1], RACE[-1])
    page = await review_by_replay(cas)
    assert page.alts[0].startswith("Blue: chance")
    assert "ended at 100%" in page.alts[0]
    assert "Mistakes by Blue" in page.text
    assert page.buttons == []
    assert "9♠" not in page.text + page.alts[0]
    for person in (bob, cas):
        for custom_id in forged:
            assert "Only the player who" in (await person.tap_late(table, custom_id)).refusal
    for custom_id in ("sk:mistake:1:0", "sk:mistake:1:999"):
        assert "Only the player who" in (await ada.tap_late(table, custom_id)).refusal
    assert "Better" not in (await ada.tap_late(table, f"sk:retry:1:{BLUNDER}:9")).refusal

    elsewhere = (await cas.command("help", server.guild.create_text_channel("other"))).message
    assert "finished matches" in (await cas.tap_late(elsewhere, "sk:match-review:1")).refusal


@pytest.mark.usefixtures("stacked_deck", "blank_pictures")
async def test_a_deleted_player_is_nameless_and_reads_it_as_anyone_would(server, world):
    ada, bob = server.people("Ada", "Bob")
    await race(ada, bob)
    page = await review_of(ada, server.messages[-1])
    await world.app.community.privacy.delete(ada.id)
    assert "Only the player who" in (await ada.tap(page, page.buttons[0])).refusal
    for person in (ada, bob):
        page = await review_by_replay(person)
        assert "🔴 Deleted player: **" in page.text
        assert "Ada" not in page.text


@pytest.mark.usefixtures("stacked_deck", "blank_pictures")
async def test_a_stand_ins_choice_is_not_the_players(server, world):
    ada, bob = server.people("Ada", "Bob")
    table = await race(ada, bob, "")
    await world.wait(TOKKEN.turn_seconds + 1)
    await play(bob, bob.dms[-1], "A♦")
    await end_table(server.person("Mod", manage_guild=True, manage_messages=True))
    page = await review_of(ada, table.fresh())
    assert re.search(r"🔴 Normal bot: \*\*\d+%\*\*\n🔵 Bob: ", page.text)
    assert "The match was not played to its end" in page.text
    assert "mistake in your" not in page.text
    assert page.buttons == []
    assert "Only the player who" in (await ada.tap_late(table, "sk:retry:1:1:")).refusal


@pytest.mark.slow
@pytest.mark.usefixtures("blank_pictures")
async def test_those_who_shared_a_seat_each_have_their_own_figure_and_choices(server, world):
    ada, bob, cas = server.people("Ada", "Bob", "*Cas*")
    table = await start_table(ada, "tokken play", bob, partner=bob)
    await play_tokken([ada, bob], Random(1), turns=4)
    left_at = (await world.app.tables.get(1)).match.log_length
    await leave(bob)
    await cas.tap(table, table.fresh().offers("substitute")[0])
    took_at = (await world.app.tables.get(1)).match.log_length
    while (await world.app.tables.get(1)).view(None).deals < 4:
        panel = cas.sees()[-1].fresh()
        mover = (cas, panel) if panel.offers("card") else with_turn([ada, cas], "card")[0]
        await play_card(*mover, Random(1))
    await end_table(server.person("Mod", manage_guild=True, manage_messages=True))

    page = await review_by_replay(bob)
    assert re.search(r"🟡 Bob: \*\*\d+%\*\* · .*\\\*Cas\\\*: \*\*\d+%\*\*\n", page.text)
    first, *_, last = await decisions_of(world, seat=2)
    assert first < left_at <= took_at <= last
    for person, own, other in ((bob, first, last), (cas, last, first)):
        assert (await person.tap_late(table, f"sk:retry:1:{own}:")).message.offers("retry")
        assert "Only the" in (await person.tap_late(table, f"sk:retry:1:{other}:")).refusal


@pytest.mark.slow
@pytest.mark.usefixtures("blank_pictures")
@pytest.mark.parametrize(
    ("locale", "options", "label", "chart"),
    [
        ("fr", {"preset": "keezen"}, "Analyse", "Chances de ton équipe"),
        ("nl", {"preset": "tock", "seats": 6}, "Analyse", "Winstkans van je team"),
        (
            "en-US",
            {"preset": "dog", "seats": 3},
            "Review",
            "Your chance to win, move by move. It began at 33%",
        ),
    ],
)
async def test_a_conceded_match_in_a_dm_is_reviewed_in_any_preset_and_language(
    server, world, locale, options, label, chart
):
    ada, rng = server.person("Ada", locale), Random(1)
    await ada.command_in_dm("tokken play", **options)
    await play_tokken([ada], rng, turns=8)
    await confirm(ada, await ada.tap(ada.dms[-1], ada.dms[-1].offers("ask-concede")[0]))
    result = [each for each in ada.dms if each.offers("match-review")][-1]
    page = await review_of(ada, result, label)
    assert page.alts[0].startswith(chart)
    assert len(ACCURACY.findall(page.text.replace("\xa0", ""))) >= 2

    for entry in (await decisions_of(world, seat=0))[:3]:
        panel = (await ada.tap_late(page, f"sk:retry:1:{entry}:")).message
        while not panel.offers("review-overview"):
            panel = (await ada.tap(panel, panel.offers("retry")[0])).message
        assert panel.id == page.id
        assert panel.text.splitlines()[-1].count("%") == 3


@pytest.mark.usefixtures("blank_pictures")
async def test_a_match_that_ended_before_any_move_offers_no_review(server):
    ada = server.person("Ada")
    table = await start_table(ada, "tokken play")
    await end_table(server.person("Mod", manage_guild=True, manage_messages=True))
    assert "Review" not in table.fresh().labels
    assert "nothing to review" in (await ada.tap_late(table, "sk:match-review:1")).refusal


@pytest.mark.slow
@pytest.mark.usefixtures("blank_pictures")
async def test_a_match_that_the_first_release_stored_is_reviewed(server, world, tmp_path):
    ann, path = server.person("Ann"), tmp_path / "old.db"
    sample = (FORMATS / "1.sql").read_text(encoding="utf-8")
    with closing(sqlite3.connect(path)) as old, old:
        old.executescript(sample.replace(str(ANN.id), str(ann.id)))
        old.execute("PRAGMA foreign_keys = ON")
        old.execute("UPDATE matches SET guild_id = ? WHERE id = 3", (server.guild.id,))
        old.execute("DELETE FROM matches WHERE ending IS NULL")
    world.settings = world.settings.model_copy(update={"database": path})
    await world.restart()
    page = await review_by_replay(ann)
    assert "ended at 100%" in page.alts[0]
    assert len(ACCURACY.findall(page.text)) == 4
    # Ann chose at random for a whole match, so any expert finds a mistake.
    assert "Better was" in (await ann.tap(page, page.offers("mistake")[0])).text


@pytest.mark.usefixtures("blank_pictures")
async def test_a_replay_of_codebreaker_offers_its_own_review(server):
    ada = server.person("Ada")
    await break_code(ada, (await ada.command("codebreaker solo")).message)
    assert "Review of **Ada**'s rows" in (await review_by_replay(ada)).text


@pytest.mark.parametrize(
    ("behind", "said"),
    [(0.5, "good"), (1.5, "better"), (2.5, "equal"), (3.5, "equal"), (5, "worse")],
)
def test_a_new_choice_is_only_called_better_or_worse_by_what_the_expert_can_tell(behind, said):
    def choice(card, behind):
        return Judged(read_action(f"give {card}"), (), 0.5 - behind * SMALLEST_MISTAKE)

    first = Decision(0, 0, None, choice("3♠", 3), choice("A♠", 0))
    assert verdict(first, first._replace(chosen=choice("5♠", behind))) == said
