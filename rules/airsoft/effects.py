"""Walking into wires and onto the chest, and what cards and gear do (B3, B11 to B13)."""

from collections import Counter
from dataclasses import replace
from itertools import takewhile
from typing import Literal

from rules.airsoft import labels, odds
from rules.airsoft.board import Route
from rules.airsoft.content import Effect
from rules.airsoft.events import Applied, Fizzled, Gained, Ran, Spied, Wire
from rules.airsoft.referee import Referee
from rules.airsoft.state import State, Step, without
from rules.game import Seat
from rules.grid import Cell


def walk(ref: Referee, seat: Seat, route: Route) -> None:
    """Follows a route as far as the first player or opponent's wire."""
    start, taken = ref.field[seat].cell, ref.field.taken(seat)
    route = tuple(takewhile(lambda cell: cell not in taken, route))
    wired = {cell for other in taken.values() for cell in ref.secrets(other).wires}
    trip = next((at for at, cell in enumerate(route) if cell in wired), None)
    if trip is not None:
        route = route[: trip + 1]
    if not route:
        return
    ref.update_figure(seat, cell=route[-1])
    ref.tell(Ran(actor=seat, start=start, route=route))
    if ref.turn.seat == seat:
        # The cell that ends a turn is never walked "during" it, so no wire can go there.
        ends = trip is not None or route[-1] == ref.field.terrain.chest
        ref.update_turn(walked=(*(ref.turn.walked or (start,)), *(route[:-1] if ends else route)))
    if trip is not None:
        _trip(ref, seat, route[-1])
    elif route[-1] == ref.field.terrain.chest:
        _land(ref, seat)


def _trip(ref: Referee, seat: Seat, cell: Cell) -> None:
    ref.tell(Wire(actor=seat, what="tripped", cell=cell))
    for figure in ref.field.living:
        wires = ref.secrets(figure.seat).wires
        if cell in wires:
            ref.update_secrets(figure.seat, wires=tuple(wire for wire in wires if wire != cell))
            ref.tell(Wire(actor=seat, audience=(figure.seat,), what="sprung", cell=cell))
    ref.update_figure(seat, misses=ref.field[seat].misses + 1)
    ref.end_turn_of(seat)


def set_wire(ref: Referee, seat: Seat, cell: Cell) -> None:
    """Called as the order ends: the wire went down in passing, if its owner got that far."""
    if ref.field[seat].out:
        return
    walked = cell in ref.turn.walked and (ref.stopped or not ref.turn.paused)
    if walked:
        items = ref.state.catalogue.item_named
        spend(ref, seat, next(n for n in ref.secrets(seat).items if items[n].kind == "tripwire"))
        ref.update_secrets(seat, wires=(*ref.secrets(seat).wires, cell))
    ref.tell(Wire(actor=seat, audience=(seat,), what="set" if walked else "not_set", cell=cell))


def spend(ref: Referee, seat: Seat, item: str) -> None:
    if not ref.state.catalogue.item_named[item].reusable:
        ref.update_secrets(seat, items=without(ref.secrets(seat).items, item))


def deck(state: State) -> list[str]:
    cards = Counter({card.name: card.copies for card in state.catalogue.cards})
    cards.subtract(state.discards)
    for secrets in state.secrets.values():
        cards.subtract(secrets.hand)
    return list(cards.elements())


def _land(ref: Referee, seat: Seat) -> None:
    ref.end_turn_of(seat)
    if not ref.field.chest_full:
        ref.note("chest_empty", seat)
        return
    ref.update(field=replace(ref.field, chest_full=False))
    if not deck(ref.state) and ref.state.discards:
        ref.update(discards=())
        ref.note("reshuffled", seat)
    if not (cards := deck(ref.state)):
        ref.note("deck_empty", seat)
        return
    card = ref.state.catalogue.card_named[ref.dice.pick(cards)]
    ref.note("drew", seat)
    if not (card.harmful and card.damage):
        ref.tell(
            Gained(actor=seat, audience=(seat,), card=card.name, effect=labels.effect_label(card))
        )
    if card.harmful:
        ref.discard(card.name)
        _apply(ref, seat, card, Step("play", card.name), "chest")
    else:
        add_card(ref, seat, card.name)


