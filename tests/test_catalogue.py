"""Every language says everything that the source asks for, and within Discord's limits."""

import ast
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse
from fluent.syntax.visitor import Visitor

from bot.client import create_bot
from bot.engine.codebreaker.vocabulary import NAMES
from bot.i18n import DEFAULT_LANGUAGE, LANGUAGES, Text
from bot.resources import asset
from bot.settings import Settings
from cogs.ui.pages.guide import OURS

ROOT = Path(__file__).parent.parent
ENGLISH_ONLY = "protocol.ftl"
TRANSLATIONS = [language for language in LANGUAGES if language != DEFAULT_LANGUAGE]
REFUSALS = ("RefusalError", "IllegalError", "MalformedError")
KEY = re.compile(r"[a-z][a-z0-9-]*")
PHONE_BUTTON = 34
GROUP = 2
"""The types up to this one are commands, and those above it options."""
ONE_WORD = {
    "en": {
        "hosts me|my host": "operator; a host has opened a table",
        "stood in|stand-in": "substitute for a person, and otherwise computer",
        "holds up|holding up": "the cause",
        "teammate": "partner",
        "rival": "opponent",
        "off the boards|this board": "leaderboard; a board is played on",
    },
    "nl": {
        "mij host|mijn host": "operator",
        "valt (zolang )?in": "een computer speelt; een invaller is een mens",
        "teamgenoot|partner": "maat",
        "koppel": "duo",
        "startvak": "startveld",
        r"\w*rival": "tegenstander",
        "kaart ruilen|ruilt geen kaart": "doorgeven",
        "weggelegd": "weggegooid",
        "in een server": "op een server",
        "tweede poging": "tweede kans; een poging is een rij",
    },
    "fr": {
        "m'héberge": "hébergeur",
        r"touche(s|nt)?\b": "appuyer sur",
        "message privé": "MP",
        r"variantes|\w+ variante": "règle maison ; l'option `variante` choisit le jeu",
        "second essai": "tentative ; un essai est une ligne",
    },
}
"""Words that a language must not use, each with what it says instead."""

every_language = pytest.mark.parametrize("language", LANGUAGES)
every_translation = pytest.mark.parametrize("language", TRANSLATIONS)


@cache
def files(language):
    paths = asset("locales", language).glob("*.ftl")
    return {path.name: parse(path.read_text("utf-8"), with_spans=False).body for path in paths}


def messages_in(entries):
    return {each.id.name: each for each in entries if isinstance(each, ftl.Message)}


@cache
def messages(language):
    return messages_in(entry for entries in files(language).values() for entry in entries)


class Parts(Visitor):
    """What one message is made of."""

    def __init__(self, message):
        self.variables, self.references, self.text = set(), set(), ""
        self.visit(message)

    def visit(self, node):
        match node:
            case ftl.VariableReference():
                self.variables.add(node.id.name)
            case ftl.MessageReference():
                self.references.add(node.id.name)
            case ftl.TextElement():
                self.text += node.value
        super().visit(node)


def variables(language, key):
    """With those of the messages that it quotes."""
    parts = Parts(messages(language)[key])
    return parts.variables.union(*(variables(language, each) for each in parts.references))


@cache
def source():
    paths = [*ROOT.glob("bot/**/*.py"), *ROOT.glob("cogs/**/*.py")]
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def literals(node):
    """Of `"a"`, or of `"a" if ... else "b"`."""
    match node:
        case ast.Constant(str(value)):
            return [value]
        case ast.IfExp():
            return literals(node.body) + literals(node.orelse)
    return []


def calls(*names):
    """Each literal first argument of those functions, with its call."""
    return [
        (literal, node)
        for node in source()
        if isinstance(node, ast.Call) and node.args
        if getattr(node.func, "id", getattr(node.func, "attr", None)) in names
        for literal in literals(node.args[0])
    ]


def asked_for():
    refusals = [(f"refusal-{reason}", call) for reason, call in calls(*REFUSALS)]
    return calls("text", "say") + refusals


def built_keys():
    """A pattern for each f-string such as `f"mode-{mode}"`."""
    for node in source():
        if isinstance(node, ast.JoinedStr):
            parts = [getattr(part, "value", None) for part in node.values]
            if isinstance(parts[0], str) and KEY.fullmatch(parts[0]) and "-" in parts[0]:
                yield "".join(re.escape(p) if isinstance(p, str) else ".+" for p in parts)


@pytest.mark.sweep(every=3)
@every_language
def test_every_entry_parses_and_has_a_key_of_its_own(language):
    entries = [entry for entries in files(language).values() for entry in entries]
    assert [each.content for each in entries if isinstance(each, ftl.Junk)] == []
    keys = Counter(each.id.name for each in entries if isinstance(each, ftl.Message))
    assert keys
    assert [key for key, count in keys.items() if count > 1] == []
    # A line that starts with a full stop is read as an attribute.
    assert [key for key, each in messages(language).items() if each.attributes] == []


@every_translation
def test_a_translation_has_the_same_messages_in_the_same_files(language):
    def places(language):
        return {(name, key) for name, body in files(language).items() for key in messages_in(body)}

    wanted = {place for place in places(DEFAULT_LANGUAGE) if place[0] != ENGLISH_ONLY}
    assert places(language) == wanted


@every_translation
def test_a_translation_has_the_same_variables(language):
    shared = messages(language).keys() & messages(DEFAULT_LANGUAGE).keys()
    differences = {k: variables(language, k) ^ variables(DEFAULT_LANGUAGE, k) for k in shared}
    assert {key: names for key, names in differences.items() if names} == {}


