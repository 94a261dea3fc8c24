from random import Random

from rules.airsoft import GAME
from tests.contract import check_menu
from tests.rules.airsoft.helpers import THREE, position, shop


def tap(table, seat, *labels):
    """The last choice made, and the menu that follows it."""
    choice, menu = None, GAME.choices(table.view(seat), "")
    for label in labels:
        choice = next(each for each in menu.choices if each.label.startswith(label))
        menu = GAME.choices(table.view(seat), choice.text)
    return choice, menu


def test_the_shop_tracks_points_and_offers_only_what_they_buy():
    choice, menu = tap(shop(), "red", "Light", "SMG", "Tripwire")
    assert choice.text == "Light, SMG, Tripwire"
    assert "1 of 6 points left" in menu.question
    assert menu.complete
    assert all(each.label.endswith("· 1 point") and each.detail for each in menu.choices)
    assert not tap(shop(), "red", "Light")[1].complete
    assert tap(shop(), "red", "Default")[0].final


def test_a_whole_turn_by_taps():
    choice, menu = tap(position(), "red", "East", "East", "Shoot Green 3×50%", "Run to", "B4")
    assert choice.text == "run D2; shoot green; run B4"
    assert choice.final
    assert menu.complete


def test_destinations_list_the_best_shot_first():
    _, menu = tap(position(), "red", "Run to")
    assert "Green: 3 BBs at 60%, 93.6% to hurt" in menu.choices[0].detail


def test_a_menu_that_the_position_has_overtaken_starts_again():
    view = position().view("red")
    assert GAME.choices(view, "run G7; shoot") == GAME.choices(view, "")


def test_every_tap_leads_to_a_legal_order_and_the_pad_leaves_room():
    rich = {
        "kit": "Heavy, Pistol, knife, grenade, wire, drink, riot shield",
        "hand": ["Dive", "Mortar", "Fall Back", "Snap Shot", "Adrenaline"],
    }
    quiet = position(THREE, red=rich, green=rich)
    waiting = position(THREE, red=rich, green=rich, pink=rich).play(red="shoot green")
    rng = Random(1)
    for table in (quiet, waiting, shop()):
        for seat in GAME.living(table.state) * 12:
            view, text = table.view(seat), ""
            while True:
                check_menu(menu := GAME.choices(view, text))
                if any(choice.pad for choice in menu.choices):
                    assert sum(not choice.pad for choice in menu.choices) <= 8
                if menu.complete:
                    GAME.check(view, text)
                if not menu.choices:
                    break
                choice = rng.choice(menu.choices)
                text = choice.text
                if choice.final:
                    GAME.check(view, text)
                    break
