"""The closing arena, and the vote that starts it in mid-round."""

from rules.arena.events import Scorched, Voted
from rules.arena.fight import Fight
from rules.arena.state import Position
from rules.game import Seat

VOTE_CLOSE, VOTE_OPEN = "vote close", "vote open"


def majority(living: int) -> int:
    return living // 2 + 1


def is_open_to_votes(turn: int, closes_from: int | None) -> bool:
    """Whether a vote could start the closing sooner than it would start anyway."""
    return turn > 0 and (closes_from is None or closes_from > turn + 1)


def vote(fight: Fight, seat: Seat, *, close: bool) -> None:
    others = tuple(voter for voter in fight.votes if voter != seat and voter in fight.cells)
    fight.votes = (*others, seat) if close else others
    needed = majority(len(fight.cells))
    fight.events.append(Voted(actor=seat, close=close, votes=len(fight.votes), needed=needed))
    count_votes(fight)


def count_votes(fight: Fight) -> None:
    """The dead have no vote, so a death can make a majority as well as a vote can."""
    fight.votes = tuple(voter for voter in fight.votes if voter in fight.cells)
    if fight.outcome or not is_open_to_votes(fight.turn, fight.closes_from):
        fight.votes = ()
    elif len(fight.votes) >= majority(len(fight.cells)):
        fight.closes_from, fight.votes = fight.turn + 1, ()
        fight.announce_closing(fight.closes_from, 1)


def scorch(fight: Fight, rings: int) -> None:
    for seat, cell in fight.cells.items():
        if rings and fight.board.ring(cell) < rings:
            damage = fight.rules.closing_damage
            hit = fight.strike(seat, None, "closing", bonus=damage, pierces=True)
            fight.events.append(Scorched(actor=seat, phase=fight.phase, hit=hit))


def warn(fight: Fight, position: Position) -> None:
    """Announce the ring that closes at the end of the turn now opening, if one does."""
    rings = position.closed_rings(fight.turn)
    all_rings = (max(fight.board.width, fight.board.height) + 1) // 2
    if position.closed_rings(fight.turn - 1) < rings <= all_rings:
        fight.announce_closing(fight.turn, rings)
