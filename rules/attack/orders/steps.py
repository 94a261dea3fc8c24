"""Reading one part of an order as a step. Whether the step is allowed is for `legality`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from rules.attack.explain.phrases import AUTO, place_name, spell
from rules.attack.model import board
from rules.attack.model.effects import names_players
from rules.attack.model.names import shown, word_set
from rules.attack.model.state import Step, Verb
from rules.attack.model.targets import chooser
from rules.attack.orders.naming import (
    Role,
    cards_role,
    characters_role,
    fits,
    identify,
    places_role,
    plain,
    seats_role,
)
from rules.attack.play.forecast import Forecast
from rules.attack.play.legality import VERB_OF_TYPE, legal_spreads, obstacle
from rules.game import Refusal
from rules.grid import DIRECTION_NAMES
from rules.words import closest, direction, listed, literal, quote

_VERB_WORDS = {
    "play": "play cast equip summon deploy put give counter use",
    "lay": "lay build",
    "place": "place",
    "loot": "loot",
    "move": "move go goes walk run",
    "attack": "attack battle fight hit",
    "pot": "pot smoke drink",
    "take": "take pick pickup grab collect",
    "invoke": "invoke activate",
    "choose": "choose choosing",
    "end": "end done finish pass skip",
}
_VERBS = {
    form: verb
    for verb, words in _VERB_WORDS.items()
    for word in words.split()
    for form in (word, f"{word}s")
}
_SIDES = {"above": "n", "below": "s", "under": "s"}
_AUTO_WORDS = word_set("auto automatically anywhere random randomly")
_LEFT_TO_THE_BOT: dict[str, Verb] = {"lay": "lay", "loot": "loot", "place": "place", "end": "end"}
_NOBODY = "You have no living character on the board. Play one from your hand first."
_IDLE_WORDS = {
    "end": word_set("turn this go im all"),
    "pot": word_set("use uses some 1 pot tea take"),
    "take": word_set("up all everything loot equipment gear"),
    "loot": word_set("lay put loot"),
}


def verb_of(words: Sequence[str]) -> tuple[str, list[str]]:
    """The part's verb, or "" if it has none, and its other words."""
    at = next((at for at, word in enumerate(words) if word in _VERBS), None)
    if at is None:
        return "", list(words)
    verb = _VERBS[words[at]]
    if "pot" in words and words[at] in ("use", "uses", "take"):
        verb = "pot"
    elif "loot" in words and verb in ("lay", "place", "play"):
        verb = "loot"
    return verb, [*words[:at], *words[at + 1 :]]


def no_verb(words: Sequence[str]) -> Refusal:
    near = next(filter(None, (closest(word, _VERBS) for word in words[:3])), None)
    hint = f" Did you mean `{near}`?" if near else ""
    return Refusal(
        f"{shown(words)} does not say what to do.{hint} Each part needs a word such as `play`,"
        " `move`, `attack`, `use pot`, `pick up` or `end`."
    )


def read_step(forecast: Forecast, verb: str, written: Sequence[str]) -> Step:
    words = [word for word in written if word not in _IDLE_WORDS.get(verb, ())]
    core = [word for word in plain(words) if word not in _IDLE_WORDS.get(verb, ())]
    if len(core) == 1 and core[0] in _AUTO_WORDS and verb in _LEFT_TO_THE_BOT:
        return Step(_LEFT_TO_THE_BOT[verb], target=AUTO)
    table = forecast.table
    match verb:
        case "play" | "lay" | "place" if table.stage == "lay" and table.settings.face_down:
            return _lay(forecast, "", core)
        case "play" | "place" if table.stage == "place":
            return _place(forecast, core)
        case "play" | "lay" | "place":
            return _play(forecast, *held_card(forecast, words))
        case "move":
            return _move(forecast, core)
        case "attack":
            return _attack(forecast, core, names_attacker=written[:1] == ["with"])
        case "pot" | "take":
            (name,) = identify(
                core,
                *([role] for role in _actors(forecast)),
                [None],
                example="`use pot` or `pick up`",
            )
            return _completed(forecast, Step("pot" if verb == "pot" else "take", name))
        case "invoke":
            worn = [name for each in table.characters for name in (each.name, *each.gear)]
            (name,) = identify(
                core, [cards_role("a card in play", worn)], example="`invoke` and a card"
            )
            return Step("invoke", name)
        case "choose":
            return _choose(forecast, core)
        case "loot":
            return Step(
                "loot", place=int(identify(core, [places_role(table)], example="`loot 1`")[0])
            )
    if core:
        raise Refusal(f"{shown(written)} cannot go with `end`. Put a semicolon between the parts.")
    return Step("end")


