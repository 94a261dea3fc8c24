import os
import shutil

import pytest
from playwright.async_api import async_playwright

from tests.browser.phone import Phone

BROWSERS = ("chromium", "chromium-browser", "google-chrome")
LOOPBACK_ONLY = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--no-first-run",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@pytest.fixture
async def phone():
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("The browser tests need chromium on PATH. On Debian: apt-get install chromium")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=LOOPBACK_ONLY)
        page = await browser.new_page(
            viewport={"width": 390, "height": 844}, is_mobile=True, has_touch=True
        )
        errors = []
        page.on("pageerror", errors.append)
        yield Phone(page)
        await browser.close()
    assert not errors
