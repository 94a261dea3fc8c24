"""The cards under the map: what is public of each player, and the viewer's secrets."""

from collections.abc import Mapping

from renderer.airsoft.private import whole_percent
from renderer.kit import palette
from renderer.kit.cards import Card, Fact
from rules.airsoft import labels
from rules.airsoft.options import best_opening
from rules.airsoft.plan import Plan
from rules.airsoft.state import Figure, View
from rules.airsoft.status import conditions
from rules.game import Seat

_MOST_CARD_LINES = 5


def public_card(view: View, figure: Figure, names: Mapping[Seat, str], plan: Plan | None) -> Card:
    weapon = view.known_weapon(figure.seat)
    items = [name for name in figure.seen if name in view.catalogue.item_named]
    facts = [
        Fact(weapon.name if weapon else "Weapon unknown", f"dealt {figure.dealt}"),
        Fact(
            ", ".join(items) or "No item seen",
            f"cards {figure.cards}",
            palette.GOLD if figure.cards else palette.TEXT,
        ),
    ]
    if plan and (opening := best_opening(plan, figure.seat)):
        facts.append(
            Fact(f"Best shot: {opening.cell}", f"{whole_percent(opening.odds)}%", palette.GOOD)
        )
    if not figure.out and (states := conditions(figure)):
        facts.append(Fact(", ".join(states), colour=palette.GOLD))
    winners = view.outcome.winners if view.outcome else ()
    on_turn = view.turn is not None and view.turn.seat == figure.seat and not view.outcome
    return Card(
        figure.seat,
        names.get(figure.seat),
        figure=f"took {figure.damage}" if view.turn else "",
        facts=facts if view.turn else [Fact("Spawn", str(figure.spawn))],
        tag=_tag(view, figure),
        out=figure.out,
        active=on_turn or figure.seat in winners,
    )


def _tag(view: View, figure: Figure) -> str:
    if view.outcome and figure.seat in view.outcome.winners:
        return "DRAW" if view.outcome.draw else "WINNER"
    if figure.out:
        return "OUT"
    return "TO ANSWER" if view.window and figure.seat in view.window.asked else ""


def secret_card(view: View) -> Card:
    mine, entry = view.mine, view.player_class
    left = entry.lives - view.me.damage
    facts = [
        Fact(f"{view.weapon.name}: {labels.weapon_label(view.weapon)}"),
        Fact(f"Items: {labels.tally(mine.items) or 'none'}"),
    ]
    if len(mine.hand) > _MOST_CARD_LINES:
        facts.append(Fact(f"Cards: {labels.tally(mine.hand)}", colour=palette.GOLD))
    else:
        for name in mine.hand:
            facts.append(
                Fact(
                    f"{name}: {labels.effect_label(view.catalogue.effect(name))}",
                    colour=palette.GOLD,
                )
            )
    name = f"Your secret: {entry.name}, speed {entry.speed}"
    return Card(view.me.seat, name, f"{left}/{entry.lives} lives", left / entry.lives, facts)
