import asyncio
import hashlib
import io

import aiohttp
import discord
import pytest
from discord import ui

from bot.devtools.loopback import Fault
from cogs.ui.transport.internals import kept_attachment

V2 = 1 << 15


def picture(name, data=b"png"):
    return discord.File(io.BytesIO(data), name)


def gallery(name):
    item = discord.MediaGalleryItem(f"attachment://{name}", description="A board")
    return ui.LayoutView().add_item(ui.MediaGallery(item))


def text(content="x"):
    return {"type": 10, "content": content}


def row(*ids, label="Go"):
    buttons = [{"type": 2, "style": 1, "label": label, "custom_id": each} for each in ids]
    return {"type": 1, "components": buttons}


def select(count):
    options = [{"label": str(each), "value": str(each)} for each in range(count)]
    return {"type": 1, "components": [{"type": 3, "custom_id": "s", "options": options}]}


def post(world, body):
    route = discord.http.Route(
        "POST", "/channels/{channel_id}/messages", channel_id=world.channel.id
    )
    return world.bot.http.request(route, json=body)


async def code_of(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


def texts(world):
    return [each.text for each in world.ada.messages(world.channel)]


async def test_watchers_hear_of_every_change(world):
    changes = []
    stop = world.server.watch(changes.append, world.channel)
    waiting = asyncio.create_task(world.ada.wait_for(lambda m: m.text == "two", world.channel))
    message = await world.target.send("one")
    await message.edit(content="two")
    await message.delete()
    stop()
    await world.target.send("unheard")
    heard = [(kind, message.text) for kind, message in changes]
    assert heard == [("created", "one"), ("edited", "two"), ("deleted", "two")]
    assert (await waiting).id == message.id
    assert await code_of(message.edit(content="gone")) == 10008
    assert world.server.record.routes["edit_message"] == 2
    assert world.server.record.violations == []


async def test_an_edit_keeps_only_the_attachments_that_it_lists(world):
    def file_names():
        return [each.filename for each in world.ada.messages(world.channel)[0].attachments]

    data = bytes(range(256)) * 2000
    message = await world.target.send(view=gallery("a.png"), file=picture("a.png", data))
    (seen,) = world.ada.messages(world.channel)
    (file,) = seen.attachments
    assert (file.size, file.digest) == (len(data), hashlib.sha256(data).hexdigest())
    assert seen.alts == ["A board"]
    message = await message.edit(view=gallery("a.png"))
    assert message.attachments == []
    kept = kept_attachment(message.components[0].items[0].media.attachment_id, "a.png")
    message = await message.edit(attachments=[kept, picture("b.png")])
    assert file_names() == ["a.png", "b.png"]
    message = await message.edit(view=gallery("c.png"), attachments=[picture("c.png")])
    assert file_names() == ["c.png"]
    assert world.server.record.violations == []
    assert await code_of(message.edit(view=gallery("a.png"))) == 50035
    assert "attachment://a.png is not attached" in world.server.record.violations[0]


@pytest.mark.parametrize("server_options", [{"rate_limits": False, "spec": None}])
async def test_each_component_limit_is_enforced_exactly(world):
    for most, too_much in [
        ([text()] * 40, [text()] * 41),
        ([text("x" * 2000)] * 2, [text("x" * 2000), text("x" * 2001)]),
        ([row(*"abcde")], [row(*"abcdef")]),
        ([row("a"), row("b")], [row("a"), row("a")]),
        ([row("a" * 100)], [row("a" * 101)]),
        ([row("a", label="x" * 80)], [row("a", label="x" * 81)]),
        ([select(25)], [select(26)]),
        ([row("a")], row("a")["components"]),
        ([text()], [{"type": 10}]),
    ]:
        await post(world, {"flags": V2, "components": most})
        assert await code_of(post(world, {"flags": V2, "components": too_much})) == 50035
    assert (
        await code_of(post(world, {"flags": V2, "components": [text()], "content": "x"})) == 50035
    )
    assert await code_of(post(world, {"components": [text()]})) == 50035
    assert await code_of(post(world, {})) == 50006
    assert (len(texts(world)), len(world.server.record.violations)) == (9, 12)


async def test_a_body_against_the_spec_is_recorded(spec, world):
    await post(world, {"content": "x", "tts": "loudly"})
    (violation,) = world.server.record.violations
    assert violation.startswith("create_message: $.tts")


async def test_a_repeated_nonce_posts_once(world):
    first = await world.target.send("one", nonce="n")
    again = await world.target.send("two", nonce="n")
    assert (again.id, texts(world)) == (first.id, ["one"])


async def test_only_allowed_mentions_count(world):
    words = f"@everyone <@{world.ada.id}> <@{world.bob.id}>"
    only_ada = discord.AllowedMentions(everyone=False, users=[discord.Object(world.ada.id)])
    message = await world.target.send(words, allowed_mentions=only_ada)
    seen = world.channel.messages[message.id]
    assert (seen.mentions, seen.mentions_everyone) == ({world.ada.id}, False)
    await message.edit(content=words)
    seen = world.channel.messages[message.id]
    assert (seen.mentions, seen.mentions_everyone) == ({world.ada.id, world.bob.id}, True)


async def test_a_dm_is_private_and_refused_once_closed(world):
    dm = await world.bot.create_dm(discord.Object(world.ada.id))
    await dm.send("hand")
    world.ada.dms_open = False
    assert await code_of(dm.send("again")) == 50007
    assert [each.text for each in world.ada.messages(world.ada.dm)] == ["hand"]
    assert world.bob.messages(world.ada.dm) == []


async def test_lost_permissions_servers_and_channels_give_their_codes(world):
    world.channel.bot_permissions &= ~discord.Permissions(attach_files=True).value
    assert await code_of(world.target.send(file=picture("a.png"))) == 50013
    removed = asyncio.create_task(world.bot.wait_for("guild_remove", timeout=10))
    world.server.remove_bot(world.channel.guild)
    assert await code_of(world.target.send("x")) == 50001
    assert (await removed).id == world.channel.guild.id
    world.server.remove_channel(world.channel)
    assert await code_of(world.target.send("x")) == 10003


@pytest.mark.parametrize("server_options", [{"spec": None}])
async def test_the_rate_limits_are_announced_and_enforced(world):
    server = world.server
    await asyncio.sleep(1)  # Past the second in which the bot logged in.
    headers = {"Authorization": f"Bot {server.token}"}
    async with aiohttp.ClientSession(server.address, headers=headers) as session:

        async def send(channel):
            path = f"/api/v10/channels/{channel.id}/messages"
            async with session.post(path, json={"content": "x"}) as response:
                return response

        answers = [await send(world.channel) for _ in range(6)]
        assert [each.status for each in answers] == [200] * 5 + [429]
        assert [each.headers["X-RateLimit-Remaining"] for each in answers] == list("432100")
        assert (answers[5].headers["Retry-After"], "Via" in answers[5].headers) == ("5", True)
        others = [await send(server.add_channel(world.channel.guild)) for _ in range(45)]
        assert [each.status for each in others] == [200] * 44 + [429]
    assert server.record.rate_limited == {"user": 1, "global": 1}
    assert (await world.ada.command(world.channel, "game play", rival=world.bob)).answered


async def test_discord_py_waits_out_an_injected_429(world):
    world.server.faults.inject("create_message", Fault(code=30046, retry_after=0.01), times=2)
    await world.target.send("once")
    assert texts(world) == ["once"]
    assert (world.server.record.codes, world.server.record.rate_limited) == ({30046: 2}, {})


async def test_a_fault_strikes_before_or_after_the_effect(world):
    faults = world.server.faults
    faults.inject("create_message", Fault(code=50013), channel=world.ada.dm)
    faults.inject("create_message", Fault(status=503))
    faults.inject("create_message", Fault(status=503, after_effect=True))
    faults.inject("create_message", Fault(disconnect=True, after_effect=True))
    for word in ("before", "after"):
        with pytest.raises(discord.DiscordServerError):
            await world.target.send(word)
    with pytest.raises(aiohttp.ClientConnectionError):
        await world.target.send("cut")
    faults.inject("create_message", Fault(hang=60))
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(world.target.send("hung"), 0.05)
    assert texts(world) == ["after", "cut"]


@pytest.mark.parametrize("server_options", [{"rate_limits": False, "spec": None}])
async def test_the_same_seed_gives_the_same_faults(world):
    server = world.server
    headers = {"Authorization": f"Bot {server.token}"}

    async def statuses(seed):
        server.faults.randomise(0.5, seed=seed, hang=0)
        server.record.requests.clear()
        async with aiohttp.ClientSession(server.address, headers=headers) as session:
            for _ in range(40):
                path = f"/api/v10/channels/{world.channel.id}/messages"
                await asyncio.gather(
                    session.post(path, json={"content": "x"}), return_exceptions=True
                )
        return [each.status for each in server.record.requests]

    first = await statuses(1)
    assert {0, 200, 429} < set(first)
    assert await statuses(1) == first
    assert await statuses(2) != first
