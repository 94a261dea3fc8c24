"""Overrides of who sits where, and who is a GM."""

from bot.host.gm.ruling import Plan, Request
from bot.host.model.posts import mention
from bot.host.model.settings import parse_level
from bot.host.model.table import Chair
from bot.host.people import members, silence
from bot.host.play import seats
from rules.game import Refusal, Seat


def held_seat(request: Request) -> tuple[Seat, Chair]:
    seat = seats.parse_colour(request.sitting, request.override.seat or "")
    if seat not in request.sitting.table.chairs:
        raise Refusal(f"Nobody plays {seat.title()} at this table.")
    return seat, request.sitting.table.chairs[seat]


def appoint(request: Request) -> Plan:
    gms, user = request.sitting.table.gms, request.override.user or 0
    dismiss = request.override.text == "dismiss"
    if dismiss != (user in gms):
        raise Refusal(f"{mention(user)} is {'not' if dismiss else 'already'} a GM of this table.")
    verb = "dismiss" if dismiss else "appoint"

    def make() -> None:
        (gms.remove if dismiss else gms.append)(user)
        request.announce(f"{verb}ed {mention(user)} as a GM", anonymous=f"{verb}ed a GM")

    return Plan(f"{verb} {mention(user)} as a GM", make, needs_agreement=True)


def kick(request: Request) -> Plan:
    seat, chair = held_seat(request)
    if chair.vacant:
        raise Refusal(f"{seat.title()}'s seat is already open.")

    def make() -> None:
        request.announce(f"removed {seat.title()}'s player")
        members.vacate(request.sitting, seat, willingly=False)

    return Plan(f"remove {seat.title()}'s player", make, needs_agreement=True, basis=chair.user)


def replace(request: Request) -> Plan:
    sitting, user, level = request.sitting, request.override.user, request.override.text
    seat = seats.parse_colour(sitting, request.override.seat or "")
    old = sitting.table.chairs.get(seat)
    if (user is None) == (not level):
        raise Refusal("Name either a `player` or a `computer` to take the seat.")
    if sitting.table.phase == "playing":
        held_seat(request)
    elif (old is None or old.vacant) and not seats.on_offer(sitting):
        raise Refusal("The table is full. Name a colour that someone has, to replace them.")
    if user:
        silence.check_newcomer(sitting, user, approved=True)
        chair, name, role = Chair(user=user), mention(user), "a new player"
    else:
        chair = Chair(computer=parse_level(sitting.game, level))
        name = role = f"the {chair.computer} computer player"

    def make() -> None:
        gave = f"gave {seat.title()}'s seat to"
        request.announce(f"{gave} {name}", anonymous=f"{gave} {role}")
        silence.hand_over(sitting, seat, chair)
        if user:
            welcome = f"you now play {seat.title()}. `/status` shows where things stand."
            sitting.tell(user, f"{sitting.game.primer}\n\nHello: {welcome}", if_closed=welcome)

    wish = f"give {seat.title()}'s seat to {name}"
    return Plan(wish, make, needs_agreement=True, basis=old and old.user)


def keep(request: Request) -> Plan:
    seat, chair = held_seat(request)
    if chair.absence not in ("noticed", "offered"):
        raise Refusal(f"{seat.title()}'s seat is not about to go to a substitute.")

    def make() -> None:
        chair.absence, chair.offer_at = "kept", None
        request.announce(f"kept {seat.title()}'s seat for its player")

    return Plan(f"keep {seat.title()}'s seat", make)
