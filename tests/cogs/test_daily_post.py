from datetime import date

import discord
import pytest
from simcord.backend.models import Overwrite

from bot.clock import DAY, HOUR
from bot.community.daily.news import News, WeekLine, Yesterday
from bot.community.records.board_lines import Line
from bot.devtools.demo.simulator import as_bot
from bot.engine.codebreaker.code import Pins, Row
from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.view import RoundView, View
from bot.i18n import LANGUAGES, Text
from bot.store.daily.day_results import Total
from bot.store.play.match import Person
from cogs.daily_post.pages import post_page
from cogs.ui.transport.failures import DeliveryError, Failure
from cogs.ui.transport.sender import DiscordSender
from tests.cogs.test_settings import choose, selected
from tests.community.regulars import board, code_for, daily, give_up, ranked, wrong_guesses
from tests.harness import Message, server_settings

pytestmark = pytest.mark.usefixtures("blank_pictures")


class Setup:
    """A manager with the post's page open, who has chosen the channel `news`."""

    def __init__(self, server):
        self.server, self.env = server, server.env
        self.news = server.guild.create_text_channel("news")
        self.admin = server.person("Ann", manage_guild=True)

    async def open(self):
        settings = await server_settings(self.admin)
        self.page = (await self.admin.tap(settings, "Daily post")).message
        return self.page

    async def choose(self, what, *values):
        return await choose(self.admin, self.page, f"post-{what}", *values)

    def deny(self, **permissions):
        denied = discord.Permissions(**permissions).value
        overwrite = Overwrite(self.server.guild.id, 0, 0, denied)
        self.env.backend.set_overwrite(self.news.id, overwrite)

    @property
    def posts(self):
        stored = self.env.backend.messages.get(self.news.id, {}).values()
        return [each for each in (Message(self.env, m) for m in stored) if not each.is_private]

    @property
    def requests(self):
        path = f"/channels/{self.news.id}/messages"
        return [
            each for each in self.env.http_requests if (each.method, each.path) == ("POST", path)
        ]


@pytest.fixture
async def setup(world, server):
    await world.wait(HOUR)
    setup = Setup(server)
    assert "It is **off**" in (await setup.open()).text
    await setup.choose("hour", "0")
    assert "Next post" in (await setup.choose("channel", setup.news)).text
    return setup


def attached(post):
    """The alt texts of a plain message's pictures."""
    return [each["description"] for each in post.payload["attachments"]]


@pytest.mark.slow
async def test_the_post_is_one_plain_message_that_mentions_the_role_alone(world, server, setup):
    role = server.guild.create_role("Puzzlers", mentionable=True)
    await setup.choose("role", role)
    ada, bob, cas = server.people("@everyone", "Bob", "Cas")
    for person, rows in (bob, 2), (ada, 1), (cas, 2):
        await daily(person, rows)
    today = await board(bob, "daily")
    assert "ranked by skill" in today.text
    assert ranked(today)[1] == "👉 2. Bob · 2 rows"
    code = code_for(ada)
    await world.wait(DAY)
    await world.restart()
    (post,), (request,) = setup.posts, setup.requests
    said = post.payload["content"].splitlines()
    assert said[0].endswith("are ready!**")
    assert said[1] == f"<@&{role.id}>"
    assert said[3] == "**Yesterday**"
    assert said[4:7] == [
        "🥇 **@\u200beveryone** · 1 row",
        *(f"🥈 **{n}** · 2 rows" for n in ("Bob", "Cas")),
    ]
    assert said[-3:] == ["🔥 Server streak: 1 day", "", "How **@\u200beveryone** won yesterday:"]
    assert f"Rows so far: {code}: 4 black" in attached(post)[0]
    assert request.json["allowed_mentions"] == {"parse": [], "roles": [role.id]}
    assert request.json["enforce_nonce"]
    attempt = (await bob.tap(post, "Daily code")).message
    assert attempt.is_private
    assert attempt.offers("peg")


async def test_it_comes_at_nine_by_default_and_leads_to_the_deal(world, server):
    setup, ada = Setup(server), server.person("Ada")
    assert selected(await setup.open()) == ["9"]
    await setup.choose("channel", setup.news)
    await world.wait(8.9 * HOUR)
    assert setup.posts == []
    await world.wait(0.2 * HOUR)
    assert (await ada.tap(setup.posts[0], "Daily deal")).message.offers("card")
    for person, hour in (setup.admin, "24"), (ada, "3"):
        assert (await person.tap_late(setup.posts[0], "sk:post-hour", [hour])).refusal
    assert selected(await setup.open()) == ["9"]


@pytest.mark.slow
@pytest.mark.parametrize("change", ["tie", "unranked", "voided", "deleted"])
async def test_the_board_is_that_of_the_first_who_is_on_the_podium(world, server, setup, change):
    ada, bob = server.people("Ada", "Bob")
    await daily(ada, 1)
    await daily(bob, 1 if change == "tie" else 2)
    first = ada if change == "tie" else bob
    community, code = world.app.community, code_for(first)
    with as_bot(world.env):
        if change == "unranked":
            await community.moderation.unrank(server.guild.id, Person(ada.id, "Ada"))
        elif change == "voided":
            await community.moderation.void(server.guild.id, 1)
        elif change == "deleted":
            await community.privacy.delete(ada.id)
    await world.wait(DAY)
    (post,) = setup.posts
    assert post.text.endswith(f"How **{first.name}** won yesterday:")
    assert post.text.count("🥇") == (2 if change == "tie" else 1)
    assert ("Ada" in post.text) == (change == "tie")
    (alt,) = attached(post)
    assert f"{code}: 4 black" in alt


