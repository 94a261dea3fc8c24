"""The marks that a legend can explain."""

from renderer.arena import ground, icons
from renderer.kit import page, symbols
from renderer.kit.legend import Legend
from renderer.kit.page import ICON
from renderer.kit.palette import FIRE, FLOOR, INK, STEEL, mix
from rules.arena.explain.phrases import what_it_stops
from rules.arena.model.board import Board


class Mark(Legend):
    MOVE = "move", lambda: symbols.sample(ICON, INK, head=True)
    JUMP = "jump", lambda: symbols.sample(ICON, INK, dashed=True, head=True)
    BOUNCE = "bounced", lambda: icons.bumper(ICON, 0, INK)
    HIT = "hit", lambda: symbols.spark(ICON - 4, INK)
    MISS = "miss", lambda: symbols.sample(ICON, INK, dashed=True)
    SLASH = "slash", lambda: symbols.slash(ICON, 0, INK)
    SWAP = "swap", lambda: icons.exchange(ICON - 2, INK)
    FAILED = "failed", lambda: symbols.cross(ICON - 8, INK)
    BLAST = "blast", lambda: symbols.blast(ICON)
    RUBBLE = "destroyed", lambda: icons.rubble(ICON)
    STUN = "stunned", lambda: icons.bolt(ICON - 2)
    AIM = "target", lambda: symbols.ring(ICON, INK, sights=True)
    STRAY = "flies on", lambda: symbols.sample(ICON, INK, dashed=True)
    IN_LINE = "may be hit too", lambda: symbols.ring(ICON, FIRE)
    UNSEEN = "out of sight", lambda: page.swatch(mix(FLOOR, icons.FOG_COLOUR, icons.FOG)), False
    ROCKET = (
        "rocket's reach",
        lambda: page.on_floor(icons.rocket(ICON, 0, STEEL), mix(FLOOR, FIRE, 0.5)),
        False,
    )
    GRENADE = "turns to blast", lambda: symbols.grenade(ICON, "2", STEEL)
    CLOSED = "closed: hurts this turn", lambda: icons.closing(ICON, True)
    CLOSING = "closes next turn", lambda: icons.closing(ICON, False)


def terrain_keys(board: Board) -> list[page.Key]:
    return [
        page.Key(page.on_floor(ground.tile(kind, ICON)), f"{kind.name}: {what_it_stops(kind)}")
        for kind in board.terrain
        if kind.colour
    ]
