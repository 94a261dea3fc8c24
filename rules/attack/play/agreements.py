"""What players settle at any time: when to be asked (C9), teams and the goal (C15)."""

from collections.abc import Sequence

from rules.attack.model import goals
from rules.attack.model.names import shown, word_set
from rules.attack.model.order import Order
from rules.attack.model.settings import LAST_STANDING, Goal
from rules.attack.model.state import Asked, Table, View
from rules.attack.orders.naming import FILLER
from rules.attack.play import setup
from rules.attack.play.referee import Referee
from rules.game import COLOURS, Reading, Refusal, Seat
from rules.words import listed

ASKED: dict[Asked, str] = {
    "always": "about every card, battle and use of pot",
    "concerned": "when it concerns your cards or a win",
    "never": "never",
}
_ASKED_WORDS: dict[str, Asked] = {
    "always": "always",
    "never": "never",
    **dict.fromkeys(("concerned", "concerns", "default", "mine", "normal"), "concerned"),
}
_ALONE = word_set("none alone leave solo off nobody")


def read(view: View, parts: Sequence[Sequence[str]]) -> Order | None:
    words = [word for part in parts for word in part if word not in (*FILLER, "me", "up", "when")]
    opens = not words or words[0] not in (*_ALONE, *_ASKED_WORDS, "join")
    lead = set(words[: 1 if opens else 2])
    if "ask" in lead:
        choices = [_ASKED_WORDS.get(word) for word in words if word != "ask"]
        if len(choices) != 1 or choices[0] is None:
            raise Refusal(
                "Say `ask always`, `ask concerned` or `ask never`, in an order by itself."
            )
        meaning = f"From now on you are asked to respond: {ASKED[choices[0]]}."
        return Order("ask", Reading(f"ask {choices[0]}", meaning, at_once=True), asked=choices[0])
    if lead & {"team", "ally"}:
        return _team(view, [word for word in words if word not in ("team", "ally", "join")])
    if words[:1] == ["goal"]:
        goal = None if words[1:] == ["none"] else goals.read_goal(words[1:])
        if goal is None or goal == view.table.goal:
            return Order("goal", Reading("goal none", "Keep the goal as it is.", at_once=True))
        check_goal(view.table, goal)
        meaning = f"Agree to play for {goals.describe_goal(goal)}. It takes everyone's consent."
        return Order("goal", Reading(goals.spell_goal(goal), meaning, at_once=True), goal=goal)
    return None


def _team(view: View, words: Sequence[str]) -> Order:
    alone = bool(words) and set(words) <= _ALONE
    team = (view.seat,) if alone else read_team(view.table, [*words, view.seat] if words else [])
    others = [seat for seat in team if seat != view.seat]
    meaning = f"Agree to team up with {listed(map(str.title, others))}. It takes their consent too."
    text = f"team {' '.join(others) or 'none'}"
    reading = Reading(text, meaning if others else "Play alone.", at_once=True)
    return Order("team", reading, seats=team)


def read_team(table: Table, words: Sequence[str]) -> tuple[Seat, ...]:
    strays = [word for word in words if word not in table.seats]
    if strays or not words:
        cause = f"{shown(strays[:1])} is not a player in this game. " if strays else ""
        raise Refusal(f"{cause}Name a team by its colours, as in `team green`, or say `team none`.")
    team = tuple(seat for seat in COLOURS if seat in words)
    if not _leaves_a_contest(table, team):
        raise Refusal("Last Standing needs two sides, so not everyone can be in one team.")
    return team


def _leaves_a_contest(table: Table, team: Sequence[Seat]) -> bool:
    return table.goal != LAST_STANDING or not set(table.seats) <= set(team)


def check_goal(table: Table, goal: Goal) -> None:
    if goal == LAST_STANDING and len(table.sides) < 2:
        raise Refusal("Last Standing needs two sides or more.")


def wish_team(referee: Referee, seat: Seat, team: tuple[Seat, ...]) -> None:
    referee.set_player(seat, team_wish=team)
    waiting = tuple(each for each in team if referee.table.player(each).team_wish != team)
    if waiting or not _leaves_a_contest(referee.table, team):
        referee.note("team wish", seat=seat, seats=tuple(each for each in team if each != seat))
    else:
        form_team(referee, team)


def form_team(referee: Referee, team: tuple[Seat, ...]) -> None:
    for player in referee.table.players:
        if player.seat in team:
            referee.set_player(player.seat, team=team, team_wish=())
        else:
            referee.set_player(player.seat, team=tuple(s for s in player.team if s not in team))
    referee.note("team" if len(team) > 1 else "alone", seats=team)


def wish_goal(referee: Referee, seat: Seat, goal: Goal | None) -> None:
    referee.set_player(seat, goal_wish=goal)
    if goal is None:
        referee.note("no goal wish", seat=seat)
    elif any(referee.table.player(each).goal_wish != goal for each in referee.table.seats):
        referee.note("goal wish", seat=seat, goal=goal, text=goals.spell_goal(goal))
    else:
        set_goal(referee, goal)


def set_goal(referee: Referee, goal: Goal) -> None:
    referee.set(goal=goal)
    for seat in referee.table.seats:
        referee.set_player(seat, goal_wish=None)
    referee.note("goal", goal=goal)
    if referee.table.stage == "play":
        setup.scatter_loot(referee)
