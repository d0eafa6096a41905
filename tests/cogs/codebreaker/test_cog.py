import re

import pytest

from tests.players import break_code, start_table, tap_code, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")


async def duel(server, **options):
    """The maker, the breaker and the table."""
    people = server.people("Ada", "Bob")
    table = await start_table(people[0], "codebreaker duel", people[1], **options)
    ((maker, _),) = with_turn(people, "peg")
    return maker, people[people[0] is maker], table


@pytest.mark.parametrize(
    "typed",
    ["1 2 3 4", "Red BLUE yellow green", "rood, blauw, geel, groen", "🔴🔵🟡🟢", "１２３４"],
)
async def test_a_typed_guess_fills_a_row(server, typed):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    assert "🔴🔵🟡🟢 1234: " in (await ada.command("codebreaker guess", code=typed)).refusal
    assert re.search(r"1234: \d black, \d white", table.fresh().alts[0])


async def test_a_bad_guess_is_refused_in_private_and_costs_nothing(server):
    ada = server.person("Ada")
    assert "isn't your turn to guess" in (await ada.command("codebreaker guess", code="1")).refusal
    table = (await ada.command("codebreaker solo")).message
    await ada.command("codebreaker guess", code="1111")
    for typed, cause in [
        ("123", "has 3"),
        ("1237", "Colour 7 is not in this game"),
        ("1230", "no empty holes"),
        ("red grey red red", "“grey” is not a colour"),
        ("1111", "already tried 1111 in row 1"),
    ]:
        assert cause in (await ada.command("codebreaker guess", code=typed)).refusal
    assert "on row 2 of 10" in table.fresh().text


async def test_the_keys_follow_the_mode_and_build_a_guess_that_all_can_see(server):
    ada, bob = server.people("Ada", "Bob")
    table = (await ada.command("codebreaker solo", mode="expert", colours=8, rows=12)).message
    assert table.labels[:11] == [*"123456780", "Undo", "Submit"]

    for label in ("8", "0", "3", "Undo"):
        await ada.tap(table, label)
    assert "don't have a seat" in (await bob.tap(table, "5")).refusal
    assert "🌸8 ⬜0 ＿ ＿" in table.fresh().text
    assert "Tap 2 more" in (await ada.tap(table, "Submit")).refusal

    for label in "11":
        await ada.tap(table, label)
    assert "All four holes are filled" in (await ada.tap(table, "2")).refusal
    assert "8011: " in (await ada.tap(table, "Submit")).message.alts[0]


async def test_quick_taps_all_count_in_order(server):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    results = [ada.send_tap(table, label) for label in ("3", "3", "6", "Undo", "1", "5", "Submit")]
    await server.env.settle()
    assert all(each.acknowledged for each in results)
    assert "🟡🟡🔴🟣 3315: " in table.fresh().text


@pytest.mark.parametrize("private", [False, True])
async def test_giving_up_asks_first_then_shows_the_code_and_scores_it_unbroken(server, private):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo", private=private)).message
    question = (await ada.tap(table, "Give up")).message
    assert "Nothing has changed" in (await ada.tap(question, "Keep playing")).text

    question = (await ada.tap(table, "Give up")).message
    assert re.search(r"The code was \S+ \d{4}", (await ada.tap(question, "Give up")).text)
    assert sum("didn't break the code" in each.text for each in ada.sees()) == 1
    assert "13.0" in (await ada.command("leaderboard", game="codebreaker")).text


async def test_a_private_game_shows_nothing_to_others_and_can_be_found_again(server):
    ada, bob = server.people("Ada", "Bob")
    await ada.command("codebreaker solo", private=True)
    await server.world.wait(3600)
    panel = (await ada.command("table show")).message
    assert panel.is_private
    await break_code(ada, panel)
    assert "broke the code" in panel.fresh().text
    assert (await ada.tap(panel, "Play again")).message.is_private
    assert (bob.sees(), ada.dms) == ([], [])


