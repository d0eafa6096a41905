"""The timed job and the reconciler, against a channel that knows a repeat as Discord does."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest

from bot.clock import DAY, HOUR, MINUTE
from bot.community.daily import news
from bot.community.daily.post import Posting
from bot.engine.codebreaker import coach
from bot.engine.codebreaker.actions import GiveUp, Guess
from bot.i18n import Text
from bot.store.daily.day_results import UNREVIEWED
from bot.store.disk import maintenance, restoring
from bot.store.messages import Subject, SubjectKind
from cogs.daily_post.pages import post_page
from cogs.ui.sync.plan import for_daily_post
from cogs.ui.sync.reconciler import Reconciler
from cogs.ui.sync.tools import SyncTools
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.limiter import Priority
from cogs.ui.transport.request_times import RequestTimes
from tests.community.club import GUILD, Club
from tests.community.test_privacy import contents
from tests.shortcuts import migrated
from tests.tables.room import ANN, BOB, CAS, DEE, EVE

TO_MIDNIGHT = 16 * HOUR
TO_POST = TO_MIDNIGHT + 11 * MINUTE


class PostingClub(Club):
    """It is its own publisher and Discord. `mishaps` say what goes wrong with the next posts."""

    def __init__(self, path):
        super().__init__(path)
        self.posts, self.sent_at, self.mishaps = [], {}, []
        self.is_open = self.is_readable = True
        self.times, self.nonces = RequestTimes(), {}

    async def boot(self):
        await super().boot()
        self.tools = SyncTools(self.app, {}, sender=self, access=None)
        self.community.daily_posts.publish_with(self)

    @property
    def days(self):
        return [news.day.day for news in self.posts]

    def is_gone(self, settings):
        return False

    def can_post(self, settings):
        return self.is_open

    async def publish(self, settings, news, forgotten_since):
        self.news, page = news, post_page(news, None, Text(), may_attach=True)
        posted = self.tools.posted.of(Subject(SubjectKind.DAILY_POST, settings.guild_id))
        await posted.load()
        wanted = for_daily_post(settings.channel_id, news.day, page, forgotten_since)
        try:
            await Reconciler(posted, self.tools, lambda: Priority.BACKGROUND).reconcile([wanted])
        except DeliveryError:
            return Posting.TRY_AGAIN
        await self.tools.posted.close()
        return Posting.SETTLED

    async def surely_lacks(self, channel_id, button_id, since):
        return self.is_readable and self.news.day not in self.sent_at

    async def send(self, channel_id, page, priority, nonce, silent):
        mishap = self.mishaps.pop(0) if self.mishaps else ""
        is_repeat = self.clock.now() - self.nonces.get(nonce, 0) < 2 * MINUTE
        if "before" not in mishap and not is_repeat:
            self.posts.append(self.news)
            self.sent_at[self.news.day] = self.nonces[nonce] = self.clock.now()
        if "killed" in mishap:
            await self.clock.sleep(DAY)
        if mishap:
            raise DeliveryError(Failure.TRANSIENT)
        return len(self.posts)


@pytest.fixture
async def club(tmp_path):
    async with PostingClub(migrated(tmp_path / "spelkast.db")) as club:
        await club.community.daily_posts.choose_hour(GUILD, 0)
        await club.community.daily_posts.choose_channel(GUILD, 2)
        yield club


async def broke(club, person, rows=1):
    return await club.solve(await club.daily(person), person, rows)


def podium(news):
    return [(line.rank, line.person) for line in news.yesterday.podium]


async def test_the_post_comes_only_after_the_grace_in_the_servers_zone(club):
    await club.preferences.change_guild(GUILD, time_zone="Asia/Tokyo")
    await club.community.daily_posts.follow_time_zone(GUILD)
    attempt = await club.daily(ANN)
    await club.clock.advance(TO_MIDNIGHT - 9 * HOUR + 10 * MINUTE - 1)
    await club.restart()
    assert club.posts == []
    await club.solve(attempt, ANN)
    await club.clock.advance(MINUTE)
    (news,) = club.posts
    assert (news.yesterday.board.round.code, podium(news)) == (club.code_of(attempt), [(1, ANN)])


@pytest.mark.slow
@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
async def test_a_change_of_zone_repeats_no_day_and_tells_no_podium_early(club, zone):
    await club.clock.advance(TO_POST)
    attempt = await broke(club, ANN)
    await club.preferences.change_guild(GUILD, time_zone=zone)
    await club.community.daily_posts.follow_time_zone(GUILD)
    await club.clock.advance(4 * DAY)
    assert club.days == sorted(set(club.days))
    (told,) = [news for news in club.posts if news.yesterday]
    assert club.sent_at[told.day] >= attempt.match.setup.closes_at


@pytest.mark.parametrize("down_for", [5, HOUR])
@pytest.mark.parametrize("mishap", ["killed before", "killed after", "lost before", "lost after"])
async def test_a_post_comes_once_wherever_it_is_cut_off(club, mishap, down_for):
    club.mishaps = [mishap]
    await club.clock.advance(TO_MIDNIGHT + 10 * MINUTE + 2)
    assert club.mishaps == []
    await club.restart(down_for, crash=True)
    await club.clock.advance(HOUR)
    await club.restart()
    await club.clock.advance(DAY)
    assert club.days == [16, 17]


async def test_a_post_that_may_have_arrived_is_not_repeated_where_nobody_can_check(club):
    club.mishaps, club.is_readable = ["killed after"], False
    await club.clock.advance(TO_POST)
    await club.restart(HOUR, crash=True)
    await club.clock.advance(DAY)
    assert club.days == [16, 17]


@pytest.mark.sweep(every=2)
@pytest.mark.parametrize(("hours", "days"), [(12, [18, 19]), (23.5, [19])])
async def test_days_of_downtime_are_not_made_up_for(club, hours, days):
    await broke(club, ANN)
    await club.restart(down_for=TO_MIDNIGHT + 2 * DAY + hours * HOUR)
    await club.clock.advance(13 * HOUR)
    assert club.days == days
    assert (club.posts[0].yesterday, club.posts[0].streak) == (None, 1)


@pytest.mark.slow
async def test_it_rests_after_a_week_without_play_and_wakes_the_day_after_someone_plays(club):
    posts = club.community.daily_posts
    await broke(club, ANN)
    await club.clock.advance(10 * DAY)
    assert club.days == [*range(16, 23)]
    assert await posts.next_post_at(await posts.settings(GUILD)) is None
    await broke(club, BOB)
    assert await posts.next_post_at(await posts.settings(GUILD)) > club.clock.now()
    await club.clock.advance(DAY)
    assert (club.days[7:], podium(club.posts[-1])) == ([26], [(1, BOB)])


async def test_turning_it_off_and_on_or_moving_it_makes_no_second_post(club):
    await club.clock.advance(TO_POST)
    for channel_id in None, 2, 3, None:
        await club.community.daily_posts.choose_channel(GUILD, channel_id)
        await club.clock.advance(MINUTE)
    await club.clock.advance(2 * DAY)
    assert (club.days, club.clock.sleepers) == ([16], {})


async def test_it_comes_later_that_day_once_the_channel_is_open_again(club):
    club.is_open = False
    await club.clock.advance(TO_POST + 5 * HOUR)
    club.is_open = True
    await club.clock.advance(30 * MINUTE)
    assert club.days == [16]


async def test_it_goes_on_after_the_clock_has_been_a_year_ahead(club):
    await club.restart(down_for=365 * DAY)
    await club.restart(down_for=-365 * DAY)
    await club.community.daily_posts.follow_clock()
    await club.clock.advance(TO_POST)
    assert club.posts[-1].day == date(2027, 1, 16)


@pytest.mark.slow
async def test_monday_has_the_week_and_leaves_out_what_is_void_or_unranked(club, monkeypatch):
    monkeypatch.setattr(news, "DAYS_AT_ONCE", 2)
    moderation = club.community.moderation
    await moderation.unrank(GUILD, EVE)
    for ann, bob in (1, 2), (1, 3), (1, 2):
        cheated = await broke(club, ANN, ann)
        await broke(club, BOB, bob)
        await broke(club, EVE)
        await club.play(await club.daily(CAS), CAS, GiveUp())
        if len(club.posts) == 2:
            await moderation.void(GUILD, cheated.id)
        await club.clock.advance(DAY)
    saturday, sunday, monday = club.posts
    assert [each.streak for each in club.posts] == [1, 2, 3]
    assert (podium(saturday), saturday.yesterday.players) == ([(1, ANN), (2, BOB)], 3)
    assert (podium(monday), sunday.week) == ([(1, BOB)], ())
    assert [(rank, *total[:3]) for rank, total in monday.week] == [(1, BOB, 3, 7), (2, ANN, 2, 2)]
    await broke(club, EVE)
    await club.clock.advance(DAY)
    assert club.posts[-1].streak == 0


@pytest.mark.slow
@pytest.mark.parametrize("is_reviewed_late", [False, True])
async def test_equal_rows_are_ranked_by_the_cost_that_review_shows(club, is_reviewed_late):
    openings = {ANN: (1, 1, 1, 1), BOB: (1, 1, 2, 3), CAS: (4, 4, 5, 6), DEE: (1, 1, 1, 2)}
    costs = {}
    for person, opening in openings.items():
        table = await club.play(await club.daily(person), person, Guess(opening))
        played = (await club.solve(table, person)).view(None).round
        costs[person] = coach.review(table.rules, played.rows, played.code).cost
    assert costs[BOB] == costs[CAS] < costs[DEE] < costs[ANN]
    today = await club.community.leaderboards.daily_today(GUILD, ANN.id)
    ranking = [(1, BOB), (1, CAS), (3, DEE), (4, ANN)]
    assert [(line.rank, line.person) for line in today.lines] == ranking
    assert {line.figure for line in today.lines} == {2}
    if is_reviewed_late:
        for table in "results", "standings":
            club.sql(f"UPDATE {table} SET cost = ? WHERE kind = 'day'", UNREVIEWED)
    await club.clock.advance(TO_POST)
    assert podium(club.posts[0]) == ranking[:3]


async def test_a_servers_deletion_takes_its_post_and_seasons_along(club):
    await club.duel(ANN, BOB, winners=[ANN])
    await club.community.seasons.close(GUILD, 1, "Winter")
    await club.community.sweeper.guild_removed(GUILD)
    await club.restart(down_for=30 * DAY)
    await club.clock.advance(DAY)
    kept = {"heartbeat", "outages", "sqlite_sequence", "deletions"}
    assert contents(club).keys() <= kept


@pytest.mark.parametrize(
    ("was_posted", "is_readable"), [(True, True), (True, False), (False, True)]
)
async def test_a_restore_repeats_no_post(club, tmp_path, was_posted, is_readable):
    await maintenance.backup(club.path, tmp_path / "backup.db")
    club.is_open, club.is_readable = was_posted, is_readable
    await club.clock.advance(TO_POST + HOUR)
    await club.shut()
    await restoring.restore(club.path, tmp_path / "backup.db", club.clock.now())
    club.is_open = True
    await club.boot()
    await club.clock.advance(DAY)
    assert club.days == [16, 17]


def local_times(club, zone="UTC"):
    return [f"{datetime.fromtimestamp(at, ZoneInfo(zone)):%d %H}" for at in club.sent_at.values()]


@pytest.mark.sweep(every=4)
@pytest.mark.parametrize(
    ("hour", "times"), [(9, "09 09 09"), (2, "02 03 02"), (23, "23 23 23"), (0, "00 00 00")]
)
async def test_it_keeps_its_hour_across_summer_time_and_restarts(club, hour, times):
    posts, zone = club.community.daily_posts, "Europe/Brussels"
    await posts.choose_channel(GUILD, None)
    await club.preferences.change_guild(GUILD, time_zone=zone)
    eve = datetime(2027, 3, 26, 23, 30, tzinfo=ZoneInfo(zone))
    await club.restart(down_for=eve.timestamp() - club.clock.now())
    await club.community.daily_posts.choose_hour(GUILD, hour)
    await club.community.daily_posts.choose_channel(GUILD, 2)
    for _ in range(3):
        await club.clock.advance(DAY - 20 * MINUTE)
        await club.restart(crash=True)
    assert local_times(club, zone) == [f"{n} {at}" for n, at in enumerate(times.split(), 27)]


@pytest.mark.parametrize(
    ("before", "after", "times"),
    [(9, 18, ["16 09", "17 18"]), (18, 9, ["16 12", "17 09"]), (18, 20, ["16 20", "17 20"])],
)
async def test_a_new_hour_at_noon_neither_doubles_nor_skips_a_post(club, before, after, times):
    posts = club.community.daily_posts
    await posts.choose_channel(GUILD, None)
    await club.clock.advance(TO_MIDNIGHT)
    await posts.choose_hour(GUILD, before)
    await posts.choose_channel(GUILD, 2)
    await club.clock.advance(12 * HOUR)
    await posts.choose_hour(GUILD, after)
    announced = await posts.next_post_at(await posts.settings(GUILD))
    await club.clock.advance(36 * HOUR)
    assert local_times(club) == times
    assert any(abs(at - announced) < 1 for at in club.sent_at.values())


async def test_a_first_post_comes_today_if_its_hour_is_then_set_to_later(club):
    await club.community.daily_posts.choose_hour(GUILD, 18)
    await club.clock.advance(TO_MIDNIGHT)
    assert local_times(club) == ["15 18"]
