from bot.devtools.loopback import Fault
from cogs.registration import commands_differ


async def test_commands_are_registered_once(host):
    await host.restart()
    assert host.discord.record.routes["put_commands"] == 1
    assert not await commands_differ(host.bot.tree, host.bot)


async def test_an_entry_point_command_is_left_in_place(unstarted):
    host, commands = unstarted, unstarted.discord.commands
    commands.enable_activities()
    launch = commands.registered["launch"]
    await host.start()
    await host.restart()
    assert commands.registered["launch"] | {"version": ""} == launch | {"version": ""}
    assert "tokken" in commands.registered
    assert host.discord.record.routes["put_commands"] == 1


async def test_a_refused_registration_is_logged_and_does_not_stop_the_bot(unstarted, caplog):
    unstarted.discord.faults.inject("put_commands", Fault(code=30034))
    await unstarted.start()
    assert "code 30034" in caplog.text
