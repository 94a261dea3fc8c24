"""Private answers about a table as it stands."""

from bot.host.model.posts import Picture, Post, lines, mention
from bot.host.model.sitting import Sitting
from bot.host.model.steps import OVERRIDES, Step
from bot.host.model.table import Caller
from bot.host.people import appeals
from bot.host.play import decisions, orders
from bot.host.speak import board, wording
from rules.game import AnyGame, Refusal, Seat
from rules.words import closest, listed, quote, tokens

LOG_LENGTH = 40


def own_status(sitting: Sitting, caller: Caller) -> Post:
    post = status(sitting, sitting.viewer(caller), caller.id)
    if sitting.table.seat_of(caller.id):
        post.buttons += appeals.buttons(sitting)
    return post


def status(sitting: Sitting, seat: Seat | None, user: int | None = None) -> Post:
    table, game = sitting.table, sitting.game
    if table.round is None:
        return sitting.post(lines(f"## {game.title}", board.text(sitting)))
    post = position(sitting, seat)
    post.text = lines(
        f"## {game.title}, round {table.round.number}",
        post.text,
        game.status(sitting.view(seat, user)),
        board.text(sitting),
        wording.scores(table),
        f"-# GM: {listed(map(mention, table.gms))}" if table.gms else "",
    )
    return post


def position(sitting: Sitting, seat: Seat | None) -> Post:
    """The map, with the seat's own pending order."""
    step = sitting.round.position
    picture = Picture(step=step, since=step, seat=seat)
    post = sitting.post(f"You are **{seat.title()}**." if seat else "", picture=picture)
    decision = sitting.table.decision
    if seat and decision and seat in (*decision.prompt.must, *decision.prompt.may):
        post.buttons = decisions.order_buttons(sitting)
        if order := orders.standing_order(sitting, seat):
            post.text += f" Your order: {quote(order.text, 300)}"
            picture.since = None
            # An order left ahead of time may no longer fit the position.
            picture.order = order.text if seat in decision.prompt.must else None
        elif seat in decision.prompt.must and not decision.redo:
            post.text += " You have not ordered yet."
    return post


def settings(sitting: Sitting) -> Post:
    return sitting.post(lines("**Settings**", sitting.table.settings.described().values()))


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
        name = find_topic(book, topic)
        picture = sitting.table.round and Picture(step=sitting.round.position, topic=name)
        return sitting.post(book[name], picture=picture)
    altered, coming = game.alterations(in_force), game.alterations(sitting.next_rules())
    return sitting.post(
        lines(
            overview(game, book),
            altered and ["**Altered at this table**", *altered],
            ["**From the next round**", *(coming or ["The usual rules."])] * (coming != altered),
        )
    )


def usual_rules(game: AnyGame, topic: str | None) -> str:
    book = dict(game.rulebook(game.amend(game.settings_type()), None))
    return book[find_topic(book, topic)] if topic else overview(game, book)


def overview(game: AnyGame, book: dict[str, str]) -> str:
    topics = ", ".join(quote(name) for name in list(book)[:20])
    return lines(game.primer, topics and f"More with `/rules topic:` {topics}")


def find_topic(book: dict[str, str], topic: str) -> str:
    wanted = "".join(tokens(topic))
    names = {"".join(tokens(name)): name for name in book}
    found = wanted if wanted in names else next((n for n in names if wanted in n), None)
    if found := found or closest(wanted, names):
        return names[found]
    raise Refusal(f"There is no page on {quote(topic)}. `/rules` alone lists them.")


def log(sitting: Sitting) -> Post:
    history, table_id = sitting.services.store.history, sitting.table.id
    stored = history.latest_steps(table_id, OVERRIDES, LOG_LENGTH)
    steps = [Step.model_validate_json(entry) for entry in stored]
    if not steps:
        return sitting.post("No GM has overridden anything at this table.")
    notes = history.notes(table_id, steps[0].step, steps[-1].step)
    said = {note.step: note.text for note in notes if not note.seat}
    entries = []
    for step in steps:
        who = "" if step.what[0].isupper() else "A GM "
        entries.append(f"<t:{step.moment()}:f> {said.get(step.step, f'{who}{step.what}.')}")
    more = f" (the last {LOG_LENGTH}; records hold the rest)" * (len(steps) == LOG_LENGTH)
    return sitting.post(lines(f"**Overrides**{more}", entries))
