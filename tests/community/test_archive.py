from tests.community.club import CHANNEL, GUILD
from tests.tables.room import ANN, BOB, CAS, SOLO, refused


async def test_one_may_replay_ones_own_matches_and_the_public_ones_of_the_channel(club):
    duel = await club.duel(ANN, BOB, winners=[ANN])
    private = await club.solve(await club.daily(ANN), ANN)
    running = await club.match(SOLO, ANN)
    for asker, allowed in [
        ((GUILD, CHANNEL + 1, ANN.id), [private.id, duel.id]),
        ((GUILD, CHANNEL, CAS.id), [duel.id]),
        ((GUILD, CHANNEL + 1, CAS.id), []),
        ((GUILD + 1, CHANNEL, ANN.id), []),
    ]:
        assert [table.id for table in await club.community.archive.recent(*asker)] == allowed
        for match_id in {duel.id, private.id, running.id} - {*allowed}:
            with refused("no-replay"):
                await club.community.archive.open(match_id, *asker)
