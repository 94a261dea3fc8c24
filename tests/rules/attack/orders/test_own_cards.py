from random import Random

import pytest

from rules.attack import GAME
from rules.attack.model.effects import LOOP_LIMIT
from rules.attack.model.settings import MOST_EVENTS
from rules.attack.orders.own_cards import MOST_TURNED_DOWN
from rules.attack.play.own_cards import MOST_KEPT
from rules.game import Outcome
from tests.rules.attack.helpers import at, position, started

PIE = "card\nname: Custard Pie\ntype: event\nfigures: \neffects: Down a chosen enemy\ntext: "
WISH = "name: Wish\ntype: event\ntext: Something nice happens."


def three(rules="", **more):
    return position(rules=rules, red=[at("Ant")], green=[at("Bat")], pink=[at("Cow", 2)], **more)


def card(name, kind="event"):
    body = "power: 2" if kind == "character" else "effects: draw 1 card"
    return f"card name: {name}; type: {kind}; {body}"


def wishing():
    return three(cards=WISH, hands={"red": ["Wish"], "pink": ["Frying Pan"]}).play("play wish")


def test_c16_a_card_is_shown_to_all_approved_and_played():
    match = three()
    form = next(choice for choice in GAME.choices(match.view("red"), "").choices if choice.form)
    assert [question.name for question in form.form] == [
        "name",
        "type",
        "figures",
        "effects",
        "text",
    ]
    match.send(red=PIE)
    assert "**Custard Pie** (event). Down a chosen enemy." in match.report()
    assert (match.prompt.must, match.prompt.silence_is_absence) == (("green", "pink"), False)
    match.send(green="yes", pink="abstain").play("play pie on bat")
    assert match["Bat"].down


@pytest.mark.parametrize(("green", "pink"), [("yes", "no"), ("abstain", "abstain")])
def test_c16_it_stays_out_if_anyone_objects_or_nobody_approves(green, pink):
    match = three().send(red=PIE).send(green=green, pink=pink)
    assert "Custard Pie" not in match.table.cards


def test_c16_cards_written_out_of_turn_share_one_vote_between_turns():
    match = three()
    key = match.prompt.key
    match.send(green=card("Fizz")).send(pink=card("Buzz")).send(pink=card("buzz!"))
    assert match.prompt.key == key
    assert match.play("end").table.ballot == ("Fizz", "buzz!")
    assert "two answers" in match.refusal("red", "approve fizz; object fizz")
    match.send(red="approve fizz, object to buzz", green="yes", pink="yes")
    assert "Fizz" in match.state.hands["green"]
    assert "buzz!" not in match.table.cards


@pytest.mark.parametrize(
    ("rules", "allowed", "refused"),
    [
        ("", ["character", "event"], "equipment"),
        ("own cards one of each type", ["character", "event", "equipment", "location"], "event"),
        ("own cards 3", ["event"] * 3, "character"),
        ("own cards 0", [], "event"),
    ],
)
def test_c16_how_many_a_guest_may_bring(rules, allowed, refused):
    match = three(rules)
    for number, kind in enumerate(allowed):
        match.send(green=card(f"Thing{number}", kind))
    assert "may bring" in match.refusal("green", card("Extra", refused))


def test_c16_once_approved_anything_goes():
    match = three().send(red="card name: Checkmate; type: event; effects: you win the game")
    assert match.all_say("yes").play("play checkmate").outcome == Outcome(("red",))


def test_c16_rejected_cards_cannot_hold_the_game_up_for_ever():
    match = three()
    for _ in range(MOST_TURNED_DOWN):
        match.send(red=PIE).all_say("no")
    assert "no more this round" in match.refusal("red", PIE)
    assert not any(choice.form for choice in GAME.choices(match.view("red"), "").choices)


def test_c16_the_gm_may_use_and_approve_any_card():
    match = three("own cards to deck").send(green=PIE).edit("approve pie").edit(f"add card\n{WISH}")
    assert {"Custard Pie", "Wish"} <= set(match.state.deck)
    assert GAME.check_edit(match.view(), "deal wish to red").secret
    assert "Wish" in match.edit("deal wish to red").state.hands["red"]


def test_an_author_keeps_cards_for_later_tables():
    written = three().check("green", PIE)
    later, kept = started(2), f"not a card\n{written.keepsakes['custard pie']}"

    def check(text):
        return GAME.check(GAME.keeping.lend(later.view("red"), kept), text)

    assert "Custard Pie" in GAME.keeping.remind(GAME.keeping.lend(later.view("red"), kept))
    assert not GAME.keeping.remind(later.view("red"))
    assert check("forget pie").off_record
    assert check("bring pie").text == written.text
    assert later.send(red=written.text).table.offers[0].author == "red"

    forgetting = check("forget pie")
    assert (forgetting.keepsakes, forgetting.off_record) == ({"custard pie": ""}, False)
    assert not later.send(red=forgetting.text).table.offers


def test_only_the_newest_cards_are_kept():
    kept = "\n".join(f'{{"name": "Imp{n}", "type": "location"}}' for n in range(MOST_KEPT))
    reading = GAME.check(GAME.keeping.lend(started(2).view("red"), kept), PIE)
    assert "Imp0 goes" in reading.warnings[0]
    assert {name: bool(line) for name, line in reading.keepsakes.items()} == {
        "imp0": False,
        "custard pie": True,
    }


