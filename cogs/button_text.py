"""Carry a short text in a button's id, in which a colon would start another argument."""

LONGEST_TEXT = 32
"""Packed, it takes at most 64 of an id's 100 characters."""


def packed(text: str) -> str:
    """Return the start of a text as one argument of a button.

    >>> packed("2027: ~c"), unpacked(packed("2027: ~c"))
    ('2027~c ~tc', '2027: ~c')
    """
    return text[:LONGEST_TEXT].replace("~", "~t").replace(":", "~c")


def unpacked(argument: str) -> str:
    return argument.replace("~c", ":").replace("~t", "~")