async def test_a_secret_is_checked_and_answered_privately_in_a_channel_or_a_dm(server):
    maker, breaker, table = await duel(server, mode="beginner")
    assert "turn to make a code" in (await breaker.command("codebreaker secret", code="1")).refusal
    assert "may not repeat" in (await maker.command("codebreaker secret", code="1123")).refusal
    assert "1234" in (await maker.command_in_dm("codebreaker secret", code="rbyg")).refusal
    assert f"**{breaker.name}** is on row 1" in table.fresh().text
    assert "isn't your turn" in (await maker.tap(table, "1")).refusal


async def test_set_code_opens_the_makers_panel_in_the_channel(server):
    maker, breaker, table = await duel(server)
    assert not (await breaker.tap(table, "Set code")).message.offers("peg")
    panel = (await maker.tap(table, "Set code")).message
    await tap_code(maker, panel, "6612")
    assert "Your code is 🟠🟠🔴🔵 6612" in panel.fresh().text

    await breaker.command("codebreaker guess", code="6121")
    assert "6121: 1 black, 2 white" in panel.fresh().text


async def test_a_typed_code_goes_to_this_channels_match_and_asks_if_several_fit(server):
    ada, elsewhere = server.person("Ada"), server.guild.create_text_channel("elsewhere")
    far = (await ada.command("codebreaker solo", elsewhere)).message
    first = (await ada.command("codebreaker solo")).message
    await ada.command("codebreaker guess", code="1122")
    second = (await ada.command("codebreaker solo")).message

    question = (await ada.command("codebreaker guess", code="3344")).message
    assert question.labels == ["#3 · Codebreaker", "#2 · Codebreaker"]
    assert "3344" not in str(question.payload["components"])
    await ada.tap(question, "#3 · Codebreaker")
    rows = [re.findall(r"(\d{4}):", each.fresh().alts[0]) for each in (far, first, second)]
    assert rows == [[], ["1122"], ["3344"]]


async def test_a_typed_code_is_forgotten_if_the_question_waits_too_long(server):
    ada = server.person("Ada")
    for _ in range(2):
        await ada.command("codebreaker solo")
    question = (await ada.command("codebreaker guess", code="3344")).message
    await server.world.restart()
    assert "type it again" in (await ada.tap(question, "#1 · Codebreaker")).refusal


async def test_a_typed_guess_that_ends_the_round_opens_the_makers_panel(server):
    maker, breaker, _ = await duel(server)
    await maker.command("codebreaker secret", code="6655")
    assert "to make a code" in (await breaker.command("codebreaker guess", code="6655")).refusal


async def test_a_challenge_holds_the_seat_and_an_odd_match_says_that_it_is_unrated(server):
    ada, bob, cy = server.people("Ada", "Bob", "Cy")
    lobby = (await ada.command("codebreaker duel", opponent=bob, rounds=3)).message
    assert "unrated" in lobby.text
    assert "Every seat at this table is taken" in (await cy.tap(lobby, "Join")).refusal
    await bob.tap(lobby, "Join")
    await ada.command("table show")
    assert server.world.pings() == [bob.id]


async def test_a_hint_first_counts_the_codes_and_then_gives_a_best_guess(server):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo")).message
    assert "Hint" not in table.labels
    forged = table.offers("undo")[0]["custom_id"].replace("undo", "best-guess")
    assert "practice option" in (await ada.tap_late(table, forged)).refusal

    table = (await ada.command("codebreaker solo", practice=True)).message
    hint = (await ada.tap(table, "Hint")).message
    assert hint.text == "**1,296** codes still fit the rows."
    assert "A best guess is 🔴🔴🔵🟡 1123" in (await ada.tap(hint, "Suggest a guess")).text


async def test_a_heuristic_is_never_called_best(server):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker solo", practice=True, colours=8)).message
    hint = (await ada.tap(table, "Hint")).message
    assert "A good guess is" in (await ada.tap(hint, "Suggest a guess")).text
    await break_code(ada, table)
    assert "best" not in (await ada.tap(table, "Review")).text


