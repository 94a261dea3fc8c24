"""A stand-in for Discord's HTTP API and gateway on 127.0.0.1, for what simcord does not model:
nonces, lost replies, paging, archived threads, and a bot in another process."""

import asyncio
import json
import time
from collections import defaultdict
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from fnmatch import fnmatch

import discord
from aiohttp import web

from tests.trust import payloads
from tests.trust.payloads import BOT, CHANNEL, THREAD

TOKEN = "not-a-real-token-at-all.for-tests.on-the-loopback-server"
NONCE_SECONDS = 300


class Refused(Exception):
    def __init__(self, status, code=0):
        self.status, self.code = status, code


@dataclass
class Fault:
    request: str
    """A pattern, such as "POST /channels/*/messages"."""
    status: int | str
    """An HTTP status; or "drop" to cut the connection, or "hang" never to answer."""
    code: int = 0
    arrives: bool = False
    """The request takes effect all the same."""
    times: float = 1


def _json(data, status=200):
    # discord.py wants this exact type, and takes a 429 without Via for a ban.
    headers = {"Content-Type": "application/json", "Via": "loopback"}
    return web.Response(body=json.dumps(data).encode(), status=status, headers=headers)


async def _body(request):
    if request.content_type == "multipart/form-data":
        form = await request.post()
        files = [part.file.read() for part in form.values() if isinstance(part, web.FileField)]
        return {**json.loads(form["payload_json"]), "files": files}
    return await request.json() if request.can_read_body else {}


