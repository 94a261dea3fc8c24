"""What can befall a character (C11 to C13), and the triggers that each thing sets off."""

from rules.attack.events import Shown
from rules.attack.figures import sources
from rules.attack.lasting import forget
from rules.attack.run import Run
from rules.attack.state import Character, Firing, Table


def triggered(table: Table, trigger: str, character: Character, foe: str = "") -> list[Firing]:
    return [
        Firing(card.name, trigger, character.controller, character.name, foe, character.place)
        for card in sources(table, character)
        if (card.on(trigger) or (trigger == "stops" and card.text and card.type == "location"))
    ]


def set_off(run: Run, trigger: str, character: Character, foe: str = "") -> None:
    """Queues the cards that spoke for the character as it was before the change."""
    if firings := triggered(run.table, trigger, character, foe):
        run.set(firings=(*run.table.firings, *firings))


def down(run: Run, character: Character, turns: int, cause: str) -> None:
    if turns > character.down:
        run.set_character(character.name, down=turns)
        what = "downed" if turns == 1 else "downed long"
        run.note_about(what, character, amount=turns, cause=cause)
    if not character.down:
        set_off(run, "downed", character)


def stand(run: Run, character: Character, cause: str = "") -> None:
    if character.down:
        run.set_character(character.name, down=0)
        run.note_about("stood", character, cause=cause)


def injure(run: Run, character: Character, cause: str, what: str = "injured") -> None:
    if not character.injured:
        run.set_character(character.name, injured=True)
        run.note_about(what, character, cause=cause)
        set_off(run, "injured", character)


def heal(run: Run, character: Character, cause: str) -> None:
    if character.injured:
        run.set_character(character.name, injured=False)
        forget(run, character.name, "injure")
        run.note_about("healed", character, cause=cause)
        set_off(run, "healed", character)


def kill(run: Run, character: Character, cause: str, what: str = "killed") -> None:
    run.set_character(character.name, dead=True, down=0, injured=False)
    forget(run, character.name, "injure", "revive")
    run.note_about(what, character, cause=cause)
    set_off(run, "dies", character)
    drop(run, character, "")


def revive(run: Run, character: Character, cause: str) -> None:
    run.set_character(character.name, dead=False)
    forget(run, character.name, "kill")
    run.note_about("revived", character, cause=cause)
    set_off(run, "revived", character)


def drop(run: Run, character: Character, cause: str) -> None:
    if character.gear or character.loot:
        tile = run.table.tile(character.place)
        run.set_tile(
            character.place, gear=tile.gear + character.gear, loot=tile.loot + character.loot
        )
        run.set_character(character.name, gear=(), loot=0)
        run.note_about(
            "dropped", character, cards=character.gear, amount=character.loot, cause=cause
        )


def junk(run: Run, character: Character, cause: str) -> None:
    drop(run, character, "")
    table, name = run.table, character.name
    run.set(
        characters=tuple(each for each in table.characters if each.name != name),
        lasting=tuple(each for each in table.lasting if each.target != name),
    )
    run.junk([name])
    run.note_about("junked", character, cause=cause)


def use_pot(run: Run, character: Character, amount: int, cause: str) -> None:
    run.set_character(character.name, pot=character.pot + amount)
    what = "used pot" if character.starter else "wasted pot"
    run.note_about(what, character, amount=character.pot + amount, cause=cause)
    set_off(run, "pot", character)


def arrive(run: Run, name: str, place: int) -> None:
    """Puts a character on a location, and turns that over if it is face down (C5)."""
    visited = tuple(dict.fromkeys((*run.table.character(name).visited, place)))
    run.set_character(name, place=place, visited=visited)
    if run.table.tile(place).face_down and (turned := run.pull(run.face_down)):
        card = run.table.cards[turned]
        run.set_tile(place, card=turned, face_down=False, pot=card.pot)
        run.events.append(Shown(actor=run.actor, why="turned", card=card))


def relocate(run: Run, character: Character, place: int, cause: str = "") -> None:
    if place != character.place:
        arrive(run, character.name, place)
        what = "sent" if cause else "moved"
        run.note_about(what, character, place=place, origin=character.place, cause=cause)


def read_location(run: Run, name: str) -> None:
    """C7: each location applies to each character once a turn."""
    character = run.table.find(name)
    if character and not character.dead and (name, character.place) not in run.table.turn.read:
        run.set_turn(read=(*run.table.turn.read, (name, character.place)))
        set_off(run, "stops", character)
