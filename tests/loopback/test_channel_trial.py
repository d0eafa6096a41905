"""`spelkast doctor --channel`, against a Discord that behaves in each way that it might."""

from dataclasses import fields, replace

import pytest
from discord import ChannelType

from bot.cli.doctor import _try_channel
from bot.devtools.loopback import Fault, errors, payloads
from bot.devtools.loopback.doubts import Doubts
from bot.settings import Settings

STEPS = ["Channel", "Message", "Nonce", "Board", "Picture", "Thread", "Clean-up"]
FAULTS = {
    "refusal": Fault(code=99999),
    "error": Fault(status=503),
    "error after the effect": Fault(status=503, after_effect=True),
    "error that discord.py retries": Fault(status=502, after_effect=True),
    "rate limit": Fault(status=429),
    "long rate limit": Fault(status=429, retry_after=600),
    "cut": Fault(disconnect=True),
    "cut after the effect": Fault(disconnect=True, after_effect=True),
    "hang after the effect": Fault(hang=600, after_effect=True),
}


class Clinic:
    def __init__(self, host, capsys):
        self.discord, self.guild, self.channel = host.discord, host.guild, host.channel
        self.created, self._capsys = host.created, capsys
        self.discord.permit(self.channel, create_public_threads=True, manage_threads=True)

    async def run(self, channel_id=None):
        """Return each subject's mark, unless that is `ok`."""
        settings = Settings(token=self.discord.token)
        held = await _try_channel(settings, channel_id or self.channel.id)
        said = self._capsys.readouterr().out
        assert self.discord.token not in said
        assert "cdn.invalid" not in said
        assert held == ("FAULT" not in said)
        self.lines = {line[6:].split(":")[0]: line for line in said.splitlines()}
        return {at: line.split()[0] for at, line in self.lines.items() if line[:2] != "ok"}

    @property
    def left(self):
        threads = [each for each in self.guild.channels if each.parent]
        return [*self.channel.messages.values(), *threads]


@pytest.fixture
def clinic(unstarted, capsys):
    return Clinic(unstarted, capsys)


async def test_all_holds_within_the_rate_limits_and_nobody_is_notified(clinic):
    clinic.discord.limits.enforced, clinic.guild.locale = True, "nl"
    assert await clinic.run() == {}
    assert (list(clinic.lines), clinic.left) == (STEPS, [])
    assert [(each.content[:8], each.is_silent) for each in clinic.created] == [
        ("Een test", True)
    ] * 2
    edits = [each for each in clinic.discord.record.requests if each.route == "edit_message"]
    assert [bool(each.uploaded_bytes) for each in edits] == [True, False]


@pytest.mark.parametrize("switch", [each.name for each in fields(Doubts)])
async def test_only_the_switch_that_needs_no_tap_changes_the_findings(clinic, switch):
    setattr(clinic.discord.doubts, switch, False)
    marks = await clinic.run()
    assert (list(clinic.lines), clinic.left) == (STEPS, [])
    assert marks == ({"Picture": "WARN"} if switch == "finds_kept_files" else {})
    if marks:
        assert "[PATCH 400 (50035: Invalid Form Body: the attachment" in clinic.lines["Picture"]


@pytest.mark.parametrize(
    ("permission", "marks", "words"),
    [
        ("view_channel", {"Channel": "FAULT"}, "View Channel"),
        ("send_messages", {"Channel": "FAULT", "Message": "FAULT"}, "bot Send Messages here"),
        ("attach_files", {"Channel": "FAULT", "Board": "FAULT"}, "bot Attach Files here"),
        ("embed_links", {"Channel": "FAULT"}, "bot Embed Links here"),
        ("create_public_threads", {"Thread": "WARN"}, "without Create Public Threads."),
        ("send_messages_in_threads", {"Thread": "WARN"}, "without Send Messages in Threads."),
    ],
)
async def test_a_missing_permission_is_named(clinic, permission, marks, words):
    clinic.discord.permit(clinic.channel, **{permission: False})
    assert (await clinic.run(), clinic.left) == (marks, [])
    assert words in clinic.lines[next(iter(marks))]


async def test_a_time_out_is_not_taken_for_a_missing_permission(clinic, monkeypatch):
    usual, until = payloads.member, {"communication_disabled_until": "2999-01-01T00:00:00+00:00"}
    monkeypatch.setattr(payloads, "member", lambda *who: usual(*who) | until)
    await clinic.run()
    assert clinic.lines["Channel"].startswith("FAULT Channel: The bot is timed out")


