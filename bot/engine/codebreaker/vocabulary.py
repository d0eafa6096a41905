"""List the words and emoji in which people write a code, in lower case and without accents."""

# Each row is indexed by peg. Initials come from these names alone.
NAMES = {
    "en": ("empty", "red", "blue", "yellow", "green", "purple", "orange", "brown", "pink"),
    "fr": ("vide", "rouge", "bleu", "jaune", "vert", "violet", "orange", "marron", "rose"),
    "nl": ("leeg", "rood", "blauw", "geel", "groen", "paars", "oranje", "bruin", "roze"),
}
_OTHER_NAMES = (
    "blank gap hole none nothing trou rien aucun lege gat gaatje niets niks geen",
    "rode rooie",
    "bleue blauwe",
    "gele",
    "verte groene",
    "violette mauve pourpre lilac lilas lila paarse purper",
    "orangee",
    "brun brune bruine",
    "roos rosa",
)
_PLURALS_WITHOUT_S = (
    "empties gaten legen",
    "roden rooien",
    "blauwen",
    "gelen",
    "groenen",
    "paarsen",
    "",
    "bruinen",
    "rozen",
)
EMOJI = (
    "⚫⚪⬛⬜⭕🕳🤍🖤◻◼◽◾○◯□∅",
    "🔴🟥❤♥",
    "🔵🟦💙",
    "🟡🟨💛",
    "🟢🟩💚",
    "🟣🟪💜",
    "🟠🟧🧡",
    "🟤🟫🤎",
    "🩷🌸",
)
ENGLISH_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def _by_index(*rows: str) -> dict[str, int]:
    return {word: index for index, row in enumerate(rows) for word in row.split()}


_SINGULARS = _by_index(*_OTHER_NAMES) | {
    name: peg for names in NAMES.values() for peg, name in enumerate(names)
}
COLOURS = _SINGULARS | {each: peg for peg, row in enumerate(EMOJI) for each in row}
PLURALS = _by_index(*_PLURALS_WITHOUT_S) | {
    f"{name}s": peg for name, peg in _SINGULARS.items() if f"{name}s" not in _SINGULARS
}
NUMBERS = _by_index(*ENGLISH_NUMBERS) | _by_index(
    "nul",
    "un une een",
    "deux twee",
    "trois drie",
    "quatre vier",
    "cinq vijf",
    "zes",
    "sept zeven",
    "huit acht",
    "neuf negen",
)
PLURAL_NUMBERS = _by_index(
    "0s zeros zeroes nullen",
    "1s ones enen eentjes",
    "2s twos tweeen",
    "3s threes drieen",
    "4s fours vieren",
    "5s fives vijven",
    "6s sixes zessen",
    "7s sevens zevens",
    "8s eights achten",
)

TIMES = {"x", "times", "fois", "keer", "maal"}
COUNTS_BEFORE = _by_index(
    "", "single", "double dubbel dubbele pair paire", "triple", "quadruple quad"
)
"""The counts that stand before their colour."""
COUNTS_EITHER_SIDE = _by_index(
    "",
    "once eenmaal",
    "twice tweemaal",
    "thrice driemaal",
    "all tout tous toutes partout alles allemaal alle overal viermaal",
)
REST = {"rest", "reste"}
ORDINALS = _by_index(
    "",
    "first premier premiere dabord eerst eerste",
    "second seconde deuxieme tweede",
    "third troisieme derde",
    "fourth quatrieme vierde",
)
ORDINAL_ENDINGS = {"en": "st|nd|rd|th", "fr": "ere?|eme|e", "nl": "ste|de|e"}
"""By language, because `2e` is also blue and an English initial."""
LAST = {"last", "lastly", "finally", "dernier", "derniere", "enfin", "laatste", "tenslotte"}

CONJUNCTIONS = {
    *("and", "then", "next", "plus", "followed"),
    *("et", "puis", "ensuite"),
    *("en", "dan", "daarna", "vervolgens"),
}
"""These part one peg from the next, as a comma does."""
FILLERS = {
    *("a", "an", "the", "my", "i", "is", "its", "lets", "please", "pls", "try", "guess"),
    *("code", "codebreaker", "secret", "peg", "pegs", "circle", "circles", "square", "squares"),
    *("heart", "hearts", "le", "la", "les", "du", "de", "des", "mon", "je", "est", "cest"),
    *("essai", "jessaie", "tente", "stp", "svp", "pion", "pions", "rond", "ronds"),
    *("het", "mijn", "ik", "als", "gok", "raad", "probeer", "poging", "graag", "aub", "pionnen"),
}
NOT_INITIALS = {"or", "go", "op"}
"""Beside a colour's name these are words, though each of their letters is an initial."""