def test_c17_free_text_is_proposed_and_voted_on():
    match = wishing()
    assert match.prompt.must == ("red",)
    match.send(red="propose\noutcome: down the bat for two turns\nmove Ant to meadow and I draw 2")
    assert "down Bat for 2 turns; move Ant to location 3; you draw 2 cards" in match.report()
    assert not match["Bat"].down
    match.send(green="abstain", pink="Yes!")
    assert (match["Bat"].down, match["Ant"].place, len(match.state.hands["red"])) == (2, 3, 2)


def test_c17_without_a_majority_there_is_one_more_proposal_and_then_the_junk():
    match = wishing().send(red="kill bat").send(green="no", pink="yes")
    assert match.prompt.must == ("red",)
    match.send(red="injure bat").all_say("abstain")
    assert match["Bat"].standing
    assert "Wish" in match.table.fresh_junk
    assert match.prompt.key.startswith("turn")


@pytest.mark.parametrize(
    ("kind", "order"),
    [
        ("character\npower: 2", "play odd at 1"),
        ("equipment", "play odd"),
        ("location", "lay odd north of 1; move north"),
    ],
)
def test_c17_a_card_in_play_is_junked_too(kind, order):
    match = three(cards=f"name: Odd\ntype: {kind}\ntext: Hmm.", hands={"red": ["Odd"]}).play(order)
    for _ in range(2):
        match.send(red="heal it").all_say("no")
    assert "Odd" in match.table.fresh_junk


def test_c17_free_text_in_play_can_be_invoked_once_a_turn():
    hat = "name: Hat\ntype: equipment\ntext: Has a rabbit in it."
    match = position(cards=hat, red=[at("Ant", gear=("Hat",))], green=[at("Bat")])
    match.play("invoke hat").send(red="it gets +2 power this turn").all_say("yes")
    assert match.table.lasting[0].target == "Ant"
    assert "once a turn" in match.refusal("red", "invoke hat")


def test_c17_the_gm_may_rule_instead():
    match = wishing().send(red="you win").edit("rule green discards 1 card; injure bat")
    assert (match.outcome, match["Bat"].injured, match.state.hands["green"]) == (None, True, ())


def test_c17_a_proposal_names_its_targets():
    assert "name the character" in wishing().refusal("red", "down a chosen enemy")


def test_c17_a_card_played_during_a_vote_waits_for_it():
    match = wishing().send(red="nothing")
    key = match.prompt.key
    assert match.send(pink="play pan").prompt.key == key
    assert match.all_say("yes")["Cow"].gear == ("Frying Pan",)


def test_c17_a_loop_of_effects_is_cut_off():
    yoyo = (
        "name: Yoyo\ntype: character\npower: 1\neffects: When it dies: revive "
        "it\nWhen it is revived: kill it"
    )
    match = position(cards=yoyo, red=[at("Ant")], green=[at("Yoyo")]).edit("kill yoyo")
    assert len(match.notes("revived")) == LOOP_LIMIT // 2
    assert f"{LOOP_LIMIT} times" in match.report()
    assert match.prompt.must == ("red",)


def test_c17_a_loop_that_touches_everyone_is_cut_off_sooner_but_only_in_new_rounds():
    pair = "heal every character; injure every character"
    names = [f"Imp{letter}" for letter in "abcdefgh"]
    imps = "\n\n".join(
        f"name: {name}\ntype: character\npower: 1\neffects: When it is injured: {pair}; {pair}"
        for name in names
    )
    old, new = (position(cards=imps, red=[at("Ant")], green=[*map(at, names)]) for _ in range(2))
    new.change_table(settings=GAME.amend(new.table.settings))
    before, after = (len(match.edit("injure impa").events) for match in (old, new))

    assert MOST_EVENTS <= after <= MOST_EVENTS + 4 * 9 + 1 < before
    assert "Over 1,000 things have happened" in new.report()
    assert new.prompt.must == ("red",)
    assert GAME.alterations(GAME.amend(GAME.settings_type())) == []


def test_c17_card_text_stays_text():
    match = three().send(
        red=(
            "card\nname: **@everyone** {0}\ntype: event\ntext: <@1> [a](http://b) "
            "{seat} __import__('os')\nend; goal money"
        )
    )
    shown = [
        match.report(),
        match.prompt.hint,
        *GAME.status(match.view()),
        *GAME.rulebook(match.table.settings, match.view()).values(),
    ]
    assert not any(
        bad in line for line in shown for bad in ("@everyone", "<@1", "[a]", "http://", "__import")
    )
    assert match.table.offers[0].text.endswith("end; goal money")


@pytest.mark.parametrize("level", GAME.computers)
def test_computers_abstain_on_free_text(level):
    def answer(match, seat):
        return GAME.computers[level](match.view(seat), Random(1))

    assert answer(three().send(red=f"card\n{WISH}"), "green") == "abstain"
    assert answer(wishing(), "red") == "pass"
    assert answer(wishing().send(red="nothing"), "green") == "abstain"
    assert "Wish" not in answer(three(cards=WISH, hands={"red": ["Wish"]}), "red")
