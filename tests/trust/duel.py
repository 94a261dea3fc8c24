"""A two-player Arena table on the loopback server."""

from tests.sim import OPEN_MAP
from tests.trust.payloads import CHANNEL, GM, GREEN, RED
from tests.trust.waiting import until

PLAYERS = {"red": RED, "green": GREEN}


async def command(server, user, name, channel=CHANNEL, **options):
    key = await server.slash(user, name, channel, **options)
    return await until(lambda: server.answers.get(key))


async def open_duel(server, channel=CHANNEL, grace=0):
    """Leaves both players owing a loadout."""
    for user, name, options in [
        (GM, "new", {"players": 2}),
        (GM, "gm alter", {"change": OPEN_MAP}),
        (GM, "gm settings", {"grace": f"{grace} seconds"}),
        *((user, "join", {"colour": colour}) for colour, user in PLAYERS.items()),
    ]:
        answer = await command(server, user, name, channel, **options)
        assert not answer.startswith("🚫"), answer