class Loopback:
    def __init__(self):
        self.url = ""
        self.skew = 0.0
        """How far this Discord's clock is ahead of the real one."""
        self.messages = defaultdict(list)
        self.answers = {}
        """The text of the answer to each slash command."""
        self.requests = []
        self.faults = []
        self.commands = []
        self.application = dict(payloads.APPLICATION)
        self.files = None
        """Set it to a list to keep uploads, and to serve them as attachments."""
        self.guilds = [payloads.guild()]
        self.thread = {"archived": False, "locked": False}
        self.gateway_open = asyncio.Event()
        self.gateway_open.set()
        self.socket = None
        self._nonces = {}
        self._last_id = 0
        self._missed = []

    def now(self):
        return datetime.fromtimestamp(time.time() + self.skew, UTC)

    def fail(self, *args, **options):
        self.faults.append(Fault(*args, **options))

    def count(self, pattern):
        return sum(fnmatch(request, pattern) for request in self.requests)

    def posts(self, channel=CHANNEL):
        return [message for message in self.messages[channel] if message["author"].get("bot")]

    def replies_to(self, dm):
        return [
            post["content"]
            for post in self.posts(int(dm["channel_id"]))
            if str(post.get("message_reference", {}).get("message_id")) == dm["id"]
        ]

    async def dm(self, user, text):
        message = self._add(payloads.dm_of(user), user, {"content": text})
        await self.emit("MESSAGE_CREATE", message)
        return message

    async def slash(self, user, command, channel=CHANNEL, **options):
        """Returns the key under which `answers` will have the answer."""
        key = str(self._new_id())
        await self.emit(
            "INTERACTION_CREATE", payloads.interaction(key, user, channel, command, options)
        )
        return key

    async def emit(self, event, data):
        frame = {"op": 0, "t": event, "s": 1, "d": data}
        if self.socket is None:
            self._missed.append(frame)
        else:
            with suppress(ConnectionError):
                await self.socket.send_json(frame)

    async def disconnect(self, *, resumable):
        """The bot cannot come back until `gateway_open` is set."""
        socket, self.socket, self._missed = self.socket, None, []
        self.gateway_open.clear()
        await socket.send_json({"op": 9, "d": resumable})

    def _new_id(self):
        self._last_id = max(self._last_id + 1, discord.utils.time_snowflake(self.now()))
        return self._last_id

    def _add(self, channel, author, body):
        message = payloads.message(self._new_id(), channel, author, body)
        self.messages[channel].append(message)
        return message

    async def gateway(self, request):
        await self.gateway_open.wait()
        socket = web.WebSocketResponse()
        with suppress(ConnectionError):
            await socket.prepare(request)
            await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45_000}})
            async for frame in socket:
                if frame.type == web.WSMsgType.TEXT:
                    await self._answer_frame(socket, frame.json()["op"])
        if self.socket is socket:
            self.socket = None
        return socket

    async def _answer_frame(self, socket, op):
        heartbeat, identify, resume = 1, 2, 6
        if op == heartbeat:
            await socket.send_json({"op": 11})
        elif op == identify:
            self.socket, self._missed = socket, []
            await self.emit("READY", payloads.ready(f"{self.url}/ws", self.guilds))
        elif op == resume:
            self.socket = socket
            while self._missed:
                await socket.send_json(self._missed.pop(0))
            await self.emit("RESUMED", {})

    async def file(self, request):
        return web.Response(body=self.files[int(request.match_info["number"])])

    async def api(self, request):
        path = request.match_info["path"]
        line = f"{request.method} /{path}"
        try:
            body = await _body(request)
        except (ConnectionError, ValueError):  # The bot was killed in mid-request.
            return _json({}, 400)
        self.requests.append(line)
        fault = next((f for f in self.faults if f.times and fnmatch(line, f.request)), None)
        try:
            if fault is None or fault.arrives:
                result = self._route(request, path.split("/"), body)
            if fault is None:
                return _json(result)
            fault.times -= 1
            if fault.status == "hang":
                await asyncio.Event().wait()
            if fault.status == "drop":
                request.transport.abort()
                return _json({})
            raise Refused(fault.status, fault.code)
        except Refused as no:
            return _json({"code": no.code, "message": "Refused", "retry_after": 0.01}, no.status)

    def _route(self, request, path, body):
        if path[0] not in ("interactions", "webhooks"):  # noqa: SIM102
            if request.headers.get("Authorization") != f"Bot {TOKEN}":
                raise Refused(401)
        match request.method, *path:
            case "GET", "users", "@me":
                return payloads.user(BOT)
            case "GET", "oauth2", "applications", "@me":
                return self.application
            case "GET", "users", "@me", "guilds":
                return self.guilds
            case "GET", "guilds", _:
                return self.guilds[0]
            case "GET", "guilds", _, "members", person:
                return payloads.member(int(person))
            case "GET", "gateway", "bot":
                return {"shards": 1, "url": f"{self.url}/ws", "session_start_limit": {}}
            case "PUT", "applications", _, "commands":
                self.commands = [{"id": "1", "application_id": "1", **each} for each in body]
                return self.commands
            case "GET", "applications", _, "commands":
                return self.commands
            case "POST", "users", "@me", "channels":
                return payloads.dm_channel(int(body["recipient_id"]))
            case "POST", "interactions", key, _, "callback":
                return {"interaction": {"id": key, "type": 2}}
            case "PATCH", "webhooks", _, key, "messages", "@original":
                self.answers[key] = body["content"]
                return payloads.message(self._new_id(), CHANNEL, BOT, body)
            case "GET", "channels", channel if int(channel) == THREAD:
                return payloads.thread(self.thread)
            case "GET", "channels", channel:
                if int(channel) != CHANNEL:
                    raise Refused(404, 10003)
                return payloads.text_channel(CHANNEL)
            case "PATCH", "channels", channel:
                self._reopen(int(channel))
                return payloads.thread(self.thread)
            case "GET", "channels", channel, "messages":
                after, limit = int(request.query["after"]), int(request.query["limit"])
                return [m for m in self.messages[int(channel)] if int(m["id"]) > after][:limit][
                    ::-1
                ]
            case "POST", "channels", channel, "messages":
                return self._post(int(channel), body)
            case "PATCH", "channels", channel, "messages", message:
                if int(channel) == THREAD and self.thread["archived"]:
                    raise Refused(400, 50083)
                found = self._message(int(channel), message)
                found.update(embeds=body["embeds"], components=body["components"])
                return found
        raise NotImplementedError(request.method, path)

    def _reopen(self, channel):
        if channel == THREAD:
            if self.thread["locked"]:
                raise Refused(403, 160005)
            self.thread["archived"] = False

    def _message(self, channel, message_id):
        for message in self.messages[channel]:
            if message["id"] == message_id:
                return message
        raise Refused(404, 10008)

    def _post(self, channel, body):
        self._reopen(channel)
        now = self.now().timestamp()
        message_id, expires = self._nonces.get(body.get("nonce"), (None, 0))
        if body.get("enforce_nonce") and now < expires:
            return self._message(channel, message_id)
        message = self._add(channel, BOT, body)
        for data in body.get("files", ()) if self.files is not None else ():
            url = f"{self.url}/files/{len(self.files)}"
            self.files.append(data)
            message["attachments"].append(
                {"id": "1", "filename": "map.png", "size": len(data), "url": url, "proxy_url": url}
            )
        self._nonces[body.get("nonce")] = (message["id"], now + NONCE_SECONDS)
        return message


@asynccontextmanager
async def serving(server=None):
    server, app = server or Loopback(), web.Application(client_max_size=25 * 2**20)
    app.router.add_get("/ws", server.gateway)
    app.router.add_get("/files/{number}", server.file)
    app.router.add_route("*", "/api/{path:.*}", server.api)
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.01)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    server.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    try:
        yield server
    finally:
        await runner.cleanup()
