"""The drawing kit that every game shares.

| Module | Gives |
|---|---|
| `palette` | the dark frame, the light board, and a colour for each seat |
| `text` | safe names, and text that is measured, fitted, wrapped and written |
| `sprites` | `Pen` for small anti-aliased pictures, `stamp` to place them, rounded boxes |
| `tokens` | players' pieces, which differ by letter and shape as well as colour |
| `symbols` | terrain tiles, grenades, blasts, hits and other marks that games share |
| `strokes` | anti-aliased lines, dashes and arrows |
| `board` | a grid's geometry, coordinates, tints and outlines |
| `sheet` | a map being drawn: sizes, cased lines, and labels that avoid the pieces |
| `page` | the canvas, its heading and its legend |
| `frame` | a finished map on its page, with its cards and legend |
| `trails` | a piece's way across the board |
| `cards` | a card for each player |
| `alt` | alt text within Discord's limit |

A picture is an RGB image `page.WIDTH` (800) pixels wide. A phone shows it at half that, so keep
text at `text.SMALL` or larger. Work out the height first, then draw from the top down:

    board = Board.fit(columns, rows, top=page.HEADING)
    keys = [page.Key(page.swatch(palette.WATER), "water")]
    legend_top = board.bottom + cards.height(players)
    image = page.blank(legend_top + page.legend_height(keys))
    page.heading(image, "Turn 3", "Crossroads")
    board.paint(image, lambda cell: palette.WATER if cell in lake else None)
    strokes.arrow(image, board.centre(old), board.centre(new), palette.seat_ink("red"), 5)
    stamp(image, token("red", board.cell), board.centre(new))
    cards.draw(image, board.bottom, players)
    page.legend(image, legend_top, keys)
    return [Drawing(image, alt_text(["Turn 3.", "Red is at C4."]))]

Everything may be called from any thread. Images that come from a cache are shared: never draw on
one. For speed, cache what does not change between turns and draw on a `copy()` of it.
"""
