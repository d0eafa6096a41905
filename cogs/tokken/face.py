"""How Tokken looks on Discord."""

from discord import ButtonStyle

from bot.engine.tokken.cards import Card
from bot.engine.tokken.events import Played
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken as pictures
from cogs.screen.scene import Scene, SeatLabel
from cogs.tokken import panel, words
from cogs.widgets.page import Block, Button, Picture, dotted, lines, press_id, sentences

MINUTES = {4: 60, 6: 110}
"""Roughly how long people take, by the number of seats."""


class TokkenFace:
    def summary(self, rules: Rules, text: Text) -> str:
        house_rules = (text(_key("house", name)) for name in rules.house_rules)
        return dotted(text(f"form-{_form(rules)}"), *house_rules)

    def explanation(self, rules: Rules, text: Text) -> str:
        minutes = MINUTES[rules.seats] // (2 if rules.short else 1)
        house_rules = (
            text.labelled(f"**{text(_key('house', name))}**", text(_key("about", name)))
            for name in rules.house_rules
        )
        return lines(
            sentences(text(f"explain-{_form(rules)}"), text("explain-length", minutes=minutes)),
            *house_rules,
        )

    def seat_label(self, rules: Rules, seat: int, text: Text) -> SeatLabel:
        team = words.team_name(rules.team_of(seat), text)
        return SeatLabel(words.EMOJI[seat], text(f"seat-{seat}"), team)

    def board(self, scene: Scene[View]) -> Picture:
        return panel.board(scene)

    def last_move(self, scene: Scene[View]) -> str:
        """With the discards and the deal that followed from it."""
        events = scene.view.events
        plays = (at for at, event in enumerate(events) if isinstance(event, Played))
        return words.story(scene, events[max(plays, default=0) :])

    def chapter(self, view: View) -> int:
        return view.deals

    def table(self, scene: Scene[View]) -> list[Block]:
        recent = words.story(scene, scene.view.events[-scene.view.rules.seats :])
        return [self.board(scene), recent, panel.waiting_for(scene)]

    def panel(self, scene: Scene[View], selection: str = "") -> list[Block]:
        return panel.panel(scene, selection)

    def panel_button(self, scene: Scene[View]) -> Button:
        label = scene.text("button-my-hand")
        return Button(label, press_id("panel", scene.id), ButtonStyle.primary)

    def secrets(self, view: View) -> tuple[tuple[Card, ...], ...] | None:
        return None if view.seat is None else (view.hand, view.discarded)

    def buttons(self, scene: Scene[View]) -> list[Button]:
        if not scene.setup.practice or scene.decision is None:
            return []
        return [Button(scene.text("button-hint"), press_id("move-hint", scene.id, scene.decision))]

    def verdict(self, scene: Scene[View]) -> str:
        view, text = scene.view, scene.text
        assert view.winning_team is not None
        members = view.rules.members(view.winning_team)
        return text("verdict-team", names=text.listing(words.player(scene, s) for s in members))

    def result_picture(self, scene: Scene[View]) -> Picture:
        view, text, board = scene.view, scene.text, scene.view.referee.board
        alt = sentences(
            *(
                text(
                    "alt-result-seat",
                    name=scene.names[seat],
                    colour=text(f"seat-{seat}"),
                    home=sum(board.is_home(view.position[pawn]) for pawn in board.pawns[seat]),
                    captures=view.captures[seat],
                )
                for seat in range(board.seats)
            )
        )
        return Picture("result", alt, pictures.result, (view, scene.names, text))


def _form(rules: Rules) -> str:
    return "threes" if rules.teams_of_three else f"pairs-{rules.seats}"


def _key(prefix: str, house_rule: str) -> str:
    return f"{prefix}-{house_rule}".replace("_", "-")
