"""Declaring an attack, asking its targets for cards, and rolling it (B7, B9, B10, B12)."""

from dataclasses import replace

from rules.airsoft import odds
from rules.airsoft.effects import spend
from rules.airsoft.events import Attacked, Declared, Fizzled, Volley
from rules.airsoft.referee import Referee
from rules.airsoft.state import Step, Window
from rules.game import Seat


def declare(ref: Referee, attack: Step) -> None:
    """Uses up the attack, then rolls it or opens a response window."""
    seat = ref.turn.seat
    fire = odds.fire_of(ref.state.catalogue, ref.secrets(seat).kit.weapon, attack)
    ref.update_turn(used=True)
    ref.reveal(seat, fire.name)
    if attack.name:
        spend(ref, seat, attack.name)
    at = odds.aim_point(ref.field, attack)
    if fire.style == "grenade":
        # It lands where it was thrown, wherever its target dives to.
        attack = replace(attack, target=None, cells=(at,))
    legal = not odds.hindrance(ref.field, seat, fire, attack)
    targets = tuple(odds.targets(ref.field, seat, fire, attack) if legal else ())
    asked = tuple(e.target for e in targets if e.target != seat and may_answer(ref, e.target))
    if not asked:
        roll(ref, Window(attack, (), fire.name))
        return
    ref.update_turn(window=Window(attack, asked, fire.name))
    ref.new_decision()
    origin = ref.field[seat].cell
    ref.tell(
        Declared(
            actor=seat,
            name=fire.name,
            style=fire.style,
            origin=origin,
            at=at,
            odds=targets,
            asked=asked,
        )
    )


def may_answer(ref: Referee, seat: Seat) -> bool:
    """It depends on the number of cards, which is public, and never on what they are."""
    return ref.field[seat].cards > 0 and not ref.secrets(seat).autopass


def hindrance(ref: Referee, window: Window) -> str | None:
    seat = ref.turn.seat
    if ref.turn_over:
        return f"{seat.title()}'s turn has ended"
    fire = odds.fire_of(ref.state.catalogue, window.weapon, window.attack)
    return odds.hindrance(ref.field, seat, fire, window.attack)


def roll(ref: Referee, window: Window) -> None:
    seat, attack = ref.turn.seat, window.attack
    if reason := hindrance(ref, window):
        ref.tell(Fizzled(actor=seat, name=window.weapon, reason=reason))
        return
    fire = odds.fire_of(ref.state.catalogue, window.weapon, attack)
    volleys = tuple(
        Volley(each, tuple(ref.dice.roll(10) for _ in range(each.bbs)))
        for each in odds.targets(ref.field, seat, fire, attack)
    )
    ref.tell(
        Attacked(
            actor=seat,
            name=fire.name,
            style=fire.style,
            origin=ref.field[seat].cell,
            at=odds.aim_point(ref.field, attack),
            volleys=volleys,
        )
    )
    for volley in volleys:
        boosts = ref.field[volley.odds.target].boosts
        if boosts.shield:
            shield = max(boosts.shield - volley.hits * fire.damage, 0)
            ref.update_figure(volley.odds.target, boosts=replace(boosts, shield=shield))
    ref.hurt(seat, fire.name, {volley.odds.target: volley.lost for volley in volleys})
