import argparse
import asyncio
import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import costs, crowds, largest, latency, rules_alone

BENCHMARKS = {
    "turn": latency.turn,
    "order": latency.order,
    "rules": rules_alone.rules,
    "tables": crowds.open_tables,
    "deadlines": crowds.deadlines,
    "growth": latency.growth,
    "largest": largest.largest,
    "awkward": largest.awkward,
    "costs": costs.costs,
}


async def measure(names, place):
    """Prints a Markdown table, a row at a time. Returns the figures that missed their targets."""
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}\n")
    print("| What | Measured | Baseline | Target |\n|---|---|---|---|")
    missed = []
    for name in names:
        with TemporaryDirectory(prefix="umpire-benchmark-", dir=place) as folder:
            async for figure in BENCHMARKS[name](Path(folder).resolve()):
                target = figure.target + ("" if figure.met else " **missed**")
                cells = (figure.what, figure.measured, figure.baseline, target)
                print(f"| {' | '.join(cells)} |", flush=True)
                missed += [figure] * (not figure.met)
    return missed


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.benchmarks",
        description="Measure each figure beside its baseline. Use an idle machine.",
    )
    parser.add_argument("--check", action="store_true", help="exit with 1 if a target is missed")
    parser.add_argument("--only", nargs="+", choices=BENCHMARKS, default=list(BENCHMARKS))
    parser.add_argument("--dir", help="a folder on the disk to measure; default: the temporary one")
    options = parser.parse_args()
    missed = asyncio.run(measure(options.only, options.dir))
    sys.exit(options.check and bool(missed))


if __name__ == "__main__":
    main()
