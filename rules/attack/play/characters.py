"""What can befall a character (C11 to C13), and the triggers that each thing sets off."""

from rules.attack.model.effects import ACTIONS
from rules.attack.model.figures import sources
from rules.attack.model.state import Character, Firing, Table
from rules.attack.play.lasting import forget
from rules.attack.play.referee import Referee


def triggered(table: Table, trigger: str, character: Character, foe: str = "") -> list[Firing]:
    return [
        Firing(card.name, trigger, character.controller, character.name, foe, character.place)
        for card in sources(table, character)
        if (card.on(trigger) or (trigger == "stops" and card.text and card.type == "location"))
    ]


def set_off(referee: Referee, trigger: str, character: Character, foe: str = "") -> None:
    """Queues the cards that spoke for the character as it was before the change."""
    if firings := triggered(referee.table, trigger, character, foe):
        referee.set(firings=(*referee.table.firings, *firings))


def down(referee: Referee, character: Character, turns: int, cause: str) -> None:
    if turns > character.down:
        referee.set_character(character.name, down=turns)
        what = "downed" if turns == 1 else "downed long"
        referee.note_about(what, character, amount=turns, cause=cause)
    if not character.down:
        set_off(referee, "downed", character)


def stand(referee: Referee, character: Character, cause: str = "") -> None:
    if character.down:
        referee.set_character(character.name, down=0)
        referee.note_about("stood", character, cause=cause)


def injure(referee: Referee, character: Character, cause: str, what: str = "injured") -> None:
    if not character.injured:
        referee.set_character(character.name, injured=True)
        referee.note_about(what, character, cause=cause)
        set_off(referee, "injured", character)


def heal(referee: Referee, character: Character, cause: str) -> None:
    if character.injured:
        referee.set_character(character.name, injured=False)
        forget(referee, character.name, "injure")
        referee.note_about("healed", character, cause=cause)
        set_off(referee, "healed", character)


def kill(referee: Referee, character: Character, cause: str, what: str = "killed") -> None:
    referee.set_character(character.name, dead=True, down=0, injured=False)
    forget(referee, character.name, "injure", "revive")
    referee.note_about(what, character, cause=cause)
    set_off(referee, "dies", character)
    drop(referee, character, "")


def revive(referee: Referee, character: Character, cause: str) -> None:
    referee.set_character(character.name, dead=False)
    forget(referee, character.name, "kill")
    referee.note_about("revived", character, cause=cause)
    set_off(referee, "revived", character)


def drop(referee: Referee, character: Character, cause: str) -> None:
    gear, loot = character.gear, character.loot
    if gear or loot:
        tile = referee.table.tile(character.place)
        referee.set_tile(character.place, gear=tile.gear + gear, loot=tile.loot + loot)
        referee.set_character(character.name, gear=(), loot=0)
        referee.note_about("dropped", character, cards=gear, amount=loot, cause=cause)


def junk(referee: Referee, character: Character, cause: str) -> None:
    drop(referee, character, "")
    name = character.name
    referee.set(characters=tuple(each for each in referee.table.characters if each.name != name))
    forget(referee, name, *ACTIONS)
    referee.junk([name])
    referee.note_about("junked", character, cause=cause)


def use_pot(referee: Referee, character: Character, amount: int, cause: str) -> None:
    referee.set_character(character.name, pot=character.pot + amount)
    what = "used pot" if character.starter else "wasted pot"
    referee.note_about(what, character, amount=character.pot + amount, cause=cause)
    set_off(referee, "pot", character)


def arrive(referee: Referee, name: str, place: int) -> None:
    """Puts a character on a location, and turns that over if it is face down (C5)."""
    visited = tuple(dict.fromkeys((*referee.table.character(name).visited, place)))
    referee.set_character(name, place=place, visited=visited)
    if referee.table.tile(place).face_down and (turned := referee.pull(referee.face_down)):
        referee.set_tile(place, card=turned, face_down=False, pot=referee.table.cards[turned].pot)
        referee.show("turned", turned, referee.actor)


def relocate(referee: Referee, character: Character, place: int, cause: str = "") -> None:
    if place != character.place:
        arrive(referee, character.name, place)
        what = "sent" if cause else "moved"
        referee.note_about(what, character, place=place, origin=character.place, cause=cause)


def read_location(referee: Referee, name: str) -> None:
    """C7: each location applies to each character once a turn."""
    character = referee.table.find(name)
    if character and not character.dead and (name, character.place) not in referee.table.turn.read:
        referee.set_turn(read=(*referee.table.turn.read, (name, character.place)))
        set_off(referee, "stops", character)
