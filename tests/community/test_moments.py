"""Starts as people type them."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.community.time_zones import moments
from bot.i18n import LANGUAGES, Text
from bot.store.stored_zones import zone_named
from tests.tables.room import refused

BRUSSELS = ZoneInfo("Europe/Brussels")
TUESDAY = datetime(2027, 1, 12, 15, 0, tzinfo=BRUSSELS)
CLEAR = {
    "15 Jan 20:00": (
        "friday 20:00|Friday 8pm|  FRIDAY   8 P.M. |fri 20|on Friday at 20:00|8pm friday|Fri. 2000"
        "|vrijdag 20.00|vr 20u|vrijdag om 20 uur|vrijdagavond 8 uur|vendredi 20h|ven. à 20 h 00"
        "|friday, 20:00|friday @ 8pm|friday night 8|friday 20:00 CET|every friday 20:00|vr20u"
        "|Friday 15 January 2027 20:00|le vendredi 15 janvier à 20h|friday\xa020:00|friday - 20:00"
        "|vendredi soir 8h|vrijdag 20u00|friday 20:00.|fridays 8pm|iedere vrijdag 20u"
        "|tous les vendredis vers 20h|a.s. vrijdag 20u|vrijdag de 15e 20:00|friday 15 20:00"
    ),
    "15 Jan 20:30": "vendredi 20h30|vrijdag 20u30|friday 8:30pm|friday 8.30 pm|15/1 2030",
    "15 Jan 08:00": "friday 08:00|friday 8am|2027-01-15 8:00|vendredi matin 8h|vrijdagmorgen 8u",
    "15 Jan 20:10": "vrijdag 20.10|friday 8.10pm",
    "16 Jan 14:00": "saturday afternoon 2|zaterdagmiddag 2 uur|samedi après-midi 14h",
    "22 Jan 20:00": "friday 22nd 20:00|vendredi 22 à 20h|le 22 à 20h|the 22nd at 8pm",
    "15 Jan 12:00": "friday noon|vendredi midi|friday 12:00|friday 12 noon",
    "16 Jan 00:00": "friday 24:00",
    "14 Jan 19:30": (
        "2027-01-14 19:30|2027-01-14T19:30|14/1 19:30|14-01-2027 19u30|14.1.27 19.30|14 jan 19:30"
        "|January 14th, 7:30pm|14 januari om 19.30|1/14 19:30|do 14/1 19:30|overmorgen 19:30"
        "|19:30 14/1|2027/1/14 19:30:00|14 janv. 19h30|the 14th of January at 19:30"
    ),
    "13 Jan 20:00": "tomorrow 20:00|morgen 20u|demain 20h|morgenavond 8u|demain soir à 20h",
    "12 Jan 20:00": "20:00|8pm|20h|20.00|today 20:00|tonight at 8|vanavond 20u|ce soir 20h|tue 20",
    "01 Feb 20:00": "1er février 20h|1 feb 20:00|1 fevrier 20h",
    "09 Mar 20:00": "mar 9 mars 20h|9 mrt 20u|march 9 8pm",
}


def readings(typed, language="en", now=TUESDAY):
    found = moments.read(typed, now, language)
    return [f"{each:%d %b %H:%M}" for each in found.moments], found.doubt


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_clear_time_is_read_whatever_the_members_language(language):
    wanted = {typed: ([meant], None) for meant, ways in CLEAR.items() for typed in ways.split("|")}
    assert {typed: readings(typed, language) for typed in wanted} == wanted


@pytest.mark.parametrize(
    ("typed", "language", "offered", "doubt"),
    [
        ("friday 8", "en", ["15 Jan 20:00", "15 Jan 08:00"], "unclear"),
        ("vrijdag 7.30", "nl", ["15 Jan 19:30", "15 Jan 07:30"], "unclear"),
        ("11:00", "en", ["12 Jan 23:00", "13 Jan 11:00"], "unclear"),
        ("tuesday 10:00", "en", ["12 Jan 22:00", "19 Jan 10:00"], "unclear"),
        ("next friday 20:00", "en", ["15 Jan 20:00", "22 Jan 20:00"], "unclear"),
        ("friday midnight", "en", ["15 Jan 00:00", "16 Jan 00:00"], "unclear"),
        ("friday 14/1 20:00", "en", ["14 Jan 20:00", "15 Jan 20:00"], "unclear"),
        ("2/3 20:00", "en", ["02 Mar 20:00", "03 Feb 20:00"], "unclear"),
        ("2/3 20:00", "nl", ["02 Mar 20:00"], None),
        ("ma 20:00", "nl", ["18 Jan 20:00"], None),
        ("ma 20:00", "fr", ["12 Jan 20:00"], None),
        ("ma 20:00", "en", ["12 Jan 20:00", "18 Jan 20:00"], "unclear"),
        ("14:00", "en", ["13 Jan 14:00"], "past"),
        ("15:00", "en", ["13 Jan 15:00"], "past"),
        ("tuesday 14:00", "en", ["19 Jan 14:00"], "past"),
        ("3/1 20:00", "fr", ["17 Jan 20:00"], "past"),
        ("31 dec 20:00", "en", ["14 Jan 20:00"], "past"),
        (
            "vrijdag",
            "nl",
            [f"15 Jan {at}" for at in ("20:00", "19:30", "19:00", "14:00")],
            "unclear",
        ),
    ],
)
def test_what_is_past_or_has_two_readings_is_asked_about(typed, language, offered, doubt):
    assert readings(typed, language) == (offered, doubt)


@pytest.mark.parametrize("typed", ["20th", "le 20", "20.01", "woensdag de 20e"])
def test_a_date_alone_is_not_taken_for_a_time(typed):
    offered, doubt = readings(typed)
    assert ("20 Jan 20:00" in offered, doubt) == (True, "unclear")


def test_what_names_no_time_within_reach_is_refused_with_its_cause():
    unreadable = "soon| |friday 25:00|friday 20:61|30 feb 20:00|13/13 20:00|friday 20:00 EST|half 8"
    for typed in [
        *unreadable.split("|"),
        "friday night 1",
        "over 20 uur",
        "9999-12-31 23:59",
        "9" * 60,
    ]:
        with refused("unreadable-start"):
            readings(typed)
    assert readings("15 march 23:59") == (["15 Mar 23:59"], None)
    for typed in "16 march 20:00", "2028-01-14 19:30", "14/1 2028", "mar 20":
        with refused("start-too-far"):
            readings(typed)


def test_an_hour_that_is_skipped_or_repeated_is_asked_about():
    spring, autumn = TUESDAY.replace(month=3), TUESDAY.replace(month=10)
    assert readings("28/3 02:30", now=spring) == (["28 Mar 03:30", "28 Mar 01:30"], "skipped")
    (first, second), doubt = moments.read("31/10 02:30", autumn, "en")
    assert (second.timestamp() - first.timestamp(), doubt) == (3600, "unclear")
    for each in first, second:
        ((found,), doubt) = moments.read(moments.label(each, Text()), autumn, "en")
        assert (found.timestamp(), doubt) == (each.timestamp(), None)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("zone", ["Europe/Brussels", "UTC", "America/Sao_Paulo", "UTC+05:30"])
def test_a_suggestions_words_mean_what_it_does(language, zone):
    now = datetime(2027, 1, 28, 9, tzinfo=zone_named(zone))
    for typed in "", "2 feb 10:30", "2 mar 00:00":
        offered = moments.suggestions(typed, now, language)
        assert offered
        for each in offered:
            label = moments.label(each, Text(language))
            assert moments.read(label, now, language) == ([each], None), label


def test_each_letter_typed_has_suggestions():
    for typed in "vrijdag 20:30", "friday 8pm", "demain 20h30", "14 januari 19:30":
        for length in range(len(typed)):
            assert moments.suggestions(typed[:length], TUESDAY, "nl"), typed[:length]
