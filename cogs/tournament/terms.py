"""Say on what terms a tournament is played: in a line under its name, and in full."""

from bot.clock import DAY, MINUTE
from bot.community.tournaments import sign_up
from bot.i18n import Text
from bot.store.tournaments.tournament import Tournament
from cogs.services import Services
from cogs.tournament.naming import Names
from cogs.ui.pages import lengths, words
from cogs.ui.pages.page import Divider, Page, dotted, lines, sentences, small


def heading(services: Services, tournament: Tournament, names: Names, text: Text) -> str:
    terms = tournament.terms
    rules = services.app.tables.games[terms.game].read_rules(terms.options)
    details = dotted(
        words.game_name(terms.game, terms.options, text) if terms.name else None,
        text(f"pace-{terms.pace}"),
        text("tournament-number", number=str(tournament.id)),
    )
    # On a line of its own, so that a duel's rounds are not taken for the tournament's.
    match = text(
        "tournament-each-match", rules=services.presenters[terms.game].summary(rules, text)
    )
    return lines(f"## 🏆 {names.title}", small(lines(details, match)))


def length_words(tournament: Tournament, text: Text) -> str:
    """Say how many rounds those who have signed up would play, and how long one may take."""
    terms, count = tournament.terms, sign_up.rounds_for_field(tournament)
    if terms.pace.is_live:
        return text("tournament-live", count=count, minutes=terms.round_seconds // MINUTE)
    return text("tournament-relaxed", count=count, days=terms.round_seconds // DAY)


def terms_page(services: Services, tournament: Tournament, text: Text) -> Page:
    terms = tournament.terms
    rules = services.app.tables.games[terms.game].read_rules(terms.options)
    presenter = services.presenters[terms.game]
    return Page(
        [
            "### " + text("tournament-terms", name=Names(tournament, text).title),
            sentences(
                length_words(tournament, text),
                text("tournament-terms-pairing", minutes=terms.pace.times.round_break // MINUTE),
            ),
            Divider(),
            *scoring_words(tournament, text),
            Divider(),
            text("tournament-terms-absence"),
            Divider(),
            presenter.explanation(rules, text),
            lengths.explained(presenter, rules, terms.pace, text) or "",
        ]
    )


def scoring_words(tournament: Tournament, text: Text) -> list[str]:
    if tournament.has_first_rules:
        return [text("tournament-terms-earlier")]
    points = text(f"tournament-scoring-{tournament.terms.game}")
    return [
        sentences(points, text("tournament-terms-stalling")),
        sentences(text("tournament-terms-ties"), text("tournament-terms-titles")),
    ]
