import pytest

from rules.attack.orders.card_files import read_cards
from tests.rules.attack.helpers import position

CLEAN = (
    "name: Rubber Duck\ntype: character\npower: 2\nmove: 3\neffects: When it "
    "dies: you draw 1 card\ntext: It floats."
)


@pytest.mark.parametrize(
    "written",
    [
        "\ufeff" + CLEAN.replace("\n", "  \r\n"),
        f"My cards\n\n# the first\n{CLEAN}\n\n",
        f"```\n{CLEAN}\n```",
        (
            "**Name:** Rubber Duck\n**Type:** Character\n**Figures:** 2, move 3\n"
            "**Effects:**\n- when killed, draw a card\n**Free text:** It\nfloats."
        ),
        (
            "name: Rubber Duck, type: character, power: 2, move: 3, effects: When it "
            "dies: you draw 1 card; text: It floats."
        ),
        (
            "[[card]]\nName = “Rubber Duck”\ntype = 'character'\npower = 2\nmove = "
            "'3'\neffects = ['When it dies: you draw 1 card.']\ntext = 'It floats.'"
        ),
    ],
)
def test_cards_as_people_save_them(written):
    assert position().check("red", f"\n{written}").text == position().check("red", CLEAN).text


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ("type: event", "needs a name"),
        ("name: Imp\ntype: spell", "its type must be"),
        ("name: Imp\ntype: character", "needs a power"),
        ("name: Imp\ntype: character\npower: 2.5", "whole numbers"),
        ("name: Imp\ntype: character\npowr: 2", "Did you mean `power`"),
        ("\npowr: 2\nname: Imp\ntype: location", "cannot place"),
        ("name: Imp\ntype: location\nflavour: Hi\nefects: heal it", "Did you mean `effects`"),
        ("name,type,power\nImp,character,2", "spreadsheet"),
        ('[[card]]\nname = "Imp"\ntype = "location"\n[[card]]\ntype = "event"', "Card 2: it needs"),
        ("name: Imp\ntype: event", "must do something"),
        ("name: Imp\ntype: event\neffects: kill it", "which character"),
        ("name: Imp\ntype: event\ncopies: 2\ntext: Hi", "no `copies`"),
        ("name: Imp\ntype: event\neffects: heal a friend; kill an enemy", "one target"),
        ("name: End Turn\ntype: location", "could not name"),
        ("name: ANGRY goose\ntype: location", "too like"),
        ("name: Cat on a Mat\ntype: location", "too like"),
        (f"name: {'Imp' * 20}\ntype: location", "too long"),
        ('[[card]]\nname = "Imp', "TOML"),
        ('{"name": ' + "[" * 5000, "JSON"),
    ],
)
def test_a_bad_card_is_refused_with_its_cause(written, cause):
    assert cause in position().refusal("red", written)


def test_free_text_ends_where_the_next_card_starts():
    imp, elf = read_cards(
        "name: Imp\ntype: event\ntext: Hi\n#1 fan\n# next\nname: Elf\ntype: location"
    )
    assert (imp.text, elf.name) == ("Hi #1 fan", "Elf")
    (imp,) = read_cards("name: Imp\ntype: event\ntext: Fill this in.\nName: yours")
    assert imp.text == "Fill this in. Name: yours"
