"""The bot in French and Dutch. Every message that any test here causes is held to the limits."""

import re
from random import Random

import pytest

from bot.devtools.reader import GALLERY, TEXT, walk
from bot.engine.tokken.rules import HOUSE_RULES
from bot.i18n import DEFAULT_LANGUAGE, LANGUAGES, Text
from cogs.catalogue import GAMES
from cogs.ui.pages.page import button_id
from tests.players import (
    break_code,
    end_table,
    leave,
    play_duel,
    play_tokken,
    start_table,
    with_turn,
)

pytestmark = pytest.mark.usefixtures("blank_pictures")

TRANSLATIONS = [language for language in LANGUAGES if language != DEFAULT_LANGUAGE]
# As long as Discord allows, and twice that once the markdown is escaped.
LONG_NAMES = [letter + "_" * 30 + letter for letter in "ABCDEF"]
ENGLISH = re.compile(r"\b(the|your?|and|with|rows?|wins?|played|turn|round)\b", re.IGNORECASE)


@pytest.fixture(params=TRANSLATIONS)
def text(request):
    return Text(request.param)


@pytest.fixture
async def server(world, text):
    server = world.server(text.language)
    await world.env.settle()
    return server


def pages_sent(world):
    """Each as its components, nested ones included."""
    bodies = [each.json for each in world.env.http_requests if isinstance(each.json, dict)]
    pages = [(body.get("data") or body).get("components") for body in bodies]
    return [list(walk(page)) for page in pages if page]


def texts(page):
    return [part["content"] for part in page if part["type"] == TEXT]


def alts(page):
    return [item["description"] for p in page if p["type"] == GALLERY for item in p["items"]]


def labels(page):
    parts = [*page, *(option for part in page for option in part.get("options", ()))]
    return [p[key] for p in parts for key in ("label", "description", "placeholder") if p.get(key)]


def english_words(world):
    said = [each for page in pages_sent(world) for each in texts(page) + alts(page) + labels(page)]
    return [each for each in said if ENGLISH.search(each)]


@pytest.fixture(autouse=True)
def within_limits(world):
    yield
    pages = pages_sent(world)
    assert pages
    for page in pages:
        assert len(page) <= 40
        assert sum(map(len, texts(page))) <= 4000
        assert all(len(alt) <= 1024 for alt in alts(page))
        # What is too long for Discord is cut to fit, so the cut is what shows it.
        # The menu of replays lists every name and rule, which no option could hold.
        whole = [part for part in page if part.get("custom_id") != button_id("replay-pick")]
        long = [each for each in labels(whole) + alts(whole) if len(each) >= 80]
        assert [each for each in long if each.endswith("…")] == []


@pytest.mark.slow
async def test_a_whole_duel_is_played(server, text):
    ada, bob = people = server.people("Ada", "Bob", locale=text.language)
    table = await start_table(ada, "codebreaker duel", bob)

    await play_duel(people, table, codes=("1123", "4556"))

    result = server.messages[-1]
    assert text("verdict-points", name="**Bob**", points=3, against=6) in result.text
    assert [[dm.text for dm in each.dms] for each in people] == [[result.text]] * 2
    await ada.tap(result, text("button-review"))
    assert english_words(server.world) == []


@pytest.mark.slow
async def test_a_whole_tokken_match_is_played_with_the_languages_card_letters(server, text):
    ada = server.person(LONG_NAMES[0], text.language)
    await start_table(ada, "tokken play", short=True, level="easy")

    await play_tokken([ada], Random(4))

    assert text("button-rematch") in server.messages[-1].labels
    buttons = " ".join(label for page in pages_sent(server.world) for label in labels(page))
    letters = set(re.findall("([A-Z])[♠♥♦♣]", buttons))
    assert letters == set({"fr": "ARDV", "nl": "AHVB"}[text.language])
    await ada.command("stats")
    await ada.command("leaderboard", game="tokken")
    assert english_words(server.world) == []


async def test_the_table_speaks_the_servers_language_and_a_panel_its_players(server, text):
    other = next(Text(each) for each in TRANSLATIONS if each != text.language)
    ada, bob = server.person("Ada", "de"), server.person("Bob", other.language)
    table = await start_table(ada, "tokken play", bob)

    assert text("form-pairs-4") in table.text
    for person, own in (ada, Text()), (bob, other):
        assert own("alt-hand", cards="") in person.dms[-1].alts[-1]
        panel = (await person.tap(table, text("button-my-hand"))).message
        assert own("alt-hand", cards="") in panel.alts[-1]
        assert (await person.command("codebreaker guess", code="1234")).refusal == own(
            "refusal-no-guess-due"
        )
    assert text("form-pairs-4") in table.fresh().text


