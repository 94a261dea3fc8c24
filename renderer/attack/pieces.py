"""The characters on the board, and a row for each player with their characters on the right.

The kit's cards give a line to each fact, which is too tall for a dozen players' characters.
"""

from bisect import bisect_right
from collections.abc import Mapping
from itertools import accumulate
from string import ascii_lowercase

from PIL.Image import Image

from renderer.attack import icons
from renderer.attack.layout import Layout
from renderer.kit import cards, page, palette, text
from renderer.kit.palette import MUTED, TEXT
from renderer.kit.sprites import badge, stamp
from renderer.kit.tokens import token
from rules.attack.explain.status import condition
from rules.attack.model import figures, goals
from rules.attack.model.settings import LAST_STANDING, MONEY
from rules.attack.model.state import Character, Player, Table, View
from rules.game import Seat
from rules.words import counted

_GAP = 7
_PAD = 5
_HEAD = 58
_LINE = 34
_EXTRA_LINE = 26
_ALL_LISTS = 3600
"""The height that the players' lists of characters share."""
_SPACE = 10
_TOKEN = 44
_LEFT = page.MARGIN + _TOKEN + 16
_DIVIDE = 262
_NAMES = _DIVIDE + 84
_RIGHT = page.WIDTH - page.MARGIN - _SPACE


def _letters(table: Table) -> dict[str, str]:
    """What tells a player's characters apart on the board; nothing, for an only one."""
    found = {}
    for player in table.players:
        own = [each.name for each in table.characters if each.controller == player.seat]
        for index, name in enumerate(own):
            found[name] = ascii_lowercase[index % 26] if len(own) > 1 else ""
    return found


def draw_characters(image: Image, table: Table, layout: Layout) -> None:
    lettering = _letters(table)
    for character in table.characters:
        if character.place:
            piece = icons.piece(character, lettering[character.name], layout.piece)
            stamp(image, piece, layout.spots[character.name])


def height(table: Table) -> int:
    return sum(_row_height(table, player.seat) + _GAP for player in table.players)


def _entry_height(character: Character) -> int:
    return _LINE + _EXTRA_LINE * len(_overflow(character))


def _listed(table: Table, seat: Seat) -> tuple[list[Character], int]:
    """The characters that a player's row has room for, and how many more there are."""
    own = [each for each in table.characters if each.controller == seat]
    room = _ALL_LISTS // len(table.players)
    count = bisect_right(list(accumulate(map(_entry_height, own))), room)
    return own[:count], len(own) - count


def _row_height(table: Table, seat: Seat) -> int:
    own, more = _listed(table, seat)
    lines = sum(map(_entry_height, own)) + _LINE * bool(more)
    return max(_HEAD + _EXTRA_LINE * (len(table.player(seat).team) > 1), lines) + 2 * _PAD


def draw_players(image: Image, top: int, view: View, names: Mapping[Seat, str]) -> None:
    table, lettering = view.table, _letters(view.table)
    playing = (table.turn.seat,) if table.turn.number else ()
    for player in table.players:
        bottom, right = top + _row_height(table, player.seat), page.WIDTH - page.MARGIN
        active = player.seat in (table.outcome.winners if table.outcome else playing)
        cards.panel(image, (page.MARGIN, top, right, bottom), active=active, out=player.out)
        _draw_player(image, top + _PAD, view, player, names.get(player.seat))
        own, more = _listed(table, player.seat)
        y = top + _PAD
        for character in own:
            _draw_character(image, y + _LINE // 2, table, character, lettering[character.name])
            y += _entry_height(character)
        if more:
            rest = f"and {more} more: see /status"
            text.write(image, (_NAMES, y + _LINE // 2), rest, text.SMALL, MUTED)
        top = bottom + _GAP


def _draw_player(image: Image, top: int, view: View, player: Player, name: str | None) -> None:
    seat, room = player.seat, _DIVIDE - _LEFT - _SPACE
    piece = token(seat, _TOKEN, "dead" if player.out else "solid")
    stamp(image, piece, (page.MARGIN + 8 + _TOKEN / 2, top + _HEAD / 2))
    colour, name = MUTED if player.out else TEXT, text.player_name(seat, name)
    text.write(image, (_LEFT, top + 16), name, 24, colour, bold=True, most=room)
    at, score = (_LEFT + room, top + 44), _score(view.table, player)
    used = text.write(image, at, score, 24, palette.GOLD, bold=True, align="right", most=room // 2)
    hand = "out" if player.out else counted(view.hand_sizes[seat], "card")
    text.write(image, (_LEFT, top + 44), hand, text.SMALL, MUTED, most=room - used - 6)
    if allies := " ".join(other[0].upper() for other in player.team if other != seat):
        text.write(image, (_LEFT, top + 70), f"with {allies}", text.SMALL, palette.GOOD, most=room)


def _score(table: Table, player: Player) -> str:
    if player.out or table.goal == LAST_STANDING:
        return ""
    if table.goal == MONEY:
        return f"{goals.score(table, player.team)}/{table.loot_total // 2 + 1}"
    scores = [
        (goals.progress(table, each, table.goal.measure), goals.needed(table, each, table.goal))
        for each in table.characters
        if each.starter and each.owner == player.seat
    ]
    return "{}/{}".format(*max(scores, key=lambda score: score[0] - score[1])) if scores else ""


def _details(character: Character) -> tuple[str, str]:
    """Its state, and what it carries."""
    carried = [*([f"{character.loot} loot"] if character.loot else []), *character.gear]
    return ", ".join(condition(character)), f"+ {', '.join(carried)}" if carried else ""


def _overflow(character: Character) -> tuple[str, ...]:
    """The lines below its name, for details that do not fit beside it."""
    details = " ".join(filter(None, _details(character)))
    room = _RIGHT - _NAMES
    length = text.width(character.name, text.SMALL) + text.width(details, text.SMALL) + 2 * _SPACE
    return () if length <= room else text.wrap(details, room, text.SMALL, lines=4)


def _draw_character(image: Image, y: int, table: Table, character: Character, letter: str) -> None:
    text.write(image, (_DIVIDE + 10, y), letter, text.SMALL, MUTED, bold=True, align="centre")
    if character.starter:
        stamp(image, icons.starter_mark(22), (_DIVIDE + 31, y))
    if not character.dead:
        stamp(image, power_badge(str(figures.power(table, character))), (_DIVIDE + 61, y))
    name, colour = text.drawable(character.name) or "?", MUTED if character.dead else TEXT
    used = text.write(image, (_NAMES, y), name, text.SMALL, colour, most=_RIGHT - _NAMES)
    x = _NAMES + used + _SPACE
    state, carried = _details(character)
    if overflow := _overflow(character):
        x, y, carried = _NAMES, y + _EXTRA_LINE + 2, overflow[0].removeprefix(state)
    if state:
        x += text.write(image, (x, y), state, text.SMALL, palette.BAD) + 6
    text.write(image, (x, y), carried, text.SMALL, MUTED, most=_RIGHT - x + _SPACE)
    for index, line in enumerate(overflow[1:], 1):
        text.write(image, (_NAMES, y + index * _EXTRA_LINE), line, text.SMALL, MUTED)


def power_badge(power: str) -> Image:
    return badge(power, icons.TYPE_COLOURS["character"])
