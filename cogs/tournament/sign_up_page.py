"""Build a tournament's message for as long as it has not started."""

from discord import ButtonStyle

from bot.community.tournaments import sign_up
from bot.i18n import Text
from bot.store.play.match import Person
from bot.store.privacy.personal import is_erased
from bot.store.tournaments.tournament import Member, Tournament
from cogs.tournament import terms
from cogs.tournament.naming import Names, as_many_as_fit
from cogs.ui.pages.page import (
    Block,
    Button,
    Divider,
    Page,
    UserMenu,
    button_id,
    countdown,
    lines,
    rows,
    sentences,
    small,
)

ROOM_FOR_NAMES = 2800


def sign_up_page(tournament: Tournament, heading: str, names: Names, text: Text) -> Page:
    def button(label: str, verb: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, button_id(verb, tournament.id), style)

    is_in_pairs = sign_up.team_size(tournament) > 1
    about = sentences(
        terms.length_words(tournament, text), text("tournament-in-pairs") if is_in_pairs else None
    )
    for_players = [
        button(text("button-join"), "tournament-join", ButtonStyle.success),
        button(text("button-leave"), "tournament-step-out"),
        button(text("button-rules"), "tournament-terms"),
    ]
    for_organiser = [
        button(text("button-start"), "tournament-start", ButtonStyle.primary),
        button(text("button-wait-longer"), "tournament-wait"),
        button(text("button-cancel"), "tournament-ask-cancel", ButtonStyle.danger),
    ]
    if not sign_up.may_wait_longer(tournament):
        del for_organiser[1]
    menu = UserMenu(text("tournament-pick-partner"), button_id("partner-ask", tournament.id))
    blocks: list[Block] = [
        heading,
        about,
        Divider(),
        _signed_up(tournament, names, text),
        Divider(),
        _what_comes_next(tournament, names, text),
        *rows(for_players),
        *([menu] if is_in_pairs else []),
        *rows(for_organiser),
    ]
    return Page(blocks)


def partner_request(tournament: Tournament, asker: Member, asked: Person, text: Text) -> Page:
    """Return the plain message that notifies someone who is wanted as a partner."""
    names = Names(tournament, text)
    said = text(
        "partner-request",
        mention=f"<@{asked.id}>",
        name=names.person(asker.user_id),
        tournament=names.title,
    )
    key = tournament.id, asker.number
    buttons = [
        Button(text("button-accept"), button_id("partner-accept", *key), ButtonStyle.success),
        Button(text("button-decline"), button_id("partner-decline", *key)),
    ]
    return Page([said, *rows(buttons)], mentions=(asked.id,), is_plain=True)


def partner_choice(tournament: Tournament, askers: list[Member], text: Text) -> Page:
    """Ask someone who taps Join whether they mean to accept one of those who want them."""
    names, shown = Names(tournament, text), askers[:4]
    buttons = [
        Button(
            text("partner-play-with", name=names.unmarked_person(each.user_id)),
            button_id("partner-accept", tournament.id, each.number),
            ButtonStyle.success,
        )
        for each in shown
    ]
    if tournament.member(askers[0].asked_id or 0) is None:
        buttons.append(Button(text("button-join-alone"), button_id("join-alone", tournament.id)))
    listed = text.listing(names.person(each.user_id) for each in shown)
    return Page([text("partner-choice", names=listed, count=len(shown)), *rows(buttons, 1)])


def _signed_up(tournament: Tournament, names: Names, text: Text) -> str:
    if not tournament.members:
        return text("tournament-nobody-yet")
    groups = sorted(sign_up.groups(tournament), key=len, reverse=True)
    waiting = sign_up.waiting(tournament)
    listed = [names.group(each) + "⏳" * (each[0] in waiting) for each in groups]
    return lines(
        text("tournament-signed-up", count=len(tournament.members)),
        ", ".join(as_many_as_fit(listed, ROOM_FOR_NAMES, text)),
        small(text("tournament-waiting-mark")) if waiting else None,
    )


def _what_comes_next(tournament: Tournament, names: Names, text: Text) -> str:
    organiser, when = names.person(tournament.organiser.id), countdown(tournament.due_at)
    if is_erased(tournament.organiser.id):
        organiser = text("tournament-any-moderator")
    if sign_up.can_start(tournament):
        return text("tournament-ready", organiser=organiser, when=when)
    missing = sign_up.fewest_people(tournament) - len(tournament.members)
    return text("tournament-needs-more", count=missing, organiser=organiser, when=when)
