"""Every cog. A new game adds its own here."""

from cogs.codebreaker.coaching import CoachingCog
from cogs.codebreaker.cog import CodebreakerCog
from cogs.help.cog import HelpCog
from cogs.leaderboard.cog import LeaderboardCog
from cogs.privacy.cog import PrivacyCog
from cogs.replay.cog import ReplayCog
from cogs.rules.cog import RulesCog
from cogs.services import Cog
from cogs.settings.cog import SettingsCog
from cogs.stats.cog import StatsCog
from cogs.table.buttons import TableButtons
from cogs.table.commands import TableCommands
from cogs.tokken.cog import TokkenCog

COGS: list[type[Cog]] = [
    CodebreakerCog,
    CoachingCog,
    TokkenCog,
    TableButtons,
    TableCommands,
    LeaderboardCog,
    StatsCog,
    SettingsCog,
    PrivacyCog,
    HelpCog,
    RulesCog,
    ReplayCog,
]
