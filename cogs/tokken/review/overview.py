"""Build a review's first page: the chart, cards against play, and everyone's accuracy."""

from collections import defaultdict
from collections.abc import Iterator

from discord import ButtonStyle

from bot.engine.tokken.events import Played
from bot.engine.tokken.review import WORTHLESS, Decision, TurningPoint, accuracy_of
from bot.i18n import Text
from bot.render import tokken as pictures
from cogs.tokken import words
from cogs.tokken.review.personal import PersonalReview, percent
from cogs.ui.pages.escaping import escaped
from cogs.ui.pages.page import (
    Block,
    Button,
    Divider,
    Page,
    Picture,
    button_id,
    dotted,
    lines,
    rows,
    sentences,
    signed,
    small,
)


def overview(personal: PersonalReview) -> Page:
    text = personal.text
    number = text("table-number", number=str(personal.context.id))
    return Page(
        [
            "### " + dotted(text("analysis-title"), number),
            _chart(personal),
            _turning_points(personal),
            Divider(),
            _cards_against_play(personal),
            _entry_cards(personal),
            Divider(),
            _accuracies(personal),
            *_own_mistakes(personal),
        ]
    )


def _chart(personal: PersonalReview) -> Picture:
    text, review = personal.text, personal.review
    curve, side = review.curve(personal.team), _side(personal)
    turns = review.turning_points(personal.team)
    marked = tuple((turn.first, turn.last) for turn in turns)
    hands = (review.moments[0].hand, *(moment.hand for moment in review.moments))
    first, last = percent(curve[0]), percent(curve[-1])
    title = text("analysis-chart-title", whose=personal.whose, side=side)
    alt = sentences(
        text(
            "analysis-chart-alt",
            title=title,
            first=first,
            last=last,
            lowest=percent(min(curve)),
            highest=percent(max(curve)),
        ),
        *(f"{number}. {_swing(personal, turn)}." for number, turn in enumerate(turns, 1)),
    )
    figure = f"{text('percent', number=first)} → {text('percent', number=last)}"
    arguments = (title, figure, tuple(curve), hands, marked, text)
    return Picture("chance", alt, pictures.chance_chart, arguments)


def _turning_points(personal: PersonalReview) -> str:
    text, review = personal.text, personal.review
    told = [
        lines(f"**{number} · {_swing(personal, turn)}**", _what_happened(personal, turn))
        for number, turn in enumerate(review.turning_points(personal.team), 1)
    ]
    view = personal.context.view
    is_played_out = view.winning_team is not None or view.last_hand is not None
    last = percent(review.curve(personal.team)[-1])
    return lines(
        *told or [text("analysis-no-turns")],
        None if is_played_out else text("analysis-stopped", side=_side(personal), chance=last),
    )


def _swing(personal: PersonalReview, turn: TurningPoint) -> str:
    before, after = percent(turn.before), percent(turn.after)
    hand = personal.review.key_moments(personal.team, turn)[0].hand
    return personal.text("analysis-turn", hand=hand, before=before, after=after)


def _what_happened(personal: PersonalReview, turn: TurningPoint) -> str:
    """Tell a turning point's moves, and who had to sit out the hand."""
    text, moves, sat_out = personal.text, [], {}
    for moment in personal.review.key_moments(personal.team, turn):
        for event in moment.events:
            if isinstance(event, Played):
                moves.append(_move(personal, event, moment.entry))
            else:
                sat_out[event.seat] = words.named(personal.names_at(moment.entry), event.seat)
    stuck = text("analysis-sat-out", names=text.listing(sat_out.values()), count=len(sat_out))
    return small(lines(*moves, stuck if sat_out else None))


def _move(personal: PersonalReview, move: Played, entry: int) -> str:
    text = personal.text
    return text(
        "event-played",
        name=f"{words.EMOJI[move.seat]} **{escaped(personal.maker(move.seat, entry))}**",
        card=words.played_name(move.card, move.rank, text),
        move=words.move_words(personal.context.view, move.legs, text),
    )


