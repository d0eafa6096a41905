"""Describe a message as plain data, which can be compared with the last before it is drawn."""

from collections.abc import Callable, Hashable, Iterable, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import blake2b
from typing import TypeAlias

from discord import ButtonStyle

ID_PREFIX = "sk"
BUTTONS_PER_ROW = 5
OPTIONS_PER_MENU = 25


def button_id(verb: str, *arguments: object) -> str:
    """Return the id of a button or a menu, which `Router` hands to the verb's handler.

    The buttons of open matches and tournaments outlive releases, so their ids keep their meaning.

    >>> button_id("peg", 7, 201, 3)
    'sk:peg:7:201:3'
    """
    return ":".join(map(str, (ID_PREFIX, verb, *arguments)))


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    id: str
    style: ButtonStyle = ButtonStyle.secondary
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    emoji: str | None = None
    description: str | None = None
    selected: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """Takes one pick. With several, a client's old picks could not be told from new ones."""

    placeholder: str
    id: str
    options: tuple[Option, ...]


@dataclass(frozen=True, slots=True)
class ChannelMenu:
    """Picks one of the server's channels that can hold a table, or none."""

    placeholder: str
    id: str
    selected: tuple[int, ...] = ()
    is_for_posts: bool = False
    """Whether it offers only text channels, in which the bot can post a message of its own."""


@dataclass(frozen=True, slots=True)
class RoleMenu:
    """Picks one role, or none."""

    placeholder: str
    id: str
    selected: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class UserMenu:
    placeholder: str
    id: str


@dataclass(frozen=True, slots=True)
class Row:
    buttons: tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn by calling `draw(*arguments)`, and only if its page is really sent."""

    name: str
    alt: str
    draw: Callable[..., bytes] = field(repr=False)
    arguments: tuple[Hashable, ...]

    def __hash__(self) -> int:
        """Spare a cache of pictures the hashing of whole views. Equality still compares them."""
        return hash((self.name, self.alt))

    @property
    def filename(self) -> str:
        return f"{self.name}.png"


@dataclass(frozen=True, slots=True)
class Download:
    filename: str
    content: bytes = field(repr=False)


@dataclass(frozen=True, slots=True)
class Divider:
    """Keeps a thumb from slipping from one group of buttons to the next."""


Block: TypeAlias = (
    str | Divider | Picture | Download | Row | Menu | ChannelMenu | RoleMenu | UserMenu
)


@dataclass(frozen=True)
class Page:
    """The content of one message, from top to bottom."""

    blocks: Sequence[Block]
    mentions: tuple[int, ...] = ()
    """The only users whom sending this page may notify."""
    is_plain: bool = field(default=False, repr=False)
    """Whether it is sent as an ordinary message, with any picture under its text.

    A phone's notification shows nothing of any other page, which is a Components V2 message.
    """
    role_mentions: tuple[int, ...] = field(default=(), repr=False)
    """The only roles that sending this page may notify."""
    highlights: tuple[int, ...] = field(default=(), repr=False)
    """The only users for whom an edit into this page is marked as a mention. It notifies nobody."""
    is_silent: bool = field(default=False, repr=False)
    """Whether sending it makes no sound, even for those whom it mentions."""

    @property
    def pictures(self) -> list[Picture]:
        return [block for block in self.blocks if isinstance(block, Picture)]

    def sparing(self, sleepers: Set[int]) -> "Page":
        """Return the page so that it wakes none of these users, but still any others it is for."""
        if awake := tuple(each for each in self.mentions if each not in sleepers):
            return replace(self, mentions=awake)
        return replace(self, is_silent=True) if sleepers else self

    @cached_property
    def digest(self) -> str:
        return digest(self)


def digest(value: object) -> str:
    """Return a short hash of a value that, unlike `hash`, is the same after a restart."""
    return blake2b(repr(value).encode(errors="replace"), digest_size=8).hexdigest()


def rows(buttons: Iterable[Button], per_row: int = BUTTONS_PER_ROW) -> list[Row]:
    listed = tuple(buttons)
    return [Row(listed[first : first + per_row]) for first in range(0, len(listed), per_row)]


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def small(text: str) -> str:
    return lines(*(f"-# {line}" for line in text.splitlines()))


def sentences(*parts: str | None) -> str:
    return " ".join(part for part in parts if part)


def dotted(*parts: str | None) -> str:
    return " · ".join(part for part in parts if part)


def signed(number: int) -> str:
    """Write a number with its sign, using a real minus.

    >>> signed(12), signed(-30)
    ('+12', '−30')
    """
    return f"{number:+}".replace("-", "−")


def countdown(moment: float) -> str:
    """Write a time that each client shows as "in 2 minutes", and keeps up to date."""
    return f"<t:{int(moment)}:R>"


def date_and_time(moment: float) -> str:
    """Write a time that each client shows with its weekday and date, in its reader's own zone."""
    return f"<t:{int(moment)}:F>"


def message_link(guild_id: int | None, channel_id: int, message_id: int) -> str:
    """Return a message's address, or its channel's while its id is 0. A DM has no server."""
    channel = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{channel}/{message_id}" if message_id else channel
