"""A message as plain data, which can be compared with the last one before anything is drawn."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import TypeAlias

from discord import ButtonStyle

ID_PREFIX = "sk"
BUTTONS_PER_ROW = 5
OPTIONS_PER_MENU = 25


def press_id(verb: str, *arguments: object) -> str:
    """Posted buttons outlive releases: a verb keeps its name and its arguments their meaning."""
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
    placeholder: str
    id: str
    options: tuple[Option, ...]
    least: int = 1
    most: int = 1


@dataclass(frozen=True, slots=True)
class ChannelMenu:
    """Any number of the server's channels that can hold a table, or none."""

    placeholder: str
    id: str
    selected: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Row:
    buttons: tuple[Button, ...]


@dataclass(frozen=True, slots=True)
class Picture:
    """Drawn only if the page is really sent, as `draw(*arguments)`."""

    name: str
    alt: str
    draw: Callable[..., bytes] = field(repr=False)
    arguments: tuple[Hashable, ...]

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


Block: TypeAlias = str | Divider | Picture | Download | Row | Menu | ChannelMenu


@dataclass(frozen=True, slots=True)
class Page:
    blocks: Sequence[Block]
    mentions: tuple[int, ...] = ()
    """The only users whom sending this page may notify."""

    @property
    def pictures(self) -> list[Picture]:
        return [block for block in self.blocks if isinstance(block, Picture)]


def digest(value: object) -> str:
    """The same across restarts, unlike `hash`."""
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
    """`+12`, or `−30` with a real minus."""
    return f"{number:+}".replace("-", "−")


def countdown(moment: float) -> str:
    """Each client shows it as "in 2 minutes", and keeps it up to date."""
    return f"<t:{int(moment)}:R>"
