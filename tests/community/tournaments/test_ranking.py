"""Places and titles, from tournaments whose results are given."""

from dataclasses import replace

from bot.community.tournaments import rounds
from bot.community.tournaments.podium import podium_of
from bot.community.tournaments.ranking import ranking
from bot.community.tournaments.swiss import ByeTurn
from bot.store.play.match import Pace
from bot.store.tournaments.tournament import (
    Attendance,
    Member,
    Pairing,
    Stage,
    Terms,
    Tournament,
    Verdict,
)
from tests.community.tournaments.evening import ORGANISER
from tests.tables.room import CHANNEL

VERDICTS = {">": Verdict.PLAYED, "!": Verdict.NO_SHOW, "?": Verdict.VOID}
NAMES = "ABCDEF"


def held(*results, game="codebreaker", **changes):
    """A round such as "A>B C!D E": A beat B, D didn't show up against C, and E had the bye."""
    pairings, win = [], 2 if game == "codebreaker" else 26
    for number, said in enumerate(results, 1):
        for at, each in enumerate(said.split()):
            first, *second = map(NAMES.index, each[::2])
            pairing = Pairing(number, at, first, None, None, Verdict.BYE, win, 0, first)
            if second:
                movers = (first,) if "!" in each else (first, *second)
                pairing = replace(
                    pairing, second=second[0], verdict=VERDICTS[each[1]], movers=movers
                )
            pairings.append(
                replace(pairing, first_points=0, winner=None) if "?" in each else pairing
            )
    size = 1 + max(at for each in pairings for at in each.points)
    members = tuple(Member(at, at + 1, NAMES[at], entrant=at) for at in range(size))
    terms, count = Terms(1, "", game, {}, Pace.LIVE, 3000, CHANNEL), len(results)
    tournament = Tournament(1, terms, ORGANISER, 0, 0, count, Stage.FINISHED, count, members)
    return replace(tournament, pairings=tuple(pairings), **changes)


def tie_breaks(tournament):
    return {NAMES[at.entrant]: (at.rivals_points, at.beaten_points) for at in ranking(tournament)}


def titles(tournament):
    return {NAMES[user_id - 1]: place for user_id, place in podium_of(tournament).titles.items()}


def with_member(tournament, name, **changes):
    return tournament.with_member(replace(tournament.members[NAMES.index(name)], **changes))


def test_a_bye_counts_as_a_rival_with_ones_own_points():
    results = "A>B C>D E", "E>C A>D B"
    assert tie_breaks(held(*results))["E"] == (4 + 2, 4 + 2)
    assert titles(held(*results)) == {"E": 1, "A": 2, "B": 3}
    assert tie_breaks(held(*results, has_first_rules=True))["E"] == (2, 2)
    assert titles(held(*results, has_first_rules=True)) == {"A": 1, "E": 1, "B": 3, "C": 3}


def test_so_do_a_no_show_on_either_side_a_missed_round_and_a_void():
    breaks = tie_breaks(held("A!B C>D", "A>C D", "B>C A?D"))
    assert breaks["A"] == (4 + 2 + 4, 4 + 2)
    assert breaks["B"] == (2 + 2 + 2, 2)


def test_a_rivals_rounds_after_their_last_count_as_draws_but_give_them_nothing():
    results = "A>B C>D", "A>C D", "A>D C"
    assert tie_breaks(held(*results))["A"][0] == (0 + 1 + 1) + 4 + 2
    assert tie_breaks(held(*results, game="tokken"))["A"][0] == (0 + 13 + 13) + 52 + 26
    assert tie_breaks(held(*results, has_first_rules=True))["A"][0] == 0 + 4 + 2
    assert ranking(held(*results))[-1] == (4, 1, 0, 6, 0)


def test_rounds_that_a_rival_missed_before_playing_again_are_no_draws():
    assert tie_breaks(held("A>C D", "A>D C", "A>B C>D"))["A"][0] == 4 + 2 + 0


def test_every_kind_of_unplayed_round_puts_off_the_bye():
    turns = [each.bye_turn for each in rounds.contenders(held("A!B C>D", "A>E C>F D>B"))]
    went_without, away = ByeTurn.WENT_WITHOUT, ByeTurn.STAYED_AWAY
    assert turns == [went_without, away, ByeTurn.PLAYED_ALL, ByeTurn.PLAYED_ALL, away, away]


def test_a_place_with_no_record_passes_on_unless_the_tournament_had_the_first_rules():
    results = "A>B C>D E", "A>C B>D"
    assert titles(held(*results)) == {"A": 1, "B": 2, "C": 2}
    results = "A>B C", "A>B"
    assert titles(held(*results)) == {"A": 1, "B": 2}
    assert titles(held(*results, has_first_rules=True)) == {"A": 1, "B": 3}
    assert [each.name for each in podium_of(held(*results)).passed_over] == ["C"]


def test_a_place_without_good_standing_passes_on():
    for has_first_rules in (False, True):
        tournament = held("A>B C>D", "A>C B>D", "A>D B>C", has_first_rules=has_first_rules)
        tournament = with_member(tournament, "A", in_good_standing=False)
        assert titles(tournament) == {"B": 1, "C": 2, "D": 3}


def test_a_win_before_any_move_is_a_record_only_for_those_who_stay():
    tournament = held("A>B")
    tournament = replace(tournament, pairings=(replace(tournament.pairings[0], movers=()),))
    assert titles(tournament) == {"A": 1}
    assert titles(with_member(tournament, "A", attendance=Attendance.WITHDREW)) == {}
