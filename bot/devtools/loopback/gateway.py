"""Serve the websocket over which Discord tells the bot what happens."""

import asyncio
import json
from collections import deque
from dataclasses import dataclass, field

from aiohttp import WSMsgType, web

from bot.devtools.loopback import payloads
from bot.devtools.loopback.world import Guild, World
from bot.devtools.reader import Json

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11
UNKNOWN_ERROR, AUTHENTICATION_FAILED, INVALID_SHARD = 4000, 4004, 4010
HEARTBEAT_MS = 41_250
ACK_SECONDS = 0.25
"""discord.py takes an acknowledgement that comes at once for that of the heartbeat before."""
EVENTS_KEPT_FOR_RESUME = 1000


class Connection:
    """Send frames in order, without making the sender wait for a slow bot."""

    def __init__(self, socket: web.WebSocketResponse) -> None:
        self.socket = socket
        self.outbox: asyncio.Queue[str] = asyncio.Queue()

    def send(self, op: int, data: object = None) -> None:
        self.outbox.put_nowait(json.dumps({"op": op, "d": data, "s": None, "t": None}))

    async def write(self) -> None:
        try:
            while True:
                await self.socket.send_str(await self.outbox.get())
        except ConnectionError:
            return


@dataclass
class Session:
    """Number one shard's events, and keep the latest for a connection that resumes."""

    number: int
    connection: Connection | None
    sequence: int = 0
    recent: deque[str] = field(default_factory=lambda: deque(maxlen=EVENTS_KEPT_FOR_RESUME))

    @property
    def id(self) -> str:
        return f"session-{self.number}"

    def dispatch(self, event: str, data: Json) -> None:
        self.sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self.sequence, "d": data})
        self.recent.append(frame)
        if self.connection:
            self.connection.outbox.put_nowait(frame)


class Gateway:
    """Let shards identify and resume, and send each event to its server's shard."""

    def __init__(self, world: World, token: str, shards: int) -> None:
        self.advised_shards = self.shard_count = shards
        self.identifies = 0
        self.resumes = 0
        self._world = world
        self._token = token
        self._sessions: dict[int, Session] = {}
        self._connections: set[Connection] = set()
        self._changed = asyncio.Event()

    def shard_of(self, guild: Guild | None) -> int:
        return (guild.id >> 22) % self.shard_count if guild else 0

    def dispatch(self, guild: Guild | None, event: str, data: Json) -> bool:
        """Send an event or hold it for a resume, and return False if its shard has no session."""
        session = self._sessions.get(self.shard_of(guild))
        if session:
            session.dispatch(event, data)
        return session is not None

    async def connected(self, *, after: int = 0) -> None:
        """Wait until every shard is connected, on a session later than the first `after`."""
        while not self._all_connected(after):
            self._changed.clear()
            await self._changed.wait()

    def end_sessions(self, *, after: int) -> None:
        """Hold no more events for a process that has ended."""
        self._sessions = {
            shard: each for shard, each in self._sessions.items() if each.number <= after
        }

    async def drop(self, *, resumable: bool = True) -> None:
        """Close every connection. If not resumable, events are lost until the bot identifies."""
        for session in self._sessions.values():
            session.connection = None
        if not resumable:
            self._sessions.clear()
        await asyncio.gather(*(each.socket.close(code=UNKNOWN_ERROR) for each in self._connections))

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(compress=False, timeout=1)
        await socket.prepare(request)
        connection = Connection(socket)
        self._connections.add(connection)
        writer = asyncio.create_task(connection.write())
        connection.send(HELLO, {"heartbeat_interval": HEARTBEAT_MS})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, frame.json(), f"ws://{request.host}/")
        finally:
            writer.cancel()
            self._connections.discard(connection)
            for session in self._sessions.values():
                if session.connection is connection:
                    session.connection = None
        return socket

    async def _receive(self, connection: Connection, frame: Json, url: str) -> None:
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            asyncio.get_running_loop().call_later(ACK_SECONDS, connection.send, ACK)
        elif op in (IDENTIFY, RESUME) and data["token"] != self._token:
            await connection.socket.close(code=AUTHENTICATION_FAILED)
        elif op == IDENTIFY:
            await self._identify(connection, data, url)
        elif op == RESUME:
            self._resume(connection, data)
        self._changed.set()

    async def _identify(self, connection: Connection, data: Json, url: str) -> None:
        shard, count = data.get("shard", (0, 1))
        if not 0 <= shard < count:
            await connection.socket.close(code=INVALID_SHARD)
            return
        self.identifies += 1
        self.shard_count = count
        session = self._sessions[shard] = Session(self.identifies, connection)
        bot = self._world.bot
        guilds = [each for each in self._world.guilds.values() if self.shard_of(each) == shard]
        ready = {
            "v": 10,
            "user": payloads.user(bot),
            "application": {"id": str(bot.id), "flags": 0},
            "guilds": [{"id": str(each.id), "unavailable": True} for each in guilds],
            "session_id": session.id,
            "resume_gateway_url": url,
            "shard": [shard, count],
        }
        session.dispatch("READY", ready)
        for guild in guilds:
            session.dispatch("GUILD_CREATE", payloads.guild(guild, bot) | {"unavailable": False})

    def _resume(self, connection: Connection, data: Json) -> None:
        for session in self._sessions.values():
            missed = session.sequence - (data["seq"] or 0)
            if session.id == data["session_id"] and 0 <= missed <= len(session.recent):
                self.resumes += 1
                session.connection = connection
                for frame in list(session.recent)[len(session.recent) - missed :]:
                    connection.outbox.put_nowait(frame)
                session.dispatch("RESUMED", {})
                return
        connection.send(INVALID_SESSION, False)

    def _all_connected(self, after: int) -> bool:
        sessions = map(self._sessions.get, range(self.shard_count))
        return all(each and each.connection and each.number > after for each in sessions)