def add_card(ref: Referee, seat: Seat, card: str) -> None:
    """A new card cancels a pass in advance, which was chosen for the old hand."""
    secrets = ref.secrets(seat)
    ref.update_secrets(seat, hand=tuple(sorted((*secrets.hand, card))), autopass=False)
    if secrets.autopass:
        ref.note("autopass_off", seat, private=True)


def play_card(ref: Referee, seat: Seat, step: Step) -> bool:
    """Returns whether it was played. One that an earlier card made impossible stays in the hand."""
    card, hand = ref.state.catalogue.card_named[step.name], ref.secrets(seat).hand
    if ref.state.outcome or step.name not in hand:
        return False
    if reason := _hindrance(ref, seat, card, step):
        ref.tell(Fizzled(actor=seat, audience=(seat,), name=card.name, reason=reason))
        return False
    ref.update_secrets(seat, hand=without(hand, card.name))
    ref.discard(card.name)
    _apply(ref, seat, card, step, "card")
    return True


def use_gear(ref: Referee, seat: Seat, step: Step) -> None:
    item = ref.state.catalogue.item_named[step.name]
    ref.update_turn(used=True)
    ref.reveal(seat, item.name)
    spend(ref, seat, item.name)
    if reason := _hindrance(ref, seat, item, step):
        ref.tell(Fizzled(actor=seat, name=item.name, reason=reason))
    else:
        _apply(ref, seat, item, step, "item")


def starts_here(ref: Referee, seat: Seat, route: Route) -> bool:
    here = ref.field[seat].cell
    return abs(route[0].x - here.x) + abs(route[0].y - here.y) == 1


def _hindrance(ref: Referee, seat: Seat, effect: Effect, step: Step) -> str | None:
    if step.route and not starts_here(ref, seat, step.route):
        return f"{seat.title()} has been moved"
    if step.target and (effect.range or ref.field[step.target].out):
        return odds.out_of_reach(ref.field, seat, step, effect.range)
    return None


def _apply(
    ref: Referee, seat: Seat, effect: Effect, step: Step, source: Literal["card", "item", "chest"]
) -> None:
    subject = step.target or seat
    ref.tell(
        Applied(
            actor=seat,
            source=source,
            name=effect.name if effect.damage or source != "chest" else "",
            subject=subject,
            effect=labels.consequences(effect),
            damage=effect.damage,
        )
    )
    ref.update(field=ref.field.affected(subject, effect))
    theirs = ref.secrets(subject)
    if effect.spy:
        others = (known for known in ref.secrets(seat).scouted if known[0] != subject)
        kit = replace(theirs.kit, items=theirs.items)
        ref.update_secrets(seat, scouted=(*others, (subject, kit)))
        ref.tell(Spied(actor=seat, audience=(seat,), seat=subject, kit=kit, hand=theirs.hand))
    if effect.steal and theirs.hand:
        _steal(ref, seat, subject)
    if effect.cut_wires:
        ref.update_secrets(subject, wires=())
        for cell in theirs.wires:
            ref.tell(Wire(actor=seat, audience=(subject,), what="cut", cell=cell))
    if effect.damage:
        ref.hurt(seat, effect.name, {subject: effect.damage})
    elif effect.respawn:
        ref.send_home(seat, subject)
    elif effect.move:
        walk(ref, seat, step.route)


def _steal(ref: Referee, seat: Seat, victim: Seat) -> None:
    hand = ref.secrets(victim).hand
    card = ref.state.catalogue.card_named[ref.dice.pick(hand)]
    ref.update_secrets(victim, hand=without(hand, card.name))
    label = labels.effect_label(card)
    ref.tell(
        Gained(actor=seat, audience=(seat, victim), card=card.name, effect=label, victim=victim)
    )
    add_card(ref, seat, card.name)
