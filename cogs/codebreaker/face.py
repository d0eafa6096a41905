"""How Codebreaker looks on Discord."""

from dataclasses import replace

from discord import ButtonStyle

from bot.engine.codebreaker.code import write_code
from bot.engine.codebreaker.rules import Rules
from bot.engine.codebreaker.view import RoundView, View
from bot.i18n import Text
from bot.render import codebreaker as pictures
from cogs.codebreaker.keypad import Drafts, keypad
from cogs.codebreaker.pegs import coloured, pins_of, row_line
from cogs.screen.scene import Scene, SeatLabel
from cogs.widgets.page import Block, Button, Picture, dotted, lines, press_id, sentences

MINUTES_A_ROUND = 5


class CodebreakerFace:
    def __init__(self, drafts: Drafts) -> None:
        self._drafts = drafts

    def summary(self, rules: Rules, text: Text) -> str:
        return dotted(
            text(f"mode-{rules.mode}"),
            text("summary-colours", count=rules.colours),
            text("summary-rows", count=rules.rows),
            None if rules.solo else text("summary-rounds", count=rules.rounds),
            text("summary-unbroken-to-maker") if rules.unbroken_to_maker else None,
        )

    def explanation(self, rules: Rules, text: Text) -> str:
        board = text(
            "explain-board",
            mode=text(f"mode-{rules.mode}"),
            holds=text(f"mode-{rules.mode}-holds"),
            colours=rules.colours,
            rows=rules.rows,
        )
        payer = "maker" if rules.unbroken_to_maker else "breaker"
        unbroken = text(f"explain-unbroken-{payer}", points=rules.unbroken_points)
        if rules.solo:
            return sentences(board, unbroken)
        duel = text("explain-duel", rounds=rules.rounds, minutes=rules.rounds * MINUTES_A_ROUND)
        return sentences(board, duel, unbroken, text("explain-odd") if rules.rounds % 2 else None)

    def seat_label(self, rules: Rules, seat: int, text: Text) -> SeatLabel | None:
        return None

    def board(self, scene: Scene[View]) -> Picture:
        """Until the next code is set, the round that has just ended stays in sight."""
        view = scene.view
        if len(view.rounds) > 1 and not view.round.is_set:
            view = replace(view, rounds=view.rounds[:-1])
        return Picture("board", _alt(view, scene), pictures.board, (view, scene.names, scene.text))

    def last_move(self, scene: Scene[View]) -> str:
        view, current = scene.view, scene.view.round
        if view.resigned is not None:
            return scene.text("resigned", name=scene.name(view.resigned))
        if current.rows and not current.is_over:
            return row_line(current.rows[-1], scene.text)
        over = [played for played in view.rounds if played.is_over]
        return _round_line(scene, len(over), over[-1]) if over else ""

    def chapter(self, view: View) -> int:
        return len(view.rounds)

    def table(self, scene: Scene[View]) -> list[Block]:
        turn, is_set = scene.view.turn, scene.view.round.is_set
        assert turn is not None
        blocks: list[Block] = [self.board(scene), lines(self.last_move(scene), _waiting(scene))]
        if is_set and turn in scene.decisions and scene.users[turn] is not None:
            blocks += keypad(scene, turn, self._drafts)
        return blocks

    def panel(self, scene: Scene[View], selection: str = "") -> list[Block]:
        view, text = scene.view, scene.text
        if scene.seat is None or scene.decision is None:
            code = view.round.code
            own = text("your-code", code=coloured(code)) if code else None
            return [self.board(scene), lines(self.last_move(scene), own, _waiting(scene))]
        if view.round.is_set:
            prompt = text("prompt-guess", row=len(view.round.rows) + 1, rows=view.rules.rows)
        else:
            holds = text(f"mode-{view.rules.mode}-holds")
            prompt = text("prompt-code", name=scene.name(view.round.breaker), holds=holds)
        said = lines(self.last_move(scene), prompt, scene.time_left(scene.seat))
        # An empty board would only push the keys off a phone's screen.
        board = [self.board(scene)] if view.rounds[0].is_set else []
        return [*board, said, *keypad(scene, scene.seat, self._drafts)]

    def panel_button(self, scene: Scene[View]) -> Button | None:
        current = scene.view.round
        if current.maker is None or scene.users[current.maker] is None:
            return None
        opens = press_id("panel", scene.id)
        if current.is_set:
            return Button(scene.text("button-my-code"), opens)
        return Button(scene.text("button-set-code"), opens, ButtonStyle.primary)

    def secrets(self, view: View) -> tuple[object, ...] | None:
        is_maker = view.seat is not None and view.seat == view.round.maker
        return (len(view.rounds), view.round.code) if is_maker else None

    def buttons(self, scene: Scene[View]) -> list[Button]:
        view, text, buttons = scene.view, scene.text, []
        turn = view.turn
        is_guessing = turn in scene.decisions and view.round.is_set and scene.seat in (None, turn)
        if scene.setup.practice and is_guessing and turn is not None and scene.users[turn]:
            hint = press_id("code-hint", scene.id, scene.decisions[turn])
            buttons.append(Button(text("button-hint"), hint))
        if any(played.is_over and played.rows for played in view.rounds):
            buttons.append(Button(text("button-review"), press_id("review", scene.id)))
        if view.rules.solo and not scene.is_over:
            give_up = press_id("ask-give-up", scene.id)
            buttons.append(Button(text("button-give-up"), give_up, ButtonStyle.danger))
        return buttons

    def verdict(self, scene: Scene[View]) -> str:
        view, text = scene.view, scene.text
        assert scene.result is not None
        if view.rules.solo:
            key = "verdict-broken" if view.round.is_broken else "verdict-unbroken"
            return text(key, name=scene.name(0), count=len(view.round.rows))
        if scene.result.drawn:
            return text("verdict-draw", points=view.points[0])
        (winner,) = scene.result.winners
        if view.resigned is not None:
            return text("verdict-resigned", name=scene.name(winner), other=scene.name(1 - winner))
        points, against = view.points[winner], view.points[1 - winner]
        return text("verdict-points", name=scene.name(winner), points=points, against=against)

    def result_picture(self, scene: Scene[View]) -> Picture:
        assert scene.result is not None
        view, text = scene.view, scene.text
        alt = sentences(
            *(
                text(
                    "alt-round-broken" if played.is_broken else "alt-round-unbroken",
                    round=number,
                    name=scene.names[played.breaker],
                    code=write_code(played.code),
                    count=len(played.rows),
                )
                for number, played in enumerate(view.rounds, start=1)
                if played.code
            )
        )
        arguments = (view, scene.names, text, scene.result.winners)
        return Picture("result", alt or text("picture-unfinished"), pictures.result, arguments)


