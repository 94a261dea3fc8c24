"""Private answers about a table as it stands."""

from bot.host.model import zones
from bot.host.model.posts import Picture, Post, lines, mention
from bot.host.model.sitting import Sitting
from bot.host.model.table import Caller
from bot.host.people import appeals
from bot.host.play import orders
from bot.host.speak import board, wording
from rules.game import AnyGame, Refusal, Seat
from rules.words import closest, listed, quote, tokens


def own_status(sitting: Sitting, caller: Caller) -> Post:
    post = status(sitting, sitting.viewer(caller), caller.id)
    if sitting.table.seat_of(caller.id):
        post.buttons += appeals.buttons(sitting)
    return post


def status(sitting: Sitting, seat: Seat | None, user: int | None = None) -> Post:
    table, game = sitting.table, sitting.game
    if table.round is None:
        return sitting.post(lines(f"## {game.title}", board.text(sitting)))
    post = _position(sitting, seat)
    post.text = lines(
        f"## {game.title}, round {table.round.number}",
        post.text,
        game.status(sitting.view(seat, user)),
        board.text(sitting, seat, user),
        wording.scores(table),
        f"-# GM: {listed(map(mention, table.gms))}" if table.gms else "",
    )
    return post


def own_map(sitting: Sitting, caller: Caller) -> Post:
    return _position(sitting, sitting.viewer(caller))


def _position(sitting: Sitting, seat: Seat | None) -> Post:
    """The map, with the seat's own pending order."""
    step = sitting.round.position
    picture = Picture(step=step, since=step, seat=seat)
    post = sitting.post(f"You are **{seat.title()}**." if seat else "", picture=picture)
    decision = sitting.table.decision
    if seat and decision and decision.is_open_to(seat):
        post.buttons = decision.buttons()
        if order := orders.standing_order(sitting, seat):
            post.text += f" Your order: {quote(order.text, 300)}"
            picture.since = None
            # An order left ahead of time may no longer fit the position.
            picture.order = order.text if seat in decision.prompt.must else None
        elif seat in decision.prompt.must and not decision.redo:
            post.text += " You have not ordered yet."
    return post


def settings(sitting: Sitting) -> Post:
    chosen = sitting.table.settings
    clock = f"-# {zones.local_time(chosen.timezone, sitting.now)}"
    return sitting.post(lines("**Settings**", chosen.described().values(), clock))


def rules_in_force(sitting: Sitting) -> tuple[object, dict[str, str]]:
    game = sitting.game
    if sitting.table.phase != "playing":
        rules = game.amend(sitting.next_rules())
        return rules, dict(game.rulebook(rules, None))
    rules = game.settings_type.model_validate(sitting.step(sitting.round.first_step).rules)
    return rules, dict(game.rulebook(rules, sitting.view(None)))


def rules(sitting: Sitting, topic: str | None) -> Post:
    game = sitting.game
    in_force, book = rules_in_force(sitting)
    if topic:
        name = _find_topic(book, topic)
        picture = sitting.table.round and Picture(step=sitting.round.position, topic=name)
        return sitting.post(book[name], picture=picture)
    altered, coming = game.alterations(in_force), game.alterations(sitting.next_rules())
    return sitting.post(
        lines(
            _overview(game, book),
            altered and ["**Altered at this table**", *altered],
            ["**From the next round**", *(coming or ["The usual rules."])] * (coming != altered),
        )
    )


def usual_rules(game: AnyGame, topic: str | None) -> str:
    book = dict(game.rulebook(game.amend(game.settings_type()), None))
    return book[_find_topic(book, topic)] if topic else _overview(game, book)


def _overview(game: AnyGame, book: dict[str, str]) -> str:
    topics = ", ".join(quote(name) for name in list(book)[:20])
    return lines(game.primer, topics and f"More with `/rules topic:` {topics}")


def _find_topic(book: dict[str, str], topic: str) -> str:
    wanted = "".join(tokens(topic))
    names = {"".join(tokens(name)): name for name in book}
    found = wanted if wanted in names else next((n for n in names if wanted in n), None)
    if found := found or closest(wanted, names):
        return names[found]
    raise Refusal(f"There is no page on {quote(topic)}. `/rules` alone lists them.")
