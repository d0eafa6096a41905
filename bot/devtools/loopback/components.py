"""Check a message's components against Discord's limits, and refuse kinds that no page has."""

from bot.devtools.loopback.errors import require
from bot.devtools.reader import BUTTON, FILE, GALLERY, ROW, SELECT, TEXT, Json, walk

SEPARATOR, CONTAINER = 14, 17
SELECTS = {SELECT, 5, 6, 7, 8}
IN_CONTAINER = {ROW, TEXT, GALLERY, FILE, SEPARATOR}


def media_of(component: Json) -> list[Json]:
    """Return the pictures or the file that a component shows."""
    if component["type"] == GALLERY:
        return [item["media"] for item in component["items"]]
    return [component["file"]] if component["type"] == FILE else []


def check(components: list[Json], *, v2: bool) -> None:
    everything = list(walk(components))
    if v2:
        _check_kinds(components, IN_CONTAINER | {CONTAINER}, "a message")
        require(len(everything) <= 40, f"{len(everything)} components, over 40")
        length = sum(len(each["content"]) for each in everything if each["type"] == TEXT)
        require(length <= 4000, f"{length} characters of text, over 4000")
    else:
        _check_kinds(components, {ROW}, "a message without the Components V2 flag")
        require(len(components) <= 5, "more than 5 rows")
    for key in ("custom_id", "id"):
        ids = [each[key] for each in everything if each.get(key)]
        require(len(ids) == len(set(ids)), f"a component's {key} is used twice")
    for component in everything:
        _check_one(component)


def _check_one(component: Json) -> None:
    kind = component["type"]
    children = component.get("components", [])
    if kind == ROW:
        kinds = [child["type"] for child in children]
        buttons = set(kinds) == {BUTTON} and len(kinds) <= 5
        select = len(kinds) == 1 and kinds[0] in SELECTS
        require(buttons or select, "a row holds 1 to 5 buttons or 1 select")
    elif kind == CONTAINER:
        require(children, "a container is empty")
        _check_kinds(children, IN_CONTAINER, "a container")
    elif kind == TEXT:
        _check_length(component, "content", 1, 4000)
    elif kind == GALLERY:
        pictures = component["items"]
        require(1 <= len(pictures) <= 10, "a gallery holds 1 to 10 pictures")
        for picture in pictures:
            _check_length(picture, "description", 0, 1024)
    elif kind == BUTTON:
        _check_button(component)
    elif kind in SELECTS:
        _check_select(component)


def _check_button(button: Json) -> None:
    require(button.get("label") or button.get("emoji"), "a button has no label or emoji")
    _check_length(button, "label", 0, 80)
    _check_length(button, "custom_id", 1, 100)


def _check_select(select: Json) -> None:
    _check_length(select, "custom_id", 1, 100)
    _check_length(select, "placeholder", 0, 150)
    if select["type"] != SELECT:
        return
    options = select.get("options", [])
    require(1 <= len(options) <= 25, "a select holds 1 to 25 options")
    require(select.get("max_values", 1) <= len(options), "max_values is over the option count")
    require(len({each["value"] for each in options}) == len(options), "a value is used twice")
    for option in options:
        _check_length(option, "label", 1, 100)
        _check_length(option, "value", 1, 100)
        _check_length(option, "description", 0, 100)


def _check_kinds(components: list[Json], allowed: set[int], place: str) -> None:
    for each in components:
        require(each["type"] in allowed, f"component type {each['type']} can't be in {place}")


def _check_length(part: Json, key: str, least: int, most: int) -> None:
    length = len(part.get(key) or "")
    require(least <= length <= most, f"{key} has {length} characters, not {least} to {most}")