@pytest.mark.slow
async def test_no_board_is_shown_if_nobody_broke_their_code(world, server, setup):
    ada = server.person("Ada")
    await give_up(ada, (await ada.command("codebreaker daily")).message)
    await world.wait(DAY)
    (post,) = setup.posts
    assert post.text.endswith("Nobody made the podium.")
    assert attached(post) == []


@pytest.mark.slow
@pytest.mark.parametrize("is_allowed", [False, True])
async def test_a_board_that_cannot_be_attached_is_written_out(world, server, setup, is_allowed):
    ada = server.person("Ada")
    await daily(ada, 2)
    setup.deny(attach_files=not is_allowed)
    if is_allowed:
        path = f"/channels/{setup.news.id}/messages"
        world.env.inject_error("POST", path, status=403, code=400001, times=1)
    await world.wait(DAY)
    (post,) = setup.posts
    heading, first, last = post.text.splitlines()[-3:]
    assert (heading, attached(post)) == ("How **Ada** won yesterday:", [])
    assert wrong_guesses(code_for(ada))[0] in first
    assert code_for(ada) in last
    assert len(setup.requests) == 1 + is_allowed


async def test_a_role_that_cannot_be_mentioned_is_explained_and_left_out(world, server, setup):
    assert (
        "don't mention everyone" in (await setup.choose("role", server.guild.default_role)).refusal
    )
    setup.deny(mention_everyone=True)
    role = server.guild.create_role("Staff")
    assert "I may not mention" in (await setup.choose("role", role)).text
    await world.wait(DAY)
    world.env.backend.delete_role(server.guild.id, role.id)
    await world.wait(DAY)
    assert ["<@&" in each.text for each in setup.posts] == [False, False]
    assert "Nobody played" in setup.posts[0].text
    assert "Mention nobody" not in (await setup.open()).labels


async def test_without_the_permission_it_makes_no_request_and_says_so(world, setup):
    setup.deny(send_messages=True)
    await world.wait(DAY)
    assert setup.requests == []
    assert "allow me Send Messages" in (await setup.open()).text
    setup.deny()
    await world.wait(HOUR)
    assert len(setup.posts) == 1


async def test_a_refused_post_is_not_tried_again_that_day(world, setup):
    world.env.inject_error("POST", f"/channels/{setup.news.id}/messages", status=400, code=200000)
    await world.wait(2 * DAY)
    assert (len(setup.requests), len(setup.posts)) == (2, 1)


async def test_a_deleted_channel_turns_it_off(world, setup):
    world.env.backend.delete_channel(setup.news.id)
    await world.env.settle()
    assert "It is **off**" in (await setup.open()).text
    await world.wait(DAY)
    assert setup.requests == []
    assert await world.app.database.reader.rows("SELECT * FROM jobs") == []


@pytest.mark.parametrize(
    ("has_arrived", "may_read", "posts"), [(True, True, 1), (False, True, 1), (False, False, 0)]
)
async def test_after_a_long_stop_in_mid_post_the_channel_is_searched(
    world, setup, monkeypatch, has_arrived, may_read, posts
):
    send, tries = DiscordSender.send, []

    async def unconfirmed(*arguments):
        tries.append(arguments)
        if has_arrived:
            await send(*arguments)
        raise DeliveryError(Failure.TRANSIENT)

    setup.deny(read_message_history=not may_read)
    with monkeypatch.context() as patch:
        patch.setattr(DiscordSender, "send", unconfirmed)
        daily_posts = world.app.community.daily_posts
        with as_bot(world.env):
            due = await daily_posts.next_post_at(await daily_posts.settings(setup.server.guild.id))
        await world.wait(due - world.env.now().timestamp() + 1)
    assert len(tries) == 1
    await world.restart(down_for=HOUR)
    await world.wait(HOUR)
    assert len(setup.posts) == posts


@pytest.mark.parametrize("name_length", range(24, 33))
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_post_fits_a_plain_message(language, name_length):
    people = [Person(10**18 + number, "*" * name_length) for number in range(20)]
    podium = tuple(Line(1, each, 10, 1, 1, False) for each in people[:10])
    week = tuple(WeekLine(10, Total(each, 7, 70, -70)) for each in people[10:])
    rows = (Row((1, 2, 3, 4), Pins(2, 2)),) * 10
    view = View(Rules(solo=True), None, (RoundView(None, 0, True, None, rows, True),), (10,), None)
    news = News(date(2027, 9, 27), Yesterday(10_000, podium, view), 1000, week)
    said, _ = post_page(news, 10**18, Text(language), may_attach=False).blocks
    assert Text(language)("post-more-tied") in said
    assert len(said.encode("utf-16-le")) // 2 <= 2000