@every_translation
def test_a_translation_marks_as_many_of_our_own_rules(language):
    def marks(language):
        texts = {key: Parts(each).text for key, each in messages(language).items()}
        return {key: text.count(OURS) for key, text in texts.items() if OURS in text}

    assert marks(language) == marks(DEFAULT_LANGUAGE)


@every_language
@pytest.mark.parametrize("number", [0, 1, 2])
def test_every_message_can_be_worded(language, number):
    for key in messages(language):
        said = Text(language)(key, **dict.fromkeys(variables(language, key), number))
        assert said.strip(), key
        assert said.count("**") % 2 == said.count("`") % 2 == 0, key


@every_language
def test_colours_are_named_as_they_can_be_typed(language):
    assert tuple(Text(language)(f"colour-{peg}") for peg in range(9)) == NAMES[language]


@pytest.mark.parametrize(
    ("language", "word", "instead"),
    [(language, *pair) for language, pairs in ONE_WORD.items() for pair in pairs.items()],
)
def test_each_thing_has_one_word(language, word, instead):
    used = re.compile(rf"\b({word})", re.IGNORECASE).search
    assert [k for k, each in messages(language).items() if used(Parts(each).text)] == [], instead


def test_french_punctuation_never_starts_a_line():
    loose = re.compile(r"[ \w][;!?»]|\w ?:|«[ \w]")
    said = {
        key: Text("fr")(key, **dict.fromkeys(variables("fr", key), 2)) for key in messages("fr")
    }
    assert [key for key, text in said.items() if loose.search(text)] == []


@pytest.mark.slow
def test_every_key_and_refusal_in_the_source_exists():
    keys = {key for key, _ in asked_for()}
    assert {"button-join", "about-table", "refusal-not-your-turn"} <= keys
    assert keys - messages(DEFAULT_LANGUAGE).keys() == set()


def test_the_source_passes_every_variable_that_a_message_needs():
    lacking = [
        (key, needed - passed)
        for key, call in asked_for()
        # A keyword with no name is `**details`.
        if None not in (passed := {keyword.arg for keyword in call.keywords})
        if not (needed := variables(DEFAULT_LANGUAGE, key)) <= passed
    ]
    assert lacking == []


def test_no_message_is_unused():
    english = messages(DEFAULT_LANGUAGE)
    strings = {each for node in source() for each in literals(node)}
    used = strings.union(*(Parts(each).references for each in english.values()))
    used |= {f"refusal-{each}" for each in strings}
    # Every refusal is built as `refusal-<reason>`, so that prefix would excuse them all.
    patterns = set(built_keys()) - {r"refusal\-.+"}
    patterns |= {f"{prefix}-.+" for prefix, _ in calls("choices", "RuleKind")}
    built = re.compile("|".join(patterns))
    assert [key for key in english if key not in used and not built.fullmatch(key)] == []


@every_language
def test_button_labels_fit_a_phone(language):
    text = Text(language)
    longest = {"number": "9999", "game": "Codebreaker", "steps": 13, "pawn": "R1", "other": "B2"}
    longest["length"] = text("length-days", count=100)
    longest["seat"] = max((text(f"seat-{seat}") for seat in range(6)), key=len)
    keys = [key for key in messages(language) if re.match(r"(\w+-)?button-", key)]
    labels = [text(key, **longest) for key in keys]
    labels.append(text("offer-swap", **longest | {"steps": "−95"}))

    def offers(capture, *moves):
        return [text(capture, move=text(f"move-{move}", **longest), **longest) for move in moves]

    labels += offers("move-captures", "out", "back", "forward")
    assert [label for label in labels if len(label) > PHONE_BUTTON] == []


@pytest.fixture
async def commands(tmp_path):
    """As they are sent to Discord."""
    bot = create_bot(Settings(database=tmp_path / "bot.db"))
    await bot.load_cogs()
    tree = bot.tree
    return [await c.get_translated_payload(tree, tree.translator) for c in tree.get_commands()]


def with_options(parts):
    for part in parts:
        yield part
        yield from with_options(part.get("options", ()))


def worded(part, field, language):
    """A translation that equals the original is not sent."""
    return part.get(f"{field}_localizations", {}).get(language, part[field])


@every_language
async def test_commands_keep_their_names_and_discords_limits(commands, language):
    def name(part):
        if part["type"] > GROUP:
            return worded(part, "name", language)
        assert not part.get("name_localizations")
        return part["name"]

    for part in with_options(commands):
        assert re.fullmatch(r"[-\w]{1,32}", name(part))
        assert name(part) == name(part).lower()
        options = part.get("options", ())
        for option in options:
            # Discord also compares a translated name with the other options' English ones.
            others = [each for each in options if each is not option]
            assert name(option) not in [*map(name, others), *(each["name"] for each in others)]
        choices = [worded(choice, "name", language) for choice in part.get("choices", ())]
        assert len(set(choices)) == len(choices)
        for said in (worded(part, "description", language), *choices):
            assert 1 <= len(said) <= 100, said


async def test_no_command_has_more_than_8000_characters(commands):
    def size(part):
        """Of a translated field, Discord counts the longest version."""
        versions = [
            [part.get(field, ""), *(part.get(f"{field}_localizations") or {}).values()]
            for field in ("name", "description", "value")
        ]
        below = [*part.get("options", ()), *part.get("choices", ())]
        return sum(max(len(str(each)) for each in field) for field in versions) + sum(
            map(size, below)
        )

    assert 1000 < max(map(size, commands)) <= 8000
