"""The table, the panel and the mention of a running match."""

from typing import Any

from discord import ButtonStyle

from bot.i18n import Text
from bot.store.records import Notice, Player, Standing
from bot.tables import timing
from bot.tables.table import Table
from cogs.screen import words
from cogs.screen.scene import AnyFace, Scene
from cogs.widgets.page import Button, Divider, Page, dotted, lines, press_id, rows, small


def table_page(table: Table, face: AnyFace, scene: Scene[Any]) -> Page:
    text = scene.text
    heading = words.heading(table, face, text)
    buttons = [
        *filter(None, [face.panel_button(scene)]),
        *_presence_buttons(table, text, is_away=any(map(_is_away, table.people))),
        *(_substitute_button(table, face, seat, text) for seat in table.given_up_seats),
        *face.buttons(scene),
        words.rules_button(table, text),
        *_leave_buttons(table, text),
    ]
    notices = words.notices(table, text)
    return Page([heading, *face.table(scene), notices, Divider(), *rows(buttons)])


def panel_page(
    table: Table, face: AnyFace, scene: Scene[Any], player: Player, selection: str = ""
) -> Page:
    text = scene.text
    if not player.holds_seat:
        return Page([words.heading(table, face, text), text("panel-left")])
    heading = lines(_call(table, scene, player), small(_whereabouts(table, face, text)))
    blocks = [heading, *face.panel(scene, selection)]
    if not selection:
        buttons = [
            *_presence_buttons(table, text, _is_away(player)),
            *face.buttons(scene),
            words.rules_button(table, text),
        ]
        if scene.decision is None:
            # Others' moves reach a panel only while that costs no request.
            buttons.append(Button(text("button-refresh"), press_id("refresh", table.id)))
        blocks += [words.notices(table, text), Divider(), *rows(buttons)]
    return Page(blocks)


def mention_page(table: Table, face: AnyFace, scene: Scene[Any], player: Player) -> Page:
    """`scene` is a spectator's."""
    text = scene.text
    key = "mention-hurry" if _is_reminded(table, player) else "mention-turn"
    call = text(key, mention=f"<@{player.user_id}>", game=words.title(table, text))
    button = Button(text("button-play"), press_id("panel", table.id), ButtonStyle.primary)
    return Page(
        [lines(call, scene.time_left(player.seat)), *rows([button])], mentions=(player.user_id,)
    )


def _call(table: Table, scene: Scene[Any], player: Player) -> str:
    """A notification quotes the first line."""
    text = scene.text
    game = words.title(table, text)
    if scene.decision is None or _is_away(player) or table.format.seats == 1:
        return f"### {game}"
    return "### 👉 " + text(
        "panel-hurry" if _is_reminded(table, player) else "panel-turn", game=game
    )


def _whereabouts(table: Table, face: AnyFace, text: Text) -> str:
    setup = table.match.setup
    channel = None if setup.private else f"<#{setup.channel_id}>"
    number = text("table-number", number=str(table.id))
    return dotted(face.summary(table.rules, text), number, channel)


def _presence_buttons(table: Table, text: Text, is_away: bool) -> list[Button]:
    buttons = []
    if is_away:
        buttons.append(
            Button(text("button-back-in"), press_id("back", table.id), ButtonStyle.success)
        )
    if table.match.paused:
        resume = press_id("resume", table.id)
        buttons.append(Button(text("button-resume"), resume, ButtonStyle.success))
    elif timing.has_clock(table):
        buttons.append(Button(text("button-pause"), press_id("pause", table.id)))
    if any(player.wants_end for player in table.people):
        buttons.append(Button(text("button-agree-end"), press_id("agree", table.id)))
        buttons.append(Button(text("button-play-on"), press_id("play-on", table.id)))
    return buttons


def _substitute_button(table: Table, face: AnyFace, seat: int, text: Text) -> Button:
    label = face.seat_label(table.rules, seat, text)
    return Button(
        text("button-take-seat", seat=label.name if label else str(seat + 1)),
        press_id("substitute", table.id, seat),
        ButtonStyle.success,
        label.emoji if label else None,
    )


def _leave_buttons(table: Table, text: Text) -> list[Button]:
    if table.format.seats == 1:
        return []
    label = text("button-leave" if table.game.resignation is None else "button-resign")
    return [Button(label, press_id("ask-leave", table.id), ButtonStyle.danger)]


def _is_away(player: Player) -> bool:
    return player.standing is Standing.AWAY


def _is_reminded(table: Table, player: Player) -> bool:
    return table.match.seats[player.seat].notice is Notice.REMINDED
