"""A tapped message gets a secret only if it is provably private."""

import pytest
from simcord import interactions

from tests.players import start_table, with_turn

pytestmark = pytest.mark.usefixtures("blank_pictures")

IN_A_SERVER, IN_THE_BOTS_DM, IN_ANOTHER_DM = 0, 1, 2
DIRECT = 1
"""The type of channel of any DM, the bot's own or two other people's."""


def without_a_server(monkeypatch, context):
    """From here on interactions name no server, and have this context, or none at all."""
    build = interactions.base_payload

    def blanked(backend, **details):
        record, payload = build(backend, **details)
        payload["user"] = payload.get("user") or payload["member"]["user"]
        for name in ("guild_id", "guild_locale", "member", "context"):
            payload.pop(name, None)
        payload["channel"] = {"id": payload["channel_id"], "type": DIRECT, "recipients": []}
        return record, payload | ({} if context is None else {"context": context})

    monkeypatch.setattr(interactions, "base_payload", blanked)


@pytest.mark.sweep(every=3)
@pytest.mark.parametrize("context", [None, IN_A_SERVER, IN_ANOTHER_DM])
async def test_a_message_of_unknown_audience_never_gets_cards(server, monkeypatch, context):
    ada, bob = server.people("Ada", "Bob")
    table = await start_table(ada, "tokken play", bob)
    cards = ada.dms[0].offers("card")
    without_a_server(monkeypatch, context)
    for button in ("sk:refresh:1", cards[0]["custom_id"], "Pause", "sk:resume:1"):
        shown = (await ada.tap_late(table, button)).message
        assert shown.id == table.id
        assert (len(shown.alts), shown.offers("card")) == (1, [])
        assert not any(card["label"] in str(shown.payload) for card in cards)
    assert "My hand" in table.fresh().labels


async def test_a_message_of_unknown_audience_never_gets_a_code(server, monkeypatch):
    people = server.people("Ada", "Bob")
    table = await start_table(people[0], "codebreaker duel", people[1])
    ((maker, panel),) = with_turn(people, "peg")
    await maker.command("codebreaker secret", code="6543")
    assert "6543" in panel.fresh().text
    without_a_server(monkeypatch, None)
    shown = (await maker.tap_late(table, "sk:refresh:1")).message
    assert shown.id == table.id
    assert "6543" not in f"{shown.text} {shown.alts}"


async def test_a_shared_message_elsewhere_gets_a_refusal_and_stays_as_it_is(server, monkeypatch):
    ada = server.person("Ada")
    await start_table(ada, "tokken play")
    elsewhere = server.guild.create_text_channel("elsewhere")
    other = (await ada.command("codebreaker duel", elsewhere)).message
    without_a_server(monkeypatch, IN_ANOTHER_DM)
    assert "doesn't work here" in (await ada.tap_late(other, "sk:refresh:1")).refusal
    assert other.fresh().payload == other.payload


@pytest.mark.parametrize(("context", "is_stored"), [(IN_THE_BOTS_DM, False), (None, True)])
async def test_either_proof_of_the_bots_own_dm_is_enough(server, monkeypatch, context, is_stored):
    ada = server.person("Ada")
    await start_table(ada, "tokken play")
    if not is_stored:
        await server.world.app.preferences.change_user(ada.id, dm_channel_id=None)
    without_a_server(monkeypatch, context)
    assert (await ada.tap_late(ada.dms[0], "sk:refresh:1")).message.offers("card")
