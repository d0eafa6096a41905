"""The rules that a Tokken player reads are those of their table, or of the game they asked for."""

from dataclasses import replace
from random import Random

import pytest

from bot.engine.tokken.board import DESIGNS
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.dealing import DEALS
from bot.engine.tokken.notation import read_position
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.referee import Referee
from bot.engine.tokken.rules import SEAT_COUNTS, SWITCHES, Rules, read_rules
from bot.i18n import LANGUAGES, Text
from bot.render.tokken.rule_pictures import home_example
from cogs.tokken.brief import whole_game
from cogs.tokken.guide import GUIDES
from cogs.tokken.rule_code import read_rule_code, write_rule_code
from cogs.ui.pages.guide import OURS
from cogs.ui.transport.components import ALT_TEXT_LIMIT

pytestmark = pytest.mark.usefixtures("blank_pictures")

LOCALES = {"en": "en-US", "fr": "fr", "nl": "nl"}
PHONE_PAGE = 950
"""About a screen and a half. Only the game in brief may be longer."""
LONGEST_PAGE = 3000
"""Well under Discord's 4,000, at which a page would be cut."""
EVERYTHING = Rules(
    seats=6, teams_of_three=True, preset="dog", board="tock", deal="countdown",
    **dict.fromkeys(SWITCHES, True) | {"king_only_enters": False},
)  # fmt: skip


def in_teams(rules):
    return rules.seats in (4, 6) and not rules.alone


def has_jokers(rules):
    return rules.deal != "suit_each" and not rules.no_jokers


def king_sweeps(rules):
    return rules.king_sweeps and not rules.king_only_enters


def has_fresh_pawns(rules):
    return rules.board in ("tock", "dog")


