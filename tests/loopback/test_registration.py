import copy

import pytest

from bot.devtools.loopback import Fault
from cogs.registration import COMPARED, commands_differ
from cogs.ui.transport.internals import local_commands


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


def first_option(command):
    return command["options"][0]["options"][0]


@pytest.mark.parametrize(
    ("name", "change"),
    [
        ("moderate", lambda old: old.update(default_member_permissions=None)),
        ("moderate", lambda old: old.update(default_member_permissions="32")),
        ("help", lambda old: old.update(default_member_permissions="0")),
        ("help", lambda old: old.update(nsfw=True)),
        ("moderate", lambda old: first_option(old).update(min_value=0)),
    ],
)
async def test_a_command_that_was_different_is_registered_again_once(host, name, change):
    commands = host.discord.commands
    wanted = copy.deepcopy(commands.registered[name])
    change(commands.registered[name])
    await host.restart()
    assert commands.registered[name] | {"version": ""} == wanted | {"version": ""}
    await host.restart()
    assert host.discord.record.routes["put_commands"] == 2


async def test_every_field_that_is_sent_is_compared(host):
    parts = await local_commands(host.bot.tree)
    for part in parts:
        parts += [*part.get("options", ()), *part.get("choices", ())]
    # `contexts` has replaced dm_permission.
    assert set().union(*parts) - set(COMPARED) == {"options", "choices", "dm_permission"}