async def test_a_setting_comes_before_discords_locale(world, text):
    server = world.server()
    ada = server.person("Ada")
    page = (await ada.command("settings")).message

    page = (await ada.pick(page, text(f"language-{text.language}"))).message
    assert text("settings-yours") in page.text
    games = "`/codebreaker` `/tokken`"
    assert text("help-commands", games=games) in (await ada.command("help")).text
    assert "Join" in (await ada.command("codebreaker duel")).message.labels

    await ada.pick(page, text("settings-follow-discord"))
    await world.app.preferences.change_guild(server.guild.id, language=text.language)
    assert Text()("help-commands", games=games) in (await ada.command("help")).text
    assert text("button-join") in (await ada.command("codebreaker duel")).message.labels


@pytest.mark.parametrize(
    ("language", "initials", "code", "ambiguous", "meanings"),
    [
        ("fr", "rbjo", "1236", "v", "vert (4), violet (5)"),
        ("nl", "rbpo", "1256", "g", "geel (3), groen (4)"),
    ],
)
async def test_initials_are_read_in_the_players_language_and_an_ambiguous_one_is_named(
    world, language, initials, code, ambiguous, meanings
):
    ada = world.server().person("Ada", language)
    table = (await ada.command("codebreaker solo")).message

    refusal = (await ada.command("codebreaker guess", code=f"rrb{ambiguous}")).refusal
    assert refusal == Text(language)(
        "refusal-ambiguous-initial", letter=ambiguous, choices=meanings
    )
    assert "No rows yet" in table.fresh().alts[0]

    await ada.command("codebreaker guess", code=initials)
    assert f"Rows so far: {code}" in table.fresh().alts[0]


@pytest.mark.sweep(every=2)
async def test_the_pages_that_explain_and_set_up_fit(server, text):
    ada = server.person(LONG_NAMES[0], text.language, manage_guild=True)
    for entry in GAMES:
        page = (await ada.command("rules", game=entry.game.name)).message
        for label in "start", "skip", "read":
            page = (await ada.tap(page, text(f"lesson-button-{label}"))).message
        while page.buttons[-1] in page.offers("guide"):
            page = (await ada.tap(page, text("guide-button-next"))).message
    await ada.command("help")
    for command, verbs in (
        ("settings", ["server-settings", "ask-reset"]),
        ("privacy", ["data-copy", "ask-data-delete"]),
    ):
        page = (await ada.command(command)).message
        for verb in verbs:
            await ada.tap(page, page.fresh().offers(verb)[0])
    assert english_words(server.world) == []


@pytest.mark.slow
async def test_codebreakers_pages_fit_with_the_longest_names(server, text):
    ada, bob = people = server.people(*LONG_NAMES[:2], locale=text.language)
    options = {"mode": "gaps", "colours": 8, "rows": 12}
    table = await start_table(ada, "codebreaker duel", bob, unbroken_to_maker=True, **options)
    await ada.tap(table, text("button-rules"))
    ((first, _),) = with_turn(people, "peg")
    for maker, code, guesses in (first, "8760", 12), (ada if first is bob else bob, "1234", 1):
        await maker.command("codebreaker secret", code=code)
        for row in range(guesses):
            guess = f"12{3 + row // 4}{4 + row % 4}"
            await (ada if maker is bob else bob).command("codebreaker guess", code=guess)
    review = (await ada.tap(server.messages[-1], text("button-review"))).message
    await ada.tap(review, review.offers("review-round")[0])

    await break_code(ada, (await ada.command("codebreaker daily")).message)
    result = next(each for each in reversed(ada.sees()) if each.offers("share"))
    await ada.tap(result, text("button-share"))
    await ada.command("stats", player=bob)
    for game in ("codebreaker", "daily"):
        await ada.command("leaderboard", game=game)
    await watch_again(bob, text)
    assert english_words(server.world) == []


@pytest.mark.slow
async def test_tokkens_pages_fit_with_six_of_the_longest_names(server, text):
    host = server.person(LONG_NAMES[0], text.language, manage_messages=True)
    others = server.people(*LONG_NAMES[1:], locale=text.language)
    options = dict.fromkeys(HOUSE_RULES, True) | {"seats": 6, "partner": others[0]}
    table = await start_table(host, "tokken play", *others, **options)
    await host.tap(table, text("button-rules"))
    await play_tokken([host, *others], Random(1), turns=12)
    await host.command("table list")
    await leave(others[0])
    await others[1].command("table end")
    await host.command("table show")
    await end_table(host)
    await watch_again(host, text)
    assert english_words(server.world) == []


async def watch_again(person, text):
    listing = (await person.command("replay")).message
    page = (await person.pick(listing, listing.menus[0]["options"][0]["value"])).message
    for button in ("replay-button-next", "replay-button-last", "button-share"):
        await person.tap(page, text(button))