CLAIMS = {
    ("first team", "première équipe", "Het team dat"): in_teams,
    ("each for themselves", ", chacun pour soi", "is ieder voor zich"): lambda r: not in_teams(r),
    ("partner", "partenaire", " maat"): in_teams,
    ("Helping your", "Aider ton", "Je maat helpen"): in_teams,
    ("team of three", "équipe de trois", "team van drie"): lambda r: r.teams_of_three,
    ("**Pass a card**", "**Passe une", "**Geef een"): lambda r: in_teams(r) and not r.no_exchange,
    ("don't pass each", "ne se passent pas", "Je geeft geen"): (
        lambda r: in_teams(r) and r.no_exchange
    ),
    ("cards hidden", "restent cachées", "aan niemand anders"): lambda r: not r.open_discards,
    ("for all to see", "Tout le monde voit", "iedereen ziet"): lambda r: r.open_discards,
    ("and so the lead", "donc l'entame", "steeds een ander"): lambda r: r.lead_rotates,
    ("at each shuffle", "à chaque mélange", "keer schudden"): lambda r: not r.lead_rotates,
    ("5, 4 and 4", "5, 4 et 4", "5, 4 en 4"): lambda r: r.deal != "countdown",
    ("After 3 hands", "Après 3 manches", "Na 3 rondes"): lambda r: r.deal != "countdown",
    ("6, 5, 4, 3 and 2", "6, 5, 4, 3 et 2", "6, 5, 4, 3 en 2"): lambda r: r.deal == "countdown",
    ("too few are left", "trop peu", "te weinig"): lambda r: r.deal == "countdown",
    ("Joker", "Joker", "Joker"): has_jokers,
    ("6 jokers", "6 jokers", "6 jokers"): lambda r: has_jokers(r) and r.deal == "countdown",
    ("1 or 11 forward", "avancer de 1 ou 11", "1 of 11 vooruit"): lambda r: r.ace_eleven,
    ("go 13", "de 13.", "13 vooruit"): lambda r: not r.king_only_enters,
    ("can only bring", "ne peux que sortir", "alleen opzetten"): lambda r: r.king_only_enters,
    ("or a Queen", "ou une Dame", "of een Vrouw"): lambda r: r.queen_enters,
    ("neither has to", "pas forcément", "geen van beide"): lambda r: not r.jack_needs_own,
    ("one of your pawns", "un de tes pions", "een eigen pion"): lambda r: r.jack_needs_own,
    ("a 5 you can also", "un 5, tu peux aussi", "een 5 mag je ook"): lambda r: r.five_moves_any,
    ("can push", "peut pousser", "poort duwen"): lambda r: r.five_moves_any,
    ("does nothing", "ne fait rien", "passeert, blijft"): (
        lambda r: not (king_sweeps(r) or r.seven_sweeps)
    ),
    ("a 7 you also", "un 7, tu **prends", "een 7 **sla"): lambda r: r.seven_sweeps,
    ("King you also", "Roi, tu **prends", "Heer **sla"): (
        lambda r: king_sweeps(r) and not r.seven_sweeps
    ),
    ("a King or a 7", "un Roi ou un 7", "een Heer of een 7"): (
        lambda r: king_sweeps(r) and r.seven_sweeps
    ),
    ("2 pawns at most", "2 pions au plus", "hoogstens 2"): lambda r: r.seven_two_pawns,
    ("blocks the way", "pieu", "blokkade"): lambda r: r.safe_start,
    ("until it moves", "n'a pas bougé", "tot hij verzet"): (
        lambda r: r.safe_start and has_fresh_pawns(r)
    ),
    ("has come back there", "soit revenu", "of er is teruggekomen"): (
        lambda r: r.safe_start and not has_fresh_pawns(r)
    ),
    ("whoever plays its", "qui joue sa couleur", "wie met zijn kleur"): (
        lambda r: r.safe_start and r.jack_frees_own
    ),
    ("Jack can't swap", "Aucun Valet", "eigenaar niet"): (
        lambda r: r.safe_start and not r.jack_frees_own
    ),
    ("always goes back", "toujours reculer", "altijd achteruit"): lambda r: not r.four_both_ways,
    ("as you choose", "à ton choix", "wat je wilt"): lambda r: r.four_both_ways,
    ("**on your gate**", "**sur ta porte**", "**op je poort**"): lambda r: r.board == "tokken",
    ("also your gate", "aussi ta porte", "ook je poort"): lambda r: r.board == "dog",
    ("can't turn in", "ne peut pas rentrer.", "niet meteen naar"): lambda r: r.board == "dog",
    ("missed the gate", "raté la porte", "de poort voorbij"): lambda r: r.board != "dog",
    ("any free home", "toute case libre", "elk vrij vakje"): lambda r: not r.fill_home,
    ("only on the last", "que tout au fond", "alleen stoppen"): lambda r: r.fill_home,
    ("no second lap", "deuxième tour", "tweede rondje"): lambda r: not r.laps,
    ("**go round again**", "**refaire un tour**", "**nog een rondje**"): lambda r: r.laps,
    ("2 pawns already", "2 pions déjà", "2 pionnen die al"): lambda r: r.short,
}
"""Words in each language, and when the pages about play must have them. Otherwise they must not."""
ALWAYS_IN_BRIEF = {
    *("**Pass a card**", "5, 4 and 4", "6, 5, 4, 3 and 2", "Joker", "1 or 11 forward", "go 13"),
    *("can only bring", "or a Queen", "neither has to", "one of your pawns", "a 5 you can also"),
    *("a 7 you also", "2 pawns at most", "until it moves", "has come back there", "as you choose"),
    *("always goes back", "also your gate", "only on the last", "2 pawns already"),
}
"""The claims that the game in brief must make when they hold. It may leave the others out."""


def random_rules(seed):
    rng = Random(seed)
    seats, form = rng.choice(SEAT_COUNTS), rng.choice(["pairs", "threes", "alone"])
    return Rules(
        seats=seats,
        teams_of_three=form == "threes" and seats == 6,
        alone=form == "alone",
        preset=rng.choice(list(PRESETS)),
        board=rng.choice(list(DESIGNS)),
        deal=rng.choice(DEALS),
        **{name: rng.random() < 0.5 for name in SWITCHES},
    )


def chapters(rules, language="en"):
    return GUIDES.guide(write_rule_code(rules), Text(language)).chapters


def all_said(rules, language="en"):
    return "\n".join(f"{each.title}\n{each.body}" for each in chapters(rules, language))


