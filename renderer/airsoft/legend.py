"""The marks that a legend can explain."""

from renderer.airsoft import icons
from renderer.kit import page, palette, symbols
from renderer.kit.legend import Legend
from renderer.kit.page import ICON
from renderer.kit.palette import INK
from renderer.kit.sprites import badge

REACH = palette.WATER
REACH_STRENGTH = 0.26
_IN_REACH = palette.mix(palette.FLOOR, REACH, REACH_STRENGTH)


class Mark(Legend):
    OBSTACLE = "obstacle", lambda: icons.crate(ICON)
    SPAWN = "spawn", lambda: icons.flag(ICON, palette.STEEL)
    CHEST = "full chest", lambda: icons.chest(ICON, True)
    EMPTY_CHEST = "empty chest", lambda: icons.chest(ICON, False)
    RUN = "run", lambda: symbols.sample(ICON, INK, head=True)
    SHOT = "shot", lambda: symbols.sample(ICON, INK)
    HIT = "sent to spawn", lambda: symbols.spark(ICON, INK)
    MISS = "miss", lambda: symbols.sample(ICON, INK, dashed=True)
    BURST = "grenade", lambda: symbols.blast(ICON)
    TRIPPED = "tripped a wire", lambda: icons.wire(ICON, palette.FIRE)
    WIRE = "your wire", lambda: icons.wire(ICON, INK)
    REACH = "in reach", lambda: page.swatch(_IN_REACH), False
    ODDS = (
        "% to hurt from there",
        lambda: page.on_floor(icons.figure(ICON, 78, INK), _IN_REACH),
        False,
    )
    PLAN = "your plan", lambda: symbols.sample(ICON, INK, dashed=True, head=True)
    TARGET = "target", lambda: symbols.ring(ICON, INK, sights=True)
    CHANCE = "chance to hurt", lambda: badge("%", palette.GOLD), False
