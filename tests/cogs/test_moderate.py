import discord
import pytest

from bot.i18n import Text
from cogs.moderate import cog, pages
from tests.community.regulars import board, code_for, daily, duel, ranked, solo
from tests.players import DANGER

pytestmark = pytest.mark.usefixtures("blank_pictures")


@pytest.fixture
def mod(server):
    return server.person("Mo", manage_messages=True)


async def agree(mod, command, **options):
    question = (await mod.command(f"moderate {command}", **options)).message
    await mod.tap(question, question.buttons[0])
    return question


async def test_a_bar_asks_first_is_announced_once_and_holds_in_a_dm_too(world, server, mod):
    ada = server.person("*Ada*: @everyone")
    lobby = (await ada.command("tokken play")).message
    question = (await mod.command("moderate bar", member=ada)).message
    assert question.is_private
    assert "taken from their open table" in question.text
    assert question.buttons[0]["style"] == DANGER
    assert lobby.fresh().offers("join")

    for _ in range(2):
        mod.send_tap(question, "Bar them")
    await world.env.settle()
    (said,) = [each.text for each in server.messages if "barred" in each.text]
    assert said.startswith(f"🛡️ **Mo** (<@{mod.id}>) barred **\\*Ada\\*: @\u200beveryone**")
    assert world.pings() == []
    assert not lobby.exists
    assert "has barred you" in (await ada.command("codebreaker solo")).refusal
    assert "has barred you" in (await ada.command_in_dm("codebreaker daily")).text
    assert "is barred" in (await mod.command("codebreaker duel", opponent=ada)).refusal
    assert "already barred" in (await mod.command("moderate bar", member=ada)).refusal

    assert (await agree(mod, "unbar", member=ada)).buttons[0]["style"] != DANGER
    assert "lifted the bar" in server.messages[-1].text
    assert (await ada.command("codebreaker solo")).message.offers("peg")
    assert "isn't barred" in (await mod.command("moderate unbar", member=ada)).refusal


async def test_the_permission_is_checked_again_at_each_tap(world, server, mod):
    ada = server.person("Ada")
    await solo(ada)
    questions = [
        (await mod.command("moderate bar", member=ada)).message,
        (await mod.command("moderate unrank", member=ada)).message,
        (await mod.command("moderate void", table=1)).message,
    ]
    world.env.backend.get_member(server.guild.id, mod.id).role_ids.clear()
    for question in questions:
        assert "need Manage Messages" in (await mod.tap(question, question.buttons[0])).refusal
    assert len(ranked(await board(ada))) == 1


async def test_manage_messages_in_one_channel_gives_no_say_over_the_server(server):
    ada, bob = server.people("Ada", "Bob")
    grant = {ada.actor: discord.PermissionOverwrite(manage_messages=True)}
    own = server.guild.create_text_channel("adas-room", overwrites=grant)
    assert "one of your roles" in (await ada.command("moderate bar", own, member=bob)).refusal


async def test_an_unranked_member_is_off_every_board_until_they_are_put_back(server, mod):
    ada, bob = server.people("Ada", "Bob")
    await duel({ada: 1, bob: 2})
    await daily(ada)
    before = [ranked(await board(bob, game)) for game in ("codebreaker", "daily")]
    await agree(mod, "unrank", member=ada)
    assert "took **Ada**" in server.messages[-1].text
    assert [line.split(" · ")[0] for line in ranked(await board(bob))] == ["👉 Bob"]
    assert "Ada" not in (await board(bob, "daily")).text
    assert ranked(await board(ada))[-1] == "👉 Ada · taken off the leaderboards by a moderator"
    assert "Put them back" in (await agree(mod, "unrank", member=ada)).text
    assert [ranked(await board(bob, game)) for game in ("codebreaker", "daily")] == before


async def test_the_question_before_a_void_says_that_later_ratings_can_move(server, mod):
    ada, bob = server.people("Ada", "Bob")
    await duel({ada: 1, bob: 2})
    assert "other people's ratings can move" in (await mod.command("moderate void", table=1)).text


async def test_a_daily_attempt_is_found_by_its_member_and_voided_for_good(server, mod):
    ada, bob = server.people("Ada", "Bob")
    await daily(ada)
    await daily(bob, rows=3)
    listing = (await mod.command("moderate void", member=ada)).message
    ((option,),) = [menu["options"] for menu in listing.menus]
    assert option["label"] == "#1 · Ada · Daily Codebreaker"
    assert option["description"].endswith("1 row")
    question = await mod.pick(listing, option["value"])
    assert "no second attempt" in question.text
    assert "rated again" not in question.text
    await mod.tap(question.message, "Void it")
    said = server.messages[-1].text
    assert "voided this result" in said
    assert "table 1: **Ada**" in said
    assert code_for(ada) not in said.replace(str(mod.id), "")
    assert "Ada" not in (await board(bob, "daily")).text

    again = (await ada.command("codebreaker daily")).message
    assert not again.offers("peg")
    assert "no longer counts" in again.text
    assert "Share" not in again.labels
    assert "has voided" in (await ada.tap_late(again, "sk:share:1")).refusal
    assert "voided" in (await ada.tap(again, "Replay")).text
    assert "already been voided" in (await mod.command("moderate void", table=1)).refusal
    assert "no result here" in (await mod.command("moderate void", member=ada)).text


async def test_the_list_turns_to_older_matches(server, mod, monkeypatch):
    for module in cog, pages:
        monkeypatch.setattr(module, "OPTIONS_PER_MENU", 2)
    ada, bob = server.people("Ada", "Bob")
    await solo(ada)
    await duel({ada: 1, bob: 2})
    await solo(bob)
    listing = (await mod.command("moderate void")).message
    options = listing.menus[0]["options"]
    assert [each["value"] for each in options] == ["3", "2"]
    assert options[1]["description"].endswith("won by Ada")
    older = (await mod.tap(listing, "Older")).message
    assert [each["value"] for each in older.menus[0]["options"]] == ["1"]
    assert older.labels == ["Newer"]


async def test_what_cannot_be_voided_is_refused_with_the_reason(server, mod):
    ada = server.person("Ada")
    await solo(ada, practice=True)
    await solo(ada)
    await ada.command("codebreaker solo")
    for options, reason in [
        ({"table": 1}, "counted for nobody"),
        ({"table": 2, "member": mod}, "Mo didn't play at table 2"),
        ({"table": 3}, "isn't over"),
        ({"table": 2**53 - 1}, "has no table"),
    ]:
        assert reason in (await mod.command("moderate void", **options)).refusal
    question = (await mod.command("moderate void", table=2)).message
    assert (await mod.tap(question, "Change nothing")).text == "Nothing has changed."
    assert len(ranked(await board(ada))) == 1


async def test_the_question_is_in_the_moderators_language_and_the_news_in_the_servers(world):
    server = world.server("nl")
    mod, ada = server.person("Mo", "fr", manage_messages=True), server.person("Ada")
    assert (await agree(mod, "bar", member=ada)).labels[0] == Text("fr")("button-bar")
    assert "uitgesloten" in server.messages[-1].text