def wrong_claims(pages, rules, language):
    """Of the pages about play: not the game in brief, other games or the clock."""
    text = Text(language)
    about_play = [each for each in pages[:-2] if text("brief-rest") not in each]
    said = "\n".join(about_play)
    claims = {words[LANGUAGES.index(language)]: holds for words, holds in CLAIMS.items()}
    return [words for words, holds in claims.items() if (words in said) != holds(rules)]


async def read_on(person, page, language="en"):
    pages = [page]
    while pages[-1].buttons[-1] in pages[-1].offers("guide"):
        pages.append((await person.tap(pages[-1], Text(language)("guide-button-next"))).message)
    return pages


async def open_at(person, table):
    cover = (await person.tap((await person.tap(table, "Rules")).message, "How to play")).message
    return await past_cover(person, cover)


async def past_cover(person, cover, language="en"):
    return (await person.tap(cover, Text(language)("lesson-button-read"))).message


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_each_presets_guide_is_true_of_it_and_starts_with_the_game_in_brief(server, language):
    ada, text = server.person("Ada", LOCALES[language]), Text(language)
    for preset in PRESETS:
        cover = (await ada.command("rules", game="tokken", preset=preset)).message
        first = await past_cover(ada, cover, language)
        pages = await read_on(ada, first, language)
        assert all(f"-# {preset.title()} · " in page.text for page in pages)
        assert (text("brief-rest") in first.text) == (preset != "tokken")
        compares = [OURS in page.text or "Tokken" in page.text for page in (cover, *pages[:-2])]
        assert any(compares) == (preset == "tokken")
        said = [page.text + "\n".join(page.alts) for page in pages]
        assert wrong_claims(said, read_rules({"preset": preset}), language) == []


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_guide_to_any_mix_is_true_of_it_and_fits_a_phone(language):
    for rules in (EVERYTHING, *map(random_rules, range(150))):
        pages = chapters(rules, language)
        alts = [each.picture.alt if each.picture else "" for each in pages]
        said = [f"{each.title}\n{each.body}\n{alt}" for each, alt in zip(pages, alts, strict=True)]
        assert wrong_claims(said, rules, language) == [], rules
        assert max(len(each.body) for each in pages[1:]) <= PHONE_PAGE
        assert max(map(len, alts)) <= ALT_TEXT_LIMIT
        marks = [each.body.count(OURS) for each in chapters(rules)]
        assert [each.body.count(OURS) for each in pages] == marks


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("switch", SWITCHES)
def test_each_switch_is_named_and_changes_the_pages_about_play(switch, language):
    text, off = Text(language), Rules(board="keezen", safe_start=switch != "safe_start")
    on, name = replace(off, **{switch: True}), text(f"house-{switch}".replace("_", "-"))
    assert chapters(on, language)[1:-2] != chapters(off, language)[1:-2]
    for say in all_said(on, language), whole_game(on, text):
        assert f"**{name}**" in say
    assert f"**{name}**" not in all_said(off, language) + whole_game(off, text)


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        (Rules(jack_frees_own=True), "Jack frees"),
        (Rules(king_sweeps=True, king_only_enters=True), "King sweeps"),
        (Rules(no_exchange=True, seats=3), "No card passing"),
        (Rules(no_jokers=True, deal="suit_each"), "No jokers"),
    ],
)
def test_a_switch_that_changes_nothing_is_not_listed(rules, name):
    assert name not in whole_game(rules, Text())


@pytest.mark.parametrize("board", DESIGNS)
@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_the_track_and_the_short_cut_are_as_the_referee_has_them(board, seats):
    rules = Rules(board=board, seats=seats)
    position = read_position("/".join(["0,n,n,n", *["n,n,n,n"] * (seats - 1)]), board)
    (move,) = Referee(rules.variant).moves(position, 0, Rank.FOUR)
    left, said = rules.variant.board.to_gate(0, move.legs[0].target), all_said(rules)
    assert (f"**{left} squares before your gate**" if left else "**on your gate**") in said
    squares = (4 if seats == 2 else seats) * (18 if board == "tock" else 16)
    assert f"The track has {squares} squares, {squares // seats} for each player." in said


