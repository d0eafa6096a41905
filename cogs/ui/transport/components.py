"""Turn a page into the JSON of Discord's components."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import discord
from discord import ComponentType

from bot.engine.errors import excerpt
from cogs.ui.pages.page import (
    Block,
    Button,
    ChannelMenu,
    Divider,
    Download,
    Menu,
    Option,
    Page,
    Picture,
    RoleMenu,
    Row,
    UserMenu,
    lines,
    rows,
)
from cogs.ui.transport.internals import JsonView, Payload, Upload, kept_attachment

ALT_TEXT_LIMIT = 1024
LABEL_LIMIT = 80
OPTION_LIMIT = 100
WOOD = 0xC8945A
POST_CHANNELS = (discord.ChannelType.text, discord.ChannelType.news)
TABLE_CHANNELS = (*POST_CHANNELS, discord.ChannelType.forum, discord.ChannelType.voice)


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

    def _files(self) -> list[Upload]:
        pictures = [
            Upload(image, picture.filename, _alt(picture))
            for picture, image in zip(self.page.pictures, self.images, strict=True)
            if picture.filename not in self.kept
        ]
        return pictures + [
            Upload(block.content, block.filename)
            for block in self.page.blocks
            if isinstance(block, Download)
        ]

    def _view(self) -> JsonView:
        parts = [_component(block) for block in self.page.blocks if block]
        frame = _of(ComponentType.container, accent_color=WOOD, components=parts)
        # On a phone, a frame would take a sixth of a picture's width.
        return JsonView(parts if self.images else [frame], is_v2=True)


def _only(user_ids: Sequence[int], role_ids: Sequence[int] = ()) -> discord.AllowedMentions:
    users, roles = ([discord.Object(each) for each in ids] for ids in (user_ids, role_ids))
    return discord.AllowedMentions(
        everyone=False, users=users or False, roles=roles or False, replied_user=False
    )


def _plain(page: Page) -> dict[str, Any]:
    buttons = (each for row in page.blocks if isinstance(row, Row) for each in row.buttons)
    content = lines(*(block for block in page.blocks if isinstance(block, str)))
    return {"content": content, "view": JsonView([*map(_component, rows(buttons))], is_v2=False)}


def _component(block: Block) -> Payload:
    match block:
        case str():
            return _of(ComponentType.text_display, content=block)
        case Divider():
            return _of(ComponentType.separator)
        case Picture():
            item = {"media": {"url": f"attachment://{block.filename}"}, "description": _alt(block)}
            return _of(ComponentType.media_gallery, items=[item])
        case Download():
            return _of(ComponentType.file, file={"url": f"attachment://{block.filename}"})
        case Row(buttons):
            return _of(ComponentType.action_row, components=[*map(_button, buttons)])
        case Menu():
            return _menu(ComponentType.select, block, options=[*map(_option, block.options)])
        case ChannelMenu():
            allowed = POST_CHANNELS if block.is_for_posts else TABLE_CHANNELS
            kinds = [each.value for each in allowed]
            picked = _optional_pick("channel", block.selected)
            return _menu(ComponentType.channel_select, block, channel_types=kinds, **picked)
        case RoleMenu():
            return _menu(ComponentType.role_select, block, **_optional_pick("role", block.selected))
        case UserMenu():
            return _menu(ComponentType.user_select, block)


def _button(button: Button) -> Payload:
    return _of(
        ComponentType.button,
        custom_id=button.id,
        style=button.style.value,
        disabled=button.disabled,
        **_labelled(excerpt(button.label, LABEL_LIMIT), button.emoji),
    )


def _option(option: Option) -> Payload:
    about = {"description": excerpt(option.description, OPTION_LIMIT)} if option.description else {}
    label = _labelled(excerpt(option.label, OPTION_LIMIT), option.emoji)
    return {"value": option.value, "default": option.selected, **label, **about}


def _labelled(label: str, emoji: str | None) -> Payload:
    return ({"label": label} if label else {}) | ({"emoji": {"name": emoji}} if emoji else {})


def _menu(
    kind: ComponentType, menu: Menu | ChannelMenu | RoleMenu | UserMenu, **fields: object
) -> Payload:
    select = _of(kind, custom_id=menu.id, placeholder=menu.placeholder, min_values=1, max_values=1)
    return _of(ComponentType.action_row, components=[select | fields])


def _optional_pick(kind: str, selected: Sequence[int]) -> Payload:
    picked = [{"id": str(each), "type": kind} for each in selected]
    return {"min_values": 0, "required": False} | ({"default_values": picked} if picked else {})


def _of(kind: ComponentType, **fields: object) -> Payload:
    return {"type": kind.value, **fields}


def _alt(picture: Picture) -> str:
    return excerpt(picture.alt, ALT_TEXT_LIMIT)
