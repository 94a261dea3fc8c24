"""Carries out a legal order for the referee's actor."""

from collections.abc import Callable
from typing import Literal

from rules.grid import Cell
from rules.snipr.model import events
from rules.snipr.model.order import Order, Verb
from rules.snipr.model.routes import Route, Routes
from rules.snipr.model.state import DIE, Grenade, Player, Stage, Trail, packed
from rules.snipr.play.heads import find, landing, line_of_fire, shot_range
from rules.snipr.play.referee import Referee


def breaks_cover(player: Player, verb: Verb) -> bool:
    """Whether the action reveals this player before it is made (S8)."""
    silenced = verb == "shoot" and "silencer" in player.installed
    quiet = verb in ("aim", "throw", "hide", "pass", "spend", "keep")
    return player.hidden and not (quiet or silenced)


def spends_aim(verb: Verb) -> bool:
    return verb in ("walk", "run", "hide", "shoot", "throw")


def act(referee: Referee, order: Order) -> bool:
    """Returns whether the turn is over, as opposed to waiting for a choice."""
    seat, stage = referee.me.seat, referee.state.stage
    if stage in ("route", "build") or breaks_cover(referee.me, order.verb):
        referee.reveal(seat, "action")
    carry_out = _ACTIONS[order.verb] if stage == "action" else _CHOICES[stage]
    carry_out(referee, order)
    if spends_aim(order.verb):
        referee.set_player(seat, aim=0)
    return referee.state.stage == stage


def _ask(referee: Referee, stage: Literal["route", "hide", "build"], roll: int = 0) -> None:
    """The prompt gives the roll. Its event waits for the choice, so that the turn is told once."""
    referee.set(stage=stage, roll=roll)


def take_start(referee: Referee, order: Order) -> None:
    free = referee.state.open_starts()
    cell = next((cell for cell in order.cells if cell in free), None) or referee.dice.pick(free)
    referee.set_player(referee.me.seat, cell=cell, start=cell)
    referee.announce(events.Started(cell=cell))


def _pass(referee: Referee, order: Order) -> None:
    referee.announce(events.Passed())


def _move(referee: Referee, route: Route, roll: int | None) -> None:
    path, hider = [referee.me.at], None
    for cell in route:
        if hider := referee.occupant(cell):
            break
        path.append(cell)
    bumped = hider.seat if hider else None
    referee.announce(events.Moved(path=tuple(path), roll=roll, bumped=bumped))
    if bumped:
        referee.reveal(bumped, "bump")
    referee.arrive(referee.me.seat, path[-1])


def _walk(referee: Referee, order: Order) -> None:
    _move(referee, order.cells, None)


def _run(referee: Referee, order: Order) -> None:
    if referee.dice.flip():
        _take_route(referee, order, referee.dice.roll(DIE))
    else:
        referee.announce(events.Stumbled())


def planned_route(routes: Routes, order: Order) -> Route | None:
    """The route that an order gives for a roll, or None where it leaves that open."""
    if order.goal:
        return routes.towards(order.goal)
    return order.cells[: routes.length] if len(order.cells) >= routes.length else None


def _take_route(referee: Referee, order: Order, roll: int) -> None:
    routes = Routes(referee.state, referee.me.at, roll)
    if order.anywhere:
        _move(referee, routes.towards(referee.dice.pick(routes.ends())), roll)
    elif (route := planned_route(routes, order)) is not None:
        _move(referee, route, roll)
    else:
        _ask(referee, "route", roll)


def _hide(referee: Referee, order: Order) -> None:
    me = referee.me
    if not referee.dice.flip():
        referee.announce(events.TriedHiding(result="tails", origin=_seen_on(me)))
        referee.reveal(me.seat, "tails")
    elif order.cells or order.anywhere:
        _take_cover(referee, order)
    else:
        # Even with one cell to choose: not asking would show how hemmed in a hider is.
        _ask(referee, "hide")


def _take_cover(referee: Referee, order: Order) -> None:
    me = referee.me
    free = referee.state.free_around(me.at)
    if not free:
        referee.announce(events.TriedHiding(result="no room", origin=_seen_on(me)))
        referee.reveal(me.seat, "action")
        return
    cell = order.cells[0] if order.cells else referee.dice.pick(free)
    if other := referee.occupant(cell):
        referee.announce(events.TriedHiding(result="bumped", origin=_seen_on(me)))
        referee.reveal(me.seat, "bump")
        referee.reveal(other.seat, "bump")
        return
    trail = me.trail if me.hidden else Trail(me.at, 0)
    longer = Trail(trail.last_seen, trail.moves + 1) if trail else None
    referee.set_player(me.seat, cell=cell, hidden=True, trail=longer)
    referee.announce(events.TriedHiding(result="hid", origin=_seen_on(me)))
    referee.whisper(me.seat, events.HidAt(origin=me.at, cell=cell))


def _seen_on(player: Player) -> Cell | None:
    return None if player.hidden else player.cell


