import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.codebreaker.code import check_guess
from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.spelling import NAMES, read_typed
from bot.engine.errors import MalformedError
from bot.i18n import LANGUAGES, Text

CLASSIC = Rules()
EVERY_PEG = Rules(colours=8, empty=True)


def refusal(typed, rules=CLASSIC, language="en"):
    with pytest.raises(MalformedError) as caught:
        read_typed(typed, rules, language)
    return Text()(caught.value.message_key, **caught.value.details)


@pytest.mark.parametrize(
    "typed",
    [
        *("1234", "1 2 3 4", "1,2,3,4", "1-2-3-4", " [1; 2 | 3 / 4]\n", "`1234`", "1→2→3→4"),
        *("１２３４", "١٢٣٤", "१२३४", "①②③④", "❶❷❸❹", "1️⃣2️⃣3️⃣4️⃣", "\ufeff1\u200b2\xa03、4"),
        *("Red BLUE yellow green", "rouge bleu jaune vert", "rood blauw geel groen"),
        *("RÓÓD, bleue, ｙｅｌｌｏｗ et verte", "redblueyellowgreen", "one two three and four"),
        *("🔴🔵🟡🟢", "🟥 🟦 🟨 🟩", "❤️💙💛💚", ":red_circle::blue_square::yellow_heart::four:"),
        "1 bleu🟡groen",
    ],
)
def test_every_ordinary_spelling_gives_the_same_code_in_every_language(typed):
    assert {read_typed(typed, CLASSIC, language) for language in LANGUAGES} == {(1, 2, 3, 4)}


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        ("violet mauve lila paars", (5, 5, 5, 5)),
        ("marron brun bruin 🤎", (7, 7, 7, 7)),
        ("rosé roze pink 🩷", (8, 8, 8, 8)),
        ("empty hole, trou vide, leeg gat, gap", (0, 0, 0, 0)),
        ("orangé 0 blank oranje", (6, 0, 0, 6)),
    ],
)
def test_everyday_synonyms_are_understood(typed, code):
    assert read_typed(typed, EVERY_PEG, "en") == code


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_names_that_the_bot_shows_can_be_typed_back(language):
    for peg in EVERY_PEG.pegs:
        assert read_typed(f"{Text(language)(f'colour-{peg}')} " * 4, EVERY_PEG, "en") == (peg,) * 4


@pytest.mark.parametrize(
    ("typed", "language", "code"),
    [
        ("rbyg", "en", (1, 2, 3, 4)),
        ("P.O.R.G", "en", (5, 6, 1, 4)),
        ("rb 3 vert", "en", (1, 2, 3, 4)),
        ("rbjo", "fr", (1, 2, 3, 6)),
        ("RBPO", "nl", (1, 2, 5, 6)),
        ("rbyg", "de", (1, 2, 3, 4)),
    ],
)
def test_initials_are_read_in_the_players_language(typed, language, code):
    assert read_typed(typed, CLASSIC, language) == code


@pytest.mark.parametrize(
    ("typed", "rules", "language", "letter", "choices"),
    [
        ("rbjv", CLASSIC, "fr", "v", "vert (4), violet (5)."),
        ("rbjv", Rules(empty=True), "fr", "v", "vide (0), vert (4), violet (5)."),
        ("rbgo", CLASSIC, "nl", "g", "geel (3), groen (4)."),
        ("rbyg", Rules(colours=7), "en", "b", "blue (2), brown (7)."),
        ("rpyg", Rules(colours=8), "en", "p", "purple (5), pink (8)."),
        ("rooo", Rules(colours=8), "nl", "r", "rood (1), roze (8)."),
    ],
)
def test_an_ambiguous_initial_is_named_with_its_meanings(typed, rules, language, letter, choices):
    message = refusal(typed, rules, language)
    assert f"“{letter}”" in message
    assert choices in message


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "has 0"),
        ("123", "has 3"),
        ("rbygo", "has 5"),
        ("1239", "Colour 9"),
        ("red red red pink", "Colour 8"),
        ("red red red empty", "no empty holes"),
        ("red blue green grey", "“grey”"),
        ("red blue yelow green", "“yelow”"),
        ("rbjv", "“rbjv”"),
        ("123🍌", "“🍌”"),
        ("34½", "“½”"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    assert cause in refusal(typed)


PIECES = st.sampled_from([*NAMES["fr"], *NAMES["nl"], *"0123456789rbygvp ,-🔴🟣\ufe0f"])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.text() | st.lists(PIECES | st.characters(), max_size=6).map("".join),
    st.sampled_from([CLASSIC, EVERY_PEG]),
    st.sampled_from(LANGUAGES),
)
def test_any_text_gives_a_valid_code_or_a_refusal_in_words(typed, rules, language):
    try:
        code = read_typed(typed, rules, language)
    except MalformedError:
        assert refusal(typed, rules, language).endswith(".")
    else:
        check_guess(code, rules)


@settings(derandomize=True, deadline=None)
@given(st.tuples(*[st.integers(0, 8)] * 4), st.text(" ,;-_/|.\t", min_size=1), st.data())
def test_any_mix_of_names_and_digits_reads_back(code, separator, data):
    words = [
        data.draw(st.sampled_from([str(peg), *(names[peg].title() for names in NAMES.values())]))
        for peg in code
    ]
    assert read_typed(separator.join(words), EVERY_PEG, "en") == code
