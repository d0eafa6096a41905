"""Write the pages that teach one variant of Tokken. Each says only what is true of it."""

from bot.engine.tokken.board import Board
from bot.engine.tokken.cards import PLAIN_RANKS
from bot.engine.tokken.dealing import Dealing
from bot.engine.tokken.effects import Backward, Forward, Split, Swap
from bot.engine.tokken.rules import Rules
from bot.engine.tokken.variant import Variant
from bot.i18n import Text
from bot.render import tokken as pictures
from cogs.tokken import card_rules
from cogs.ui.pages.guide import OURS, Chapter, paragraphs
from cogs.ui.pages.page import Picture, lines, sentences

PRINTED = Rules().variant


def chapters_of_play(rules: Rules, text: Text) -> list[Chapter]:
    """Return the pages about play itself, in the order in which they are read."""
    variant = rules.variant
    return [
        _goal(rules, text),
        _hand(variant, text),
        _cards(rules, text),
        _captures(variant, text),
        *([_safe_pawns(variant, text)] if variant.safe_start else []),
        _four(rules, text),
        _home(rules, text),
        *([] if variant.is_alone else [_helping(variant, text)]),
    ]


def overview_picture(rules: Rules, text: Text) -> Picture:
    """Return the picture that points out Red's nest, start square, gate and home."""
    board = rules.variant.board
    alt = text("guide-tokken-goal-alt", seats=board.seats, gate=board.gate_number % board.track)
    return Picture("goal", alt, pictures.overview, (text, rules))


def _goal(rules: Rules, text: Text) -> Chapter:
    variant, board = rules.variant, rules.variant.board
    wins = text("guide-tokken-one-wins" if variant.is_alone else "guide-tokken-team-wins")
    pawns = variant.pawns_home_at_start
    body = lines(
        sentences(text("guide-tokken-route"), wins),
        text("guide-tokken-seats", seats=variant.seats, size=variant.team_size),
        text("guide-tokken-numbers"),
        text("guide-tokken-came-back-looks") if board.design.tells_fresh else None,
        sentences(OURS, _board_words(board, text)),
        text("guide-tokken-head-start", pawns=pawns) if pawns else None,
    )
    title = text("guide-tokken-goal-alone-title" if variant.is_alone else "guide-tokken-goal-title")
    return Chapter(title, body, overview_picture(rules, text))


def _hand(variant: Variant, text: Text) -> Chapter:
    dealing, in_teams = variant.dealing, not variant.is_alone
    is_printed = (dealing.deck, dealing.hand_sizes) == (PRINTED.deck, PRINTED.dealing.hand_sizes)
    steps = [text("guide-tokken-step-turns"), text("guide-tokken-step-discard")]
    if variant.has_exchange:
        steps.insert(0, text("guide-tokken-step-pass"))
    play = lines(
        sentences(None if is_printed else OURS, _deal_words(dealing, text)),
        *(f"{number}. {step}" for number, step in enumerate(steps, 1)),
    )
    hands, passes_on = dealing.hands_a_shuffle, variant.has_exchange and variant.team_size > 2
    notes = lines(
        text("guide-tokken-no-telling") if in_teams else None,
        text("guide-tokken-no-exchange") if in_teams and not variant.has_exchange else None,
        text(f"guide-tokken-discards-{'open' if variant.open_discards else 'hidden'}"),
        text(f"guide-tokken-shuffle-{'after' if hands else 'when-short'}", hands=hands),
        text("guide-tokken-shuffle-how"),
        text(f"guide-tokken-dealer-each-{'hand' if variant.lead_rotates else 'shuffle'}"),
        text("guide-tokken-pass-in-threes") if passes_on else None,
    )
    return Chapter(text("guide-tokken-hand-title"), paragraphs(play, notes))


def _cards(rules: Rules, text: Text) -> Chapter:
    alt = card_rules.card_table_alt(rules.variant, text)
    return Chapter(
        text("guide-tokken-cards-title"),
        lines(*card_rules.card_notes(rules.variant, text)),
        Picture("cards", alt, pictures.card_table, (text, rules)),
    )


