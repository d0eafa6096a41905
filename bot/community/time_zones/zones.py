"""Find a time zone by what someone types, and name it for people to read."""

import asyncio
import re
from difflib import get_close_matches
from typing import NamedTuple

from bot.community.time_zones import offsets, place_names
from bot.engine.errors import IllegalError
from bot.store.stored_zones import offset_of

MOST_EXAMPLES = 5
# IANA has zones of these names too, but without the summer time that people mean.
_ABBREVIATIONS_FIRST = {"est", "mst"}
_PADDING = re.compile(r"^(?:the |la |le |les |l['’]|heure d[eu] )| ?(?:time ?zone|time|tijd)$")
_SUGGESTION = re.compile(r".+ \((.+/.+)\)")


class Suggestion(NamedTuple):
    label: str
    zone: str


async def read(typed: str) -> str:
    """Return the name to store for a zone, city, country, abbreviation or offset, or refuse."""
    return await asyncio.to_thread(_read, typed)


async def read_stored(name: str) -> str:
    """Return a name that was stored or offered in a menu just as it is, or refuse."""
    names = await asyncio.to_thread(place_names.iana_names)
    if names.get(name.lower()) != name and offset_of(name) is None:
        raise IllegalError("unknown-time-zone", zone=name)
    return name


async def matching(typed: str, limit: int) -> list[Suggestion]:
    """Return the zones that someone may be typing, best match first."""
    return await asyncio.to_thread(_matching, typed, limit)


def label(zone: str) -> str:
    """Return a stored name as it is shown.

    >>> label("America/New_York"), label("Etc/GMT+2")
    ('America/New York', 'UTC−2')
    """
    offset = offset_of(zone)
    return zone.replace("_", " ") if offset is None else offsets.label(offset)


def _read(typed: str) -> str:
    if offsets.is_meant(typed):
        return offsets.stored_name(offsets.read(typed))
    zones = _named(typed)
    if not zones:
        raise IllegalError("unknown-time-zone", zone=typed)
    if len(zones) > 1:
        examples = ", ".join(map(label, zones[:MOST_EXAMPLES]))
        raise IllegalError("several-time-zones", zone=typed, examples=examples)
    return zones[0]


def _named(typed: str) -> tuple[str, ...]:
    """Return the zones whose whole name was typed."""
    text = typed.strip().lower()
    # The text of a suggestion may come back in place of its value.
    if suggestion := _SUGGESTION.fullmatch(text):
        text = suggestion[1]
    name = "".join(text.split()).rstrip(".")
    if name in place_names.iana_names() and name not in _ABBREVIATIONS_FIRST:
        return (place_names.iana_names()[name],)
    for wording in text, _PADDING.sub("", text):
        if place := place_names.index().get(place_names.folded(wording)):
            return place.zones
    # "Lyon, France" is known, and "Paris, Texas" must not be taken for Paris.
    city, _, country = (
        place_names.index().get(place_names.folded(each)) for each in text.partition(",")
    )
    return city.zones if city and country and {*city.zones} <= {*country.zones} else ()


def _matching(typed: str, limit: int) -> list[Suggestion]:
    if offsets.is_meant(typed):
        zones = dict.fromkeys(map(offsets.stored_name, offsets.starting_with(typed)))
        return [Suggestion(label(zone), zone) for zone in zones][:limit]
    wanted, index = place_names.folded(typed), place_names.index()
    names = sorted(
        (name for name in index if wanted in name),
        key=lambda name: (name != wanted, not name.startswith(wanted)),
    )
    found: dict[str, str] = {}
    for place in (index[name] for name in names or get_close_matches(wanted, index, cutoff=0.75)):
        for zone in place.zones:
            is_own_name = place_names.folded(zone).endswith(place_names.folded(place.name))
            found.setdefault(zone, label(zone) if is_own_name else f"{place.name} ({label(zone)})")
    ordered = list(dict.fromkeys((*_named(typed), *found)))[:limit]
    # UTC has many names, which are all shown alike.
    by_label: dict[str, str] = {}
    for zone in ordered:
        by_label.setdefault(found.get(zone, label(zone)), zone)
    return [Suggestion(*each) for each in by_label.items()]
