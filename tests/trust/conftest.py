import pytest

from tests.trust import wiring
from tests.trust.live import Live
from tests.trust.loopback import serving


@pytest.fixture(autouse=True)
def only_loopback(monkeypatch):
    wiring.fence(monkeypatch.setattr)


@pytest.fixture
async def server():
    async with serving() as running:
        yield running


@pytest.fixture
async def live(server, tmp_path, monkeypatch):
    """The bot in this process, on discord.py's real HTTP client and gateway."""
    wiring.point_at(server.url, lambda: server.skew, monkeypatch.setattr)
    running = Live(server, tmp_path / "umpire.db")
    await running.start()
    yield running
    await running.stop()
