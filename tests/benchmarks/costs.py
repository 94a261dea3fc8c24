"""Discord requests and stored bytes for each turn of each game, counted on simcord."""

from collections import Counter
from random import Random

from bot.host.model.settings import usual_level
from bot.host.play import decisions
from rules import codec
from rules.play import computer_order
from rules.registry import GAMES
from tests.benchmarks.figures import Figure
from tests.sim import GRACE, simulate

ROUNDS = 3


async def _round(game, path, seed):
    """People order by slash command, one at a time, and before any reminder."""
    rng, totals = Random(seed), Counter()
    async with simulate(path, seed) as sim:
        await sim.open(game.usual_players, game=game.id)
        before = len(sim.env.http_requests)
        while (sitting := await sim.look()).table.decision:
            turns = sitting.decision.prompt.turn
            if not (owing := decisions.owing(sitting)):
                await sim.wait(GRACE + 1)
                continue
            order = computer_order(game, usual_level(game), sitting.view(owing[0]), rng)
            await sim.do(sim.players[owing[0]], "order", text=order)
        for request in sim.env.http_requests[before:]:
            exempt = request.path.startswith(("/interactions", "/webhooks"))
            kind = {"PATCH": "edits", "GET": "checks"}.get(request.method, "posts")
            totals["answers" if exempt else kind] += 1
        ((stored,),) = await sim.host.store.database.read(
            "SELECT sum(length(entry) + coalesce(length(snapshot), 0)) FROM steps"
        )
        totals.update(turns=turns, stored=stored)
        for step in sitting.steps(1):
            totals["plain"] += len(step.model_dump_json(exclude_defaults=True))
            if step.kind in ("setup", "turn"):
                totals["plain"] += len(codec.dump_state(game, sitting.snapshot(step.step)))
    return totals


async def costs(folder):
    for game in GAMES.values():
        totals = Counter()
        for number in range(ROUNDS):
            totals += await _round(game, folder / f"{game.id}-{number}.db", f"seed-{number}")
        each = Counter({name: total / totals["turns"] for name, total in totals.items()})
        name = f"{game.title}, {game.usual_players} players"
        yield Figure(
            f"{name}: requests a turn ({totals['turns']} turns)",
            f"{each['posts'] + each['edits'] + each['checks']:.1f} "
            f"({each['posts']:.1f} posts, {each['edits']:.1f} edits, {each['checks']:.1f} checks)",
            f"beside {each['answers']:.1f} that answer commands",
        )
        yield Figure(
            f"{name}: bytes stored a turn",
            f"{each['stored']:,.0f}",
            f"{each['plain']:,.0f} as JSON",
        )
