"""Put the subjects of this layer together."""

from random import Random

from bot.clock import Clock
from bot.community.archive import Archive
from bot.community.away import Away
from bot.community.coach.accuracy import Accuracy
from bot.community.coach.reviews import TokkenReviews
from bot.community.daily.attempts import Challenge, Daily
from bot.community.daily.daily_code import DailyCode
from bot.community.daily.daily_deal import DailyDeal
from bot.community.daily.news import DailyNews
from bot.community.daily.post import DailyPosts
from bot.community.daily.skill import DailySkill
from bot.community.moderation import Moderation
from bot.community.privacy.data_copies import DataCopies
from bot.community.privacy.erasing import Privacy
from bot.community.privacy.scrubber import Scrubber
from bot.community.privacy.sweeper import Sweeper
from bot.community.records.leaderboards import Leaderboards
from bot.community.records.scorekeeper import Scorekeeper
from bot.community.records.seasons import Seasons
from bot.community.records.stats import Stats
from bot.community.sharing import Sharing
from bot.community.tournaments.director import Director
from bot.community.tournaments.service import Tournaments
from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.tokken.game import TOKKEN
from bot.store.database import Database
from bot.store.preferences import Preferences
from bot.tables.outages import Outages
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables
from bot.workers import Worker


class Community:
    """Hold one object for each subject that outlives a match."""

    def __init__(
        self,
        database: Database,
        preferences: Preferences,
        tables: Tables,
        scheduler: Scheduler,
        outages: Outages,
        think: Worker,
        clock: Clock,
        rng: Random,
    ) -> None:
        self.away = Away(database, preferences, tables, clock)
        self.scorekeeper = scorekeeper = Scorekeeper(database, tables, scheduler)
        self.reviews = TokkenReviews(database, think)
        self.daily_deal = DailyDeal(database, preferences, tables, self.reviews, think, rng)
        challenges: dict[str, Challenge] = {
            CODEBREAKER.name: DailyCode(think),
            TOKKEN.name: self.daily_deal,
        }
        self.daily = Daily(database, tables, scheduler, outages, clock, challenges)
        self.leaderboards = Leaderboards(database, self.daily, clock)
        self.seasons = Seasons(database, self.leaderboards, scorekeeper, clock)
        self.daily_skill = skill = DailySkill(database, tables, scheduler, challenges)
        news = DailyNews(database, tables, self.leaderboards, scorekeeper, skill)
        self.daily_posts = DailyPosts(database, self.daily, news, scheduler, clock)
        self.stats = Stats(database)
        self.archive = Archive(database, tables)
        self.accuracy = Accuracy(database, tables, self.reviews, think)
        self.sharing = Sharing(database)
        self.tournaments = Tournaments(database, tables, clock, rng)
        self.director = Director(
            database, self.tournaments, tables, scheduler, outages, think, clock
        )
        self.moderation = Moderation(
            database, tables, scorekeeper, self.tournaments, self.director, scheduler, clock
        )
        self.scrubber = scrubber = Scrubber(database, scheduler, outages, clock)
        self.sweeper = sweeper = Sweeper(database, preferences, tables, scheduler, scrubber, clock)
        self.privacy = Privacy(
            database,
            tables,
            self.daily,
            self.tournaments,
            self.director,
            scorekeeper,
            sweeper,
            scrubber,
            clock,
        )
        self.data_copies = DataCopies(database)
