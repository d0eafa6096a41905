from itertools import groupby

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.engine.codebreaker.code import check_guess, check_secret, write_code
from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.spelling import meanings_of
from bot.engine.codebreaker.vocabulary import NAMES
from bot.engine.errors import MalformedError
from bot.i18n import LANGUAGES, Text

CLASSIC = Rules()
EXPERT = Rules(empty=True)
EVERY_PEG = Rules(colours=8, empty=True)


def read_typed(typed, rules, language):
    (code,), is_clear = meanings_of(typed, rules, language)
    assert is_clear
    return code


def refusal(typed, rules=CLASSIC, language="en"):
    with pytest.raises(MalformedError) as caught:
        meanings_of(typed, rules, language)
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
        ("3x red 2x blue", "has 5"),
        ("two reds", "has 2"),
        ("all red blue", "has 5"),
        ("1. red 2. blue", "has 2"),
        ("1. red 2. blue 3. yellow", "has 3"),
        ("1 1 2 2 3 3 4 4", "has 8"),
        ("🔴🔵🟡🟢 1235", "has 8"),
        ("I guess 123", "has 3"),
        ("red _ blue green", "no empty holes"),
        ("red or blue", "“or”"),
        ("not red blue green", "“not”"),
        ("2 red 2 grey", "“grey”"),
        ("0x red 4x blue", "can't tell"),
        ("blue second, red first, yellow, green", "can't tell"),
        ("green last, red, blue, yellow", "can't tell"),
        ("r1" * 50, "has 100"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    assert cause in refusal(typed)


def offered(typed, rules, language, check=check_guess):
    codes, is_clear = meanings_of(typed, rules, language, check)
    return ("" if is_clear else "ask ") + " ".join(map(write_code, codes))


def cases(rules, language, table):
    return [(typed, rules, language, right) for right, texts in table.items() for typed in texts]


ENGLISH = {
    "ask 1122 2122": ["2 red 2 blue", "two red and two blue", "2🔴 2🔵", "2r2b", "two 1 two 2"],
    "ask 1112 3112": ["3 red 1 blue"],
    "ask 1122 1222": ["red 2 blue 2", "red: 2, blue: 2", "r2b2"],
    "ask 1134 1234 1334": ["red 2 yellow green"],
    "ask 1124 2124": ["2 red blue green", "2 red blue 4"],
    "ask 1234 1334": ["red 2 yellow 4"],
    "ask 1124 1224": ["red twice blue green"],
    "ask 2324 3344": ["2*3 2*4"],
    "ask 1113 3111": ["1x3 3x1"],
    "ask 2112": ["2 red 1 blue", "two red, one blue"],
    "ask 1222": ["red blue 3"],
    "ask 1234": ["l234", "I234"],
    "1122": [
        *("2×red 2×blue", "red*2 blue*2", "2x red 2x blue", "red x2 blue x2", "x2 red x2 blue"),
        *("two reds and two blues", "2 reds 2 blue", "reds 2 blues 2", "two 1s two 2's"),
        *("2xred 2xblue", "redx2 bluex2", "2 x red 2 x blue", "🔴✖️2 🔵✖️2", "2 times r 2 times b"),
        *("red twice blue twice", "double red double blue", "a pair of reds and a pair of blues"),
        *("2 reds and the rest blue", "2x1 2x2"),
    ],
    "1111": ["4 red", "all red", "red x4", "4x1", "four ones", "all 1s"],
    "1124": ["red twice, blue, green", "red x2 blue green", "2 red 1 blue 1 green"],
    "1234": [
        *("1. red 2. blue 3. yellow 4. green", "#1 red #2 blue #3 yellow #4 green"),
        *(
            "red then blue then yellow then green",
            "code: 1234",
            "my guess is 1234",
            "guess 2: 1234",
        ),
        *(":heart: :blue_heart: :yellow_heart: :green_heart:", "<:red:987654> <:blue:12> 3 4"),
        *("first red second blue third yellow last green", "1st red 2nd blue 3rd yellow 4th green"),
        *("🔴🔵🟡🟢 1234", "red (1) blue (2) yellow (3) green (4)", "Rouge, 🔵 y 4"),
        *(
            "1*2*3*4",
            "**1234**",
            "_1234_",
            "1. 2. 3. 4.",
            "red, 2, yellow, green",
        ),
    ],
    "2122": ["2, red, 2, blue"],
    "3456": ["1) 3 2) 4 3) 5 4) 6"],
    "1624": ["r:o:🔵:g"],
    "1324": ["1.3 2.4"],
    "1264": ["12O4", "r:b:o:g"],
}
FRENCH = {
    "1234": [
        *("un rouge, un bleu, un jaune, un vert", "rouges bleus jaunes verts", "j’essaie 1234"),
        *("d'abord rouge puis bleu puis jaune et enfin vert", "1er rouge 2e bleu 3e jaune 4e vert"),
    ],
    "1122": [
        *("deux rouges deux bleus", "2 fois rouge, 2 fois bleu", "rouge 2 fois bleu 2 fois"),
        *("2 pions rouges et 2 pions bleus", "deux rouges et le reste en bleu"),
    ],
    "1111": ["tout rouge", "tout en rouge", "quatre rouges"],
    "1112": ["trois rouges et un bleu"],
    "ask 1122 2122": ["deux rouge deux bleu"],
}
DUTCH = {
    "ask 1122 2122": ["twee rode en twee blauwe"],
    "1122": ["2 keer rood 2 keer blauw", "tweemaal rood, tweemaal blauw", "2 roden 2 blauwen"],
    "1111": ["allemaal rood", "vier rode"],
    "1234": ["één rode, een blauwe, een gele en een groene", "eerst rood dan blauw, geel en groen"],
}
WITH_EMPTY_HOLES = {
    "ask 1204 1264": ["12O4", "1 2 o 4", "12\N{CYRILLIC CAPITAL LETTER O}4"],
    "ask 2034 2634": ["2O34"],
    "ask 1004 1064": ["1 _ O 4"],
    "ask 1024": ["1-24", "1x24", "red_blue green"],
    "1024": ["red _ blue green", "1_24", "r_bg", "red - blue green", "1 x 2 4", "1, ., 2, 4"],
    "0110": [
        ":white_circle: :red_circle: :red_circle: :black_circle:",
        ":o::heart::red_square::white_large_square:",
    ],
    "0011": ["2 empty holes 2 reds", "__11"],
    "1234": ["1-2-3-4", "1_2_3_4", "1 - 2 - 3 - 4"],
    "1264": ["rbo4"],
}


@pytest.mark.parametrize(
    ("typed", "rules", "language", "right"),
    [
        *cases(CLASSIC, "en", ENGLISH),
        *cases(CLASSIC, "fr", FRENCH),
        *cases(CLASSIC, "nl", DUTCH),
        *cases(EXPERT, "en", WITH_EMPTY_HOLES),
    ],
)
def test_a_code_is_read_as_it_was_meant_or_asked_about(typed, rules, language, right):
    assert offered(typed, rules, language) == right


def test_the_end_of_a_sentence_is_no_empty_hole():
    assert all("has 3" in refusal(typed, EXPERT) for typed in ("123.", "1 2 3 ?"))


def test_a_reading_that_may_not_be_hidden_is_not_offered():
    beginner = Rules(repeats=False)
    assert offered("2 red yellow green", beginner, "en") == "ask 1134 2134"
    assert offered("2 red yellow green", beginner, "en", check_secret) == "2134"


WORDS = ["x", "two", "reds", "all", "rest", "first", "last", "and", "fois", ":heart:", "1s"]
PIECES = st.sampled_from([*NAMES["fr"], *NAMES["nl"], *WORDS, *"0123456789rbygvpo ,-_*.🔴🟣\ufe0f"])


@settings(derandomize=True, max_examples=300, deadline=None)
@given(
    st.text() | st.lists(PIECES | st.characters(), max_size=6).map("".join),
    st.sampled_from([CLASSIC, EVERY_PEG]),
    st.sampled_from(LANGUAGES),
)
def test_any_text_gives_a_valid_code_or_a_refusal_in_words(typed, rules, language):
    try:
        codes, _ = meanings_of(typed, rules, language)
    except MalformedError:
        assert refusal(typed, rules, language).endswith(".")
    else:
        assert codes
        for code in codes:
            check_guess(code, rules)


@settings(derandomize=True, deadline=None)
@given(st.tuples(*[st.integers(0, 8)] * 4), st.text(" ,;-_/|.\t", min_size=1), st.data())
def test_any_mix_of_names_and_digits_reads_back(code, separator, data):
    words = [
        data.draw(st.sampled_from([str(peg), *(names[peg].title() for names in NAMES.values())]))
        for peg in code
    ]
    codes, is_clear = meanings_of(separator.join(words), EVERY_PEG, "en")
    assert code in codes
    # Only a digit beside a name can be a count.
    if len({word.isdigit() for word in words}) == 1 or set(separator) <= set(",;/|"):
        assert is_clear


@settings(derandomize=True, deadline=None)
@given(
    st.tuples(*[st.integers(0, 8)] * 4),
    st.sampled_from(["{n} {name}", "{name} {n}", "{n}x {name}", "{name}*{n}", "{n} keer {name}"]),
    st.sampled_from([" ", ", ", " et "]),
    st.sampled_from(LANGUAGES),
)
def test_any_code_that_is_written_with_counts_is_among_its_meanings(code, form, joint, language):
    runs = [form.format(n=len(list(run)), name=NAMES[language][peg]) for peg, run in groupby(code)]
    assert code in meanings_of(joint.join(runs), EVERY_PEG, language).codes
