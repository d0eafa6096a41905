"""Spare an edit the upload of a picture that its message already has."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace

import discord
from cachetools import LRUCache

from cogs.ui.transport.components import RenderedPage
from cogs.ui.transport.failures import Failure, failure_of

REMEMBERED_MESSAGES = 10_000

log = logging.getLogger(__name__)


class KeptPictures:
    """Remember the pictures of recent messages, and have an edit keep those that are unchanged.

    Discord's documents allow that, but other bots report that it is refused. So the first
    refusal turns it off until the bot is restarted.
    """

    def __init__(self) -> None:
        self._is_allowed = True
        self._attachment_ids: LRUCache[int, dict[int, int]] = LRUCache(REMEMBERED_MESSAGES)

    def note(self, message: discord.Message, rendered: RenderedPage) -> None:
        """Remember the pictures of a message that has just been written."""
        # A Components V2 message has no `attachments`: the ids are in its galleries.
        ids = [
            item.media.attachment_id
            for component in message.components
            if isinstance(component, discord.MediaGalleryComponent)
            for item in component.items
        ]
        if ids and len(ids) == len(rendered.images):
            pairs = zip(_fingerprints(rendered), ids, strict=True)
            self._attachment_ids[message.id] = {key: each for key, each in pairs if each}

    async def edit(
        self,
        message_id: int,
        rendered: RenderedPage,
        request: Callable[[RenderedPage], Awaitable[discord.Message]],
    ) -> None:
        """Edit a message by `request`, and once more with every upload if keeping is refused."""
        # Until the request has succeeded, there is no telling what the message has.
        held = self._attachment_ids.pop(message_id, {})
        kept = {
            picture.filename: held[key]
            for picture, key in zip(rendered.page.pictures, _fingerprints(rendered), strict=True)
            if key in held and self._is_allowed
        }
        try:
            message = await request(replace(rendered, kept=kept))
        except discord.HTTPException as error:
            if not kept or failure_of(error) is not Failure.OTHER:
                raise
            message = await request(rendered)
            # Only now is it clear that the kept file was to blame.
            self._is_allowed = False
            log.info("Discord refused to keep a picture, so every edit now uploads its pictures.")
        self.note(message, rendered)


def _fingerprints(rendered: RenderedPage) -> list[int]:
    pairs = zip(rendered.page.pictures, rendered.images, strict=True)
    return [hash((picture.filename, image)) for picture, image in pairs]