async def test_a_thread_that_may_not_be_deleted_is_emptied_archived_and_linked(clinic):
    clinic.discord.permit(clinic.channel, manage_threads=False)
    assert await clinic.run() == {"Clean-up": "WARN"}
    (thread,) = clinic.left
    assert (thread.is_archived, thread.messages) == (True, {})
    assert f"/channels/{clinic.guild.id}/{thread.id} " in clinic.lines["Clean-up"]


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    ("route", "subject", "mark"),
    [
        ("get_channel", "Channel", "FAULT"),
        ("create_message", "Message", "FAULT"),
        ("edit_message", "Board", "FAULT"),
        ("create_thread", "Thread", "WARN"),
    ],
)
async def test_a_failed_request_is_shown_and_leaves_nothing(clinic, route, subject, mark, fault):
    # Twice, as aiohttp repeats a GET whose connection is cut.
    times = 2 if route == "get_channel" and "cut" in fault else 1
    clinic.discord.faults.inject(route, FAULTS[fault], times=times)
    passes = fault in ("rate limit", "error that discord.py retries")
    assert await clinic.run() == ({} if passes else {subject: mark})
    answer = "403 (99999: " if fault == "refusal" else FAULTS[fault].status or "unanswered"
    assert (f" {answer}" in clinic.lines[subject], clinic.left) == (True, [])


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_deletion_is_tried_again_or_else_its_message_is_linked(clinic, fault):
    clinic.discord.faults.inject("delete_message", FAULTS[fault])
    marks = await clinic.run()
    if fault == "refusal":
        (message,) = clinic.left
        assert marks == {"Clean-up": "FAULT"}
        assert f"/{clinic.channel.id}/{message.id} " in clinic.lines["Clean-up"]
    else:
        assert (marks, clinic.left) == ({}, [])


async def test_a_message_that_may_have_arrived_is_owned_up_to(clinic):
    clinic.discord.faults.inject("create_message", FAULTS["error after the effect"], times=9)
    assert await clinic.run() == {"Message": "FAULT", "Clean-up": "FAULT"}
    assert "a message, if it has arrived" in clinic.lines["Clean-up"]


async def test_a_forgotten_nonce_is_a_fault_and_both_messages_go(clinic, monkeypatch):
    monkeypatch.setattr("cachetools.TTLCache.get", lambda *_: None)
    assert (await clinic.run(), clinic.left) == ({"Nonce": "FAULT"}, [])


@pytest.mark.parametrize(("edits", "subject"), [(1, "Board"), (2, "Picture")])
async def test_an_edit_that_silently_drops_the_picture_is_a_fault(
    clinic, monkeypatch, edits, subject
):
    def without_picture(said, bot, usual=payloads.message):
        return usual(replace(said, components=[]) if said.edits == edits else said, bot)

    monkeypatch.setattr(payloads, "message", without_picture)
    assert await clinic.run() == {subject: "FAULT"}


async def test_a_signed_address_in_an_answer_is_left_out(clinic, monkeypatch):
    monkeypatch.setitem(errors.STATUS_AND_TEXT, 7, (400, "No https://cdn.invalid/a.png?hm=5e"))
    clinic.discord.faults.inject("edit_message", Fault(code=7))
    await clinic.run()
    assert "[PATCH 400 (7: No [address])]" in clinic.lines["Board"]


async def test_a_thread_and_a_voice_channel_can_be_tried_but_no_forum_or_server(clinic):
    add = clinic.discord.add_channel
    thread = add(clinic.guild, kind=ChannelType.public_thread, parent=clinic.channel)
    voice = add(clinic.guild, kind=ChannelType.voice)
    clinic.discord.permit(voice, connect=True)
    for place in (thread, voice):
        assert (await clinic.run(place.id), place.messages) == ({}, {})
        assert "not tried" in clinic.lines["Thread"]
    assert await clinic.run(add(clinic.guild, kind=ChannelType.forum).id) == {"Channel": "FAULT"}
    assert "Name a server's text channel" in clinic.lines["Channel"]
    assert await clinic.run(clinic.guild.id) == {"Channel": "FAULT"}
    assert "a server's or a message's id" in clinic.lines["Channel"]
