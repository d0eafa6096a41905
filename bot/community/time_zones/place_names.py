"""Index time zones by what people call them: cities, countries and abbreviations.

Building the index opens every zone's file, so it is not for the event loop.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from functools import cache
from importlib.resources import files
from typing import NamedTuple
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.dates import get_timezone_location, get_timezone_name

from bot.i18n import LANGUAGES

COMMON = (
    "UTC",
    "Europe/Brussels",
    "Europe/Amsterdam",
    "Europe/Paris",
    "Europe/Zurich",
    "Europe/Berlin",
    "Europe/London",
    "Europe/Athens",
    "America/Montreal",
    "America/New_York",
    "America/Chicago",
    "America/Denver",
    "America/Los_Angeles",
    "America/Sao_Paulo",
    "Africa/Kinshasa",
    "Africa/Johannesburg",
    "Asia/Kolkata",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Pacific/Auckland",
)
_NOT_PLACES = {"localtime", "Factory"}
# People use a winter or a summer abbreviation for the whole year. IST has three meanings.
_ABBREVIATIONS = {
    "Europe/Brussels": "CET CEST MET MEST MEZT HNEC HAEC",
    "Europe/London": "BST",
    "Europe/Lisbon": "WET WEST",
    "Europe/Athens": "EET EEST",
    "Europe/Moscow": "MSK",
    "America/Halifax": "AST ADT",
    "America/New_York": "ET EST EDT HNE HAE",
    "America/Chicago": "CT CST CDT",
    "America/Denver": "MT MST MDT",
    "America/Los_Angeles": "PT PST PDT",
    "America/Anchorage": "AKST AKDT",
    "America/Sao_Paulo": "BRT",
    "Africa/Johannesburg": "SAST",
    "Asia/Kolkata": "IST",
    "Europe/Dublin": "IST",
    "Asia/Jerusalem": "IST",
    "Asia/Singapore": "SGT",
    "Asia/Seoul": "KST",
    "Asia/Tokyo": "JST",
    "Australia/Perth": "AWST",
    "Australia/Adelaide": "ACST ACDT",
    "Australia/Sydney": "AEST AEDT",
    "Pacific/Auckland": "NZST NZDT",
}
# Babel knows only countries, and the cities after which a zone is named.
_OTHER_PLACES = {
    "Europe/Brussels": "Antwerpen, Antwerp, Anvers, Gent, Ghent, Gand, Brugge, Bruges, Leuven, "
    "Louvain, Liège, Luik, Charleroi, Namur, Vlaanderen, Flanders, Flandre, Wallonie, Wallonia",
    "Europe/Amsterdam": "Rotterdam, Den Haag, The Hague, La Haye, Utrecht, Eindhoven, Groningen, "
    "Holland, Hollande",
    "Europe/Paris": "Marseille, Lyon, Toulouse, Nice, Nantes, Strasbourg, Bordeaux, Lille",
    "Europe/Zurich": "Genève, Geneva, Lausanne, Bern, Berne, Basel, Bâle, Bazel",
    "Europe/London": "UK, Britain, Great Britain, England, Angleterre, Engeland, Scotland, Écosse, "
    "Schotland, Wales, Manchester, Edinburgh",
    "America/Toronto": "Québec, Ottawa",
    "America/New_York": "NYC, New York City, Boston, Miami, Washington DC",
    "America/Los_Angeles": "San Francisco, Seattle, California",
    "Asia/Kolkata": "Delhi, New Delhi, Mumbai",
    "Asia/Shanghai": "Beijing, Pékin, Peking",
}
_OTHER_COUNTRY_NAMES = {"US": ("USA", "US", "VS"), "CD": ("RDC", "DRC")}
# These countries have several clocks, of which nearly everyone there uses one.
_MAIN_ZONES = {
    "CL": "America/Santiago",
    "CN": "Asia/Shanghai",
    "EC": "America/Guayaquil",
    "ES": "Europe/Madrid",
    "NZ": "Pacific/Auckland",
    "PT": "Europe/Lisbon",
    "UA": "Europe/Kyiv",
}

_WELL_KNOWN = {
    *_ABBREVIATIONS,
    *("America/Toronto", "America/Winnipeg", "America/Edmonton", "America/Vancouver"),
}


class PlaceName(NamedTuple):
    name: str
    zones: tuple[str, ...]
    """Several if the name doesn't say which clock is meant."""


