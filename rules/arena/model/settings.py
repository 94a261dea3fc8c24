"""What a GM can alter for the next round (A5)."""

from dataclasses import replace

from pydantic import BaseModel, ConfigDict

from rules.arena.model.items import ITEMS
from rules.arena.model.maps import built_in
from rules.arena.model.state import Rules

MOST_HP = 999
MOST_SEED = 999_999
MOST_TURNS = 500


class Settings(BaseModel):
    """At most one of `map`, `own_map` and `generated` is set. With none, the dice pick a map."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    map: str | None = None
    own_map: tuple[str, ...] | None = None
    generated: int | None = None
    """The side of a generated map."""
    seed: int | None = None
    """Keeps to one generated map. Without it, each round has a new one."""
    hp: int = 100
    turn_limit: int = 100
    figures: dict[str, dict[str, int]] = {}
    """By item id and then by figure, where they differ from the standard."""
    banned: tuple[str, ...] = ()
    closes_from: int | None = None


def rules_of(settings: Settings, map_name: str = "") -> Rules:
    items = dict(ITEMS)
    for item, figures in settings.figures.items():
        items[item] = replace(items[item], **figures)  # type: ignore[arg-type]
    return Rules(
        items=items,
        banned=settings.banned,
        hp=settings.hp,
        turn_limit=settings.turn_limit,
        map_name=map_name,
    )


def boards(settings: Settings) -> list[Settings]:
    if settings.map or settings.own_map or settings.generated:
        return [settings]
    return [settings.model_copy(update={"map": name}) for name in built_in()]