@pytest.mark.parametrize("fill_home", [False, True])
def test_the_alt_text_of_the_queue_names_the_cards_in_its_picture(fill_home):
    rules = Rules(fill_home=fill_home)
    pictures = {each.picture.name: each.picture for each in chapters(rules) if each.picture}
    queue = home_example(rules.variant)
    assert f"A {queue.fits[0].rank} fits" in pictures["home"].alt
    assert f"A {queue.fails[0].rank} can't" in pictures["home"].alt


def test_a_code_keeps_all_rules_and_its_meaning():
    for rules in map(random_rules, range(100)):
        assert read_rule_code(write_rule_code(rules)) == rules
    posted = (
        *("teams_of_three", "alone", "queen_enters", "safe_start", "jack_needs_own", "fill_home"),
        *("no_jokers", "short", "ace_eleven", "king_only_enters", "king_sweeps", "seven_sweeps"),
        *("seven_two_pawns", "four_both_ways", "five_moves_any", "jack_frees_own", "laps"),
        *("no_exchange", "open_discards", "lead_rotates"),
    )
    for bit, name in enumerate(posted):
        assert read_rule_code(f"tokken.tokken.two_decks.6.{1 << bit:x}") == Rules(6, **{name: True})


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_table_of_any_mix_explains_itself_within_discords_limits(server, language):
    text = Text(language)
    for name, rules in ("Ada", EVERYTHING), ("Bob", random_rules(language)):
        person = server.person(name, LOCALES[language])
        page = (await person.command("help")).message
        table = (await person.tap_late(page, f"sk:new-tokken-now:{write_rule_code(rules)}")).message
        in_force = (await person.tap(table, table.offers("rules")[0])).message
        assert whole_game(rules, text) in in_force.text
        cover = (await person.tap(in_force, text("button-how-to-play"))).message
        pages = await read_on(person, await past_cover(person, cover, language), language)
        assert wrong_claims([each.text for each in pages], rules, language) == []
        for page in in_force, *pages:
            assert len(page.text) <= LONGEST_PAGE
            assert all(len(button["custom_id"]) <= 100 for button in page.buttons)


async def test_a_tables_rules_start_with_what_the_host_changed_of_its_preset(server):
    ada = server.person("Ada")
    lobby = (await ada.command("tokken play", preset="keezen", seats=3, safe_start=False)).message
    said = (await ada.tap(lobby, "Rules")).text
    assert said.splitlines()[:4] == [
        "### Keezen with house rules at this table",
        "These house rules differ from usual Keezen:",
        "- **“Safe start” off**",
        "",
    ]
    assert "Everyone plays alone" in said
    assert "With a King you can only bring a pawn out" in said
    assert "39 cards: 3 of each rank" in all_said(read_rules({"preset": "keezen", "seats": 3}))
    page = await open_at(ada, lobby)
    assert "Keezen with house rules · page 1" in page.text
    assert page.menus == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_game_in_brief_is_true_of_any_mix_and_leaves_out_no_card(language):
    text, column = Text(language), LANGUAGES.index(language)
    for rules in (EVERYTHING, *map(random_rules, range(150))):
        said = whole_game(rules, text)
        told = said[said.index(f"**{text('brief-goal')}**") :]
        assert len(said) <= LONGEST_PAGE
        for words, holds in CLAIMS.items():
            is_told, must_be = words[column] in told, words[0] in ALWAYS_IN_BRIEF
            assert is_told == holds(rules) or not (is_told or must_be), (words, rules)


async def test_rules_explains_a_few_house_rules_and_names_many(server):
    ada, bob = server.people("Ada", "Bob")
    few = (await ada.command("tokken play", preset="dog", queen_enters=True)).message
    explained = "usual Dog:\n- **Queen enters**: A Queen can bring a pawn out too.\n\n"
    assert explained in (await bob.tap(few, "Rules")).text
    assert "- **Queen enters**\n" in whole_game(EVERYTHING, Text())


