"""Turn a page into discord.py's components."""

import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

import discord
from discord import ui

from bot.engine.errors import excerpt
from cogs.ui.pages.page import (
    ID_PREFIX,
    Block,
    Button,
    ChannelMenu,
    Divider,
    Download,
    Menu,
    Page,
    Picture,
    RoleMenu,
    Row,
    UserMenu,
    lines,
)
from cogs.ui.transport.internals import kept_attachment

ALT_TEXT_LIMIT = 1024
LABEL_LIMIT = 80
OPTION_LIMIT = 100
WOOD = 0xC8945A
POST_CHANNELS = (discord.ChannelType.text, discord.ChannelType.news)
TABLE_CHANNELS = (*POST_CHANNELS, discord.ChannelType.forum, discord.ChannelType.voice)


class Control(ui.DynamicItem[ui.Item[Any]], template=rf"{ID_PREFIX}:.+"):
    """Wrap every button and menu, and hand its taps to the router, also after a restart."""

    @classmethod
    async def from_custom_id(
        cls, interaction: discord.Interaction[Any], item: ui.Item[Any], match: re.Match[str], /
    ) -> Self:
        return cls(item)

    async def callback(self, interaction: discord.Interaction[Any]) -> None:
        await interaction.client.router.dispatch(interaction)

    @staticmethod
    def is_overlooked(interaction: discord.Interaction[Any]) -> bool:
        """Return whether discord.py drops this tap, as an edit has since removed its button."""
        if interaction.type is not discord.InteractionType.component:
            return False
        data: Any = interaction.data
        tapped = data["component_type"], data["custom_id"]
        parts: list[Any] = list(interaction.message.components) if interaction.message else []
        for part in parts:
            if (part.type.value, getattr(part, "custom_id", None)) == tapped:
                return False
            parts += getattr(part, "children", ())
        return True


@dataclass(frozen=True, slots=True)
class RenderedPage:
    """Give discord.py the arguments that send a page, once its pictures are drawn."""

    page: Page
    images: Sequence[bytes] = ()
    kept: Mapping[str, int] = field(default_factory=dict)
    """The pictures that an edit keeps and doesn't upload: each attachment's id, by file name."""

    @property
    def has_uploads(self) -> bool:
        has_download = any(isinstance(block, Download) for block in self.page.blocks)
        return has_download or len(self.images) > len(self.kept)

    def to_send(self, silent: bool = False) -> dict[str, Any]:
        """Return the arguments for a new message."""
        mentions = _only(self.page.mentions, self.page.role_mentions)
        body = _plain(self.page) if self.page.is_plain else {"view": self._view()}
        silent = silent or self.page.is_silent
        return body | {"files": self._files(), "allowed_mentions": mentions, "silent": silent}

    def to_edit(self) -> dict[str, Any]:
        """Return the arguments for an edit, which turns a plain message into Components V2."""
        kept = [kept_attachment(each, filename) for filename, each in self.kept.items()]
        return {
            "content": None,
            "view": self._view(),
            # An edit drops the attachments that it doesn't list, and parses mentions afresh.
            "attachments": [*kept, *self._files()],
            "allowed_mentions": _only(self.page.highlights),
        }

    def _files(self) -> list[discord.File]:
        pictures = [
            discord.File(io.BytesIO(image), picture.filename, description=_alt(picture))
            for picture, image in zip(self.page.pictures, self.images, strict=True)
            if picture.filename not in self.kept
        ]
        return pictures + [
            discord.File(io.BytesIO(block.content), block.filename)
            for block in self.page.blocks
            if isinstance(block, Download)
        ]

    def _view(self) -> ui.LayoutView:
        view = ui.LayoutView(timeout=None)
        items = [_item(block) for block in self.page.blocks if block]
        # On a phone, a frame would take a sixth of a picture's width.
        for item in items if self.images else [ui.Container(*items, accent_colour=WOOD)]:
            view.add_item(item)
        # discord.py would keep a running view, and on its time-out unregister `Control` for all.
        view.stop()
        return view


def _only(user_ids: Sequence[int], role_ids: Sequence[int] = ()) -> discord.AllowedMentions:
    users, roles = ([discord.Object(each) for each in ids] for ids in (user_ids, role_ids))
    return discord.AllowedMentions(
        everyone=False, users=users or False, roles=roles or False, replied_user=False
    )


def _plain(page: Page) -> dict[str, Any]:
    view = ui.View(timeout=None)
    for row in (block for block in page.blocks if isinstance(block, Row)):
        for button in row.buttons:
            view.add_item(Control(_button(button)))
    view.stop()
    content = lines(*(block for block in page.blocks if isinstance(block, str)))
    return {"content": content, "view": view}


def _item(block: Block) -> ui.Item[Any]:
    match block:
        case str():
            return ui.TextDisplay(block)
        case Divider():
            return ui.Separator()
        case Picture():
            url = f"attachment://{block.filename}"
            return ui.MediaGallery(discord.MediaGalleryItem(url, description=_alt(block)))
        case Download():
            return ui.File(f"attachment://{block.filename}")
        case Row(buttons):
            return ui.ActionRow(*(Control(_button(button)) for button in buttons))
        case Menu():
            return ui.ActionRow(Control(_select(block)))
        case ChannelMenu():
            return ui.ActionRow(Control(_channel_select(block)))
        case RoleMenu():
            return ui.ActionRow(Control(_role_select(block)))
        case UserMenu(placeholder, menu_id):
            return ui.ActionRow(Control(ui.UserSelect(custom_id=menu_id, placeholder=placeholder)))


def _button(button: Button) -> ui.Button[Any]:
    return ui.Button(
        label=excerpt(button.label, LABEL_LIMIT),
        custom_id=button.id,
        style=button.style,
        emoji=button.emoji,
        disabled=button.disabled,
    )


def _select(menu: Menu) -> ui.Select[Any]:
    options = [
        discord.SelectOption(
            label=excerpt(option.label, OPTION_LIMIT),
            value=option.value,
            emoji=option.emoji,
            description=option.description and excerpt(option.description, OPTION_LIMIT),
            default=option.selected,
        )
        for option in menu.options
    ]
    return ui.Select(
        custom_id=menu.id,
        placeholder=menu.placeholder,
        options=options,
    )


def _channel_select(menu: ChannelMenu) -> ui.ChannelSelect[Any]:
    return ui.ChannelSelect(
        custom_id=menu.id,
        placeholder=menu.placeholder,
        channel_types=list(POST_CHANNELS if menu.is_for_posts else TABLE_CHANNELS),
        default_values=[discord.Object(channel_id) for channel_id in menu.selected],
        min_values=0,
    )


def _role_select(menu: RoleMenu) -> ui.RoleSelect[Any]:
    return ui.RoleSelect(
        custom_id=menu.id,
        placeholder=menu.placeholder,
        default_values=[discord.Object(role_id) for role_id in menu.selected],
        min_values=0,
    )


def _alt(picture: Picture) -> str:
    return excerpt(picture.alt, ALT_TEXT_LIMIT)
