"""The referee and its Discord front end."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from bot.chat.client import Umpire

__all__ = ["create_bot"]


def create_bot(
    *, database: Path | None = None, new_seed: Callable[[], str] | None = None
) -> "Umpire":
    """The configured bot, not yet connected. It reads the environment and .env when called.

    `database` overrides UMPIRE_DATABASE. `new_seed` gives each round's seed, for a demo or a
    test that must be repeatable; real seeds are 256 random bits.
    """
    import secrets

    from bot.chat.client import Umpire, now
    from bot.host.host import Host
    from bot.host.model.services import Services
    from bot.settings import load_settings
    from bot.store import Store
    from renderer.registry import PAINTERS
    from rules.registry import GAMES

    settings = load_settings()
    services = Services(
        store=Store(database or settings.umpire_database),
        games=GAMES,
        now=now,
        new_seed=new_seed or secrets.token_hex,
        keep_days=settings.umpire_keep_days,
    )
    return Umpire(Host(services), PAINTERS)
