import threading
from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import available_timezones

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.community.time_zones import offsets, place_names, zones
from bot.engine.errors import IllegalError
from bot.store.stored_zones import OFFSETS, zone_named

SEASONS = datetime(2026, 1, 15), datetime(2026, 7, 15)
HOURS_AHEAD = {
    2: ["GMT+2", "(UTC+02:00)", "GMT + 2h", "Etc/GMT-2", "ＧＭＴ＋２"],
    1: ["gmt+1", "UTC+1", "utc +01:00", "+1", "+0100", "UTC+1."],
    -5: ["GMT-5", "UTC−5", "utc – 5"],
    -2: ["Etc/GMT+2", "etc/gmt+2", "Etc / GMT+2"],
    0: ["UTC", "GMT", "UTC+0", "GMT 0"],
    5.5: ["UTC+5:30", "+0530", "GMT+5.5", "UTC+5,5", "UTC+5h30", "+5.30"],
    -3.5: ["UTC-3:30"],
    12.75: ["+12:45"],
    14: ["UTC+14"],
}
PLACES = {
    "America/New_York": ["EST", "edt", "New-York", "newyork", "Eastern Time"],
    "Europe/Brussels": [
        *("CEST", "Bruxelles", "Brussel", "België", "belgique", "Antwerpen", "Brussels time"),
        *("Central European Time", "heure de Bruxelles"),
    ],
    "Europe/London": ["BST", "Londres", "Londen", "UK", "Royaume-Uni"],
    "Europe/Paris": ["Parijs", "France", "Europe / Paris", "Paris, France", "la France"],
    "Europe/Zurich": ["Genève", "Suisse"],
    "Europe/Amsterdam": ["Nederland", "Amsterdam.", "Pays-Bas", "the Netherlands"],
    "Europe/Berlin": ["Duitsland"],
    "Europe/Madrid": ["Espagne"],
    "Asia/Kolkata": ["India", "Calcutta"],
    "Africa/Cairo": ["Le Caire"],
}


def cases(table):
    return [(typed, right) for right, texts in table.items() for typed in texts]


@pytest.mark.parametrize(("typed", "hours"), cases(HOURS_AHEAD))
async def test_an_offset_is_read_with_the_sign_that_was_meant(typed, hours):
    name = await zones.read(typed)
    assert {zone_named(name).utcoffset(each) for each in SEASONS} == {timedelta(hours=hours)}
    assert (await zones.matching(typed, 25))[0].zone == name


@pytest.mark.parametrize(("typed", "zone"), cases(PLACES))
async def test_a_place_is_read_and_suggested_in_every_language(typed, zone):
    assert await zones.read(typed) == zone
    assert (await zones.matching(typed, 25))[0].zone == zone


@pytest.mark.parametrize(
    ("typed", "reason"),
    cases(
        {
            "unknown-offset": ["UTC+15", "GMT-13", "UTC 2", "2", "+5:20", "UTC+"],
            "several-time-zones": ["USA", "Canada", "Australie", "IST"],
            "unknown-time-zone": ["Paris, Texas", "CET+1", "Etc GMT+2", "Europe", "time", "?"],
        }
    ),
)
async def test_what_is_in_doubt_is_refused(typed, reason):
    with pytest.raises(IllegalError) as caught:
        await zones.read(typed)
    assert caught.value.reason == reason


async def test_every_iana_name_is_kept_but_two_abbreviations_and_aliases_of_utc():
    names = available_timezones() - {"localtime", "Factory"}
    changed = {name for name in names if await zones.read(name) != name}
    assert changed == {"EST", "MST", "GMT0", "GMT+0", "GMT-0"}
    assert [name for name in names if await zones.read_stored(name) != name] == []


def test_every_place_has_a_zone_that_exists():
    named = {zone for place in place_names.index().values() for zone in place.zones}
    assert {*place_names.COMMON} <= named <= available_timezones()


async def test_every_offset_is_read_back_from_how_it_is_shown():
    for offset in OFFSETS:
        name = offsets.stored_name(offset)
        assert zone_named(name).utcoffset(None) == timedelta(minutes=offset)
        assert await zones.read(zones.label(name)) == name


@pytest.mark.parametrize("typed", ["", "bru", "Canada", "GMT", "UTC+", "-1", "heure", "Amsterdm"])
async def test_a_suggestion_means_what_its_label_says(typed):
    found = await zones.matching(typed, 25)
    assert 0 < len(found) <= 25
    for label, zone in found:
        assert len(label) <= 100
        assert await zones.read(zone) == zone
        assert zones.label(await zones.read(label)) == zones.label(zone)


async def test_places_are_looked_up_off_the_event_loop(monkeypatch):
    threads, index = set(), place_names.index
    monkeypatch.setattr(
        place_names, "index", lambda: threads.add(threading.current_thread()) or index()
    )
    await zones.matching("bru", 25)
    await zones.read("Bruxelles")
    assert threads
    assert threading.current_thread() not in threads


@pytest.mark.slow
@settings(derandomize=True, deadline=None)
@given(
    st.text(max_size=60) | st.from_regex(r"(UTC|GMT|Etc/GMT)?[+-]?[\d:.,h]{0,6}", fullmatch=True)
)
async def test_any_text_gives_a_zone_that_can_be_stored_or_a_refusal(typed):
    names = [each.zone for each in await zones.matching(typed, 3)]
    with suppress(IllegalError):
        names.append(await zones.read(typed))
    assert [await zones.read_stored(name) for name in names] == names
