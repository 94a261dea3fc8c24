"""A GM's edits and rulings. They are read against the public table, so none betrays a secret."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from rules.attack.explain.card_words import card_line
from rules.attack.explain.phrases import capital
from rules.attack.gm import alterations
from rules.attack.model import goals
from rules.attack.model.cards import Card, by_name
from rules.attack.model.events import Shown
from rules.attack.model.names import NAMED, number, word_set
from rules.attack.model.state import Firing, State, Table, View, view_of
from rules.attack.orders.card_files import (
    MOST_CARDS,
    check_name_is_free,
    read_cards,
    split_off_cards,
    write_cards,
)
from rules.attack.orders.naming import cards_role, characters_role, identify, seats_role
from rules.attack.orders.proposals import read_outcome, say_outcome, spell_outcome
from rules.attack.orders.reading import scan_order
from rules.attack.play import agreements, ballots, ending, hearings
from rules.attack.play.apply import apply_all
from rules.attack.play.referee import Referee
from rules.attack.play.turns import Result, advance
from rules.dice import Dice
from rules.game import Reading, Refusal
from rules.words import listed, literal, tokens

EXAMPLES = (
    "rule down Angry Goose; red draws 1 card",
    "heal Angry Goose",
    "move Angry Goose to 2",
    "approve Custard Pie",
    "deal Banana Peel to green",
    "set Angry Goose pot 2",
    "goal money",
    "team red green",
    "turn limit 60",
    "resign pink",
)
_GM = "the GM"
_MOST_ADDED = 10
_LIVE_SETTINGS = word_set(
    "turn_limit response_seconds own_cards own_cards_to_deck promotion quick_start"
)
_SETTING_WORDS = word_set("turn turns response responses own promotion promote quick")

Words = Sequence[str]


@dataclass(frozen=True, slots=True)
class Edit:
    reading: Reading
    apply: Callable[[Referee], None]


def check_edit(view: View, text: str) -> Reading:
    return _read(view, text).reading


def edit(state: State, text: str, dice: Dice) -> Result:
    referee = Referee(state, dice)
    _read(view_of(state, None), text).apply(referee)
    return advance(referee)


def _read(view: View, text: str) -> Edit:
    table = view.table
    if table.outcome:
        raise Refusal("The game is over, so there is nothing to edit.")
    lead, written = split_off_cards(text)
    if written and set(tokens(lead)) <= {"add", "card", "cards", "new"}:
        return _add_cards(table, read_cards(written))
    # A card that was kept out has no claim on its name, so only a verdict looks for it.
    verdict = tokens(text[:20])[:1] == ["approve"]
    parts = scan_order(view, text, table.kept_out if verdict else ())
    if not parts:
        raise Refusal(f"Say what to change, such as `{EXAMPLES[1]}`.")
    word, *rest = (word for part in parts for word in part)
    if word in ("rule", "ruling"):
        return _ruling(table, [parts[0][1:], *parts[1:]])
    if word in _SETTING_WORDS:
        return _setting(table, [word, *rest])
    if word in _READERS:
        return _READERS[word](table, rest)
    if table.stage != "play":
        raise Refusal("Characters and hands can be edited once the first turn has begun.")
    effects = read_outcome(table, parts, None)
    firing = Firing("", "played", table.turn.seat)
    if not effects or any(effect.action in ("control", "give", "steal") for effect in effects):
        raise Refusal(
            "That edit needs a player to act for. Try `hand Angry Goose to red`, or `deal`."
        )
    reading = Reading(spell_outcome(effects), f"{capital(say_outcome(effects))}.")
    return Edit(reading, lambda referee: apply_all(referee, effects, firing, _GM))


def _resign(table: Table, words: Words) -> Edit:
    (seat,) = identify(words, [seats_role(table)], example="`resign red`")
    reading = Reading(f"resign {seat}", f"{seat.title()} leaves the game.")
    return Edit(reading, lambda referee: ending.resign(referee, seat))


def _ruling(table: Table, parts: Sequence[Words]) -> Edit:
    if table.hearing is None:
        raise Refusal("No free text is waiting for a ruling. Leave out `rule` to edit the board.")
    firing = table.hearing.firing
    effects = read_outcome(table, parts, firing)

    def rule(referee: Referee) -> None:
        referee.note("ruled", card=firing.card, effects=effects)
        hearings.enact(referee, effects)

    meaning = f"Rule on {literal(firing.card)}: {say_outcome(effects)}."
    return Edit(Reading(f"rule {spell_outcome(effects)}", meaning), rule)


def _verdict(approved: bool) -> Callable[[Table, Words], Edit]:
    word = "approve" if approved else "reject"

    def read(table: Table, words: Words) -> Edit:
        offers = by_name([*(table.kept_out if approved else ()), *table.offers])
        role = cards_role("a card that awaits approval", offers)
        (name,) = identify(words, [role], example=f"`{word}` and its name")
        if offers[name] not in table.offers:
            check_name_is_free(name, [*table.cards, *(card.name for card in table.offers)])
        if approved and table.stage == "lay" and offers[name].type == "location":
            raise Refusal("A location can be approved once the board has been laid.")

        def settle(referee: Referee) -> None:
            referee.note("approved" if approved else "rejected", card=name)
            ballots.settle_offer(referee, offers[name], approved)

        return Edit(Reading(f"{word} {name}", f"{word.title()} {literal(name)}."), settle)

    return read


def _add_cards(table: Table, cards: Sequence[Card]) -> Edit:
    for card in cards:
        check_name_is_free(card.name, [*table.cards, *(offer.name for offer in table.offers)])
    if len(table.cards) + len(cards) > 2 * MOST_CARDS or len(cards) > _MOST_ADDED:
        raise Refusal(
            f"An edit adds at most {_MOST_ADDED} cards, and a round holds {2 * MOST_CARDS}."
            " Add a whole file between rounds."
        )

    def add(referee: Referee) -> None:
        for card in cards:
            referee.set(cards={**referee.table.cards, card.name: card})
            referee.deck.append(card.name)
            referee.events.append(Shown(why="added", card=card))

    meaning = f"Shuffle into the deck: {' '.join(map(card_line, cards))}"
    return Edit(Reading(f"add card {write_cards(cards)}", meaning), add)


def _deal(table: Table, words: Words) -> Edit:
    roles = (cards_role("a card at this table", table.cards), seats_role(table))
    name, seat = identify(words, roles, example="`deal Banana Peel to green`")
    if table.stage != "play":
        raise Refusal("Cards can be dealt once the first turn has begun.")

    def deal(referee: Referee) -> None:
        junk, fresh = list(referee.table.junk), list(referee.table.fresh_junk)
        for pile in (referee.deck, junk, fresh):
            if name in pile:
                pile.remove(name)
                referee.set(junk=tuple(junk), fresh_junk=tuple(fresh))
                referee.receive(seat, name)

    meaning = f"Put {literal(name)} in {seat.title()}'s hand, if it is in the deck or the junk."
    return Edit(Reading(f"deal {name} to {seat}", meaning, secret=True), deal)


def _hand_over(table: Table, words: Words) -> Edit:
    living = [each for each in table.characters if each.place and not each.dead]
    roles = (characters_role("a living character on the board", living), seats_role(table))
    name, seat = identify(words, roles, example="`hand Angry Goose to red`")
    effects = read_outcome(table, [["control", NAMED + name]], None)
    reading = Reading(f"hand {name} to {seat}", f"{seat.title()} takes control of {literal(name)}.")
    return Edit(
        reading, lambda referee: apply_all(referee, effects, Firing("", "played", seat), _GM)
    )


def _set_pot(table: Table, words: Words) -> Edit:
    count = number(words[-1]) if words else None
    if "pot" not in words or count is None or not 0 <= count <= 99:
        raise Refusal("`set` changes how much pot a character has used: `set Angry Goose pot 2`.")
    role = characters_role("a character on the board", table.characters)
    (name,) = identify([w for w in words[:-1] if w != "pot"], [role], example="a character's name")

    def set_pot(referee: Referee) -> None:
        referee.set_character(name, pot=count)
        referee.note_about("pot set", referee.table.character(name), amount=count)

    return Edit(
        Reading(f"set {name} pot {count}", f"{literal(name)} has used {count} pot."), set_pot
    )


def _goal(table: Table, words: Words) -> Edit:
    goal = goals.read_goal(words)
    agreements.check_goal(table, goal)
    reading = Reading(goals.spell_goal(goal), f"The goal becomes {goals.describe_goal(goal)}.")
    return Edit(reading, lambda referee: agreements.set_goal(referee, goal))


def _team(table: Table, words: Words) -> Edit:
    team = agreements.read_team(table, [word for word in words if word not in ("with", "up")])
    meaning = f"{listed(map(str.title, team))} {'form a team' if len(team) > 1 else 'plays alone'}."
    return Edit(
        Reading(f"team {' '.join(team)}", meaning),
        lambda referee: agreements.form_team(referee, team),
    )


def _setting(table: Table, words: Words) -> Edit:
    changes = alterations.read_change(words)
    if not changes.keys() <= _LIVE_SETTINGS:
        raise Refusal("That setting can change only between rounds.")
    settings = table.settings.model_copy(update=changes)
    line = alterations.describe_setting(settings, next(iter(changes)))

    def change(referee: Referee) -> None:
        referee.table = replace(referee.table, settings=settings)
        referee.note("setting", text=line)

    return Edit(Reading(" ".join(words), line), change)


_READERS: dict[str, Callable[[Table, Words], Edit]] = {
    "resign": _resign,
    "approve": _verdict(True),
    "reject": _verdict(False),
    "deal": _deal,
    "hand": _hand_over,
    "set": _set_pot,
    "goal": _goal,
    "team": _team,
}
