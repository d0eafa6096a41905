"""People who play from what their messages show, and from nothing else."""

from bot.devtools.simulated_players.moves import card_tap, fitting_code

MOST_TAPS = 5000
DANGER = 4


async def tap_code(person, message, code):
    for digit in code:
        await person.tap(message, digit)
    return await person.tap(message, message.fresh().offers("submit")[0])


def fitting_guess(message):
    """From the alt text, which has to be enough to play from."""
    return fitting_code(message)


async def break_code(person, message):
    """Returns how many rows it took."""
    rows = 0
    while (message := message.fresh()).offers("peg"):
        rows += 1
        await tap_code(person, message, fitting_guess(message))
    return rows


async def start_table(host, command, *others, **options):
    """Returns the table."""
    table = (await host.command(command, **options)).message
    for person in others:
        await person.tap(table, table.offers("join")[0])
    return (await host.tap(table, table.offers("start")[0])).message


def with_turn(people, verb):
    """Each person whose newest DM offers that verb, with that DM."""
    panels = {person: dm for person in people for dm in person.dms if not dm.is_private}
    return [(person, panel) for person, panel in panels.items() if panel.offers(verb)]


async def play_card(person, panel, rng):
    """Passes or plays a card, with random taps."""
    assert panel.offers("card"), panel
    turn = panel.match_id, panel.decision
    while (panel.match_id, panel.decision) == turn:
        panel = (await person.tap(panel, card_tap(panel, rng))).message


async def play_tokken(people, rng, turns=MOST_TAPS):
    """Until the match is over, or for that many turns."""
    for _ in range(turns):
        if not (movers := with_turn(people, "card")):
            return
        await play_card(*movers[0], rng)


async def play_with_substitute(people, substitute, rng):
    """Until the match is over. The substitute plays from the panel that opened in the channel."""
    panel = substitute.sees()[-1]
    await play_tokken(people, rng)
    while panel.fresh().offers("card"):
        await play_card(substitute, panel.fresh(), rng)
        await play_tokken(people, rng)


async def play_duel(people, table, codes=("1123", "4556")):
    """Makers tap their code in the DM, and breakers their guesses on the table."""
    codes = list(codes)
    while (table := table.fresh()).offers("ask-leave"):
        if table.offers("peg"):
            (breaker,) = [each for each in people if each.name in table.named_to_move]
            await tap_code(breaker, table, fitting_guess(table))
        else:
            ((maker, panel),) = with_turn(people, "peg")
            await tap_code(maker, panel, codes.pop(0))


async def confirm(person, question):
    """Gives the red answer to a private question."""
    assert question.result.ephemeral
    (answer,) = [each for each in question.message.buttons if each["style"] == DANGER]
    return await person.tap(question.message, answer)


async def leave(person):
    return await confirm(person, await person.command("table leave"))


async def end_table(moderator):
    return await confirm(moderator, await moderator.command("table end"))


async def react(person, message, reaction="Well played!"):
    asked = await person.tap(message, message.fresh().offers("ask-react")[0])
    return await person.tap(asked.message, reaction)
