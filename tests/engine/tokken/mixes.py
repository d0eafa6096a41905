"""Tables to test: each preset at each number of seats, and random mixes of all the rules."""

from random import Random

from bot.engine.tokken.board import DESIGNS
from bot.engine.tokken.dealing import DEALS
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import SEAT_COUNTS, SWITCHES

SEATINGS = [
    *({"seats": seats} for seats in SEAT_COUNTS),
    {"seats": 4, "alone": True},
    {"seats": 6, "alone": True},
    {"seats": 6, "teams_of_three": True},
]


def every_preset():
    return [{"preset": preset, "seats": seats} for preset in PRESETS for seats in SEAT_COUNTS]


def random_mixes(count, seed):
    rng = Random(seed)
    return [
        SEATINGS[number % len(SEATINGS)]
        | {"board": rng.choice(list(DESIGNS)), "deal": rng.choice(DEALS)}
        | {name: True for name in SWITCHES if rng.random() < 0.5}
        for number in range(count)
    ]