async def test_a_reader_starts_again_when_the_host_changes_the_rules(server):
    ada, bob = server.people("Ada", "Bob")
    lobby = (await ada.command("tokken play")).message
    page = await open_at(bob, lobby)
    await bob.tap(page, "Next")
    form = (await ada.tap(lobby, "Change rules")).message
    await ada.tap_late(form, "sk:set-rule:1:pawns", ["short"])
    said = (await bob.tap(page, "Next")).text
    assert said.startswith("⚠️ The table's rules have changed")
    assert "page 1 of 10" in said
    assert "**Short game**" in said
    assert (await bob.tap(page, "Next")).text.startswith("### Bring your team home")


async def test_a_guide_outlives_a_restart_and_its_match(server):
    ada = server.person("Ada")
    page = await open_at(ada, (await ada.command("tokken play", preset="tock")).message)
    await server.world.restart()
    assert "Tock · page 2" in (await ada.tap(page, "Next")).text
    (_, onward) = page.fresh().buttons
    gone = onward["custom_id"].removesuffix(":1") + ":999"
    assert "Tock · page 3" in (await ada.tap_late(page, gone)).text


async def test_a_guide_tells_nothing_of_a_match_that_its_reader_cannot_see(server):
    ada, eve = server.people("Ada", "Eve")
    await ada.command_in_dm("tokken play", preset="dog")
    page = (await eve.command("rules", game="tokken")).message
    said = (await eve.tap_late(page, f"sk:guide:tokken:2:{write_rule_code(Rules())}:1")).text
    assert "Tokken · page 2 of 9" in said


async def test_a_guides_buttons_without_a_code_turn_the_sheets_pages(server):
    ada = server.person("Ada")
    page = (await ada.command("rules", game="tokken", preset="dog")).message
    turned = [(await ada.tap_late(page, f"sk:guide:tokken:{n}")).text for n in range(1, 10)]
    assert [each.splitlines()[0].removeprefix("### ") for each in turned] == [
        *("Bring your team home", "Playing a hand", "The cards", "Captures, and the 7"),
        *("The 4 is a short cut", "The queue at home", "Helping your partner"),
        *("Other ways to play", "Playing here, and the clock"),
    ]


async def test_the_first_page_leads_to_the_other_games_and_play_opens_the_one_read(server):
    ada = server.person("Ada")
    page = await past_cover(ada, (await ada.command("rules", game="tokken")).message)
    assert [each["label"] for each in page.menus[0]["options"]] == ["Keezen", "Tock", "Dog"]
    *_, last = await read_on(ada, (await ada.pick(page, "Dog")).message)
    await ada.tap(last, "Play")
    table = await server.world.app.tables.get(1)
    assert table.has_started
    assert table.rules == read_rules({"preset": "dog"})


async def test_a_servers_own_rules_are_offered_beside_the_sheets_game(server):
    ada = server.person("Ada", manage_guild=True)
    lobby = (await ada.command("tokken play", preset="dog", short=True)).message
    await ada.tap((await ada.tap(lobby, "Change rules")).message, "Save as the server's rules")
    page = await past_cover(ada, (await ada.command("rules", game="tokken")).message)
    assert "Tokken · page 1 of 9" in page.text
    said = (await ada.pick(page, "This server's rules")).text
    assert "Dog with house rules · page 1" in said
    assert "**Short game**" in said


async def test_a_preset_is_refused_for_a_game_that_has_none(server):
    answer = await server.person("Ada").command("rules", game="codebreaker", preset="dog")
    assert answer.refusal == "Codebreaker has no presets. Leave out `preset`, or choose Tokken."


async def test_a_code_that_stands_for_no_rules_is_refused(server):
    ada = server.person("Ada")
    page = (await ada.command("help")).message
    threes_of_four, unknown_switch = "dog.dog.countdown.4.1", "dog.dog.countdown.4.100000"
    for code in "dog", "dog.ludo.countdown.4.0", threes_of_four, unknown_switch:
        for pressed in f"guide:tokken:1:{code}", f"new-tokken-now:{code}":
            assert "doesn't work here" in (await ada.tap_late(page, f"sk:{pressed}")).refusal
