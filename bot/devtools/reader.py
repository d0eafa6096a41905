"""Read a message as a player does, on the loopback Discord and in simcord alike."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Any

Json = dict[str, Any]

ROW, BUTTON, SELECT, TEXT, GALLERY, FILE = 1, 2, 3, 10, 12, 13
EPHEMERAL, LOADING, SILENT, COMPONENTS_V2 = 1 << 6, 1 << 7, 1 << 12, 1 << 15
MOVE_VERBS = ("card", "peg", "undo", "submit")
MATCH_VERBS = (*MOVE_VERBS, "join", "start", "panel", "rules", "replay", "plan-card", "close-plan")
NAME = re.compile(r"\*\*(\w+)\*\*")
DRAFT = re.compile(r"^### (?:\W+\d ?)*(?:＿ ?)*$", re.MULTILINE)


def walk(components: list[Json]) -> Iterator[Json]:
    """Yield every component, in reading order."""
    for component in components:
        yield component
        yield from walk(component.get("components", []))


class ShownControl(Json):
    """A button's or a menu's JSON, with the parts of an id such as `sk:card:7:12:0.1`."""

    def __init__(self, component: Json) -> None:
        super().__init__(component)
        self.custom_id: str = self.get("custom_id", "")
        self.label: str = self.get("label", "")
        self.disabled = bool(self.get("disabled"))
        words = self.custom_id.split(":")[1:] or [""]
        self.verb, self.arguments = words[0], words[1:]
        *sealed, self.choice = self.arguments[2:] or [""]
        self.seal = "".join(sealed)

    @property
    def decision(self) -> int | None:
        return int(self.arguments[1]) if self.verb in (*MOVE_VERBS, "plan-card") else None


class MessageReader:
    """The base of both simulators' messages. A message must not change once it has been read."""

    content: str
    components: list[Json]
    flags: int

    @property
    def is_private(self) -> bool:
        return bool(self.flags & EPHEMERAL)

    @property
    def is_silent(self) -> bool:
        return bool(self.flags & SILENT)

    @cached_property
    def parts(self) -> list[Json]:
        return list(walk(self.components))

    @cached_property
    def text(self) -> str:
        return "\n".join(filter(None, [self.content, *(p.get("content") for p in self.parts)]))

    @property
    def media(self) -> list[Json]:
        return [item for each in self.parts if each["type"] == GALLERY for item in each["items"]]

    @property
    def alts(self) -> list[str]:
        return [each.get("description") or "" for each in self.media]

    @cached_property
    def controls(self) -> list[ShownControl]:
        return [ShownControl(p) for p in self.parts if p["type"] == BUTTON or "custom_id" in p]

    @property
    def buttons(self) -> list[ShownControl]:
        return [each for each in self.controls if each["type"] == BUTTON]

    @property
    def menus(self) -> list[ShownControl]:
        return [each for each in self.controls if each["type"] == SELECT]

    @property
    def labels(self) -> list[str]:
        return [each.label for each in self.buttons]

    def offers(self, *verbs: str) -> list[ShownControl]:
        """Return the buttons with one of these verbs that can be tapped."""
        return [each for each in self.buttons if each.verb in verbs and not each.disabled]

    def menu_with(self, *wanted: str) -> tuple[ShownControl, list[str]]:
        """Return the first menu that has all these labels or values, and their values."""
        for menu in self.menus:
            known = {key: o["value"] for o in menu["options"] for key in (o["label"], o["value"])}
            if known.keys() >= set(wanted):
                return menu, [known[each] for each in wanted]
        raise ValueError(f"no menu offers {wanted}")

    def subject(self, *verbs: str) -> int:
        """Return the match or tournament that such a button names, or 0 if there is none."""
        return next((int(each.arguments[0]) for each in self.offers(*verbs)), 0)

    @cached_property
    def match_id(self) -> int:
        return self.subject(*MATCH_VERBS)

    @cached_property
    def decision(self) -> int | None:
        return next((each.decision for each in self.offers(*MOVE_VERBS)), None)

    @property
    def draft(self) -> str:
        """The pegs that have been tapped in."""
        return "".join(filter(str.isdigit, "".join(DRAFT.findall(self.text))))

    @property
    def names(self) -> list[str]:
        return NAME.findall(self.text)

    @cached_property
    def named_to_move(self) -> list[str]:
        """The names on the last line that has any, above the keypad if there is one."""
        above = DRAFT.split(self.text)[0] if self.offers("peg") else self.text
        return next(filter(None, map(NAME.findall, reversed(above.splitlines()))), [])

    @property
    def podium_of(self) -> int:
        return self.subject("standings") if len(self.buttons) == 1 else 0

    def shows_row(self, code: str) -> bool:
        return f"{code}: " in "".join(self.alts)
