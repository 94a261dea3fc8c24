"""Positions played by the real rules, and ways to look at their pictures."""

from renderer.arena import draw
from renderer.arena import ground as terrain
from renderer.scene import Scene
from rules.arena import GAME
from rules.arena.gm import scenario
from rules.grid import parse_cell

FIELD = """
    R.....G..
    .........
    .#.~.+...
    .........
    .........
    P.......T
"""
ROCKETEER = {"red": {"loadout": "ak-47, rocket launcher, light, leg actuators"}}


def played(*turns, board=FIELD, seat=None, order=None, **setup):
    """The scene after these turns, each a dict of typed orders."""
    run = scenario.play(scenario.Scenario(map=board, turns=list(turns), **setup))
    assert run.refused is None
    view = GAME.view(run.state, seat)
    events = run.turns[-1] if run.turns else ()
    return Scene(view, events, order=order and GAME.check(view, order).text)


def picture(scene):
    [drawing] = draw(scene)
    return drawing


def colour_at(scene, name):
    """Off centre, clear of lines along the row and of a door's gaps."""
    board = terrain.layout(scene.view.board)
    x, y = board.centre(parse_cell(name))
    return picture(scene).image.getpixel((x, y + board.cell * 0.42 - 1))


def cells_that_differ(one, other):
    board = terrain.layout(one.view.board)
    images = picture(one).image, picture(other).image
    return {
        str(cell)
        for cell in board.cells()
        if len({image.crop(board.box(cell)).tobytes() for image in images}) > 1
    }


def block(columns, rows):
    return {f"{column}{row}" for column in columns for row in rows}
