"""Say how Tokken looks on Discord."""

from collections.abc import Mapping

from discord import ButtonStyle

from bot.engine.game import Json
from bot.engine.tokken.board import pawns_of
from bot.engine.tokken.cards import Card
from bot.engine.tokken.events import Dealt, Played
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken as pictures
from bot.render.tokken.content import team_name
from bot.tables.seat_context import SeatContext
from cogs.tokken import panel, story, words
from cogs.tokken.brief import explanation
from cogs.tokken.forms import FORMS
from cogs.tokken.guide import GUIDES
from cogs.tokken.length import length
from cogs.tokken.lesson import tokken_lesson
from cogs.tokken.rule_code import read_rule_code
from cogs.tokken.summary import summary
from cogs.ui.pages.lesson import Lesson
from cogs.ui.pages.page import Block, Button, Picture, button_id, sentences
from cogs.ui.pages.presenter import SeatLabel, Starter


class TokkenPresenter:
    """Build Tokken's part of each message. `GamePresenter` says what each method is for."""

    guide = GUIDES
    starters = (Starter("tokken", needs_server=True), Starter("tokken-now"), Starter("deal"))
    summary = staticmethod(summary)
    explanation = staticmethod(explanation)
    length = staticmethod(length)
    short_game: Mapping[str, Json] = {"short": True}
    board = staticmethod(panel.board)
    view_suffices = staticmethod(story.view_suffices)

    def lesson(self, code: str, text: Text) -> Lesson:
        return tokken_lesson(read_rule_code(code), text)

    def seat_label(self, rules: Rules, seat: int, text: Text) -> SeatLabel:
        variant = rules.variant
        team = None if variant.is_alone else team_name(variant.team_of(seat), text)
        return SeatLabel(words.EMOJI[seat], text(f"seat-{seat}"), team)

    def options_for_company(self, people: int) -> Mapping[str, Json] | None:
        return FORMS[f"alone-{people}"].options if people in (3, 5) else None

    def save_button(self, match_id: int, text: Text) -> Button:
        return Button(text("button-save-rules"), button_id("save-tokken-rules", match_id))

    def last_move(self, context: SeatContext[View]) -> str:
        """Tell the last card played or the last deal, with the discards that followed it."""
        known = story.remembered(context.view)
        plays = (at for at, each in enumerate(known) if isinstance(each.event, Played | Dealt))
        return story.tell(context, known[max(plays, default=0) :])

    def last_moves(self, context: SeatContext[View]) -> str:
        return story.tell(context, story.news(context))

    def chapter(self, view: View) -> int:
        return view.deals

    def table(self, context: SeatContext[View]) -> list[Block]:
        recent = story.tell(context, story.last_round(context))
        return [recent, self.board(context), panel.waiting_for(context)]

    def panel(self, context: SeatContext[View], selection: str = "") -> list[Block]:
        return panel.panel(context, selection)

    def panel_button(self, context: SeatContext[View]) -> Button:
        label = context.text("button-my-hand")
        return Button(label, button_id("panel", context.id), ButtonStyle.primary)

    def wanted(self, context: SeatContext[View]) -> str:
        return context.text("wanted-pass" if context.view.turn is None else "wanted-card")

    def secrets(self, view: View) -> tuple[tuple[Card, ...], ...] | None:
        return None if view.seat is None else (view.hand, view.discarded)

    def buttons(self, context: SeatContext[View]) -> list[Button]:
        text = context.text
        if context.is_over:
            has_more = context.recap.length and story.fitted(context, story.news(context)).earlier
            earlier = story.earlier_button(context) if has_more else None
            return [*filter(None, [earlier, self.review_button(context)])]
        played = Button(text("button-cards-played"), button_id("played", context.id))
        if not context.policy.allows_hints or context.decision is None:
            return [played]
        hint = Button(text("button-hint"), button_id("move-hint", context.id, context.decision))
        return [hint, played]

    def review_button(self, context: SeatContext[View]) -> Button | None:
        if context.view.position == context.view.referee.opening():
            return None
        return Button(context.text("button-review"), button_id("match-review", context.id))

    def verdict(self, context: SeatContext[View]) -> str:
        view, text = context.view, context.text
        if view.winning_team is None:
            return text("deal-over")
        members = view.variant.members(view.winning_team)
        names = text.listing(words.player(context, seat) for seat in members)
        return text("verdict-alone" if view.variant.is_alone else "verdict-team", names=names)

    def progress(self, view: View, team: int, text: Text) -> str:
        pawns = [pawn for seat in view.variant.members(team) for pawn in pawns_of(seat)]
        home = sum(view.referee.board.is_home(view.position[pawn]) for pawn in pawns)
        return text("swap-pawns-home", home=home, pawns=len(pawns))

    def result_picture(self, context: SeatContext[View]) -> Picture:
        view, text, board = context.view, context.text, context.view.referee.board
        holders = tuple(map(context.all_who_played, range(board.seats)))
        alt = sentences(
            *(
                text(
                    "alt-result-seat",
                    name=holders[seat],
                    colour=text(f"seat-{seat}"),
                    home=sum(board.is_home(view.position[pawn]) for pawn in pawns_of(seat)),
                    captures=view.captures[seat],
                )
                for seat in range(board.seats)
            )
        )
        return Picture("result", alt, pictures.result, (view, context.names, text, holders))
