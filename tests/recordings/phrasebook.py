"""Finds a recorded position for each spelling in a script, where it reads as the script says."""

import re
from contextlib import suppress
from random import Random

from rules.game import Refusal
from rules.play import random_order


def orders(game, spellings, places):
    seated = [
        ({**where, "seat": seat}, game.view(state, seat), step.get("orders", {}).get(seat))
        for where, state, step in places
        for seat in (*game.prompt(state).must, *game.prompt(state).may)
    ]
    found = list(_readings(game.check, spellings, seated, "at_once"))
    return found + list(_from_menus(game, seated))


def edits(game, spellings, places):
    public = [(where, game.view(state, None), step.get("edit")) for where, state, step in places]
    return list(_readings(game.check_edit, spellings, public, "secret"))


def _readings(check, spellings, views, flag):
    """A key is the canonical text, or a regular expression for it."""
    for canonical, templates in spellings.items():
        for template in templates:
            found = next(_fitting(check, canonical, template, views), None)
            if found is None:
                print(f"  never read as {canonical!r}: {template!r}")
                continue
            where, typed, reading = found
            yield {**where, "typed": typed, "text": reading.text, flag: getattr(reading, flag)}


def _fitting(check, canonical, template, views):
    """A template with groups in it, such as `\\1`, respells the start of what was played there."""
    for where, view, played in views:
        typed, meant = template, canonical
        if "\\" in template:
            if not (match := re.match(f"(?:{canonical})(?=;|$)", played or "")):
                continue
            typed, meant = match.expand(template), re.escape(match[0])
        with suppress(Refusal):
            reading = check(view, typed)
            if reading.text == meant or re.fullmatch(meant, reading.text):
                yield where, typed, reading


def _from_menus(game, seated):
    """No record holds an order as it was left ahead of time, so take some from the menus."""
    rng = Random(game.id)
    waiting = [(where, view) for where, view, played in seated if not played]
    for where, view in rng.sample(waiting, min(len(waiting), 60)):
        if not game.choices(view, "").choices:
            continue
        with suppress(Refusal):
            reading = game.check(view, random_order(game, view, rng))
            if game.check(view, reading.text) == reading:
                text = reading.text
                yield {**where, "typed": text, "text": text, "at_once": reading.at_once}


def alterations(game, sequences):
    """Settings are stored without their defaults, so keep both that form and the whole."""
    for typed in [[], *([each] if isinstance(each, str) else each for each in sequences)]:
        rules = game.settings_type()
        for text in typed:
            rules = game.alter(rules, text)
        stored = rules.model_dump(mode="json", exclude_defaults=True)
        yield {"typed": typed, "stored": stored, "whole": rules.model_dump(mode="json")}
