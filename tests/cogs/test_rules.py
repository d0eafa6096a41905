import pytest

from bot.engine.codebreaker.code import score, write_code
from bot.engine.tokken.rules import HOUSE_RULES
from bot.i18n import LANGUAGES, Text
from cogs.codebreaker.guide import TOPICS
from cogs.rules.cog import play_starter
from cogs.ui.pages.guide import OURS, fixed_guide
from cogs.ui.pages.presenter import Starter
from cogs.ui.transport.components import ALT_TEXT_LIMIT


async def read_guide(person, game):
    cover = (await person.command("rules", game=game)).message
    pages = [(await person.tap(cover, "Read the rules")).message]
    while pages[-1].buttons[-1] in pages[-1].offers("guide"):
        pages.append((await person.tap(pages[-1], "Next")).message)
    return pages


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize(("game", "count", "pictures"), [("codebreaker", 6, 2), ("tokken", 9, 4)])
async def test_a_guide_is_read_in_one_private_message(server, game, count, pictures):
    ada = server.person("Ada")
    pages = await read_guide(ada, game)
    assert len(pages) == count
    assert len(ada.sees()) == 1
    assert server.messages == []
    assert sum(len(page.alts) for page in pages) == pictures
    for page in pages:
        *body, last = page.text.splitlines()
        assert (OURS in "".join(body)) == last.startswith(f"-# {OURS} Our choice")
    assert (await ada.tap(pages[-1], "Back")).text == pages[-2].text


async def test_the_worked_example_repeats_a_colour_and_has_the_pins_right(server):
    page = (await read_guide(server.person("Ada"), "codebreaker"))[1]
    code, guess = TOPICS[1].arguments
    assert len(set(guess)) < len(guess)
    assert "{} black, {} white".format(*score(code, guess)) in page.text
    assert f"code is {write_code(code)}" in page.alts[0]
    assert f"guess is {write_code(guess)}" in page.alts[0]


async def test_tokken_has_every_house_rule_the_clock_and_the_ban_on_telling(server):
    said = "\n".join(page.text for page in await read_guide(server.person("Ada"), "tokken"))
    for name in HOUSE_RULES:
        assert Text()(f"about-{name}".replace("_", "-")) in said
    assert "A turn may take 2 minutes" in said
    assert "Don't tell your partner what you hold" in said


@pytest.mark.parametrize("language", LANGUAGES)
def test_codebreakers_alt_texts_fit_in_each_language(language):
    chapters = fixed_guide("codebreaker", TOPICS, Text(language)).chapters
    assert max(len(each.picture.alt) for each in chapters if each.picture) <= ALT_TEXT_LIMIT


async def test_a_table_leads_to_the_guide_which_outlives_a_restart(server):
    ada = server.person("Ada")
    table = (await ada.command("codebreaker duel")).message
    in_force = (await ada.tap(table, "Rules")).message
    page = (await ada.tap(in_force, "How to play")).message
    assert page.is_private
    await server.world.restart()
    assert "Codebreaker · page 1" in (await ada.tap(page, "Read the rules")).text


async def test_the_rules_work_in_a_dm(server):
    ada = server.person("Ada")
    page = (await ada.command_in_dm("rules", game="tokken")).message
    assert page.pictures[0].startswith(b"\x89PNG")
    assert "Tokken · page 1" in (await ada.tap(page, "Read the rules")).text


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize(("game", "verb"), [("codebreaker", "solo"), ("tokken", "tokken-now")])
async def test_only_the_last_page_has_play_which_starts_a_match(server, game, verb):
    ada = server.person("Ada")
    *earlier, last = await read_guide(ada, game)
    assert not any(page.offers(f"new-{verb}") for page in earlier)
    assert [button["label"] for button in last.offers(f"new-{verb}")] == ["Play"]
    assert (await ada.tap(last, "Play")).message.pictures


async def test_play_is_offered_in_a_dm_too(server):
    ada = server.person("Ada")
    page = (await ada.command_in_dm("rules", game="tokken")).message
    page = (await ada.tap(page, "Read the rules")).message
    while page.buttons[-1] in page.offers("guide"):
        page = (await ada.tap(page, "Next")).message
    assert page.offers("new-tokken-now")


@pytest.mark.parametrize(("in_server", "chosen"), [(True, "duel"), (False, None)])
def test_a_game_that_needs_a_server_has_play_only_there(in_server, chosen):
    assert play_starter([Starter("duel", needs_server=True)], in_server) == chosen


async def test_a_page_that_does_not_exist_is_refused(server):
    ada = server.person("Ada")
    page = (await ada.command("help")).message
    for pressed in ("guide:tokken:-1", "guide:tokken:99", "guide:chess:1", "open-guide:chess"):
        assert "doesn't work here" in (await ada.tap_late(page, f"sk:{pressed}")).refusal
