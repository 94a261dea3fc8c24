"""The rules for players to read in chat, with the figures in force."""

from rules.arena.explain.behaviours import BEHAVIOURS, figures, worded
from rules.arena.explain.phrases import what_it_stops
from rules.arena.model.board import TERRAIN
from rules.arena.model.items import Item, Slot
from rules.arena.model.settings import Settings, rules_of
from rules.arena.model.state import Rules, View
from rules.arena.play import behaviours as play

PRIMER = """\
**Arena**: be the last one standing.

**1. Pick a loadout**: a main gun, a heavy weapon, armor and a special. New here? Take the \
starter kit.

**2. Each turn, send one secret order.** All orders then happen together. You get one step, one \
attack and one special, each optional:
`move ne` steps one cell, in any of 8 directions
`shoot green` fires your main gun
`slash green`, `tesla green` or `rocket green` uses your heavy weapon
`grenade f6`, `jump f6`, `laser f6` or `swap armor green` uses your special
`hold` does nothing

**Order matters.** `shoot green; move s` fires and then ducks away. `move e; shoot green` steps \
out and then fires at wherever Green ends up. `shoot green after` is an ambush.

**The map.** A1 is top left and north is up. Black walls stop you and your shots. Blue water \
stops only you. Brown doors let you through, and stop shots unless someone stands in them.

A bullet that misses flies on. Never end a turn on a grenade that is about to go off. If you \
miss a deadline, you hold."""

_BASICS = """\
Two to four players pick loadouts in secret, start with {hp} HP, and fight in turns.

At 0 HP you are dead and your items vanish. The last one standing wins at once. If the last \
players fall in the same phase, they share a draw. After turn {limit} the most HP wins.

A loadout has a **main** weapon, a **heavy** weapon, **armor** and a **special**. In place of \
armor you may take a second, different special. If you pick nothing in time you get your last \
loadout, or else the starter kit.

Damage is written as dice: 1d7 is one roll from 1 to 7, and 1d22+20 adds 20 to a roll."""

_ORDERS = """\
A turn allows one step, one attack (main or heavy) and one special. Join the parts with `;`, \
`,`, `and` or `then`.

`hold`: do nothing
`move ne` or `move c4`: step
`shoot green`: main weapon
{heavy}: heavy weapon
{special}: special

An action written ahead of your first movement, or with none, happens **before** anyone moves. \
Written behind it, it happens **after**. A trailing `before` or `after` overrides that.

An order with an illegal part is refused whole, and your earlier order stands. An *after* \
action at a player who is out of sight or range gets only a warning, since they may move. Each \
part is checked again when its time comes; if it fails then, nothing is spent."""

_TURN = """\
1. *Before* actions
2. Movement
3. *After* actions
4. Rockets in flight
5. Grenades

All of one phase happens at once: a player brought to 0 HP still acts in it, and is removed as \
it ends. Where sequence matters, Red goes first on turn 1, Green on turn 2, then Pink, then \
Teal, and so on round.

**Movement.** A step goes to a neighbouring floor or door cell. It may cut a corner, but not \
squeeze between two walls. You **bounce** and stay put if you go for the same cell as someone \
else, try to trade cells, or enter the cell of someone who stays. With a step and a jump, \
everyone's first movement comes before anyone's second, and a failed first cancels the second."""

_MAP = """\
Columns are letters from the left and rows are numbers from the top. **Range** counts steps, \
with a diagonal as one.

{terrain}

A shot goes from the centre of your cell through the centre of the target's, at any angle. It \
slips past a single corner, but not between two cells that both stop shots. Players never block \
sight, so if you can see them, they can see you."""

_CLOSING = """\
{when}

Whoever ends a turn in a closed ring loses {damage} HP, whatever their armor. The outermost \
ring closes first, and another follows every {every} turns until none is left. The map shows \
each ring before it hurts.

Send `vote close` at any time, apart from your order. Once more than half of the living have \
voted, the closing starts on the next turn. `vote open` takes your vote back."""

_PREFACES: dict[Slot, str] = {
    "main": "`shoot green` needs a clear line. Each bullet rolls for damage, and misses only on "
    "the highest face of its accuracy die. It meets everyone on its line, nearest first, and "
    "flies on until it hits.",
    "heavy": "A heavy weapon is the turn's attack, in place of the main one.",
    "armor": "Armor reduces every hit that does not go through it. The hit that breaks it is still "
    "reduced. With no armor, you carry a second special.",
    "special": "One use of one special a turn, as well as a step and an attack.",
}
_STUN = "The victim finishes this turn as ordered, and while stunned may only step."


def rulebook(settings: Settings, view: View | None) -> dict[str, str]:
    """A round in play shows the figures that it began with."""
    rules = view.rules if view else rules_of(settings)
    closes_from = view.closes_from if view else settings.closes_from
    when = "The arena stays open unless the players vote to close it in."
    if closes_from:
        when = f"The arena closes in from the end of turn {closes_from}."
    terrain = (
        f"**{kind.name.capitalize()}** ({kind.colour}): {what_it_stops(kind)}."
        for kind in (view.board.terrain if view else TERRAIN)
        if kind.colour
    )
    return {
        "basics": _BASICS.format(hp=rules.hp, limit=rules.turn_limit),
        "orders": _ORDERS.format(
            heavy=_examples(rules, "heavy"), special=_examples(rules, "special")
        ),
        "turn": _TURN,
        "map": _MAP.format(terrain="\n".join(terrain)),
        "main weapons": _items(rules, "main"),
        "heavy weapons": _items(rules, "heavy"),
        "armor": _items(rules, "armor"),
        "specials": _items(rules, "special"),
        "closing arena": _CLOSING.format(
            when=when, damage=rules.closing_damage, every=rules.closing_every
        ),
    }


def _examples(rules: Rules, slot: Slot) -> str:
    def aims(item: Item) -> list[str]:
        behaviour = play.BEHAVIOURS[item.does]
        player = "armor green" if behaviour.takes_slot else "green"
        return [player] * bool(behaviour.at_player) + ["f6"] * bool(behaviour.at_cell)

    items = (item for item in rules.items.values() if item.slot == slot)
    return ", ".join(f"`{item.verb} {aim}`" for item in items for aim in aims(item))


def _items(rules: Rules, slot: Slot) -> str:
    paragraphs = [_PREFACES[slot]]
    for item in rules.items.values():
        if item.slot == slot:
            banned = " (banned)" if item.id in rules.banned else ""
            note = "" if slot == "main" and item.does == "shot" else BEHAVIOURS[item.does].note
            note = f"{worded(note, item)} {_STUN * bool(item.stun)}".strip()
            paragraphs.append(f"**{item.name}**{banned}: {figures(item)}. {note}".rstrip())
    return "\n\n".join(paragraphs)
