"""What is still to come: grenades with their fuse and reach, and rockets with their paths."""

from renderer.arena import icons, wording
from renderer.arena.canvas import Canvas
from renderer.arena.legend import Mark
from renderer.kit import palette, strokes, symbols
from renderer.kit.palette import seat_ink
from renderer.kit.sprites import Point
from rules.arena.model.state import Grenade, Rocket
from rules.grid import Cell

_GRENADE_REACH = 2


def shade(canvas: Canvas) -> None:
    """The cells in danger, under everything else."""
    view = canvas.view
    for grenade in view.grenades:
        shade_grenade(canvas, grenade.cell, imminent=wording.fuse(view, grenade) == 1)
    for rocket in view.rockets:
        shade_rocket(canvas, rocket)


def shade_grenade(canvas: Canvas, centre: Cell, *, imminent: bool) -> None:
    colour = palette.DANGER if imminent else palette.FIRE
    terrain = canvas.view.board
    for reach in (1, _GRENADE_REACH):
        cells = [centre, *terrain.around(centre, reach)]
        canvas.tint(cells, colour, 0.17)
    canvas.board.outline(canvas.image, cells, colour, 3)


def shade_rocket(canvas: Canvas, rocket: Rocket) -> None:
    canvas.tint([rocket.cell, *wording.ahead(canvas.view, rocket)], palette.FIRE, 0.42)
    way = rocket.ahead(canvas.view.board, canvas.view.occupied())
    last = way.struck or (rocket.cell, *way.cells)[-1]
    _, start = canvas.passage(rocket.origin, rocket.aim, rocket.cell)
    end = canvas.line_end(rocket.origin, rocket.aim, last)
    strokes.dashes(canvas.image, start, end, palette.DANGER, canvas.size(0.1), 0)


def draw(canvas: Canvas) -> None:
    """The things themselves, over the players so that none is hidden."""
    view = canvas.view
    for grenade in sorted(view.grenades, key=lambda each: -each.explodes_on):
        put_grenade(canvas, grenade)
    for rocket in view.rockets:
        put_rocket(canvas, rocket)


def put_rocket(canvas: Canvas, rocket: Rocket) -> None:
    centre = canvas.board.centre
    turn = round(strokes.heading(centre(rocket.origin), centre(rocket.aim)), 1)
    size, at = _spot(canvas, rocket.cell, -1)
    canvas.put(icons.rocket(round(size * 1.15), turn, seat_ink(rocket.owner)), at, 3)
    canvas.marks.add(Mark.ROCKET)


def put_grenade(canvas: Canvas, grenade: Grenade) -> None:
    size, at = _spot(canvas, grenade.cell, 1)
    canvas.put(
        symbols.grenade(size, str(wording.fuse(canvas.view, grenade)), seat_ink(grenade.owner)),
        at,
        3,
    )
    canvas.marks.add(Mark.GRENADE)


def _spot(canvas: Canvas, cell: Cell, side: int) -> tuple[int, Point]:
    """A size and a place: smaller, and to one side, in a cell that holds anything else."""
    view = canvas.view
    others = view.rockets if side > 0 else view.grenades
    if cell in view.occupied() or any(other.cell == cell for other in others):
        return max(32, canvas.size(0.66)), canvas.corner(cell, side, 1)
    return canvas.size(0.95), canvas.board.centre(cell)