def _waiting(scene: Scene[View]) -> str | None:
    view, turn = scene.view, scene.view.turn
    if turn is None:
        return None
    if view.round.is_set:
        row = len(view.round.rows) + 1
        said = scene.text("waiting-guess", name=scene.name(turn), row=row, rows=view.rules.rows)
    else:
        said = scene.text("waiting-code", name=scene.name(turn), round=len(view.rounds))
    return lines(said, scene.time_left(turn))


def _round_line(scene: Scene[View], number: int, played: RoundView) -> str:
    code = coloured(played.code or ())
    if scene.view.rules.solo:
        return scene.text("the-code-was", code=code)
    key = "round-broken" if played.is_broken else "round-unbroken"
    name = scene.name(played.breaker)
    return scene.text(key, round=number, name=name, code=code, count=len(played.rows))


def _alt(view: View, scene: Scene[View]) -> str:
    text, rules, current = scene.text, view.rules, view.round
    legend = ", ".join(f"{peg} {text(f'colour-{peg}')}" for peg in rules.pegs)
    rows = "; ".join(f"{write_code(row.guess)}: {pins_of(row, text)}" for row in current.rows)
    scores = ", ".join(
        f"{name} {points}" for name, points in zip(scene.names, view.points, strict=True)
    )
    return sentences(
        text("alt-board", mode=text(f"mode-{rules.mode}"), legend=legend, rows=rules.rows),
        text("alt-rows", rows=rows) if rows else text("alt-no-rows"),
        text("alt-code", code=write_code(current.code)) if current.code else None,
        None if rules.solo else text("alt-score", round=len(view.rounds), scores=scores),
    )
