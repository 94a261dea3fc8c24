"""The board while it is being drawn, with the marks that events and plans share."""

from collections.abc import Sequence

from PIL.Image import Image

from renderer.airsoft import icons
from renderer.airsoft.ground import ground, layout
from renderer.airsoft.legend import Mark
from renderer.kit import strokes, symbols
from renderer.kit.palette import Colour
from renderer.kit.sheet import Sheet
from renderer.kit.trails import trail
from rules.airsoft.model.state import Field
from rules.grid import Cell


class Canvas(Sheet):
    def __init__(self, field: Field) -> None:
        super().__init__(layout(field.terrain), ground(field.board).copy())
        self.field = field
        self.marks = {Mark.OBSTACLE, Mark.SPAWN}
        """What the legend must explain."""

    def place(self, sprite: Image, cell: Cell, mark: Mark | None = None) -> None:
        self.put(sprite, self.board.centre(cell))
        if mark:
            self.marks.add(mark)

    def route(self, cells: Sequence[Cell], colour: Colour, *, dashed: bool = False) -> None:
        trail(self, cells, colour, dashed=dashed)
        self.place(symbols.dot(self.size(0.3), colour), cells[0], Mark.PLAN if dashed else Mark.RUN)

    def shot(self, origin: Cell, at: Cell, colour: Colour, *, solid: bool) -> None:
        a, b = self.board.centre(origin), self.board.centre(at)
        if solid:
            self.line(a, b, colour, self.size(0.06))
        else:
            strokes.dashes(self.image, a, b, colour, self.size(0.08), 0)
        self.place(icons.muzzle(self.size(0.38), colour), origin, Mark.SHOT if solid else Mark.MISS)

    def sights(self, cell: Cell, colour: Colour) -> None:
        self.place(symbols.ring(self.size(1.35), colour, sights=True), cell, Mark.TARGET)