def _captures(variant: Variant, text: Text) -> Chapter:
    sweeping, most = card_rules.any_card(variant.sweeps, text), _most_pawns(variant)
    landing = text("guide-tokken-landing", size=variant.team_size)
    body = lines(
        sentences(landing, None if sweeping else text("guide-tokken-passing")),
        text("guide-tokken-sweeping", cards=sweeping) if sweeping else None,
        text("guide-tokken-safe-excepted") if variant.safe_start else None,
        text("guide-tokken-not-onto-own"),
        text("guide-tokken-seven"),
        text("guide-tokken-seven-limit", most=most) if most else None,
        text("guide-tokken-seven-parts"),
    )
    return Chapter(text("guide-tokken-captures-title"), body)


def _safe_pawns(variant: Variant, text: Text) -> Chapter:
    only_fresh = variant.board.design.tells_fresh
    pushing = card_rules.any_card(variant.pushes, text)
    frees_own = any(swap.frees_own for _, swap in variant.ranks_with(Swap))
    who = text("guide-tokken-safe-while-fresh" if only_fresh else "guide-tokken-safe-on-start")
    body = lines(
        sentences(OURS, who),
        sentences(OURS, text("guide-tokken-safe-blocks")),
        text("guide-tokken-safe-freed" if frees_own else "guide-tokken-safe-from-jack"),
        text("guide-tokken-safe-from-pushing", card=pushing) if pushing else None,
        text("guide-tokken-safe-looks"),
    )
    return Chapter(text("guide-tokken-safe-title"), body)


def _four(rules: Rules, text: Text) -> Chapter:
    variant = rules.variant
    ((rank, backward),) = variant.ranks_with(Backward)
    goes_forward = any(isinstance(effect, Forward) for effect in variant.effects[rank])
    before = variant.board.design.gate_before_start
    left = backward.steps - before
    body = lines(
        text("guide-tokken-four-both-ways" if goes_forward else "guide-tokken-four-backward"),
        text("guide-tokken-four-short-cut", left=left),
        text("guide-tokken-four-not-at-home"),
        text("guide-tokken-missed-gate", before=before),
    )
    alt = text("guide-tokken-four-alt", left=left)
    picture = Picture("four", alt, pictures.four_from_start, (text, rules))
    return Chapter(text("guide-tokken-four-title"), body, picture)


def _home(rules: Rules, text: Text) -> Chapter:
    variant = rules.variant
    pushing = card_rules.any_card(variant.pushes, text)
    body = lines(
        text("guide-tokken-no-jumping"),
        text("guide-tokken-fill-home" if variant.fill_home else "guide-tokken-stop-anywhere"),
        text("guide-tokken-laps" if variant.laps else "guide-tokken-no-laps"),
        text("guide-tokken-fresh-stays-out") if variant.board.gate_is_start else None,
        text("guide-tokken-pushed-past", card=pushing) if pushing else None,
    )
    alt = text("guide-tokken-home-filled-alt" if variant.fill_home else "guide-tokken-home-alt")
    picture = Picture("home", alt, pictures.home_queue, (text, rules))
    return Chapter(text("guide-tokken-home-title"), body, picture)


def _helping(variant: Variant, text: Text) -> Chapter:
    most = _most_pawns(variant)
    counts = text("guide-tokken-helping-counts", most=most) if most else None
    body = lines(
        text("guide-tokken-helping"),
        text("guide-tokken-helping-in-threes") if variant.team_size > 2 else None,
        sentences(text("guide-tokken-helping-with-seven"), counts),
    )
    return Chapter(text("guide-tokken-helping-title"), body)


def _board_words(board: Board, text: Text) -> str:
    return sentences(
        text("guide-tokken-track", track=board.track, each=board.spacing),
        text("guide-tokken-gate", before=board.design.gate_before_start),
    )


def _deal_words(dealing: Dealing, text: Text) -> str:
    count, jokers, sizes = len(dealing.deck), dealing.jokers, dealing.hand_sizes
    copies = (count - jokers) // len(PLAIN_RANKS)
    return sentences(
        text("guide-tokken-deck", count=count, copies=copies, jokers=jokers),
        text("guide-tokken-hand-sizes", sizes=text.listing(map(str, sizes)), first=sizes[0]),
    )


def _most_pawns(variant: Variant) -> int | None:
    """Return how many pawns may share a 7, or `None` for any number."""
    ((_, split),) = variant.ranks_with(Split)
    return split.most_pawns
