"""A round's default limit against the matches that it is meant for."""

from random import Random

import pytest

from bot.clock import DAY, MINUTE
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import read_rules
from bot.store.play.match import Pace
from cogs.tokken.length import TURNS_A_DAY, TURNS_A_MINUTE
from cogs.tokken.presenter import TokkenPresenter
from cogs.tournament.length import round_limit
from cogs.ui.pages.lengths import SLOWNESS
from tests.cogs.test_lobby_words import turns_played
from tests.cogs.tournament.club_night import NAMES, sign_up

MATCHES = 200
SECONDS_A_TURN = {pace: MINUTE / TURNS_A_MINUTE * times for pace, times in SLOWNESS.items()}
SECONDS_A_TURN[Pace.RELAXED] = DAY / TURNS_A_DAY


@pytest.mark.slow
@pytest.mark.parametrize("short", [True, False])
@pytest.mark.parametrize("preset", PRESETS)
def test_nine_matches_in_ten_finish_within_the_default_limit(preset, short):
    rules = read_rules({"preset": preset, "short": short})
    played = [turns_played(rules, Random(seed)) for seed in range(1000, 1000 + MATCHES)]
    for pace, seconds in SECONDS_A_TURN.items():
        limit = round_limit(TokkenPresenter(), rules, pace)
        share = sum(turns * seconds <= limit for turns in played) / MATCHES
        print(
            f"\n{preset}, short={short}, {pace}: {share:.1%} in {limit // MINUTE} minutes", end=""
        )
        assert share >= 0.9


@pytest.mark.parametrize(
    ("options", "is_short", "said"),
    [
        ({}, True, "3 rounds of at most 60 minutes. In all, it takes about **1 h 50 min**, and"),
        (
            {"preset": "tock"},
            True,
            "90 minutes. In all, it takes about **2 h 30 min**, and at most 4 h 35",
        ),
        ({"short": False, "rounds": 1}, False, "about **1 h 10 min**, and at most 2 h."),
        ({"minutes": 10}, True, "at most 10 minutes. In all, it takes at most **35 minutes**."),
        ({"minutes": 120}, False, "3 rounds of at most 120 minutes."),
        ({"pace": "relaxed"}, False, "3 rounds of at most 56 days"),
        (
            {"pace": "relaxed", "short": True},
            True,
            "it takes about **45 days**, and at most 85 days.",
        ),
    ],
)
async def test_the_sign_up_says_how_long_it_will_take(server, options, is_short, said):
    message = await sign_up(server.people("Ada"), "tokken", **options)
    assert said in message.text.replace("\xa0", " ")
    assert ("short game" in message.text.lower()) == is_short


async def test_more_tables_make_a_longer_evening_and_only_tokken_is_short(server):
    people = server.people(*NAMES)
    assert "about **35 minutes**" in (await sign_up(people[:3])).text
    assert "about **45 minutes**" in (await sign_up(people)).text
    refused = await people[1].command("tournament create", game="codebreaker", short=True)
    assert "Only Tokken has a short game" in refused.refusal
