"""Define what a seat or chance can do, and how the move log writes it."""

from dataclasses import dataclass
from typing import TypeAlias

from bot.engine.codebreaker.code import Code, read_code, write_code
from bot.engine.errors import MalformedError, excerpt


@dataclass(frozen=True, slots=True)
class DrawMaker:
    seat: int


@dataclass(frozen=True, slots=True)
class Hide:
    code: Code


@dataclass(frozen=True, slots=True)
class DrawCode:
    """Chance gives a racer's round its code, or another one."""

    seat: int
    code: Code


@dataclass(frozen=True, slots=True)
class Guess:
    code: Code


@dataclass(frozen=True, slots=True)
class GiveUp:
    """The breaker leaves this round's code unbroken."""


@dataclass(frozen=True, slots=True)
class Stop:
    """A racer is out of time, and all their remaining codes stay unbroken."""


@dataclass(frozen=True, slots=True)
class Resign:
    """The seat loses the whole match."""


Action: TypeAlias = DrawMaker | Hide | DrawCode | Guess | GiveUp | Stop | Resign


def write_action(action: Action) -> str:
    match action:
        case DrawMaker(seat):
            return f"maker {seat}"
        case Hide(code):
            return f"hide {write_code(code)}"
        case DrawCode(seat, code):
            return f"draw {seat} {write_code(code)}"
        case Guess(code):
            return f"guess {write_code(code)}"
        case GiveUp():
            return "give-up"
        case Stop():
            return "stop"
        case Resign():
            return "resign"


def read_action(notation: str) -> Action:
    match notation.split():
        case ["maker", seat]:
            return DrawMaker(int(seat))
        case ["hide", code]:
            return Hide(read_code(code))
        case ["draw", seat, code]:
            return DrawCode(int(seat), read_code(code))
        case ["guess", code]:
            return Guess(read_code(code))
        case ["give-up"]:
            return GiveUp()
        case ["stop"]:
            return Stop()
        case ["resign"]:
            return Resign()
    raise MalformedError("unknown-action", action=excerpt(notation))