def _cards_against_play(personal: PersonalReview) -> str:
    """Tell what moved the team's chance, in whole figures that add up to the chart's."""
    text, review = personal.text, personal.review
    curve, causes = review.curve(personal.team), review.causes(personal.team)
    first, last = percent(curve[0]), percent(curve[-1])
    own, rivals = round(100 * causes.own_mistakes), round(100 * causes.rivals_mistakes)
    changes = {"own": own, "rivals": rivals, "cards": last - first - own - rivals}
    sides = {"whose": personal.whose, "side": _side(personal)}
    teams = review.rules.variant.team_count
    return lines(
        f"**{text('analysis-causes-title')}**",
        text("analysis-causes", first=first, last=last, **sides),
        *(
            "- "
            + text.labelled(
                text(f"analysis-cause-{cause}", rivals=teams - 1, **sides),
                f"**{text('percent', number=signed(change) if change else '0')}**",
            )
            for cause, change in changes.items()
        ),
    )


def _entry_cards(personal: PersonalReview) -> str:
    text, variant = personal.text, personal.review.rules.variant
    counts = [*map(personal.review.entry_cards, range(variant.seats))]
    cards = ", ".join(text("card-name", rank=rank.value) for rank in variant.entering_cards)
    # Every seat is dealt equally many cards.
    expected = text.decimal(counts[0].expected, 1)
    return lines(
        text("analysis-entry-cards", cards=cards, expected=expected),
        dotted(*(f"{words.EMOJI[seat]}\u00a0**{each.dealt}**" for seat, each in enumerate(counts))),
    )


def _accuracies(personal: PersonalReview) -> str:
    text, seats = personal.text, range(len(personal.context.names))
    return lines(
        f"**{text('analysis-accuracy-title')}**",
        *(f"{words.EMOJI[seat]} {dotted(*_figures(personal, seat))}" for seat in seats),
        small(text("analysis-accuracy-means", points=round(100 * WORTHLESS))),
    )


def _figures(personal: PersonalReview, seat: int) -> Iterator[str]:
    """Yield the accuracy of each person or computer that made decisions in a seat."""
    text = personal.text
    made: dict[str, list[Decision]] = defaultdict(list)
    for decision in personal.review.decisions:
        if decision.seat == seat:
            made[personal.maker(seat, decision.entry)].append(decision)
    for name, decisions in (made or {personal.context.names[seat]: []}).items():
        accuracy = accuracy_of(decisions)
        if accuracy is None:
            yield text.labelled(escaped(name), text("analysis-no-choices"))
        else:
            figure = text("percent", number=percent(accuracy / 100))
            yield text.labelled(escaped(name), f"**{figure}**")


def _own_mistakes(personal: PersonalReview) -> list[Block]:
    text, own = personal.text, personal.own_decisions
    if not own:
        return []
    if not personal.mistakes:
        said = "analysis-no-reasons" if any(each.cost for each in own) else "analysis-no-mistakes"
        return [Divider(), text(said, count=len(own))]
    buttons = [
        Button(
            _label(each, text),
            button_id("mistake", personal.context.id, each.entry),
            ButtonStyle.primary,
        )
        for each in personal.mistakes
    ]
    return [Divider(), text("analysis-mistakes", count=len(buttons)), *rows(buttons, per_row=1)]


def _label(mistake: Decision, text: Text) -> str:
    """Name a mistake by its turn in its hand, where passing a card is turn 0."""
    view, best, chosen = mistake.view, percent(mistake.best.chance), percent(mistake.chosen.chance)
    turn = view.variant.dealing.hand_size(view.deals) - len(view.hand) + (not view.choosing)
    return text("analysis-open-mistake", hand=view.deals, turn=turn, best=best, chosen=chosen)


def _side(personal: PersonalReview) -> str:
    """Name the team whose chance is followed, as the object of a sentence."""
    text, members = personal.text, personal.context.view.variant.members(personal.team)
    colours = text.listing(text(f"seat-{seat}") for seat in members)
    return text("analysis-side", whose=personal.whose, colours=colours)
