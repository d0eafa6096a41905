"""Say on what terms a tournament is played: in a line under its name, and in full."""

from bot.clock import MINUTE
from bot.i18n import Text
from bot.store.tournaments.tournament import Repeat, Tournament
from cogs.services import Services
from cogs.tournament.length import length_words
from cogs.tournament.naming import Names
from cogs.ui.pages import lengths, words
from cogs.ui.pages.page import Divider, Page, dotted, lines, sentences, small


def heading(services: Services, tournament: Tournament, names: Names, text: Text) -> str:
    terms = tournament.terms
    rules = services.app.tables.games[terms.game].read_rules(terms.options)
    details = dotted(
        words.game_name(terms.game, terms.options, text) if terms.name else None,
        text(f"pace-{terms.pace}"),
        text("tournament-weekly") if tournament.repeat is Repeat.WEEKLY else None,
        text("tournament-number", number=str(tournament.id)),
    )
    # On a line of its own, so that a duel's rounds are not taken for the tournament's.
    match = text(
        "tournament-each-match", rules=services.presenters[terms.game].summary(rules, text)
    )
    return lines(f"## 🏆 {names.title}", small(lines(details, match)))


def length_of(services: Services, tournament: Tournament, text: Text) -> str:
    terms = tournament.terms
    rules = services.app.tables.games[terms.game].read_rules(terms.options)
    return length_words(tournament, services.presenters[terms.game], rules, text)


def terms_page(services: Services, tournament: Tournament, text: Text) -> Page:
    terms = tournament.terms
    rules = services.app.tables.games[terms.game].read_rules(terms.options)
    presenter = services.presenters[terms.game]
    return Page(
        [
            "### " + text("tournament-terms", name=Names(tournament, text).title),
            sentences(
                length_of(services, tournament, text),
                text("tournament-terms-pairing", minutes=terms.pace.times.round_break // MINUTE),
            ),
            Divider(),
            *scoring_words(tournament, text),
            Divider(),
            sentences(text("tournament-terms-late"), text("tournament-terms-absence")),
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
