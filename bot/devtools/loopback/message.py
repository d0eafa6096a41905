"""Model a message, and how a request rewrites it."""

import re
from dataclasses import dataclass, replace
from datetime import datetime

from bot.devtools.loopback.components import check, media_of
from bot.devtools.loopback.errors import EMPTY_MESSAGE, refusal, require
from bot.devtools.reader import COMPONENTS_V2, LOADING, Json, MessageReader, walk


@dataclass(frozen=True, slots=True)
class Attachment:
    id: int
    filename: str
    size: int
    digest: str
    description: str | None = None

    @property
    def url(self) -> str:
        return f"https://cdn.invalid/attachments/{self.id}/{self.filename}"


@dataclass(frozen=True)
class Message(MessageReader):
    """What a user sees at one moment.

    An edit makes a new one, so pressing a button on an older one is a stale click.
    """

    id: int
    channel_id: int
    components: list[Json]
    content: str = ""
    attachments: tuple[Attachment, ...] = ()
    flags: int = 0
    only_for: int | None = None
    """The one user who sees it, if it is ephemeral."""
    mentions: frozenset[int] = frozenset()
    """The users whom the text mentions and `allowed_mentions` lets through."""
    mentions_everyone: bool = False
    edits: int = 0
    edited_at: datetime | None = None
    is_dismissed: bool = False
    """Whether its user has dismissed it, and the bot has not been told."""

    @property
    def loading(self) -> bool:
        return bool(self.flags & LOADING)


def rewrite(old: Message, body: Json, uploads: dict[int, Attachment]) -> Message:
    """Return the message after a request, in which a field that is left out keeps its value."""
    flags = old.flags & ~LOADING | (body.get("flags") or 0) & COMPONENTS_V2
    new = replace(
        old,
        flags=flags,
        content=body.get("content", old.content) or "",
        components=body.get("components", old.components) or [],
        attachments=_attachments(old, body.get("attachments"), uploads),
    )
    v2 = bool(flags & COMPONENTS_V2)
    require(not body.get("embeds"), "embeds are not served here")
    require(not (v2 and new.content), "Components V2 allows no content")
    require(len(new.content) <= 2000, "content is over 2000 characters")
    if not (new.content or new.components or new.attachments):
        raise refusal(EMPTY_MESSAGE)
    if "components" in body:
        check(new.components, v2=v2)
        _fill_in(new)
    return _with_mentions(new, body.get("allowed_mentions"))


def attachment_names(components: list[Json]) -> set[str]:
    """Return the names of the files that a request's components show by `attachment://`."""
    urls = (media["url"] for each in walk(components) for media in media_of(each))
    return {url.removeprefix("attachment://") for url in urls if url.startswith("attachment://")}


def _attachments(
    old: Message, listed: list[Json] | None, uploads: dict[int, Attachment]
) -> tuple[Attachment, ...]:
    """Return the attachments that a request lists, or without a list the old and the new."""
    if listed is None:
        kept = [*old.attachments, *uploads.values()]
    else:
        known = {each.id: each for each in old.attachments} | uploads
        kept = []
        for entry in listed:
            require(int(entry["id"]) in known, f"attachment {entry['id']} is not there")
            require(len(entry.get("description") or "") <= 1024, "alt text is over 1024 characters")
            found = known[int(entry["id"])]
            kept.append(replace(found, description=entry.get("description", found.description)))
    require(len(kept) <= 10, "more than 10 attachments")
    return tuple(kept)


def _fill_in(message: Message) -> None:
    """Give the components ids and turn `attachment://` into addresses, as Discord does."""
    by_name = {each.filename: each for each in message.attachments}
    everything = message.parts
    taken = {each.get("id") for each in everything}
    free = (number for number in range(1, len(everything) + 1) if number not in taken)
    for component in everything:
        component["id"] = component.get("id") or next(free)
        for media in media_of(component):
            scheme, _, name = media["url"].partition("://")
            if scheme == "attachment":
                require(name in by_name, f"attachment://{name} is not attached")
                media.update(url=by_name[name].url, attachment_id=str(by_name[name].id))


def _with_mentions(message: Message, allowed: Json | None) -> Message:
    allowed = {"parse": ["users", "everyone"]} if allowed is None else allowed
    parsed = allowed.get("parse") or ()
    text = message.text
    users = frozenset(map(int, re.findall(r"<@!?(\d+)>", text)))
    if "users" in parsed:
        require(not allowed.get("users"), "allowed_mentions both parses and lists users")
    else:
        users &= frozenset(map(int, allowed.get("users") or ()))
    everyone = "everyone" in parsed and ("@everyone" in text or "@here" in text)
    return replace(message, mentions=users, mentions_everyone=everyone)
