"""A player's private panel: everything needed to play."""

from dataclasses import replace

from discord import ButtonStyle

from bot.engine.tokken.board import colour_of, label
from bot.engine.tokken.cards import Card, Rank
from bot.engine.tokken.events import Leg, Played
from bot.engine.tokken.view import View
from bot.i18n import Text
from bot.render import tokken as pictures
from cogs.screen.scene import Scene
from cogs.tokken import taps, words
from cogs.tokken.taps import Choice, Question, Step
from cogs.widgets.page import (
    BUTTONS_PER_ROW,
    Block,
    Button,
    Picture,
    lines,
    press_id,
    rows,
    sentences,
    signed,
)

ONE_PER_ROW_UP_TO = 7
MOST_EVENTS = 8


def panel(scene: Scene[View], path: str) -> list[Block]:
    view, text = scene.view, scene.text
    assert scene.seat is not None
    story = words.story(scene, words.since_own_turn(view)[-MOST_EVENTS:])
    if scene.decision is None:
        cards = view.hand or view.discarded
        hand = [_hand(view, text, cards, (bool(view.hand),) * len(cards))] if cards else []
        return [board(scene), story, *hand, lines(_exchange(scene), _while_waiting(scene))]
    step = taps.follow(view, path)
    assert isinstance(step, Step)
    prompt = lines(_prompt(scene, step), scene.time_left(scene.seat))
    if not path:
        can_play = tuple(str(at) in step.choices for at in range(len(view.hand)))
        hand = [_hand(view, text, view.hand, can_play)]
        cards_row = rows(_card_buttons(scene, can_play))
        said = lines(_last_hand(scene), _exchange(scene), prompt)
        return [board(scene), story, *hand, said, *cards_row]
    # The hand is left out, so that a phone shows the marked board and the moves together.
    return [_marked_board(scene, step, path), prompt, *_move_buttons(scene, step, path)]


def board(scene: Scene[View], marks: tuple[Leg, ...] = ()) -> Picture:
    arguments = (scene.view, scene.names, scene.text, marks)
    return Picture("board", words.board_alt(scene), pictures.board, arguments)


def waiting_for(scene: Scene[View]) -> str:
    view, text = scene.view, scene.text
    if view.turn is not None:
        said = text("waiting-turn", name=words.player(scene, view.turn))
        return lines(said, scene.time_left(view.turn))
    names = text.listing(words.player(scene, seat) for seat in view.choosing)
    said = text("waiting-exchange", names=names, count=len(view.choosing))
    return lines(said, scene.time_left(*view.choosing))


def _marked_board(scene: Scene[View], step: Step, path: str) -> Picture:
    """As if the move were under way: the card lies in the middle, and a 7's parts have moved."""
    assert scene.seat is not None
    assert step.rank is not None
    begun = Played(scene.seat, taps.card_of(scene.view, path), step.rank, ())
    view = scene.view._replace(position=step.position, events=(begun,))
    marks = tuple(leg for choice in step.choices.values() for leg in choice.legs)
    return board(replace(scene, view=view), marks)


def _hand(view: View, text: Text, cards: tuple[Card, ...], playable: tuple[bool, ...]) -> Picture:
    """The card that is being passed stands out."""
    alt = text("alt-hand", cards=words.cards_names(cards, text))
    selected = cards.index(view.gave) if view.choosing and view.gave else None
    arguments = (cards, text, playable, selected, view.rules.queen_enters)
    return Picture("hand", alt, pictures.hand, arguments)


def _last_hand(scene: Scene[View]) -> str | None:
    view, text = scene.view, scene.text
    if not view.choosing or not view.discarded_before:
        return None
    return text("discarded-before", cards=words.cards_names(view.discarded_before, text))


def _exchange(scene: Scene[View]) -> str | None:
    view, text = scene.view, scene.text
    if view.seat is None or view.gave is None:
        return None
    gave = words.card_name(view.gave, text)
    if view.got is None:
        partner = words.player(scene, view.rules.partner_of(view.seat))
        return text("exchange-giving", card=gave, name=partner)
    return text("exchange-done", gave=gave, got=words.card_name(view.got, text))


