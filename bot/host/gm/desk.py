"""Who may override, and whose confirmation or agreement it takes."""

from collections.abc import Callable
from contextlib import suppress

from bot.host.gm import pace, position, roster, setup, undo
from bot.host.gm.ruling import Plan, Request
from bot.host.model.limits import REASON_CHARACTERS
from bot.host.model.posts import Button, Post, Question, mention
from bot.host.model.sitting import Sitting
from bot.host.model.table import Caller, Override, Proposal
from bot.host.people import appeals
from rules.game import Refusal
from rules.words import literal

MOST_PROPOSALS = 10

_PLANNERS: dict[str, Callable[[Request], Plan]] = {
    "start": pace.start,
    "pause": pace.pause,
    "resume": pace.resume,
    "extend": pace.extend,
    "resolve": pace.resolve,
    "end": pace.end,
    "appoint": roster.appoint,
    "kick": roster.kick,
    "replace": roster.replace,
    "keep": roster.keep,
    "set": position.edit,
    "order": position.order,
    "look": position.look,
    "undo": undo.undo,
    "settings": setup.settings,
    "alter": setup.alter,
}


def check_gm(sitting: Sitting, caller: Caller) -> None:
    if sitting.table.is_gm(caller):
        return
    only = (
        "Only this table's GMs can do that: its opener, anyone they appoint, and members "
        "with Manage Server."
    )
    if buttons := appeals.buttons(sitting):
        raise Question(sitting.post(f"🚫 {only} {appeals.hint(sitting)}", buttons=buttons))
    raise Refusal(f"{only} To call one, use `/dispute`.")


def _plan(request: Request) -> Plan:
    if request.sitting.table.phase == "closed":
        raise Refusal("This table is closed. `/new` opens another.")
    return _PLANNERS[request.override.verb](request)


def _terms(plan: Plan) -> str:
    return f"{plan.wish} {plan.basis}"


def override(sitting: Sitting, caller: Caller, command: Override) -> Post:
    check_gm(sitting, caller)
    sitting.meet(caller)
    command = command.model_copy(update={"reason": literal(command.reason, REASON_CHARACTERS)})
    request = Request(sitting, caller.id, command)
    try:
        plan = _plan(request)
    except undo.NeedsDiceChoice as question:
        command.options = {"position": str(question.position)}
        ref = _propose(request, "", confirmed=False)
        choices = {undo.SAME: "Same orders and dice", undo.NEW: "New orders and dice"}
        buttons = [
            Button(label=label, action="confirm", ref=ref, arg=how, style="danger")
            for how, label in choices.items()
        ]
        return sitting.post(str(question), buttons=buttons)
    if plan.warning:
        ref = _propose(request, _terms(plan), confirmed=False)
        sure = Button(label=f"Yes, {plan.wish}", action="confirm", ref=ref, style="danger")
        return sitting.post(f"{plan.warning} Are you sure?", buttons=[sure])
    return _proceed(request, plan)


def _propose(request: Request, terms: str, *, confirmed: bool) -> int:
    table = request.sitting.table
    proposal = Proposal(
        id=table.next_id(),
        by=request.gm,
        override=request.override,
        terms=terms,
        confirmed=confirmed,
    )
    table.proposals = [*table.proposals, proposal][-MOST_PROPOSALS:]
    return proposal.id


def _witnesses(request: Request) -> list[int]:
    """The others who are at the table now. Nobody can block their own removal by silence."""
    table, command = request.sitting.table, request.override
    removed = (command.seat or "").strip().lower() if command.verb in ("kick", "replace") else None
    return [
        chair.player
        for seat, chair in table.chairs.items()
        if chair.player
        and chair.player != request.gm
        and chair.awaited
        and not (seat == removed and chair.missed)
    ]


def _proceed(request: Request, plan: Plan) -> Post:
    sitting, reason = request.sitting, request.override.reason
    guarded = plan.needs_agreement and sitting.table.settings.agreement and request.seated
    witnesses, why = _witnesses(request) if guarded else [], "{} have a seat"
    if plan.delays and sitting.table.contested:
        witnesses = [player for player in sitting.table.players() if player != request.gm]
        why = "The players have asked for play to go on"
    if not witnesses:
        return plan.make() or sitting.post("Done.")
    ref = _propose(request, _terms(plan), confirmed=True)
    sitting.say(
        f"⚖️ GM {mention(request.gm)} wants to {plan.wish}.{f' Reason: {reason}' if reason else ''}"
        f"\n{why.format('They')}, so one other person at the table must agree. "
        + " ".join(map(mention, witnesses)),
        pings=witnesses,
        buttons=[
            Button(label="Agree", action="agree", ref=ref, style="go"),
            Button(label="Object", action="object", ref=ref, style="danger"),
        ],
    )
    return sitting.post(f"{why.format('You')}, so this waits for one other person here to agree.")


def _find(sitting: Sitting, proposal_id: int, *, confirmed: bool) -> Proposal:
    for proposal in sitting.table.proposals:
        if proposal.id == proposal_id and proposal.confirmed == confirmed:
            return proposal
    raise Refusal("That has already been answered, or has lapsed.")


def _replan(sitting: Sitting, proposal: Proposal) -> tuple[Request, Plan]:
    sitting.table.proposals.remove(proposal)
    request = Request(sitting, proposal.by, proposal.override)
    # The refusal was worded for the GM, and could quote a secret edit or order.
    with suppress(Refusal):
        plan = _plan(request)
        if proposal.terms in ("", _terms(plan)):
            return request, plan
    raise Refusal("The table has moved on since that was asked, so it has lapsed.")


def confirm(sitting: Sitting, caller: Caller, proposal_id: int, choice: str) -> Post:
    check_gm(sitting, caller)
    proposal = _find(sitting, proposal_id, confirmed=False)
    if proposal.by != caller.id:
        raise Refusal("Only the GM who asked for that can confirm it.")
    if not proposal.terms:
        proposal.override.text = choice
    return _proceed(*_replan(sitting, proposal))


def answer(sitting: Sitting, caller: Caller, proposal_id: int, *, agrees: bool) -> str:
    table = sitting.table
    proposal = _find(sitting, proposal_id, confirmed=True)
    if caller.id == proposal.by:
        if agrees:
            raise Refusal("Someone else at the table must agree to your own request.")
        table.proposals.remove(proposal)
        sitting.say(f"⚖️ GM {mention(caller.id)} has withdrawn their request.")
        return "Withdrawn."
    if table.seat_of(caller.id) is None and not table.is_gm(caller):
        raise Refusal("Only a player or a GM of this table can answer that.")
    if not agrees:
        sitting.say(f"⚖️ {mention(caller.id)} objects. It goes ahead only if someone else agrees.")
        return "Your objection is posted."
    _, plan = _replan(sitting, proposal)
    if plan.delays and table.contested and table.seat_of(caller.id) is None:
        raise Refusal("The players have asked for play to go on, so one of them must agree.")
    sitting.say(f"⚖️ {mention(caller.id)} agrees.")
    plan.make()
    return "Agreed, and done."
