"""Tells a player how their order was understood."""

from rules.game import Reading
from rules.grid import DIRECTION_NAMES
from rules.kit.reports import name
from rules.snipr.explain import odds
from rules.snipr.explain.phrases import cell_list, fuse, path
from rules.snipr.model.order import Order
from rules.snipr.model.routes import Routes
from rules.snipr.model.state import DIE, View
from rules.snipr.play.actions import breaks_cover, spends_aim
from rules.words import counted

_ASKED_AGAIN = "You may be asked to choose after the roll. To save the wait, "


def receipt(view: View, order: Order) -> Reading:
    warnings = (*_costs(view, order), *_open_choice(view, order), *_wasted(view, order))
    return Reading(str(order), _meaning(view, order), warnings)


def _meaning(view: View, order: Order) -> str:
    cells, way = cell_list(order.cells), DIRECTION_NAMES.get(order.direction)
    match order.verb:
        case "start":
            wishes = [*map(str, order.cells), *["wherever the bot picks"] * order.anywhere]
            return f"Start: {', or else '.join(wishes)}."
        case "walk":
            return f"Walk to {cells}."
        case "run":
            return _run(view, order)
        case "stab":
            other = view.seen_at(order.cells[0])
            return f"Stab {name(other.seat)} on {cells}." if other else f"Stab {cells} blind."
        case "shoot":
            return f"Shoot {way}{f', at {name(order.target)}' if order.target else ''}."
        case "hide":
            hide = "Hide" if view.asked == "hide" else "Flip: on heads, hide"
            unnamed = "a cell that the bot picks" if order.anywhere else "a cell of your choice"
            return f"{hide} on {cells or unnamed}."
        case "aim":
            zones = counted(view.me.aim + 1, "zone")
            return f"Aim: your next bullet or grenade flies {zones} more."
        case "scavenge":
            return f"Scavenge. On tails, build a d6 of barricades {_sites(order)}."
        case "build":
            return f"Build barricades {_sites(order)}."
        case "tear down":
            return f"Tear down the barricade on {cells}."
        case "throw":
            return f"Throw a grenade {way}. It explodes at the end of your turn after that."
        case "flare":
            return "Fire a flare: every hider spends a decoy or is revealed."
        case "install":
            return f"Install your {order.item}."
        case "spend":
            return "Spend a decoy and stay hidden."
        case "keep":
            return "Keep your decoy and be revealed."
        case "pass":
            return "Pass."


def _run(view: View, order: Order) -> str:
    if view.asked == "route":
        if order.anywhere:
            return "Run wherever the bot picks."
        route = (
            Routes(view, view.me.at, view.roll).towards(order.goal) if order.goal else order.cells
        )
        return f"Run {path((view.me.at, *route))}."
    if order.goal:
        where = f"ending on {order.goal} or as near to it as the roll allows"
    elif order.cells:
        where = f"along {path(order.cells)} as far as the roll goes"
    else:
        where = "wherever the bot picks" if order.anywhere else "by a route that you then choose"
    return f"Flip: on heads, run a d6 of cells, {where}."


def _sites(order: Order) -> str:
    if not order.cells:
        return "wherever the bot picks" if order.anywhere else "where you then choose"
    rest = ", then wherever the bot picks" if order.anywhere else ""
    return f"on {cell_list(order.cells)}, in that order{rest}"


def _costs(view: View, order: Order) -> list[str]:
    me, warnings = view.me, []
    if breaks_cover(me, order.verb):
        warnings.append("This reveals you.")
    elif me.hidden and order.verb == "hide" and view.asked == "action":
        warnings.append("Tails reveals you.")
    if me.aim and spends_aim(order.verb) and order.verb not in ("shoot", "throw"):
        warnings.append(f"You lose your {counted(me.aim, 'aim point')}.")
    if me.cell and order.verb != "run":
        end = order.cells[0] if order.verb in ("walk", "hide") and order.cells else me.cell
        warnings += [
            f"{end} is in zone {grenade.zone}, where a grenade explodes {fuse(view, grenade)}."
            for grenade in view.grenades
            if grenade.zone.covers(end)
        ]
    return warnings


def _open_choice(view: View, order: Order) -> list[str]:
    """On their own turn a player is asked at once, which costs nobody a wait."""
    if not view.early or order.anywhere or order.goal:
        return []
    named = len(order.cells)
    if order.verb == "hide" and not named:
        return [_ASKED_AGAIN + "add a direction, a cell or `anywhere`."]
    if order.verb == "run" and named < Routes(view, view.me.at, DIE).length:
        return [_ASKED_AGAIN + f"name one cell to head for, or all {DIE} steps."]
    if order.verb == "scavenge" and named < min(DIE, len(view.building_sites(view.me.at)) - 1):
        return [_ASKED_AGAIN + f"name {DIE} cells for barricades, or end with `anywhere`."]
    return []


def _wasted(view: View, order: Order) -> list[str]:
    me = view.me
    hiders = any(player.hidden for player in view.living if player is not me)
    if order.verb == "shoot":
        first = odds.first_in_line(view, me, order.direction)
        if order.target and not first:
            return [f"A barricade shields {name(order.target)}."]
        if order.target and first and first[0].seat != order.target:
            return [f"{name(first[0].seat)} is in the way, and would be hit first."]
        if not first and not hiders:
            return ["No enemy is in that line of fire now."]
    if order.verb == "stab" and not hiders and not view.seen_at(order.cells[0]):
        return [f"Nobody is on {order.cells[0]} now, and nobody else is hidden."]
    if order.verb == "flare" and not hiders:
        return ["Nobody else is hidden now."]
    return []