def _while_waiting(scene: Scene[View]) -> str:
    view, text = scene.view, scene.text
    if view.discarded:
        assert view.seat is not None
        colour = view.referee.plays_for(view.position, view.seat) or 0
        is_out = any(
            view.referee.board.is_on_track(view.position[pawn])
            for pawn in view.referee.board.pawns[colour]
        )
        entering = "queen" if view.rules.queen_enters else "king"
        why = text("discarded-stuck" if is_out else f"discarded-none-out-{entering}")
        return lines(sentences(why, text("discarded-next")), waiting_for(scene))
    return waiting_for(scene)


def _prompt(scene: Scene[View], step: Step) -> str:
    view, text = scene.view, scene.text
    assert view.seat is not None
    if step.question is Question.GIVE:
        partner = words.player(scene, view.rules.partner_of(view.seat))
        return text("ask-give", name=partner, own=_colour(view.seat, text))
    colour = view.referee.plays_for(step.position, view.seat)
    assert colour is not None
    helping = text("playing-for", name=words.player(scene, colour)) if colour != view.seat else None
    so_far = words.move_words(view, Rank.SEVEN, step.so_far, text)
    question = text(
        f"ask-{step.question}",
        own=_colour(colour, text),
        card=text("card-name", rank=step.rank.value) if step.rank else "",
        count=step.steps_left,
    )
    return sentences(helping, text("split-so-far", moves=so_far) if so_far else None, question)


def _colour(seat: int, text: Text) -> str:
    return f"{words.EMOJI[seat]} {text(f'seat-{seat}')}"


def _tap_id(scene: Scene[View], path: str) -> str:
    return press_id("card", scene.id, scene.decision, path)


def _card_buttons(scene: Scene[View], can_play: tuple[bool, ...]) -> list[Button]:
    return [
        Button(
            words.card_name(card, scene.text),
            _tap_id(scene, str(at)),
            ButtonStyle.primary if is_playable else ButtonStyle.secondary,
            disabled=not is_playable,
        )
        for at, (card, is_playable) in enumerate(zip(scene.view.hand, can_play, strict=True))
    ]


def _move_buttons(scene: Scene[View], step: Step, path: str) -> list[Block]:
    buttons = [
        _choice_button(scene, step, choice, _tap_id(scene, taps.onward(path, key)))
        for key, choice in step.choices.items()
    ]
    is_wordy = any(choice.subject is None for choice in step.choices.values())
    per_row = 1 if is_wordy and len(buttons) <= ONE_PER_ROW_UP_TO else BUTTONS_PER_ROW
    back = Button(scene.text("button-back"), _tap_id(scene, taps.back(path)))
    return [*rows(buttons, per_row), *rows([back])]


def _choice_button(scene: Scene[View], step: Step, choice: Choice, tap_id: str) -> Button:
    view, text, style = scene.view, scene.text, ButtonStyle.primary
    if isinstance(choice.subject, Rank):
        return Button(words.rank_name(choice.subject, text), tap_id, style)
    if isinstance(choice.subject, int):
        return Button(label(choice.subject), tap_id, style, words.EMOJI[colour_of(choice.subject)])
    assert step.rank is not None
    if step.rank is Rank.JACK:
        own, other = choice.legs
        to_gate = view.referee.board.to_gate
        gain = to_gate(own.pawn, own.origin) - to_gate(own.pawn, own.target)
        steps = signed(gain)
        said = text("offer-swap", pawn=label(own.pawn), other=label(other.pawn), steps=steps)
        return Button(said, tap_id, style, words.EMOJI[colour_of(other.pawn)])
    said = words.move_words(view, step.rank, choice.legs, text, is_offer=True)
    if any(words.hits_own_side(view, leg) for leg in choice.legs):
        return Button(said, tap_id, ButtonStyle.secondary, "⚠️")
    return Button(said, tap_id, style)
