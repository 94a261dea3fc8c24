"""Checking what a player sends, and saying how it was read."""

import re
from dataclasses import replace
from random import Random

from rules.arena.model.board import TERRAIN_NAMES
from rules.arena.model.loadouts import fallback_loadout, loadout_text
from rules.arena.model.order import HOLD, Action, Order, Step
from rules.arena.model.state import View
from rules.arena.orders.loadout_reading import check_loadout
from rules.arena.orders.planning import judge, plan
from rules.arena.orders.reading import read_parts
from rules.arena.orders.tokens import EXAMPLE
from rules.arena.orders.vocabulary import FILLER, cached_if_short, synonyms
from rules.arena.play.closing import VOTE_CLOSE, VOTE_OPEN, is_open_to_votes, majority
from rules.arena.play.legality import Situation
from rules.game import Reading, Refusal, Seat
from rules.grid import DIRECTION_NAMES
from rules.words import tokens, within_limit

_VOTES = synonyms(
    {
        VOTE_CLOSE: "voteclose voteclosing voteshrink closearena shrinkarena voteclosearena "
        "voteclosingarena voteshrinkarena voteyes",
        VOTE_OPEN: "voteopen voteno unvote cancelvote withdrawvote votekeeparenaopen",
    }
)
_TURN_LABEL = re.compile(r"\W*turn ?([0-9]{1,3})\b", re.IGNORECASE)
_DOINGS = {
    "shoot": "shoot {aim} with the {item}",
    "slash": "slash {aim} with the {item}",
    "tesla": "fire the {item} at {aim}",
    "rocket": "fire a rocket at {aim}",
    "grenade": "throw a grenade at {aim}",
    "laser": "fire the {item} at {aim}",
    "swap": "swap {slot} slots with {aim}",
}


def check(view: View, text: str) -> Reading:
    seat = acting_seat(view)
    within_limit(text)
    if label := _TURN_LABEL.match(text):
        if int(label[1]) != view.turn:
            current = f"turn {view.turn}" if view.turn else "time for loadouts"
            raise Refusal(f"That is for turn {label[1]}, but it is {current}. Send one for now.")
        text = text[label.end() :]
    if vote := _vote_in(text):
        return _check_vote(view, seat, vote)
    if view.turn == 0:
        return check_loadout(view, text)
    now = Situation.of(view, seat)
    try:
        order = plan(now, read_parts(text))
    except Refusal:
        _refuse_if_loadout(view, text)
        raise
    _, warnings = judge(now, order)
    return Reading(str(order), _meaning(now, order), tuple(warnings))


def fallback(view: View, rng: Random) -> str:
    return HOLD if view.turn else loadout_text(fallback_loadout(view.rules, view.last_loadout))


def acting_seat(view: View) -> Seat:
    """The viewer, if they can give an order."""
    if view.outcome:
        raise Refusal("This round is over. Wait for the next one.")
    player = next((player for player in view.players if player.seat == view.seat), None)
    if player is None:
        raise Refusal("You have no seat in this round. Join the next one.")
    if not player.alive:
        raise Refusal("You are dead, and give no more orders until the next round.")
    return player.seat


def _refuse_if_loadout(view: View, text: str) -> None:
    """Whoever missed the deadline for loadouts may still send theirs."""
    try:
        check_loadout(replace(view, last_loadout=None), text)
    except Refusal:
        return
    raise Refusal(f"Loadouts are closed for this round, and it is turn {view.turn}. {EXAMPLE}")


@cached_if_short
def _vote_in(text: str) -> str | None:
    words = [word for word in tokens(text) if word not in FILLER]
    vote = _VOTES.get("".join(words))
    if vote is None and "vote" in words:
        raise Refusal(f"Send a vote by itself: `{VOTE_CLOSE}`, or `{VOTE_OPEN}` to take it back.")
    return vote


def _check_vote(view: View, seat: Seat, vote: str) -> Reading:
    if view.turn == 0:
        raise Refusal("Voting opens on turn 1. Pick your loadout first.")
    if not is_open_to_votes(view.turn, view.closes_from):
        raise Refusal(f"The vote is over: the arena closes in from turn {view.closes_from}.")
    if vote == VOTE_OPEN:
        if seat not in view.votes:
            raise Refusal("You have no vote to take back. Not voting counts as no.")
        return Reading(vote, "Take back your vote to close the arena in.", at_once=True)
    if seat in view.votes:
        raise Refusal(f"You have voted already. `{VOTE_OPEN}` takes it back.")
    needed = majority(len(view.living()))
    meaning = f"Vote, in the open, to close the arena in. It takes {needed} votes."
    return Reading(vote, meaning, at_once=True)


def _meaning(now: Situation, order: Order) -> str:
    sentences = [f"Before movement, {_doing(now, each)}." for each in order.actions(after=False)]
    goings = [
        f"step {DIRECTION_NAMES[move.direction]} to {end}"
        if isinstance(move, Step)
        else f"jump to {end}"
        for move, end in zip(order.moves, order.path(now.origin)[1:], strict=True)
    ]
    going = ", then ".join(goings) or f"hold at {now.origin}"
    sentences.append(f"{going[0].upper()}{going[1:]}.")
    sentences += [f"After movement, {_doing(now, each)}." for each in order.actions(after=True)]
    return " ".join(sentences)


def _doing(now: Situation, action: Action) -> str:
    item = now.item(action.verb)
    assert item
    aim = action.target.title() if action.target else str(action.cell)
    if action.verb == "laser" and action.cell:
        aim = f"the {TERRAIN_NAMES[now.board.at(action.cell)]} at {aim}"
    return _DOINGS[action.verb].format(aim=aim, item=item.name, slot=action.slot)
