"""Who owes a decision. It is built from public facts alone."""

from rules.airsoft.orders import PASS
from rules.airsoft.state import State
from rules.game import Prompt, Seat, Shortcut


def living(state: State) -> tuple[Seat, ...]:
    return tuple(figure.seat for figure in state.field.living)


def prompt(state: State) -> Prompt:
    turn, seats = state.turn, living(state)
    if turn is None:
        example = ", ".join(state.catalogue.default_kit[:3])
        return Prompt(
            key="shop",
            title="The shop",
            turn=0,
            must=seats,
            hint=f"Buy a class, one weapon and any items in secret, like `{example}`. "
            "The menu has the prices.",
            grace=True,
            shortcuts=(Shortcut("Take the default kit", "default"),),
        )
    # The title heads every player's part of the turn in a report, so it names nobody.
    key, title = f"decision {state.decision}", f"Turn {turn.number}"
    if window := turn.window:
        return Prompt(
            key=key,
            title=title,
            turn=turn.number,
            must=window.asked,
            may=tuple(seat for seat in seats if seat not in window.asked),
            hint=f"{turn.seat.title()} is attacking. Play one card before the dice, or `pass`. "
            "`autopass` passes in advance.",
            silence_is_absence=False,
            seconds=state.response_seconds,
            shortcuts=(Shortcut("Pass", PASS),),
        )
    others = tuple(seat for seat in seats if seat != turn.seat)
    return Prompt(
        key=key,
        title=title,
        turn=turn.number,
        must=(turn.seat,),
        may=others,
        hint="Finish your turn, like `run C3`, or `stay`."
        if turn.paused
        else f"Send your whole turn at once, like `run C3; shoot {others[0]}; run B2`.",
        grace=True,
        takes_early_orders=not turn.paused,
    )
