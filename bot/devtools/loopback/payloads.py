"""Write users, servers, channels and messages as Discord's JSON."""

from discord import ChannelType
from discord.utils import snowflake_time

from bot.devtools.loopback.errors import Json
from bot.devtools.loopback.message import COMPONENTS_V2, Attachment, Message
from bot.devtools.loopback.world import EVERYDAY_PERMISSIONS, Channel, Guild, User

JOINED_AT = "2020-01-01T00:00:00+00:00"


def user(who: User) -> Json:
    return {
        "id": str(who.id),
        "username": who.name,
        "global_name": None if who.is_bot else who.name,
        "discriminator": "0",
        "avatar": None,
        "bot": who.is_bot,
    }


def membership(who: User) -> Json:
    return {"roles": [], "joined_at": JOINED_AT, "flags": 0, "permissions": str(who.permissions)}


def member(who: User) -> Json:
    return membership(who) | {"user": user(who), "deaf": False, "mute": False}


def application(bot: User, install: Json) -> Json:
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(User(bot.id - 1, "owner")),
        "verify_key": "",
        "install_params": install,
        "integration_types_config": {"0": {"oauth2_install_params": install}},
        "flags": 0,
    }


def channel(place: Channel) -> Json:
    if place.guild is None:
        assert place.recipient is not None
        return {"id": str(place.id), "type": 1, "recipients": [user(place.recipient)]}
    common = {
        "id": str(place.id),
        "type": place.kind.value,
        "guild_id": str(place.guild.id),
        "name": place.name,
    }
    if place.parent:
        return common | _thread_fields(place, place.parent)
    everyone = {
        "id": str(place.guild.id),
        "type": 0,
        "allow": str(place.bot_permissions & ~EVERYDAY_PERMISSIONS),
        "deny": str(EVERYDAY_PERMISSIONS & ~place.bot_permissions),
    }
    voice = {"bitrate": 64_000, "user_limit": 0} if place.kind is ChannelType.voice else {}
    return common | voice | {"position": 0, "permission_overwrites": [everyone]}


def _thread_fields(thread: Channel, parent: Channel) -> Json:
    return {
        "parent_id": str(parent.id),
        "owner_id": str(thread.owner_id),
        "last_message_id": str(max(thread.messages)) if thread.messages else None,
        "message_count": len(thread.messages),
        "member_count": 1,
        "thread_metadata": {
            "archived": thread.is_archived,
            "locked": thread.is_locked,
            "archive_timestamp": JOINED_AT,
            "auto_archive_duration": 1440,
        },
    }


def guild(server: Guild, bot: User) -> Json:
    everyone = {
        "id": str(server.id),
        "name": "@everyone",
        "permissions": str(EVERYDAY_PERMISSIONS),
        "position": 0,
    }
    return {
        "id": str(server.id),
        "name": server.name,
        "preferred_locale": server.locale,
        "owner_id": str(bot.id - 1),
        "joined_at": JOINED_AT,
        "member_count": 1,
        "members": [member(bot)],
        "roles": [everyone],
        "channels": [channel(each) for each in server.channels if not each.parent],
        "threads": [
            channel(each)
            for each in server.channels
            if each.parent and each.admits_bot and not each.is_archived
        ],
    }


def attachment(file: Attachment) -> Json:
    return {
        "id": str(file.id),
        "filename": file.filename,
        "description": file.description,
        "size": file.size,
        "url": file.url,
        "proxy_url": file.url,
    }


def message(said: Message, bot: User) -> Json:
    # The files of a Components V2 message are found only in its components.
    files = () if said.flags & COMPONENTS_V2 else said.attachments
    return {
        "id": str(said.id),
        "channel_id": str(said.channel_id),
        "type": 0,
        "author": user(bot),
        "timestamp": snowflake_time(said.id).isoformat(),
        "edited_timestamp": said.edited_at and said.edited_at.isoformat(),
        "content": said.content,
        "embeds": said.embeds,
        "components": said.components,
        "attachments": [attachment(each) for each in files],
        "flags": said.flags,
        "mention_everyone": said.mentions_everyone,
        "mentions": [],
        "mention_roles": [],
        "pinned": False,
        "tts": False,
    }
