"""In random matches with absences and restarts, every panel tells all, within Discord's limits."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.app import Application
from bot.engine.tokken.actions import Play
from bot.engine.tokken.baselines import choose_greedy, legal_moves
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.game import TOKKEN
from bot.engine.tokken.notation import read_position
from bot.i18n import LANGUAGES, Text
from bot.settings import Settings
from bot.store.play.match import Ending, Person, PlayerStatus, Setup
from bot.store.play.venue import Venue, VenueKind
from bot.tables import turns
from bot.tables.recap import Recap
from bot.tables.recaps import Recaps
from bot.tables.seat_context import context_of
from cogs.tokken import looking_back, story, words
from cogs.tokken.presenter import TokkenPresenter
from cogs.ui.pages.builder import PageBuilder
from cogs.ui.pages.page import Picture, Row
from cogs.ui.pages.presenter import Presenters
from tests.cogs.tokken.test_taps import ALL_OUT, plays

SIX_SEATS = [{"seats": 6}, {"seats": 6, "teams_of_three": True}, {"seats": 6, "no_jokers": True}]
OTHER_GAMES = {
    "en": [{"preset": "tock", "seats": 3}, {"preset": "dog"}],
    "fr": [{"preset": "tock"}, {"preset": "dog", "seats": 2}],
    "nl": [{"preset": "keezen"}, {"preset": "keezen", "seats": 5, "fill_home": True}],
}
SUITED = re.compile(r"\w+[♠♥♦♣]")
MOVE = re.compile(r"\b[RBYGPW][1-4]\b")


class Match:
    """A match among people with the longest names, with a record of it that is not its log."""

    def __init__(self, app, rng):
        self.app, self.rng = app, rng
        self.restart()

    def restart(self):
        self.app.recaps = Recaps(self.app.database)
        self.pages = PageBuilder(self.app, Presenters(tokken=TokkenPresenter()))

    async def open(self, options):
        seats = range(options.get("seats", 4))
        # Every character but one has to be escaped, which doubles it.
        self.people = [Person(seat + 1, "*" * 31 + "abcdef"[seat]) for seat in seats]
        self.untold = [[] for _ in seats]
        self.known_cards = [set() for _ in seats]
        setup, venue = Setup("tokken", 1, options | {"short": True}), Venue(VenueKind.CHANNEL, 1)
        self.table = await self.app.tables.open(
            setup, venue, dict(enumerate(self.people)), host=None
        )
        self.note_own_cards()

    async def move(self):
        """Someone moves, or else misses their turn. The last seat stays away for long."""
        table, tables, rng = self.table, self.app.tables, self.rng
        seat, decision = rng.choice(list(table.to_move.items()))
        person, view = self.people[seat], table.view(seat)
        action, is_away = choose_greedy(view, rng), table.is_computer(seat)
        is_own = rng.random() < (0.03 if person is self.people[-1] else 0.4 if is_away else 0.85)
        if is_own:
            self.untold[seat] = []
            table = await tables.act(table.id, person, turns.play, decision, action)
        else:
            step = turns.take_turn if is_away else turns.miss
            table = await tables.change(table.id, lambda t, moment: step(t, seat, action, moment))
        self.table = table
        self.note_own_cards()
        if isinstance(action, Play):
            move = view.referee.find_move(view.position, seat, action.rank, action.parts)
            for reader, untold in enumerate(self.untold):
                self.known_cards[reader].add(str(action.card))
                is_hit = any(words.hits_side(view, leg, reader) for leg in move.legs)
                untold.append((seat, action, is_own, is_hit))

    def note_own_cards(self):
        for seat, known in enumerate(self.known_cards):
            view = self.table.view(seat)
            known.update(map(str, (*view.hand, *view.discarded, *view.discarded_before)))

    async def pages_for(self, seat, text):
        """The panel, after the earlier moves if it has a button for them."""
        table, player = self.table, self.table.holder(seat)
        pages = [(await self.pages.panel(table, player, text)).page]
        if any(button.id == f"sk:moves:{table.id}" for button in buttons_in(pages[0])):
            recap = await self.app.recaps.of(table, player, story.view_suffices)
            context = replace(context_of(table, text), recap=recap)
            while len(pages) == 1 or text("button-earlier") in labels_in(pages[0]):
                pages.insert(0, looking_back.earlier_moves(context, len(pages)))
        return pages


def buttons_in(page):
    return [button for row in page.blocks if isinstance(row, Row) for button in row.buttons]


def labels_in(page):
    return [button.label for button in buttons_in(page)]


def text_in(page):
    return "\n".join(block for block in page.blocks if isinstance(block, str))


def assert_within_limits(page):
    assert len(text_in(page).encode("utf-16-le")) // 2 <= 4000
    assert len([block for block in page.blocks if block]) + len(buttons_in(page)) <= 40
    assert len({button.id for button in buttons_in(page)}) == len(buttons_in(page))
    assert all(len(each.alt) <= 1024 for each in page.blocks if isinstance(each, Picture))


async def assert_all_is_told(match, seat, text):
    """Returns how many messages that took."""
    pages, untold = await match.pages_for(seat, text), match.untold[seat]
    said = "\n".join(map(text_in, pages))
    told = [line for line in said.splitlines() if MOVE.search(line) and "\\*" in line]
    if match.table.is_over:
        told = told[len(told) - len(untold) :]
    assert len(told) == len(untold)
    computer = text("event-played-for", name="", card="", move="").split()[:2]
    for line, (mover, play, is_own, is_hit) in zip(told, untold, strict=True):
        assert f"\\*{'abcdef'[mover]}**" in line
        assert words.played_name(play.card, play.rank, text) in line
        assert (" ".join(computer) not in line) == is_own
        assert line.startswith(words.HIT) or not is_hit
    assert text.language != "en" or set(SUITED.findall(said)) <= match.known_cards[seat]
    for page in pages:
        assert_within_limits(page)
    return len(pages)


@pytest.fixture
async def app(tmp_path):
    app = Application(Settings(database=tmp_path / "bot.db"), [TOKKEN], rng=Random(1))
    await app.database.open()
    yield app
    await app.database.close()


@pytest.mark.slow
@pytest.mark.parametrize(("language", "six_seats"), list(zip(LANGUAGES, SIX_SEATS, strict=True)))
async def test_no_move_goes_untold_and_the_taps_reach_exactly_the_legal_results(
    app, language, six_seats
):
    match, text, most_pages = Match(app, Random(language)), Text(language), 0
    for options in ({}, *OTHER_GAMES[language], six_seats):
        await match.open(options)
        seats = range(len(match.people))
        while not match.table.is_over:
            await match.move()
            if match.rng.random() < 0.01:
                match.restart()
            table = match.table
            if table.match.ending is Ending.WALKOVER:
                break  # Everyone stayed away, and a match with no result tells no moves.
            present = [s for s in table.to_move if table.holder(s).status is PlayerStatus.PLAYING]
            readers = present[:1] if match.rng.random() < 0.4 else []
            readers += match.rng.sample(seats, match.rng.random() < 0.03)
            for seat in seats if table.is_over else readers:
                most_pages = max(most_pages, await assert_all_is_told(match, seat, text))
            if (seat := table.view(None).turn) is not None and match.rng.random() < 0.1:
                assert_within_limits(await match.pages.table(table))
                context = replace(context_of(table, text, table.holder(seat)), recap=Recap(seat, 0))
                legal = {(card.rank, move.position) for card, move in legal_moves(context.view)}
                assert plays(context) == legal
    assert most_pages > 2


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("options", "position", "rank"),
    [
        ({}, ALL_OUT, Rank.JOKER),
        ({}, "3,5,7,9/" * 5 + "n,n,n,1", Rank.JOKER),
        ({"preset": "dog"}, "3,5,11,12/" * 5 + "86,88,89,96", Rank.ACE),
        ({"preset": "tock"}, "0,5,8,12/" * 5 + "0,27,103,106", Rank.JOKER),
    ],
)
async def test_the_fullest_panel_keeps_within_the_limits(app, language, options, position, rank):
    match = Match(app, Random(1))
    await match.open({"seats": 6, **options})
    while match.table.view(5).turn != 5 or len(match.untold[5]) < 30:
        await match.move()
    table = match.table
    for player in table.seated_players:
        status = PlayerStatus.AWAY if player.seat else PlayerStatus.PLAYING
        table = table.with_player(player, status=status, misses=1, wants_end=player.seat < 5)
    one_card = (*table._state.hands[:5], (Card(rank),))
    state = table._state._replace(
        position=read_position(position, table.rules.board), hands=one_card
    )
    table = replace(table, _state=state)
    page = (await match.pages.panel(table, table.holder(5), Text(language))).page
    assert len(buttons_in(page)) >= 16
    assert_within_limits(page)
    assert len(text_in(page)) > 2000
