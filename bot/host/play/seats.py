"""Which colours a table has, and which of them can be taken."""

from bot.host.model.sitting import Sitting
from rules.game import Refusal, Seat
from rules.words import listed, quote, tokens


def colours(sitting: Sitting) -> tuple[Seat, ...]:
    """The colours that this table's players choose from."""
    game = sitting.game
    return game.seats[: max(sitting.table.settings.players, game.usual_players)]


def free_colours(sitting: Sitting) -> list[Seat]:
    chairs = sitting.table.chairs
    return [seat for seat in colours(sitting) if seat not in chairs or chairs[seat].vacant]


def headcount(sitting: Sitting) -> int:
    table = sitting.table
    return sum(not chair.vacant for chair in table.chairs.values()) + len(table.computers)


def on_offer(sitting: Sitting) -> list[Seat]:
    """The seats that a newcomer can take now."""
    if sitting.table.phase == "playing":
        living = sitting.living_chairs().items()
        return [seat for seat, chair in living if chair.vacant or chair.absence == "offered"]
    return free_colours(sitting) if headcount(sitting) < sitting.table.settings.players else []


def parse_colour(sitting: Sitting, text: str) -> Seat:
    known = list(dict.fromkeys([*colours(sitting), *sitting.table.chairs]))
    word = "".join(tokens(text[:40]))
    for seat in known:
        if word in (seat, seat[0]):
            return seat
    choices = listed(map(str.title, known), "or")
    raise Refusal(f"{quote(text)} is not a colour at this table. Choose {choices}.")
