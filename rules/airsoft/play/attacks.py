"""Declaring an attack, asking its targets for cards, and rolling it (B7, B9, B10, B12)."""

from dataclasses import replace

from rules.airsoft.model import gunfire
from rules.airsoft.model.events import Attacked, Declared, Fizzled, Volley
from rules.airsoft.model.state import Step, Window
from rules.airsoft.play.effects import spend
from rules.airsoft.play.referee import Referee
from rules.game import Seat


def declare(referee: Referee, attack: Step) -> None:
    """Uses up the attack, then rolls it or opens a response window."""
    seat = referee.turn.seat
    fire = gunfire.fire_of(referee.state.catalogue, referee.secrets(seat).kit.weapon, attack)
    referee.set_turn(used=True)
    referee.reveal(seat, fire.name)
    if attack.name:
        spend(referee, seat, attack.name)
    at = gunfire.aim_point(referee.field, attack)
    if fire.style == "grenade":
        # It lands where it was thrown, wherever its target dives to.
        attack = replace(attack, target=None, cells=(at,))
    legal = not gunfire.hindrance(referee.field, seat, fire, attack)
    targets = tuple(gunfire.targets(referee.field, seat, fire, attack) if legal else ())
    asked = tuple(e.target for e in targets if e.target != seat and may_answer(referee, e.target))
    if not asked:
        roll(referee, Window(attack, (), fire.name))
        return
    referee.set_turn(window=Window(attack, asked, fire.name))
    referee.new_decision()
    origin = referee.field[seat].cell
    referee.announce(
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


def may_answer(referee: Referee, seat: Seat) -> bool:
    """It depends on the number of cards, which is public, and never on what they are."""
    return referee.field[seat].cards > 0 and not referee.secrets(seat).autopass


def hindrance(referee: Referee, window: Window) -> str | None:
    seat = referee.turn.seat
    if referee.turn_over:
        return f"{seat.title()}'s turn has ended"
    fire = gunfire.fire_of(referee.state.catalogue, window.weapon, window.attack)
    return gunfire.hindrance(referee.field, seat, fire, window.attack)


def roll(referee: Referee, window: Window) -> None:
    seat, attack = referee.turn.seat, window.attack
    if reason := hindrance(referee, window):
        referee.announce(Fizzled(actor=seat, name=window.weapon, reason=reason))
        return
    fire = gunfire.fire_of(referee.state.catalogue, window.weapon, attack)
    volleys = tuple(
        Volley(each, tuple(referee.dice.roll(10) for _ in range(each.bbs)))
        for each in gunfire.targets(referee.field, seat, fire, attack)
    )
    referee.announce(
        Attacked(
            actor=seat,
            name=fire.name,
            style=fire.style,
            origin=referee.field[seat].cell,
            at=gunfire.aim_point(referee.field, attack),
            volleys=volleys,
        )
    )
    for volley in volleys:
        boosts = referee.field[volley.odds.target].boosts
        if boosts.shield:
            shield = max(boosts.shield - volley.hits * fire.damage, 0)
            referee.set_figure(volley.odds.target, boosts=replace(boosts, shield=shield))
    referee.hurt(seat, fire.name, {volley.odds.target: volley.lost for volley in volleys})