def _enemy_on(referee: Referee, cell: Cell) -> Player | None:
    other = referee.occupant(cell)
    return other if other and other.team != referee.me.team else None


def _stab(referee: Referee, order: Order) -> None:
    cell = order.cells[0]
    victim = _enemy_on(referee, cell)
    struck = victim.seat if victim else None
    referee.announce(events.Stabbed(origin=referee.me.at, cell=cell, victim=struck))
    if victim:
        referee.kill([victim], "knife")


def _shoot(referee: Referee, order: Order) -> None:
    me = referee.me
    referee.spend("bullet")
    heads = referee.count_heads()
    flight = _flight(referee, order.direction, heads)
    victim = _enemy_on(referee, flight.end)
    referee.announce(
        events.Shot(
            heads=heads,
            aim=me.aim,
            scope="scope" in me.installed,
            flight=None if me.hidden else flight,
            victim=victim.seat if victim else None,
        )
    )
    if me.hidden and heads:
        referee.whisper(me.seat, events.ShotTraced(flight=flight))
    if victim:
        referee.kill([victim], "bullet")


def _flight(referee: Referee, direction: str, heads: int) -> events.Flight:
    origin = end = referee.me.at
    reach = shot_range(heads, referee.me.range_bonus)
    for cell, zones in line_of_fire(referee.state, origin, direction).items():
        if not heads or zones > reach:
            return events.Flight(origin, direction, end, "range")
        end = cell
        if cell in referee.state.barricades:
            return events.Flight(origin, direction, end, "barricade")
        if _enemy_on(referee, cell):
            return events.Flight(origin, direction, end, "victim")
    return events.Flight(origin, direction, end, "edge")


def _aim(referee: Referee, order: Order) -> None:
    referee.set_player(referee.me.seat, aim=referee.me.aim + 1)
    referee.announce(events.Aimed(points=referee.me.aim))


def _scavenge(referee: Referee, order: Order) -> None:
    if not referee.dice.flip():
        _build(referee, order, referee.dice.roll(DIE))
        return
    heads = referee.count_heads()
    if item := find(heads):
        referee.give(referee.me.seat, item)
    referee.announce(events.Found(heads=heads, item=item))


def _build(referee: Referee, order: Order, roll: int) -> None:
    sites = referee.state.building_sites(referee.me.at)
    cells = sites if roll >= len(sites) else list(order.cells[:roll])
    while len(cells) < min(roll, len(sites)):
        if not order.anywhere:
            _ask(referee, "build", roll)
            return
        cells.append(referee.dice.pick([cell for cell in sites if cell not in cells]))
    built = tuple(cell for cell in cells if not referee.occupant(cell))
    referee.announce(events.Built(roll=roll, cells=built))
    referee.raise_barricades(cells)


def _tear_down(referee: Referee, order: Order) -> None:
    referee.remove_barricades(order.cells)
    referee.announce(events.ToreDown(cell=order.cells[0]))


def _throw(referee: Referee, order: Order) -> None:
    me, state = referee.me, referee.state
    referee.spend("grenade")
    heads = referee.count_heads()
    zone = landing(state, me, order.direction, heads)
    referee.set(grenades=(*state.grenades, Grenade(me.seat, zone, state.turn + 1)))
    referee.announce(events.Threw(heads=heads, aim=me.aim, origin=_seen_on(me), zone=zone))


def _flare(referee: Referee, order: Order) -> None:
    referee.spend("flare")
    hiders = [player for player in referee.state.living if player.hidden]
    asked = tuple(hider.seat for hider in hiders if "decoy" in hider.kit)
    referee.announce(events.Flared(asked=asked))
    for hider in hiders:
        if hider.seat not in asked:
            referee.reveal(hider.seat, "flare")
    if asked:
        referee.set(stage="decoy")


def _answer_flare(referee: Referee, order: Order) -> None:
    if order.verb == "spend":
        referee.spend("decoy")
        referee.announce(events.DecoySpent())
    else:
        referee.reveal(referee.me.seat, "flare")


def _install(referee: Referee, order: Order) -> None:
    assert order.item is not None
    referee.spend(order.item)
    referee.set_player(referee.me.seat, installed=packed(*referee.me.installed, order.item))
    referee.announce(events.Installed(item=order.item))


_Action = Callable[[Referee, Order], None]
_ACTIONS: dict[Verb, _Action] = {
    "walk": _walk,
    "run": _run,
    "stab": _stab,
    "shoot": _shoot,
    "hide": _hide,
    "aim": _aim,
    "scavenge": _scavenge,
    "tear down": _tear_down,
    "throw": _throw,
    "flare": _flare,
    "install": _install,
    "pass": _pass,
}
_CHOICES: dict[Stage, _Action] = {
    "start": take_start,
    "route": lambda referee, order: _take_route(referee, order, referee.state.roll),
    "hide": _take_cover,
    "build": lambda referee, order: _build(referee, order, referee.state.roll),
    "decoy": _answer_flare,
}
