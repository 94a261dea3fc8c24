"""Whom an effect reaches, and what its controller may choose."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import overload

from rules.attack.model.effects import ACTIONS, NAMED, Effect, names_players
from rules.attack.model.state import Character, Firing, Item, Step, Table, Verb
from rules.game import COLOURS, Seat

CARD_VERBS = ("lay", "enter", "equip", "event")
_COUNTERED = {
    "counter card": (*CARD_VERBS, "invoke"),
    "counter battle": ("attack",),
    "counter pot": ("pot",),
    "counter anything": (*CARD_VERBS, "invoke", "attack", "pot"),
}


@dataclass(frozen=True, slots=True)
class Spread(Sequence[Step]):
    """One card's steps, by target and then by place. There can be too many to list."""

    verb: Verb
    card: str = ""
    targets: Sequence[str] = ("",)
    places: Sequence[int] = (0,)
    sides: Sequence[str] = ()
    """For a location, the side of each place that it can be laid on."""

    def __len__(self) -> int:
        return len(self.targets) * len(self.places)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> list[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | list[Step]:
        if isinstance(index, slice):
            return [self[each] for each in range(len(self))[index]]
        target, place = divmod(range(len(self))[index], len(self.places))
        side = self.sides[place] if self.sides else ""
        return Step(self.verb, self.card, self.targets[target], self.places[place], side)

    def like(self, step: Step) -> "Spread":
        """Those with the step's target and place, where it has them."""
        kept = [at for at, place in enumerate(self.places) if step.place in (0, place)]
        return replace(
            self,
            targets=[target for target in self.targets if step.target in ("", target)],
            places=[self.places[at] for at in kept],
            sides=[self.sides[at] for at in kept if self.sides],
        )


def subject_of(table: Table, firing: Firing) -> Character | None:
    """What the card calls "it": its own character, or else the one that it chose."""
    return table.find(firing.subject or (firing.aim.target if firing.aim else ""))


def here_of(table: Table, firing: Firing) -> int:
    subject = subject_of(table, firing)
    return subject.place if subject else firing.here


def characters_reached(table: Table, effect: Effect, firing: Firing) -> list[Character]:
    """For a random target, or a chosen one not yet chosen, all that it could be."""
    target = effect.target
    pool: Sequence[Character | None]
    if target == "it":
        pool = [subject_of(table, firing)]
    elif target == "foe" or target.startswith(NAMED):
        pool = [table.find(firing.foe if target == "foe" else target[1:])]
    else:
        how, whom, *where = target.split()
        near = table.characters
        if where:
            here = here_of(table, firing)
            near = tuple(each for each in near if each.place == here)
        if how == "chosen" and firing.aim:
            near = tuple(each for each in near if each.name == firing.aim.target)
        pool = _those(table, near, whom, firing)
    return [each for each in pool if each and _can_take(table, each, effect.action)]


def _those(table: Table, among: Sequence[Character], whom: str, firing: Firing) -> list[Character]:
    if among and whom in ("friend", "enemy"):
        team = table.player(firing.seat).team
        return [each for each in among if (each.controller in team) == (whom == "friend")]
    left_out = subject_of(table, firing) if whom == "other" else None
    return [each for each in among if each is not left_out]


def _can_take(table: Table, character: Character, action: str) -> bool:
    if action == "revive":
        return character.dead and not table.player(character.controller).out
    return not character.dead or action == "junk" or ACTIONS[action].on == "player"


def seats_reached(table: Table, effect: Effect, firing: Firing) -> list[Seat]:
    """The players an effect reaches. One aimed at a character reaches its controller."""
    target = effect.target
    if not names_players(target):
        pool = [each.controller for each in characters_reached(table, effect, firing)]
    elif target == "you" or target.startswith(NAMED):
        pool = [firing.seat if target == "you" else target[1:]]
    else:
        pool = list(table.seats)
        if target.endswith("opponent"):
            pool = [seat for seat in pool if not table.allied(firing.seat, seat)]
        if target.startswith("chosen") and firing.aim:
            pool = [seat for seat in pool if seat == firing.aim.target]
    return [seat for seat in table.seats if seat in pool]


def counterable(table: Table, effect: Effect, named: str = "") -> list[Item]:
    """What a counter could stop, from the top down."""
    return [
        item
        for item in reversed(table.stack)
        if item.step.verb in _COUNTERED[effect.action] and named in ("", item.step.card)
    ]


def countered_by(table: Table, effect: Effect, firing: Firing) -> Item | None:
    chooses = chooser(table.cards[firing.card].on(firing.trigger)) if firing.card else None
    named = firing.aim.target if firing.aim and chooses == effect else ""
    return next(iter(counterable(table, effect, named)), None)


def chooser(effects: Sequence[Effect]) -> Effect | None:
    """The effect that decides what the card can be aimed at."""
    chosen = (effect for effect in effects if effect.target.startswith("chosen"))
    counters = (effect for effect in effects if effect.action in _COUNTERED)
    return next(chosen, None) or next(counters, None)


def aims(table: Table, firing: Firing) -> Spread:
    """The targets and the places to choose from: "" and 0 where there is no such choice."""
    effects = table.cards[firing.card].on(firing.trigger)
    effect = chooser(effects)
    if effect is None:
        targets = [""]
    elif effect.action in _COUNTERED:
        targets = list(dict.fromkeys(item.step.card for item in counterable(table, effect)))
    elif names_players(effect.target):
        targets = seats_reached(table, effect, firing)
    else:
        targets = [each.name for each in characters_reached(table, effect, firing)]
    moves = any(effect.to == "chosen" for effect in effects)
    return Spread("choose", "", targets, list(table.places) if moves else [0])


def firing_of(seat: Seat, step: Step) -> Firing:
    """What a card will set off when it resolves."""
    if step.verb == "event":
        return Firing(step.card, "played", seat, aim=Step("choose", "", step.target, step.place))
    subject = step.card if step.verb == "enter" else step.target
    return Firing(step.card, "played", seat, subject, here=step.place)


def event_aims(table: Table, seat: Seat, card: str) -> Spread:
    """Each way in which an event could be played."""
    return replace(aims(table, Firing(card, "played", seat)), verb="event", card=card)


def target_name(target: str) -> str:
    return target.title() if target in COLOURS else target
