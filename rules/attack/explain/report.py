"""Events in words."""

from collections.abc import Sequence

from rules.attack.explain.phrases import card_line, describe_goal, say_outcome, say_safely
from rules.attack.explain.sentences import CITED, NOTES, RULES
from rules.attack.model.cards import Card
from rules.attack.model.events import AnyEvent, Battle, Fighter, Note, Shown, Voted
from rules.attack.model.state import Step
from rules.attack.model.targets import target_name
from rules.game import Report, Seat
from rules.grid import DIRECTION_NAMES
from rules.kit.reports import Told, capital, names, report
from rules.words import counted, listed, literal, quote


def describe(events: Sequence[AnyEvent]) -> Report:
    told = [_told(event) for event in events]
    brief = [at for at, each in enumerate(told) if each.only is None]
    if brief[1:] and told[brief[-1]].rule == "turn":
        # Nothing has come of it yet, and the next prompt says whose turn it is.
        told[brief[-1]] = told[brief[-1]]._replace(only="full")
    return report((each._replace(rule=CITED.get(each.rule, each.rule)) for each in told), RULES)


def _told(event: AnyEvent) -> Told:
    match event:
        case Note():
            only_in_full = event.what == "usual draw"
            return Told(say_note(event), event.what, only="full" if only_in_full else None)
        case Battle():
            rule = "failed" if event.result == "failed" else "battle"
            return Told(_battle(event), rule, _sums(event))
        case Voted():
            return Told(_voted(event), event.on)
    return Told(_shown(event))


def _whose(seat: Seat, name: str) -> str:
    return f"{seat.title()}'s {literal(name)}"


def _play(step: Step) -> str:
    plays = {
        "attack": f"attack on {literal(step.target)}",
        "pot": "use of pot",
        "invoke": f"call on {literal(step.card)}",
    }
    return plays.get(step.verb, literal(step.card))


def say_note(note: Note) -> str:
    cards = [literal(name) for name in note.cards]
    outcome = say_outcome(note.effects)
    return NOTES[note.what].format(
        seat=note.seat.title(),
        seats=names(note.seats),
        first=names(note.seats[:1]),
        card=literal(note.card),
        who=_whose(note.seat, note.card),
        cause=literal(note.cause),
        because=f" ({literal(note.cause)})" if note.cause else "",
        place=f"{literal(note.place_name)} ({note.place})",
        amount=note.amount,
        cards=listed(cards),
        cards_counted=counted(note.amount, "card"),
        things=listed([*cards, *([f"{note.amount} loot"] if note.amount else [])]) or "nothing",
        goal=describe_goal(note.goal) if note.goal else "",
        outcome=capital(outcome) if note.what == "changed" else outcome,
        step=say_safely(note.step) if note.step else "",
        play=_play(note.step) if note.step else "",
        text=note.text,
    )


def _battle(battle: Battle) -> str:
    attacker, defender = battle.attacker, battle.defender
    opening = (
        f"{_whose(attacker.seat, attacker.name)} attacks {_whose(defender.seat, defender.name)}"
    )
    if battle.result == "failed":
        return f"{opening}, but rolls a 1: the attack fails."
    tie = ", as a tie goes to the defender" if attacker.total == defender.total else ""
    verb = "wins" if battle.result == "won" else "loses"
    return f"{opening} and {verb}, {attacker.total} to {defender.total}{tie}."


def _sums(battle: Battle) -> str:
    def sum_of(fighter: Fighter, down: bool) -> str:
        power = "no power, being down" if down else f"power {fighter.power}"
        return f"{literal(fighter.name)} rolled {fighter.roll}, with {power}"

    return f"{sum_of(battle.attacker, False)}; {sum_of(battle.defender, battle.defender_down)}."


def _played(seat: Seat, card: Card, step: Step) -> str:
    figures = f" ({card.figures})" if card.figures else ""
    target = f" on {literal(target_name(step.target))}" if step.target else ""
    towards = "at" if step.verb == "enter" else "to"
    side = f"{DIRECTION_NAMES[step.side]} of" if step.side else towards
    place = f" {side} location {step.place}" if step.place else ""
    # Quoted, or "You draw 1 card" would read as the story's next line.
    text = " ".join(filter(None, (*card.printed, literal(card.text))))
    says = f": “{text}”" if text else "."
    return f"{seat.title()} plays **{literal(card.name)}**{figures}{target}{place}{says}"


def _shown(shown: Shown) -> str:
    card, seat = shown.card, (shown.actor or "").title()
    if shown.step:
        return _played(seat, card, shown.step)
    if shown.why == "hearing":
        return f"{seat} is to say what **{literal(card.name)}** means: “{literal(card.text)}”"
    opening = {
        "starter": f"{seat} starts with",
        "offered": f"{seat} offers a card of their own:",
        "added": "The GM shuffles in",
        "drawn": "You get",
        "turned": "A location is turned over:",
    }[shown.why]
    flavour = f" “{literal(card.flavour)}”" if card.flavour and shown.why == "offered" else ""
    return f"{opening} {card_line(card)}{flavour}"


def _voted(vote: Voted) -> str:
    sides = (("for", vote.ayes), ("against", vote.noes))
    tally = "; ".join(f"{side}: {names(seats)}" for side, seats in sides if seats) or "nobody voted"
    name = literal(vote.card)
    if vote.on == "proposal":
        return f"The proposal for {name} {'carries' if vote.carried else 'fails'} ({tally})."
    if vote.ayes or vote.noes or vote.carried:
        return f"**{name}** {'is approved' if vote.carried else 'stays out'} ({tally})."
    edit = quote(f"approve {vote.card}")
    return f"**{name}** stays out, as nobody voted. A GM can let it in with `/gm set` {edit}."
