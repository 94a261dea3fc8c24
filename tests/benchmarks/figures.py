"""A measurement beside its baseline and its target."""

import time
from dataclasses import dataclass
from inspect import isawaitable
from math import ceil


@dataclass(frozen=True)
class Figure:
    what: str
    measured: str
    baseline: str = ""
    target: str = ""
    met: bool = True


def ms(seconds):
    return f"{seconds * 1000:.2f} ms" if seconds < 0.01 else f"{seconds * 1000:,.1f} ms"


def against(what, seconds, baseline, baseline_name, most):
    """A time that may be at most `most` times its baseline."""
    ratio = seconds / baseline
    measured, beside = f"{ms(seconds)} ({ratio:.2f}×)", f"{ms(baseline)}, {baseline_name}"
    return Figure(what, measured, beside, f"≤ {most}×", ratio <= most)


def percentile(values, rank):
    return sorted(values)[ceil(len(values) * rank / 100) - 1]


async def timed(work, *arguments):
    """(seconds, result)"""
    started = time.perf_counter()
    result = work(*arguments)
    if isawaitable(result):
        result = await result
    return time.perf_counter() - started, result
