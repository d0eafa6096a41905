"""Write users, servers, channels and messages as Discord's JSON."""

from discord import ChannelType, Permissions
from discord.utils import snowflake_time

from bot.devtools.loopback.message import Attachment, Message
from bot.devtools.loopback.world import EVERYDAY_PERMISSIONS, LONG_AGO, Channel, Guild, Role, User
from bot.devtools.reader import COMPONENTS_V2, Json

FOR_ROLE, FOR_MEMBER = 0, 1
OBFUSCATED = 1 << 17


def user(who: User) -> Json:
    return {
        "id": str(who.id),
        "username": who.name,
        "global_name": None if who.is_bot else who.name,
        "discriminator": "0",
        "avatar": None,
        "bot": who.is_bot,
    }


def membership(who: User, server: Guild) -> Json:
    roles = [str(each.id) for each in server.roles_of(who)]
    return {"roles": roles, "joined_at": server.joined_at, "flags": 0}


def member(who: User, server: Guild) -> Json:
    return membership(who, server) | {"user": user(who), "deaf": False, "mute": False}


def role(given: Role) -> Json:
    return {"id": str(given.id), "name": "role", "permissions": str(given.permissions)}


def application(bot: User, install: Json) -> Json:
    return {
        "id": str(bot.id),
        "name": bot.name,
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "verify_key": "",
        "install_params": install,
        "integration_types_config": {"0": {"oauth2_install_params": install}},
        "flags": 0,
    }


def ownership(owner: User, through_team: bool) -> Json:
    """Write who owns an application. For a team, Discord gives a user who doesn't exist."""
    if not through_team:
        return {"owner": user(owner)}
    team: Json = {
        "id": "1",
        "name": "Team",
        "icon": None,
        "members": [],
        "owner_user_id": str(owner.id),
    }
    return {"owner": user(User(1, "team1")), "team": team}


def channel(place: Channel, bot: User) -> Json:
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
    granted, usual = Permissions(place.bot_permissions), Permissions(EVERYDAY_PERMISSIONS)
    pairs = {user_id: each.pair() for user_id, each in place.overwrites.items()}
    pairs[bot.id] = granted & ~usual, usual & ~granted
    overwrites = [_overwrite(user_id, FOR_MEMBER, *pair) for user_id, pair in pairs.items()]
    voice = {"bitrate": 64_000, "user_limit": 0} if place.kind is ChannelType.voice else {}
    return common | voice | {"position": 0, "permission_overwrites": overwrites}


def gateway_channel(place: Channel, bot: User) -> Json:
    """Write a channel as the gateway does, which hides one that the bot can't view."""
    if place.guild is None or place.parent or place.granted.view_channel:
        return channel(place, bot)
    closed = _overwrite(place.guild.id, FOR_ROLE, Permissions(), Permissions(view_channel=True))
    hidden = {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [closed]}
    return channel(place, bot) | hidden


def _overwrite(target_id: int, kind: int, allow: Permissions, deny: Permissions) -> Json:
    return {"id": str(target_id), "type": kind, "allow": str(allow.value), "deny": str(deny.value)}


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
            "archive_timestamp": LONG_AGO,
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
        "owner_id": str(server.owner_id),
        "joined_at": server.joined_at,
        "system_channel_id": server.system_channel_id and str(server.system_channel_id),
        "member_count": 1,
        "members": [member(bot, server)],
        "roles": [everyone, *map(role, server.roles)],
        "channels": [gateway_channel(each, bot) for each in server.channels if not each.parent],
        "threads": [
            channel(each, bot)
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
        "embeds": [],
        "components": said.components,
        "attachments": [attachment(each) for each in files],
        "flags": said.flags,
        "mention_everyone": said.mentions_everyone,
        "mentions": [],
        "mention_roles": [],
        "pinned": False,
        "tts": False,
    }
