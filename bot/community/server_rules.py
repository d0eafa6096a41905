"""Read the Tokken that a server has made its own."""

from bot.engine.game import Json
from bot.engine.tokken.rules import SWITCHES
from bot.store.preferences import GuildPreferences


def server_options(guild: GuildPreferences) -> dict[str, Json]:
    """Return a server's Tokken in full, apart from seats and teams."""
    switches = {name: name in guild.house_rules for name in SWITCHES}
    return {"preset": guild.preset, "board": guild.board, "deal": guild.deal, **switches}
