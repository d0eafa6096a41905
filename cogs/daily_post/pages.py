"""Word the daily post, and the page on which a manager sets it up."""

from collections.abc import Iterator, Mapping, Sequence

from discord import ButtonStyle

from bot.community.daily.news import News, Yesterday
from bot.i18n import Text
from bot.names import distinct_names
from bot.render import codebreaker as pictures
from bot.store.daily.daily_posts import PostSettings
from cogs.codebreaker.board_alt import board_alt
from cogs.codebreaker.pegs import row_line
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import (
    Button,
    ChannelMenu,
    Menu,
    Option,
    Page,
    Picture,
    RoleMenu,
    button_id,
    countdown,
    dotted,
    lines,
    rows,
    small,
)
from cogs.ui.pages.words import MEDALS

HOURS = range(24)
PODIUM_LINES = 5
"""However many share a place, the post has to fit in a plain message."""
LONGEST_POST = 1950
"""Discord takes 2,000 characters, and may count an emoji as two."""


def post_page(news: News, role_id: int | None, text: Text, *, may_attach: bool) -> Page:
    """Return the post as a plain message, which a phone's notification can show."""
    podium = news.yesterday.podium if news.yesterday else ()
    people = [*(line.person for line in podium), *(line.total.person for line in news.week)]
    names = {at: escaped(name) for at, name in distinct_names(dict(people), text).items()}
    parts = [
        lines(text("post-ready", day=text.day(news.day)), f"<@&{role_id}>" if role_id else None),
        lines(*_yesterday(news.yesterday, names, text)),
        lines(*_week(news, names, text)),
        text("post-streak", count=news.streak) if news.streak else "",
    ]
    said, attached = "\n\n".join(filter(None, parts)), []
    if board := news.yesterday and news.yesterday.board:
        # It comes last, as Discord puts a picture under all the text.
        winner = podium[0].person
        written = () if may_attach else (row_line(row, text) for row in board.round.rows)
        longer = lines(f"{said}\n", text("post-board", name=names[winner.id]), *written)
        said = longer if len(longer) <= LONGEST_POST else said
        if may_attach:
            arguments = (board, (winner.name,), text)
            attached = [Picture("board", board_alt(*arguments), pictures.board, arguments)]
    # By this button the post is also known again in its channel.
    code_id = button_id("post-play", news.day.isoformat())
    code = Button(text("help-button-daily"), code_id, ButtonStyle.primary)
    deal = Button(text("help-button-deal"), button_id("new-deal"), ButtonStyle.primary)
    return Page(
        [said, *attached, *rows([code, deal])],
        is_plain=True,
        role_mentions=(role_id,) if role_id else (),
    )


def settings_page(
    settings: PostSettings, due: float | None, zone: str, warnings: Sequence[str], text: Text
) -> Page:
    """Return the post's settings. `due` is when the next one comes, unless it rests."""
    if settings.channel_id is None:
        state = text("post-off")
    else:
        coming = text("post-rests") if due is None else text("post-next", when=countdown(due))
        state = lines(text("post-on", channel=f"<#{settings.channel_id}>"), coming)
    hours = (
        Option(text("post-at", hour=f"{hour:02}"), str(hour), selected=hour == settings.hour)
        for hour in HOURS
    )
    buttons = [
        Button(text("button-post-off"), button_id("post-off")) if settings.channel_id else None,
        Button(text("button-post-no-role"), button_id("post-no-role"))
        if settings.role_id
        else None,
        Button(text("button-back"), button_id("server-settings")),
    ]
    return Page(
        [
            lines("## " + text("post-title"), small(text("post-about"))),
            f"**{text('post-channel')}**",
            ChannelMenu(
                text("post-no-channel"),
                button_id("post-channel"),
                (settings.channel_id,) if settings.channel_id else (),
                is_for_posts=True,
            ),
            f"**{text('post-role')}**",
            RoleMenu(
                text("post-no-role"),
                button_id("post-role"),
                (settings.role_id,) if settings.role_id else (),
            ),
            dotted(f"**{text('post-hour')}**", escaped(zone)),
            Menu(text("post-hour"), button_id("post-hour"), tuple(hours)),
            lines(state, *(f"⚠️ {each}" for each in warnings)),
            *rows(filter(None, buttons)),
        ]
    )


def _yesterday(played: Yesterday | None, names: Mapping[int, str], text: Text) -> Iterator[str]:
    if played is None:
        yield text("post-unplayed")
        return
    yield f"**{text('post-yesterday')}**"
    for line in played.podium[:PODIUM_LINES]:
        who = f"{MEDALS[line.rank]} **{names[line.person.id]}**"
        yield dotted(who, text("board-rows", count=int(line.figure)))
    if len(played.podium) > PODIUM_LINES:
        yield text("post-more-tied")
    if not played.podium:
        yield text("post-no-podium")
    if played.players > 1:
        figures = [line.figure for line in played.podium]
        has_ties = len(set(figures)) < len(figures)
        players = text("board-players", count=played.players)
        yield small(dotted(players, text("board-by-skill") if has_ties else None))


def _week(news: News, names: Mapping[int, str], text: Text) -> Iterator[str]:
    if news.week:
        yield f"**{text('post-week')}**"
    for rank, total in news.week:
        yield dotted(
            f"**{rank}.** {names[total.person.id]}",
            text("post-codes", count=total.codes),
            text("board-rows", count=total.rows),
        )
