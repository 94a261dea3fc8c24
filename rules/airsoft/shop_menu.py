"""The taps that build a kit, with the points left at each."""

from rules.airsoft import labels
from rules.airsoft.content import Catalogue
from rules.airsoft.labels import choice
from rules.airsoft.shop import MOST_ITEMS, price, read_names
from rules.game import Menu
from rules.words import counted


def shop_menu(catalogue: Catalogue, text: str) -> Menu:
    names = read_names(catalogue, text)
    player_class = next((c for c in catalogue.classes if c.name in names), None)
    if player_class is None:
        default = choice("Default kit", "default", labels.tally(catalogue.default_kit), final=True)
        classes = (choice(c.name, c.name, labels.class_label(c)) for c in catalogue.classes)
        return Menu("Pick a class, or take the default kit.", (*classes, default))
    left = player_class.points - price(catalogue, names)
    armed = any(name in catalogue.weapon_named for name in names)
    if armed:
        room = len(names) < MOST_ITEMS + 2
        shelf = [
            (item.name, item.cost, labels.item_label(item)) for item in catalogue.items if room
        ]
    else:
        shelf = [(gun.name, gun.cost, labels.weapon_label(gun)) for gun in catalogue.weapons]
    goods = tuple(
        choice(f"{name} · {counted(cost, 'point')}", ", ".join([*names, name]), detail)
        for name, cost, detail in shelf
        if cost <= left
    )
    ask = "Pick a weapon." if not armed else "Add an item, or send." if goods else "Send it."
    question = f"{labels.tally(names)}: {left} of {player_class.points} points left. {ask}"
    return Menu(question, goods, complete=armed)