def held_card(forecast: Forecast, written: Sequence[str]) -> tuple[str, list[str]]:
    """The card from the hand that the words start with, and the words after it."""
    hand = cards_role("a card in your hand", forecast.view.hand)
    orders = [plain(written)]
    if "with" in written:
        at = written.index("with")
        orders.insert(0, plain([*written[at:], *written[:at]]))
    for words in orders:
        for cut in range(min(len(words), 8), 0, -1):
            if hand.matches(words[:cut]):
                return identify(words[:cut], [hand], example="")[0], words[cut:]
    return identify(orders[0][:1], [hand], example="`/status` to see your hand")[0], []


def _play(forecast: Forecast, name: str, words: Sequence[str]) -> Step:
    table, card = forecast.table, forecast.table.cards[name]
    verb, places = VERB_OF_TYPE[card.type], places_role(forecast.table)
    if verb == "lay":
        return _lay(forecast, name, words)
    if table.stage != "play":
        raise Refusal(f"{literal(name)} is not a location. Other cards wait for the first turn.")
    targets: Sequence[Role | None] = [None]
    if verb == "equip":
        targets = _actors(forecast)
    elif verb == "event" and (effect := chooser(card.effects)):
        stack = cards_role("on the stack", (item.step.card for item in table.stack))
        targets = [seats_role(table)] if names_players(effect.target) else _everyone(forecast)
        targets = targets if effect.target else [stack]
    moves = verb == "enter" or (verb == "event" and any(e.to == "chosen" for e in card.effects))
    where = places if moves else None
    patterns = [(who, place) for place in (where, None) for who in (*targets, None)]
    example = next(_options(forecast, Step(verb, name)), Step(verb, name, "", int(moves)))
    target, place = identify(words, *patterns, example=quote(spell(example)))
    step = Step(verb, name, target, int(place or 0))
    return (
        step
        if (target or targets == [None]) and (place or not moves)
        else _completed(forecast, step)
    )


def _lay(forecast: Forecast, name: str, words: Sequence[str]) -> Step:
    table = forecast.table
    words = [word for word in words if word not in ("face", "facedown")] if not name else words
    words = (
        words[1:]
        if not name and len(words) > 1 and words[0] == "down" and _side(words[1])
        else words
    )
    first = Step("lay", name, "", *board.free_spots(table)[0])
    if (not words and not table.tiles) or (len(words) == 1 and words[0] in _AUTO_WORDS):
        return first
    side = _side(words[0]) if words and table.tiles else None
    if side is None:
        needs = "a side of one already laid" if table.tiles else "no position, being the first"
        raise Refusal(f"That location needs {needs}. Try {quote(spell(first))}.")
    patterns: list[list[Role | None]] = [[places_role(table)]]
    if len(table.tiles) == 1:
        patterns.append([None])
    (place,) = identify(words[1:], *patterns, example=quote(spell(first)))
    return Step("lay", name, "", int(place or 1), side)


def _side(word: str) -> str | None:
    side = _SIDES.get(word) or direction([word])
    if side and side not in board.SIDES:
        raise Refusal("Locations meet only at their edges: north, east, south or west.")
    return side


def _actors(forecast: Forecast) -> list[Role]:
    """The player's own characters first, so that a short name need only be unique among those."""
    table, noun = forecast.table, "a character on the board"
    return [
        characters_role(noun, group)
        for group in (table.controlled(forecast.seat), table.characters)
    ]


def _everyone(forecast: Forecast) -> list[Role]:
    return _actors(forecast)[1:]


def _place(forecast: Forecast, words: Sequence[str]) -> Step:
    places = places_role(forecast.table)
    patterns = [(who, places) for who in (*_actors(forecast), None)]
    name, place = identify(words, *patterns, example="`place at 1`")
    step = Step("place", name, "", int(place))
    return step if name else _completed(forecast, step)


