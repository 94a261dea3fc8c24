"""The demo's page in a real browser, at a phone's width."""

import re
from contextlib import asynccontextmanager

from playwright.async_api import expect

from bot.cli.demo.page import open_page
from bot.cli.demo.stage import Script, set_stage
from bot.host.speak.panel import ARROWS
from rules.arena import GAME

# Water keeps the computers from Red, so that the round depends little on how they play.
ISLAND = "map R..~~..P/...~~.../...~~.../~~~~~.../~~~~~T.G"


@asynccontextmanager
async def demo(phone, *alterations):
    async with set_stage(Script(GAME, alterations, "browser")) as stage, open_page(stage) as page:
        await phone.open(page.url)
        yield


async def test_a_typed_order_brings_the_next_map(phone):
    async with demo(phone, "map courtyard"):
        await phone.tap("Red", "Starter kit")
        await phone.order("Go east, please!")
        turn = phone.saying("Red steps east to C2.")
        await expect(turn).to_be_in_viewport()
        await phone.sees_picture(turn, re.compile(r"After turn 1\. Red at C2"))


async def test_a_whole_round_by_taps_alone(phone):
    async with demo(phone, "hp 300; turn limit 3; ban tesla, teleporter", ISLAND):
        await phone.tap("Red", "Choose…", "Desert Eagle", "Rocket Launcher", "Light armor")
        await phone.tap("Grenades")
        await expect(phone.saying("Red takes Desert Eagle, Rocket Launcher")).to_be_in_viewport()

        # A step and a shot, in four taps.
        await phone.tap("Choose…", ARROWS["se"], "Shoot Pink")
        plan = phone.saying("So far: move se; shoot pink")
        await expect(plan).to_contain_text("to kill")
        await phone.sees_picture(plan, "Your plan for turn 1")
        await phone.tap("Send")
        await expect(phone.saying("Red steps south-east to B2.")).to_contain_text("Red shoots")

        await phone.tap("Choose…", "Rocket…", "‹ Back", "Grenade…")
        await phone.pick("Grenade C3")
        await phone.tap("Send")
        await expect(phone.saying("Red throws a grenade to C3.")).to_be_in_viewport()

        await phone.tap("Hold")
        await phone.sees_picture(phone.saying(re.compile("wins round 1")), "animated")
        assert "Ready" in await phone.buttons()
