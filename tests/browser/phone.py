"""Shorthand for what a person does on the demo's page."""

from playwright.async_api import expect

# Long, because a busy machine must not fail a test.
expect.set_options(timeout=30_000)


class Phone:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("article.channel-message")

    async def open(self, url):
        # The page first tells the server its size, and takes no tap until that is answered.
        async with self.page.expect_response("**/api/action"):
            await self.page.goto(url)
        await self.settled()

    async def settled(self):
        await self.page.wait_for_function("() => window.simcordPreview.ready")

    def saying(self, words):
        return self.messages.filter(has_text=words).last

    async def buttons(self):
        """The labels that can be tapped on the last message."""
        return await self.messages.last.locator(".component-button:enabled").all_inner_texts()

    async def tap(self, label):
        button = self.messages.get_by_role("button", name=label, exact=True).last
        async with self.page.expect_response("**/api/action") as answer:
            await button.tap()
        await self._shown(await answer.value)

    async def order(self, text):
        """Pick `/order` from the list of commands, and type its text."""
        await self.page.get_by_placeholder("Message").first.press_sequentially("/order")
        await self.page.get_by_role("option").filter(has_text="Give your secret order").tap()
        await self.page.pause()

    async def _shown(self, response):
        receipt = await response.json()
        assert receipt["settlement"] == "settled", receipt
        await self.page.wait_for_function(
            "revision => window.simcordPreview.publishedRevision >= revision",
            arg=receipt["revision"],
        )
        await self.settled()