def folded(name: str) -> str:
    """Return a name without its case, accents, spaces and punctuation.

    >>> folded("São-Paulo.")
    'saopaulo'
    """
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


@cache
def iana_names() -> Mapping[str, str]:
    """Return every zone's IANA name by its lower case: the common, the current, the former."""
    known = available_timezones() - _NOT_PLACES
    current = sorted(zone for zones in _zones_by_country().values() for zone in zones)
    return {name.lower(): name for name in (*COMMON, *current, *sorted(known))}


@cache
def index() -> Mapping[str, PlaceName]:
    """Return every place by its folded name. Of two with one name, the likelier is kept."""
    places: dict[str, PlaceName] = {}
    for place in _places():
        places.setdefault(folded(place.name), place)
    return places


def _places() -> Iterator[PlaceName]:
    # Folding would take the sign out of `Etc/GMT+2`.
    zones = [name for name in iana_names().values() if not any(map(str.isdigit, name))]
    yield from (PlaceName(zone, (zone,)) for zone in zones if "/" in zone or zone == "UTC")
    yield from _abbreviations()
    for zone in (each for each in zones if "/" in each):
        cities = [zone.rpartition("/")[2].replace("_", " ")]
        if not zone.startswith("Etc/"):
            cities += (
                get_timezone_location(ZoneInfo(zone), language, return_city=True)
                for language in LANGUAGES
            )
        yield from (PlaceName(city, (zone,)) for city in cities)
    yield from _countries()
    for zone, names in _OTHER_PLACES.items():
        yield from (PlaceName(name, (zone,)) for name in names.split(", "))
    yield from (PlaceName(zone, (zone,)) for zone in zones)


def _abbreviations() -> Iterator[PlaceName]:
    """Yield each abbreviation, and the names in full, such as Central European Time."""
    meanings = defaultdict(list)
    for zone, abbreviations in _ABBREVIATIONS.items():
        for abbreviation in abbreviations.split():
            meanings[abbreviation].append(zone)
    yield from (PlaceName(name, tuple(zones)) for name, zones in meanings.items())
    for zone in _ABBREVIATIONS:
        for language in LANGUAGES:
            names = (
                get_timezone_name(ZoneInfo(zone), locale=language),
                get_timezone_name(ZoneInfo(zone), locale=language, zone_variant="standard"),
                get_timezone_name(ZoneInfo(zone), locale=language, zone_variant="daylight"),
            )
            # London's winter is Greenwich Mean Time, which is also a name for UTC.
            yield from (PlaceName(name, (zone,)) for name in names if "Greenwich" not in name)


def _countries() -> Iterator[PlaceName]:
    locales = [Locale(language) for language in LANGUAGES]
    for country, zones in _zones_by_country().items():
        clocks = (_MAIN_ZONES[country],) if country in _MAIN_ZONES else _one_for_each_clock(zones)
        names = [each.territories[country] for each in locales if country in each.territories]
        yield from (
            PlaceName(name, clocks) for name in (*names, *_OTHER_COUNTRY_NAMES.get(country, ()))
        )


def _one_for_each_clock(zones: Sequence[str]) -> tuple[str, ...]:
    """Return one zone of each group that keeps the same time in winter and in summer."""
    # After every rule that is known has taken effect.
    seasons = [datetime(2100, month, 15) for month in (1, 7)]
    clocks: dict[object, str] = {}
    for zone in sorted(zones, key=lambda each: (each not in COMMON, each not in _WELL_KNOWN)):
        clocks.setdefault(tuple(map(ZoneInfo(zone).utcoffset, seasons)), zone)
    return tuple(clocks.values())


@cache
def _zones_by_country() -> Mapping[str, list[str]]:
    """Return each country's zones, from IANA's own table."""
    zones = defaultdict(list)
    for line in files("tzdata.zoneinfo").joinpath("zone.tab").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            country, _, zone, *_ = line.split("\t")
            zones[country].append(zone)
    return zones
