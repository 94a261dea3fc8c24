"""The flow of a round: set-up, whose decision is open, and what ends a turn."""

from collections.abc import Mapping, Sequence
from random import Random

from rules.dice import Dice
from rules.game import Outcome, Prompt, Refusal, Resolution, Seat, Shortcut
from rules.snipr import events
from rules.snipr.actions import act, take_start
from rules.snipr.board import Board
from rules.snipr.checking import cornered, legal_order
from rules.snipr.events import AnyEvent
from rules.snipr.hints import hint
from rules.snipr.intent import ANSWERS
from rules.snipr.orders import Order
from rules.snipr.referee import Referee
from rules.snipr.settings import SEATS, Settings, sides
from rules.snipr.state import Player, State, View, view_of


def setup(
    seats: Sequence[Seat], settings: Settings, keepsakes: Mapping[Seat, str], dice: Dice
) -> Resolution[State, AnyEvent]:
    if not 2 <= len(seats) <= len(SEATS):
        raise Refusal(f"SNIPR takes 2 to {len(SEATS)} players.")
    teams = sides(settings, seats)
    team_of = {seat: number for number, team in enumerate(teams, 1) for seat in team}
    order = tuple(dice.shuffled(seats))
    state = State(
        board=Board(settings.width, settings.height, settings.zone_side),
        turn_limit=settings.turn_limit,
        players=tuple(Player(seat=seat, team=team_of[seat]) for seat in order),
    )
    return Resolution(state, [events.OrderRolled(seats=order, teams=teams * state.has_teams)])


def prompt(state: State) -> Prompt:
    stage, must = state.stage, state.deciding
    shortcuts: tuple[Shortcut, ...] = ()
    if stage == "decoy":
        shortcuts = (Shortcut("Spend my decoy", "spend decoy"), Shortcut("Keep it", "keep decoy"))
    elif stage == "start":
        shortcuts = (Shortcut("Any start", "start anywhere"),)
    return Prompt(
        key=f"{state.turn}.{state.slot}.{stage}",
        title=f"Turn {state.turn}" if state.turn else "Starts",
        turn=state.turn,
        must=must,
        may=tuple(player.seat for player in state.living if player.seat not in must),
        hint=hint(state, stage, state.active),
        silence_is_absence=stage != "decoy",
        takes_early_orders=stage in ("start", "action"),
        shortcuts=shortcuts,
    )


def fallback(view: View, rng: Random) -> str:
    """The round's secret dice make the bot's picks, so nobody can predict a hiding place."""
    if view.asked == "action" or cornered(view):
        return "pass"
    if view.asked == "decoy":
        return "spend decoy"
    return str(Order(ANSWERS[view.asked][0], anywhere=True))


def resolve(state: State, orders: Mapping[Seat, str], dice: Dice) -> Resolution[State, AnyEvent]:
    referee = Referee(state, dice)
    over = True
    for seat in state.deciding:
        referee.actor = seat
        over = act(referee, legal_order(view_of(state, seat), orders[seat]))
    if over:
        end_turn(referee)
    return referee.resolution()


def end_turn(referee: Referee) -> None:
    """Go on to the next player with a decision to make. The dead still have their grenades."""
    while referee.state.outcome is None:
        _explode(referee)
        if referee.state.outcome or not _next_slot(referee):
            return
        state = referee.state
        if not state.active.alive:
            continue
        if state.turn or len(state.open_starts()) > 1:
            return
        referee.actor = state.active.seat
        take_start(referee, Order("start", anywhere=True))


def _next_slot(referee: Referee) -> bool:
    state = referee.state
    laps, slot = divmod(state.slot + 1, len(state.players))
    turn = state.turn + laps
    if turn > state.turn_limit:
        referee.actor = None
        referee.announce(events.TimeRanOut(turns=state.turn_limit))
        survivors = tuple(player.seat for player in state.living)
        referee.change(outcome=Outcome(survivors, draw=True, turn_limit=True))
        return False
    referee.change(turn=turn, slot=slot, stage="action" if turn else "start", roll=0)
    return True


def _explode(referee: Referee) -> None:
    state = referee.state
    due = [g for g in state.grenades if g.owner == state.active.seat and g.due <= state.turn]
    if not due:
        return
    referee.actor = state.active.seat
    referee.change(grenades=tuple(grenade for grenade in state.grenades if grenade not in due))
    for zone in dict.fromkeys(grenade.zone for grenade in due):
        barricades = [cell for cell in state.barricades if zone.covers(cell)]
        spared = tuple(body for body in referee.state.bodies if not zone.covers(body.cell))
        bodies = len(referee.state.bodies) - len(spared)
        referee.announce(events.Exploded(zone=zone, barricades=len(barricades), bodies=bodies))
        referee.remove_barricades(barricades)
        referee.change(bodies=spared)
    referee.kill([p for p in state.living if any(g.zone.covers(p.at) for g in due)], "grenade")
