import asyncio

import discord
import pytest
from discord import ui


def panel(text):
    view = ui.LayoutView()
    select = ui.Select(custom_id="colour", options=[discord.SelectOption(label="Red", value="r")])
    buttons = ui.Button(label="Go", custom_id="go"), ui.Button(label="No", disabled=True)
    view.add_item(ui.Container(ui.TextDisplay(text), ui.ActionRow(*buttons), ui.ActionRow(select)))
    view.stop()
    return view


async def asked(world, channel=None):
    return await world.bot.receive(world.ada.command(channel or world.channel, "ask"))


async def posted(world):
    await world.target.send(view=panel("first"))
    return world.ada.messages(world.channel)[-1]


async def code_of(request):
    with pytest.raises(discord.HTTPException) as caught:
        await request
    return caught.value.code


async def test_a_subcommand_gets_its_options(world):
    world.server.network.round_trip = 0.1
    answer = await world.ada.command(
        world.channel, "game play", rival=world.bob, rows=3, mode="hard"
    )
    assert answer.message.text == "Bob 3 hard"
    assert answer.callback_type == 4
    assert answer.latency == pytest.approx(0.1, abs=0.001)
    assert world.server.record.violations == []


async def test_what_the_client_would_not_send_is_not_sent(world):
    for name, options, reason in [
        ("nothing", {}, "not registered"),
        ("game", {}, "needs more"),
        ("game play", {}, "rival"),
        ("game play", {"rival": "Bob"}, "takes User"),
        ("game play", {"rival": world.bob, "rows": 13}, "out of range"),
        ("game play", {"rival": world.bob, "mode": "odd"}, "one of"),
    ]:
        with pytest.raises(ValueError, match=reason):
            await world.ada.command(world.channel, name, **options)
    with pytest.raises(ValueError, match="kind of channel"):
        await world.ada.command(world.ada.dm, "game play", rival=world.bob)
    with pytest.raises(ValueError, match="disabled"):
        await world.ada.press(await posted(world), "No")


async def test_commands_come_back_with_ids_and_translations_only_when_asked(world):
    http, application = world.bot.http, world.bot.application_id
    first_id = world.server.commands.registered["ask"]["id"]
    option = {"type": 3, "name": "what", "description": "What", "required": False}
    command = {"name": "ask", "description": "Ask", "name_localizations": {"nl": "vraag"}}
    await http.bulk_upsert_global_commands(application, [command | {"options": [option]}])
    (plain,) = await http.get_global_commands(application)
    assert (plain["id"], plain["nsfw"], plain["integration_types"]) == (first_id, False, [0])
    assert plain["options"] == [{"type": 3, "name": "what", "description": "What"}]
    assert "name_localizations" not in plain
    route = discord.http.Route("GET", f"/applications/{application}/commands")
    (full,) = await http.request(route, params={"with_localizations": "true"})
    assert full["name_localizations"] == {"nl": "vraag"}
    command["name_localizations"] = {"nl": "Vraag het"}
    assert await code_of(http.bulk_upsert_global_commands(application, [command])) == 50035


async def test_an_ephemeral_answer_is_seen_by_one_and_edited_only_by_token(world):
    pending, interaction = await asked(world)
    receipt = await interaction.response.send_message(view=panel("secret"), ephemeral=True)
    message = (await pending).message
    assert (receipt.message_id, receipt.is_ephemeral()) == (message.id, True)
    assert world.bob.messages(world.channel) == []
    with pytest.raises(ValueError, match="can't see"):
        await world.bob.press(message, "Go")
    assert await code_of(world.target.get_partial_message(message.id).delete()) == 10008
    await interaction.edit_original_response(view=panel("later"))
    assert [each.text for each in world.ada.messages(world.channel)] == ["later"]
    await interaction.delete_original_response()
    assert world.ada.messages(world.channel) == []
    assert world.server.record.violations == []


async def test_the_first_follow_up_fills_in_a_deferred_answer(world):
    pending, interaction = await asked(world)
    await interaction.response.defer(ephemeral=True)
    answer = await pending
    assert answer.message.loading
    shown = asyncio.create_task(answer.shown())
    await interaction.followup.send("one")
    second = await interaction.followup.send("two", wait=True)
    await second.edit(content="three")
    assert ((await shown).text, (await shown).only_for) == ("one", world.ada.id)
    assert [(each.text, each.only_for) for each in answer.followups] == [("three", None)]
    assert world.server.record.violations == []


async def test_a_press_and_a_pick_update_their_message(world):
    first = await posted(world)
    pending, interaction = await world.bot.receive(world.ada.press(first, "Go"))
    assert (interaction.data["custom_id"], interaction.user.name) == ("go", "Ada")
    await interaction.response.edit_message(view=panel("second"))
    assert (await pending).message.text == "second"

    pending, interaction = await world.bot.receive(world.bob.pick(first, "Red"))
    assert interaction.data["values"] == ["r"]
    assert interaction.message.components[0].children[0].content == "second"
    await interaction.response.defer()
    await interaction.edit_original_response(view=panel("third"))
    answer = await pending
    assert (answer.callback_type, answer.message.id, answer.message.text) == (6, first.id, "third")
    assert world.server.record.violations == []


async def test_a_press_on_a_deleted_message_goes_unanswered(world):
    message = await posted(world)
    world.server.remove_message(message)
    assert not (await world.ada.press(message, "Go")).answered
    assert world.bot.inbox.empty()


async def test_a_late_answer_is_refused(world):
    pending, interaction = await asked(world)
    assert (await pending).latency is None
    await asyncio.sleep(0.001)
    assert await code_of(interaction.response.send_message("late")) == 10062
    assert world.ada.messages(world.channel) == []


async def test_a_token_serves_after_one_answer_and_until_it_expires(world):
    pending, interaction = await asked(world)
    assert await code_of(interaction.followup.send("early")) == 10015
    await interaction.response.send_message("once")
    assert await code_of(discord.InteractionResponse(interaction).send_message("twice")) == 40060
    await asyncio.sleep(15 * 60 + 1)
    assert await code_of(interaction.edit_original_response(content="old")) == 50027
    assert (await pending).message.text == "once"


async def test_servers_are_spread_over_the_shards_and_dms_use_the_first(world):
    other = world.server.add_channel(world.server.add_guild("Other"))
    for channel in (world.channel, other, world.ada.dm):
        pending, interaction = await asked(world, channel)
        await interaction.response.send_message(str(interaction.guild and interaction.guild.name))
        expected = interaction.guild.shard_id if interaction.guild else 0
        assert world.server.gateway.shard_of(channel.guild) == expected
        assert (await pending).message.text == (channel.guild.name if channel.guild else "None")
    assert {guild.shard_id for guild in world.bot.guilds} == {0, 1}


async def test_a_command_sent_while_the_gateway_is_down_arrives_on_resume(world):
    await world.server.gateway.drop()
    pending, interaction = await asked(world)
    await interaction.response.send_message("back")
    assert (await pending).answered
    await world.server.gateway.connected()
    assert (world.server.gateway.identifies, world.server.gateway.resumes) == (2, 2)
    assert world.bot.inbox.empty()


async def test_a_lost_session_loses_its_events_and_is_identified_anew(world):
    await world.server.gateway.drop(resumable=False)
    assert not (await world.ada.command(world.channel, "ask")).answered
    await asyncio.wait_for(world.server.gateway.connected(), 10)
    assert (world.server.gateway.identifies, world.server.gateway.resumes) == (4, 0)
