"""Events in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from rules.attack.explain.card_words import card_line
from rules.attack.explain.phrases import capital, say_safely, target_name
from rules.attack.explain.sentences import NOTES, ONLY_IN_FULL, RULES
from rules.attack.model.cards import Card
from rules.attack.model.events import AttackEvent, Battle, Fighter, Note, Shown, Voted
from rules.attack.model.goals import describe_goal
from rules.attack.model.state import Step
from rules.attack.orders.proposals import say_outcome
from rules.game import Report, Seat
from rules.grid import DIRECTION_NAMES
from rules.words import counted, listed, literal, quote


def describe(events: Sequence[AttackEvent]) -> Report:
    brief, full, rules = [], [], []
    opening = ""
    for event in events:
        if isinstance(event, Note):
            line, keys = _note(event), [event.what]
            opening = line if event.what == "turn" else opening
        elif isinstance(event, Battle):
            line, keys = _battle(event), ["failed" if event.result == "failed" else "battle"]
        elif isinstance(event, Voted):
            line, keys = _voted(event), [event.on]
        else:
            line, keys = _shown(event), []
        full.append(_battle_in_full(event) if isinstance(event, Battle) else line)
        if not (isinstance(event, Note) and event.what in ONLY_IN_FULL):
            brief.append(line)
        rules += [RULES[key] for key in keys if key in RULES]
    if len(brief) > 1 and brief[-1] == opening:
        brief.pop()  # Nothing has come of it yet, and the next prompt says whose turn it is.
    return Report(tuple(brief), tuple(full), tuple(dict.fromkeys(rules)))


def _seats(seats: Iterable[Seat]) -> str:
    return listed(map(str.title, seats))


def _whose(seat: Seat, name: str) -> str:
    return f"{seat.title()}'s {literal(name)}"


def _play(step: Step) -> str:
    plays = {
        "attack": f"attack on {literal(step.target)}",
        "pot": "use of pot",
        "invoke": f"call on {literal(step.card)}",
    }
    return plays.get(step.verb, literal(step.card))


def _note(note: Note) -> str:
    cards = [literal(name) for name in note.cards]
    outcome = say_outcome(note.effects)
    return NOTES[note.what].format(
        seat=note.seat.title(),
        seats=_seats(note.seats),
        first=_seats(note.seats[:1]),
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


def _battle_in_full(battle: Battle) -> str:
    def sum_of(fighter: Fighter, down: bool) -> str:
        power = "no power, being down" if down else f"power {fighter.power}"
        return f"{literal(fighter.name)} rolled {fighter.roll}, with {power}"

    sums = f"{sum_of(battle.attacker, False)}; {sum_of(battle.defender, battle.defender_down)}"
    return f"{_battle(battle)} {sums}."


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
    tally = (
        "; ".join(f"{side}: {_seats(seats)}" for side, seats in sides if seats) or "nobody voted"
    )
    name = literal(vote.card)
    if vote.on == "proposal":
        return f"The proposal for {name} {'carries' if vote.carried else 'fails'} ({tally})."
    if vote.ayes or vote.noes or vote.carried:
        return f"**{name}** {'is approved' if vote.carried else 'stays out'} ({tally})."
    edit = quote(f"approve {vote.card}")
    return f"**{name}** stays out, as nobody voted. A GM can let it in with `/gm set` {edit}."


def summary(events: Sequence[AttackEvent]) -> list[str]:
    count: Counter[str] = Counter()
    victors: Counter[str] = Counter()
    battles = played = 0
    endings = []
    for event in events:
        if isinstance(event, Note) and event.audience is None:
            count[event.what] += 1
            if event.what in ("goal met", "won by card", "turn limit", "last side"):
                endings.append(_note(event))
        elif isinstance(event, Shown):
            played += event.why == "played"
        elif isinstance(event, Battle):
            battles += 1
            if event.result != "failed":
                victors[(event.attacker if event.result == "won" else event.defender).name] += 1
    deaths = count["killed"] + count["died in battle"]
    lines = [
        f"{counted(count['turn'], 'turn')}, {counted(battles, 'battle')},"
        f" {counted(deaths, 'death')} and {counted(played, 'card')} played."
    ]
    for name, wins in victors.most_common(1):
        lines.append(f"Best brawler: {literal(name)}, with {counted(wins, 'battle')} won.")
    return lines + endings
