"""Keep the tokens of recent interactions, which write messages outside the rate limit."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

import discord

from bot.clock import Clock

TOKEN_SECONDS = 14 * 60
"""A minute short of Discord's fifteen."""


@dataclass(slots=True)
class Token:
    """Edit or delete a message through an interaction, outside the bot's rate limit."""

    interaction: discord.Interaction[Any]
    expires_at: float
    message_id: int = 0
    """The message that it can edit, if any."""
    is_original: bool = True
    """Whether that message is the interaction's first answer, and not a follow-up."""

    async def edit(self, **content: Any) -> discord.Message:
        if self.is_original:
            return await self.interaction.edit_original_response(**content)
        return await self.interaction.followup.edit_message(self.message_id, **content)

    async def delete(self) -> None:
        if self.is_original:
            await self.interaction.delete_original_response()
        else:
            await self.interaction.followup.delete_message(self.message_id)

    def expire(self) -> None:
        self.expires_at = 0


class TokenUse(Enum):
    EPHEMERAL_PANEL = auto()
    """It edits the player's ephemeral panel in the channel."""
    MESSAGE = auto()
    """It edits the table, or the player's panel in the DM."""
    CHANNEL = auto()
    """It comes from the player's latest interaction in the table's channel."""


class Tokens:
    """Hold one audience's newest token for each use, and hand out only those that still work."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._tokens: dict[TokenUse, Token] = {}

    def get(self, use: TokenUse) -> Token | None:
        token = self._tokens.get(use)
        return token if token is not None and self._clock.now() < token.expires_at else None

    def any(self) -> Token | None:
        """Return a token that still works, whatever it was kept for."""
        return next(filter(None, map(self.get, TokenUse)), None)

    def keep(self, use: TokenUse, token: Token) -> None:
        self._tokens[use] = token

    def keep_from(
        self,
        use: TokenUse,
        interaction: discord.Interaction[Any],
        message_id: int = 0,
        is_original: bool = True,
    ) -> None:
        """Keep the token of an interaction that has just been answered."""
        expires_at = self._clock.now() + TOKEN_SECONDS
        self.keep(use, Token(interaction, expires_at, message_id, is_original))