def _move(forecast: Forecast, words: Sequence[str]) -> Step:
    table, example = forecast.table, "`move` with a character and a location, or a direction"
    places = places_role(table)
    patterns = [(who, places) for who in (*_actors(forecast), None)]
    walk = len(words)
    while walk and _side(words[walk - 1]):
        walk -= 1
    if walk == len(words):
        name, place = identify(words, *patterns, example=example)
        return Step("move", name or _only_mover(forecast), "", int(place))
    if any(fits(words, [role for role in pattern if role]) for pattern in patterns):
        raise Refusal(
            f"{shown(words)} could be a direction or a location. Give the location's number."
        )
    (name,) = identify(
        words[:walk], *([role] for role in _actors(forecast)), [None], example=example
    )
    name = name or _only_mover(forecast)
    at = table.character(name).place
    for side in filter(None, map(_side, words[walk:])):
        reached = board.neighbour(table, at, side)
        if reached is None:
            raise Refusal(
                f"No location lies {DIRECTION_NAMES[side]} of {literal(place_name(table, at))}."
            )
        at = reached
    return Step("move", name, "", at)


def _only_mover(forecast: Forecast) -> str:
    mine = [each.name for each in forecast.table.controlled(forecast.seat)]
    if len(mine) != 1:
        raise Refusal(f"Say who moves: {listed(map(literal, mine), 'or')}." if mine else _NOBODY)
    return mine[0]


def _attack(forecast: Forecast, words: Sequence[str], *, names_attacker: bool) -> Step:
    table, seat = forecast.table, forecast.seat
    mine, anyone = _actors(forecast)
    others = [each for each in table.characters if not table.allied(seat, each.controller)]
    foes = characters_role(anyone.noun, [each for each in others if not each.dead])
    found = identify(
        words,
        *([(None, mine, None)] if names_attacker else []),
        *((foes, mine, None), (None, mine, foes), (foes, None, None), (anyone, anyone, None)),
        *((anyone, None, None), (None, None, None)),
        example="`attack` with an enemy, then `with` and your character",
    )
    step = Step("attack", found[1], found[0] or found[2])
    return step if step.card and step.target else _completed(forecast, step)


def _choose(forecast: Forecast, words: Sequence[str]) -> Step:
    table = forecast.table
    stack = cards_role("on the stack", (item.step.card for item in table.stack))
    targets = [seats_role(table), *_everyone(forecast), stack]
    places = places_role(table)
    patterns = [*((who, place) for place in (None, places) for who in targets), (None, places)]
    target, place = identify(words, *patterns, example="`choose` and a name")
    return Step("choose", "", target, int(place or 0))


def _options(forecast: Forecast, step: Step) -> Iterator[Step]:
    for spread in legal_spreads(forecast, [step.verb], step.card):
        yield from spread.like(step)


def _completed(forecast: Forecast, step: Step) -> Step:
    """A step with what was left unsaid filled in, where only one thing could be meant."""
    table, mine = forecast.table, forecast.table.controlled(forecast.seat)
    if step.card and step.verb in ("pot", "take"):
        return step
    options = list(islice(_options(forecast, step), 3))
    effect = chooser(table.cards[step.card].effects) if step.verb == "event" else None
    if effect and not effect.target and len(options) > 1:
        # Nobody means to counter their own card.
        own = {item.step.card for item in table.stack if item.seat == forecast.seat}
        others = (each for each in _options(forecast, step) if each.target not in own)
        options = list(islice(others, 3)) or options
    if len(options) == 1 and not (step.verb == "place" and sum(not e.place for e in mine) > 1):
        return options[0]
    if options:
        examples = listed((quote(spell(option)) for option in options[:3]), "or")
        raise Refusal(f"That could mean more than one thing. Say all of it, as in {examples}.")
    if not step.card and len(mine) == 1 and (step.target or step.verb != "attack"):
        return replace(step, card=mine[0].name)
    if (
        step.card
        and (step.target or step.verb != "equip")
        and (blocked := obstacle(forecast, step))
    ):
        raise Refusal(blocked.reason)
    raise Refusal(
        "None of your characters can do that now. Name one to see why." if mine else _NOBODY
    )
