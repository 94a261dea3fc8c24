"""SIGKILL `umpire run` at every boundary of a change, and at random moments.

    python -m tests.benchmarks.kills [KILLS]

Each game is played twice against a loopback Discord, once in peace and once under kills. The run
fails if an acknowledged order is not on disk, or if the two differ in any step, roll or post.
"""

import asyncio
import itertools
import sys
from collections import Counter
from random import Random

from tests.trust import ordeal
from tests.trust.child import POINTS
from tests.trust.loopback import NONCE_SECONDS
from tests.trust.ordeal import AT_RANDOM, Kill

TURNS = 6
# Any more, and the bot could take them for a crash loop and wait.
KILLS_PER_GAME = 18


def plan(rng):
    points = [*POINTS, *[AT_RANDOM] * 4]
    for point in (rng.sample(points, len(points)) * 2)[:KILLS_PER_GAME]:
        after = rng.uniform(0.05, 1.5) if point == AT_RANDOM else rng.randrange(3)
        # Half the time Discord still knows the nonce, and half the time it has forgotten.
        yield Kill(point, after, down_for=rng.choice([0, 3 * NONCE_SECONDS]))


async def main(wanted):
    kills, totals = Counter(), Counter()
    for game in itertools.count(1):
        seed = f"kills-{game}"
        calm, killed = await asyncio.gather(
            ordeal.play(seed, TURNS), ordeal.play(seed, TURNS, plan(Random(seed)))
        )
        assert killed.steps == calm.steps, f"{seed}: the steps differ"
        assert killed.posts == calm.posts, f"{seed}: the posts differ\n{killed.posts}\n{calm.posts}"
        kills += killed.kills
        totals.update(
            games=1,
            turns=sum(step["kind"] == "turn" for step in killed.steps),
            orders=killed.orders,
            posts=sum(map(len, killed.posts.values())),
        )
        print(f"\r{kills.total()} of {wanted} kills", end="", file=sys.stderr)
        if kills.total() >= wanted:
            break
    print(file=sys.stderr)
    for point in (*POINTS, AT_RANDOM):
        print(f"{kills[point]:4}  {point}")
    over = ", ".join(f"{count} {name}" for name, count in totals.items())
    print(f"{kills.total():4}  kills over {over}: nothing lost, nothing twice")


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if sys.argv[1:] else 200))
