"""Build a tournament's message for as long as it has not started."""

from discord import ButtonStyle

from bot.community.tournaments import planning, sign_up
from bot.i18n import Text
from bot.store.play.match import Person
from bot.store.privacy.personal import is_erased
from bot.store.tournaments.tournament import Member, Repeat, Tournament
from cogs.tournament.naming import Names, as_many_as_fit
from cogs.ui.pages.page import (
    Block,
    Button,
    Divider,
    Page,
    UserMenu,
    button_id,
    countdown,
    date_and_time,
    lines,
    rows,
    sentences,
    small,
)

ROOM_FOR_NAMES = 2500


def sign_up_page(
    tournament: Tournament, heading: str, length: str, names: Names, text: Text
) -> Page:
    def button(label: str, verb: str, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return Button(label, button_id(verb, tournament.id), style)

    is_in_pairs = sign_up.team_size(tournament) > 1
    about = lines(length, text("tournament-in-pairs") if is_in_pairs else None)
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
    blocks: list[Block] = [
        heading,
        *([_date(tournament, text)] if tournament.planned_for else []),
        about,
        Divider(),
        _signed_up(tournament, names, text),
        Divider(),
        _what_comes_next(tournament, names, text),
        *rows(for_players),
        *partner_menu(tournament, text),
        *rows(for_organiser),
    ]
    return Page(blocks)


def partner_menu(tournament: Tournament, text: Text) -> list[UserMenu]:
    menu = UserMenu(text("tournament-pick-partner"), button_id("partner-ask", tournament.id))
    return [menu] if sign_up.team_size(tournament) > 1 else []


def newcomers(tournament: Tournament, names: Names, room: int, text: Text) -> str:
    """List those who have yet to be drawn, with partners together."""
    groups = sorted(sign_up.groups(tournament), key=len, reverse=True)
    waiting = sign_up.waiting(tournament)
    listed = [names.group(each) + "⏳" * (each[0] in waiting) for each in groups]
    return lines(
        ", ".join(as_many_as_fit(listed, room, text)),
        small(text("tournament-waiting-mark")) if waiting else None,
    )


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
    return lines(
        text("tournament-signed-up", count=len(tournament.members)),
        newcomers(tournament, names, ROOM_FOR_NAMES, text),
    )


def _date(tournament: Tournament, text: Text) -> str:
    return lines(
        f"🗓️ **{date_and_time(tournament.due_at)}**",
        small(text("start-was-put-off")) if tournament.is_put_off else None,
        small(text("weekly-last")) if tournament.repeat is Repeat.STOPPED else None,
    )


def _what_comes_next(tournament: Tournament, names: Names, text: Text) -> str:
    when, organiser_id = countdown(tournament.due_at), tournament.organiser.id
    missing = sign_up.fewest_people(tournament) - len(tournament.members)
    if tournament.planned_for:
        return sentences(
            text("planned-needs-more", count=missing, when=when)
            if missing > 0
            else text("planned-ready", when=when),
            text("planned-reminder") if planning.reminder_due(tournament) else None,
        )
    is_gone = is_erased(organiser_id)
    organiser = text("tournament-any-moderator") if is_gone else names.person(organiser_id)
    if sign_up.can_start(tournament):
        return text("tournament-ready", organiser=organiser, when=when)
    return text("tournament-needs-more", count=missing, organiser=organiser, when=when)
