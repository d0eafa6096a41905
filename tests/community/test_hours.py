import pytest

from bot.community.time_zones import hours
from tests.tables.room import refused

USUAL = 23 * 60, 8 * 60


@pytest.mark.parametrize(
    ("meant", "spellings"),
    [
        ("23:00 08:00", "23-8|23:00-08:00|2300-0800|23 8| 23 – 8 |23h à 8h|van 23 tot 8 uur|on"),
        ("22:00 07:30", "22h-7h30|22.00 tot 7.30|de 22 h à 7 h 30|22u-7u30|10 P.M. - 7:30 a.m."),
        ("23:00 07:00", "11pm to 7am|from 11PM until 7|entre 23h et 7h|２３－７|“23-7”"),
        ("00:00 08:00", "0-8|24-8|12am-8am|midnight to 8|minuit à 8h|middernacht tot 8 uur"),
        ("09:00 17:00", "9-17|9am-5pm|09:00:00-17:00:00"),
        ("01:00 12:00", "1-12|1am to noon|1h à midi"),
        ("09:00 01:00", "09-01"),
        ("00:00 00:00", "off|OFF.|none|non|Désactivé|aucune|uit|geen"),
    ],
)
def test_hours_are_read_as_people_type_them(meant, spellings):
    for typed in spellings.split("|"):
        assert " ".join(map(hours.label, hours.read(typed, USUAL))) == meant, typed


@pytest.mark.parametrize(
    ("reason", "spellings"),
    [
        ("unreadable-hours", "23|238|night| |25-8|23:60-8|23am-8|24:30-8|23-8-9|23-8 Paris"),
        ("unclear-hours", "11-7|10:30-7|12-8|11-7am|1-3pm"),
        ("hours-length", "8-8|0-24|20-13|6-23"),
    ],
)
def test_other_hours_are_refused_with_the_cause(reason, spellings):
    for typed in spellings.split("|"):
        with refused(reason):
            hours.read(typed, USUAL)
