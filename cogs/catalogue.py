"""List every game and every other cog. A new game is registered here, and nowhere else."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from bot.engine.codebreaker.game import CODEBREAKER
from bot.engine.game import AnyGame
from bot.engine.tokken.game import TOKKEN
from cogs.codebreaker import options as codebreaker_options
from cogs.codebreaker.coaching import CoachingCog
from cogs.codebreaker.cog import CodebreakerCog
from cogs.codebreaker.giving_up import GivingUpCog
from cogs.codebreaker.lesson import CodebreakerLessonCog
from cogs.codebreaker.presenter import CodebreakerPresenter
from cogs.daily.cog import DailyCog
from cogs.daily_post.cog import DailyPostCog
from cogs.help.cog import HelpCog
from cogs.leaderboard.cog import LeaderboardCog
from cogs.moderate.cog import ModerateCog
from cogs.privacy.cog import PrivacyCog
from cogs.replay.cog import ReplayCog
from cogs.rules.cog import RulesCog
from cogs.services import Cog
from cogs.settings.cog import SettingsCog
from cogs.settings.seasons import SeasonsCog
from cogs.stats.cog import StatsCog
from cogs.table.buttons import TableButtons
from cogs.table.commands import TableCommands
from cogs.table.conceding import ConcedingCog
from cogs.table.ending import EndingCog
from cogs.table.hosting import HostingCog
from cogs.table.leaving import LeavingCog
from cogs.table.next_table import NextTableCog
from cogs.table.reacting import ReactingCog
from cogs.table.waiting import WaitingCog
from cogs.tokken import options as tokken_options
from cogs.tokken.cog import TokkenCog
from cogs.tokken.lesson import TokkenLessonCog
from cogs.tokken.presenter import TokkenPresenter
from cogs.tokken.review.cog import ReviewCog
from cogs.tokken.server_rules import ServerRulesCog
from cogs.tournament.cog import TournamentCommands
from cogs.ui.pages.presenter import AnyPresenter
from cogs.ui.pages.rule_menus import RuleMenus, no_rule_menus


class GameEntry(NamedTuple):
    """A game's rules, how it looks on Discord, and the cogs that play it."""

    game: AnyGame
    presenter: Callable[[], AnyPresenter]
    cogs: Sequence[type[Cog]]
    rule_menus: RuleMenus = no_rule_menus
    """The rules that a host can change in the lobby."""


GAMES = [
    GameEntry(
        CODEBREAKER,
        CodebreakerPresenter,
        [CodebreakerCog, CoachingCog, GivingUpCog, CodebreakerLessonCog],
        codebreaker_options.rule_menus,
    ),
    GameEntry(
        TOKKEN,
        TokkenPresenter,
        [TokkenCog, ReviewCog, ServerRulesCog, TokkenLessonCog],
        tokken_options.rule_menus,
    ),
]

COMMON_COGS: list[type[Cog]] = [
    TableButtons,
    TableCommands,
    LeavingCog,
    EndingCog,
    WaitingCog,
    HostingCog,
    ConcedingCog,
    NextTableCog,
    ReactingCog,
    LeaderboardCog,
    StatsCog,
    SettingsCog,
    SeasonsCog,
    DailyCog,
    DailyPostCog,
    ModerateCog,
    PrivacyCog,
    HelpCog,
    RulesCog,
    ReplayCog,
    TournamentCommands,
]
