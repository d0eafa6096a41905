import pytest

from bot.engine.errors import IllegalError
from cogs.ui.interactions.floods import REMEMBERED_BUTTONS, REPEATED_TAPS, TAP_SECONDS, FloodLimits
from tests.tables.room import FakeClock


def test_a_flood_stops_only_its_own_members_repeats_and_only_for_a_while():
    limits = FloodLimits(clock := FakeClock())
    for _ in range(1 + REPEATED_TAPS):
        limits.count_tap(1, "refresh")
    with pytest.raises(IllegalError):
        limits.count_tap(1, "refresh")
    limits.count_tap(1, "card")
    for _ in range(2):
        limits.count_tap(2, "refresh")
    clock.time += TAP_SECONDS
    for _ in range(2):
        limits.count_tap(1, "refresh")


def test_ever_new_ids_are_refused_in_the_end():
    limits = FloodLimits(FakeClock())
    for number in range(REMEMBERED_BUTTONS + REPEATED_TAPS):
        limits.count_tap(1, str(number))
    with pytest.raises(IllegalError):
        limits.count_tap(1, "another")
