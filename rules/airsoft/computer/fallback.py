"""What is played for someone who is late."""

from random import Random

from rules.airsoft.model.kits import build_kit, kit_text
from rules.airsoft.model.order import PASS
from rules.airsoft.model.state import View


def fallback(view: View, rng: Random) -> str:
    if view.turn is None:
        return kit_text(build_kit(view.catalogue, view.catalogue.default_kit))
    return PASS if view.asked else "stay"
