"""Tokken's lesson under any rules: each exercise can be solved and failed, and says what is so."""

import re

import pytest

from bot.engine.tokken.board import NEST
from bot.engine.tokken.cards import Rank
from bot.engine.tokken.moves import captured_by
from bot.engine.tokken.presets import PRESETS
from bot.engine.tokken.rules import read_rules
from bot.i18n import LANGUAGES, Text
from cogs.tokken.exercises import B1, B2, EXERCISES, R1, R2
from cogs.tokken.lesson import lesson_page
from cogs.ui.transport.components import ALT_TEXT_LIMIT
from tests.cogs.test_variant_guides import EVERYTHING, random_rules
from tests.cogs.tokken.test_practice import buttons_of

NAMED = [read_rules({"preset": name, "seats": seats}) for name in PRESETS for seats in range(2, 7)]
MIXES = [*NAMED, EVERYTHING, *map(random_rules, range(80))]

TASKS = {
    "out": lambda board, at: at[R2] == board.entry(0),
    "capture": lambda board, at: at[B1] == NEST,
    "four": lambda board, at: board.to_gate(R1, at[R1]) <= 4,
    "seven": lambda board, at: at[B1] == at[B2] == NEST,
    "jack": lambda board, at: board.to_gate(R1, at[R1]) <= 4,
    "home": lambda board, at: at[R1] == board.home(0)[1],
}
CLAIMS = {
    "a Queen": lambda rules: rules.queen_enters,
    "a Joker": lambda rules: any(card.rank is Rank.JOKER for card in rules.variant.deck),
    "nobody can capture or pass it": lambda rules: rules.safe_start,
    "partner": lambda rules: not rules.variant.is_alone,
    "also your start square": lambda rules: rules.board == "dog",
    "R1 is on its gate": lambda rules: rules.board == "tokken",
    "always goes backward": lambda rules: not rules.four_both_ways,
    "At most 2 pawns": lambda rules: rules.seven_two_pawns,
    "every pawn that it passes": lambda rules: rules.seven_sweeps,
    "neither has to be yours": lambda rules: not rules.jack_needs_own,
    "Nor may it leave a gap": lambda rules: rules.fill_home,
    "it leaves a gap": lambda rules: not rules.fill_home,
    "your 6 couldn't move R1": lambda rules: not rules.laps,
    "another lap": lambda rules: rules.laps,
    "passing one card": lambda rules: not (rules.variant.is_alone or rules.no_exchange),
}


def judged(exercise):
    view = exercise.view
    moves = [move for card in view.hand for move in view.referee.moves(view.position, 0, card.rank)]
    return [(move, exercise.judge(move)) for move in moves]


def words_of(page):
    return "\n".join(block for block in page.blocks if isinstance(block, str))


@pytest.mark.parametrize("kind", EXERCISES)
def test_one_move_solves_an_exercise_and_others_fail_it_under_any_rules(kind):
    for rules in MIXES:
        verdicts, board = judged(kind(rules, Text())), rules.variant.board
        for move, verdict in verdicts:
            assert verdict.is_solved == TASKS[kind.name](board, move.position), (rules, move)
        assert sum(verdict.is_solved for _, verdict in verdicts) == 1, rules
        assert len(verdicts) >= 3, rules


def test_what_is_said_of_a_move_is_what_it_did():
    for rules in NAMED:
        board = rules.variant.board
        for move, (_, why) in (pair for kind in EXERCISES for pair in judged(kind(rules, Text()))):
            for steps in re.findall(r"(\d+) steps", why):
                assert board.square(0, move.position[R1] + int(steps)) == board.gate(0), why
            for square in re.findall(r"stops on square (\d+)", why):
                assert move.legs[0].target == int(square)
                assert ("passes B1" in why) == (int(square) > move.position[B1])
            owners = {pawn // 4 for pawn in captured_by(move.legs)}
            assert ("sends your own" in why) == (0 in owners)
            assert ("sends your partner's" in why) == bool(owners - {0, 1})


def test_the_rules_that_it_teaches_are_those_in_force():
    for rules in MIXES:
        exercises = [kind(rules, Text()) for kind in EXERCISES]
        said = [each.task() for each in exercises]
        said += [verdict.why for each in exercises for _, verdict in judged(each)]
        said.append(words_of(lesson_page(rules, len(EXERCISES) + 1, "", Text())))
        whole = "\n".join(said)
        assert [words for words, holds in CLAIMS.items() if (words in whole) != holds(rules)] == []


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_buttons_lead_to_a_solution_and_to_a_mistake_within_discords_limits(language):
    text = Text(language)

    def ends(rules, number, selection=""):
        page = lesson_page(rules, number, selection, text)
        ids = [button.id for button in buttons_of(page)]
        assert len(set(ids)) == len(ids)
        assert max(map(len, ids)) <= 100
        assert max(len(picture.alt) for picture in page.pictures) <= ALT_TEXT_LIMIT
        found = set(re.findall("✅|💡", words_of(page)))
        for _, verb, _, _, *taps in (each.split(":") for each in ids):
            if verb == "lesson" and taps and len(taps[0]) > len(selection):
                found |= ends(rules, number, taps[0])
        return found

    for rules in (*(read_rules({"preset": name}) for name in PRESETS), EVERYTHING):
        for number in range(1, len(EXERCISES) + 1):
            assert ends(rules, number) == {"✅", "💡"}
