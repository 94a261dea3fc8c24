"""Movement and lines of fire, drawn alike for what happened and for what is planned."""

from itertools import pairwise
from math import cos, dist, sin

from renderer.arena import icons
from renderer.arena.canvas import Canvas
from renderer.arena.legend import Mark
from renderer.kit import strokes
from renderer.kit.palette import Colour
from renderer.kit.sprites import Point
from rules.grid import Cell


def move(canvas: Canvas, start: Cell, end: Cell, colour: Colour, *, jump: bool) -> None:
    a, b = canvas.board.centre(start), canvas.board.centre(end)
    tip = strokes.towards(b, a, min(canvas.size(0.4), dist(a, b) * 0.4))
    strokes.arrow(canvas.image, a, tip, colour, canvas.size(0.1 if jump else 0.13), dashed=jump)
    canvas.marks.add(Mark.JUMP if jump else Mark.MOVE)


def swap(canvas: Canvas, one: Cell, other: Cell, colour: Colour) -> None:
    a, b = canvas.board.centre(one), canvas.board.centre(other)
    middle = strokes.towards(a, b, dist(a, b) / 2)
    for end in (a, b):
        tip = strokes.towards(end, middle, min(canvas.size(0.36), dist(a, b) / 4))
        strokes.arrow(canvas.image, middle, tip, colour, canvas.size(0.06))
    canvas.marks.add(Mark.SWAP)


def slash(canvas: Canvas, origin: Cell, aim: Cell, colour: Colour) -> None:
    a, b = canvas.board.centre(origin), canvas.board.centre(aim)
    turn = round(strokes.heading(a, b), 1)
    canvas.put(icons.slash(canvas.size(1), turn, colour), strokes.towards(b, a, dist(a, b) * 0.45))
    canvas.marks.add(Mark.SWORD)


def zigzag(canvas: Canvas, start: Point, end: Point, colour: Colour) -> None:
    """The Tesla Gun's arc."""
    length, turn = dist(start, end), strokes.heading(start, end)
    bends = max(3, round(length / canvas.size(0.42)))
    points = [start]
    for bend in range(1, bends):
        on_line = strokes.towards(start, end, length * bend / bends)
        points.append(aside(on_line, turn, canvas.size(0.11) * (-1) ** bend))
    for a, b in pairwise([*points, end]):
        strokes.line(canvas.image, a, b, colour, canvas.size(0.08))


def aside(point: Point, turn: float, pixels: float) -> Point:
    """That far to the right of a point, for someone facing along `turn`."""
    return point[0] - sin(turn) * pixels, point[1] + cos(turn) * pixels