async def test_hint_and_review_put_the_chance_to_break_the_code_first(server):
    maker, breaker, table = await duel(server, rows=8, practice=True)
    await maker.command("codebreaker secret", code="5444")
    for guess in ("4444", "6644", "4646", "4464", "4446", "6464", "6444"):
        await breaker.command("codebreaker guess", code=guess)

    hint = (await breaker.tap(table, "Hint")).message
    assert (await breaker.tap(hint, "Suggest a guess")).text == (
        "**4** codes still fit the rows. A best guess is 🔴🟢🟢🟢 1444."
        " With it, your chance to break the code in the rows left is 1 in 4."
    )

    await breaker.command("codebreaker guess", code="1112")
    review = (await breaker.tap(table, "Review")).refusal
    assert "**The code stayed unbroken.** It was 🟣🟢🟢🟢 5444." in review
    assert "in time was 0 in 4, against 1 for 🔴🟢🟢🟢 1444." in review


async def test_a_round_can_be_reviewed_while_the_duel_goes_on(server):
    maker, breaker, table = await duel(server)
    await maker.command("codebreaker secret", code="3456")
    for guess in ("1122", "1134", "3456"):
        assert "nothing to review" in (await breaker.tap_late(table, "sk:review:1")).refusal
        await breaker.command("codebreaker guess", code=guess)

    review = (await breaker.tap(table, "Review")).refusal
    assert review.splitlines()[1:] == [
        "The code was broken in 3 rows.",
        "✗ **Row 2** 🔴🔴🟡🟢 1134",
        "It contradicts row 1, which had ruled out 🔴1."
        " It could leave 76 codes, and 🟡🟡🟢🟣 3345 at most 46.",
        "**Accuracy:** 83%",
        "Luck saved about 2 rows.",
    ]


async def test_a_review_marks_each_row_and_says_how_a_poor_one_contradicts_another(server):
    maker, breaker, table = await duel(server)
    await maker.command("codebreaker secret", code="3632")
    for guess in ("1111", "4455", "2234", "1234", "3326", "3632"):
        await breaker.command("codebreaker guess", code=guess)

    review = (await breaker.tap(table, "Review")).message
    assert "1111\nIt could leave 625 codes, and 🔴🔴🔵🟡 1123 at most 276." in review.text
    assert "Row 3 contradicts row 2, but was a useful test." in review.text
    assert (
        "and 1 white. Were this guess the code, that row would have earned 2 white." in review.text
    )
    assert "Row 2" not in review.text
    (alt,) = review.alts
    assert re.findall(r"white; (.*?)\.", alt) == [
        *("poor", "good", "good, ≠ row 2"),
        *("poor, ≠ row 1", "poor, ≠ row 3", "broken"),
    ]


async def test_a_review_says_when_the_better_guess_is_only_a_test(server):
    maker, breaker, table = await duel(server)
    await maker.command("codebreaker secret", code="2343")
    for guess in ("6332", "2346", "2356", "2343"):
        await breaker.command("codebreaker guess", code=guess)
    review = (await breaker.tap(table, "Review")).text
    assert "1126 at most 2. 1126 can't be the code, but tells more." in review


async def test_each_player_gets_their_own_code_first_and_the_other_by_its_round(server):
    maker, breaker, _ = await duel(server)
    for hider, guesser in (maker, breaker), (breaker, maker):
        await hider.command("codebreaker secret", code="1123")
        await guesser.command("codebreaker guess", code="1123")

    for person, other, other_round in (maker, breaker, "Round 1"), (breaker, maker, "Round 2"):
        review = (await person.tap(server.messages[-1], "Review")).message
        assert person.name in review.text
        assert "No row was poor." in review.text
        assert other.name in (await person.tap(review, other_round)).text
