"""Reading the text of an order into parts. What they come to in a position is for planning.py."""

from dataclasses import dataclass, field
from typing import Any

from rules.arena.model.items import ITEMS, LEGS, TELEPORTER, Slot
from rules.arena.model.order import VERB_OF
from rules.arena.orders.tokens import ANY_ACTION, EXAMPLE, LEAVES_OUT, Kind, Token, tokenise
from rules.arena.orders.vocabulary import cached_if_short
from rules.game import Refusal, Seat
from rules.grid import Cell, parse_cell
from rules.words import quote

_AIMS = (Kind.SEAT, Kind.CELL, Kind.DIRECTION)
_NOT_TIMED = ("move", "jump", *LEAVES_OUT)


@dataclass(frozen=True, slots=True)
class Part:
    """One thing that a player asked for."""

    said: str
    """Its words, quoted."""
    verbs: tuple[str, ...]
    """What it can mean, the usual meaning first. Never empty."""
    named: bool
    """False for "use" or "attack" with nothing to say which item."""
    subject: Seat | None
    """Who it says is acting, as in "Red moves east"."""
    target: Seat | None
    cell: Cell | None
    """With a `target` or a `direction`, it only confirms that."""
    origin: Cell | None
    """Where it says that the player acts from."""
    direction: str | None
    distance: int | None
    items: tuple[str, ...]
    """The item to use or, in a swap, to trade."""
    slots: tuple[Slot, ...]
    after: bool | None
    """The timing, if it was written."""

    def refusal(self, why: str) -> Refusal:
        return Refusal(f"{self.said}: {why}")


@cached_if_short
def read_parts(text: str) -> tuple[Part, ...]:
    clauses = _clauses(tokenise(text))
    if not clauses:
        raise Refusal(f"I found no order in that. {EXAMPLE}")
    for clause in clauses:
        if [token.word for token in clause.tokens] == ["right"] and len(clauses) > 1:
            raise Refusal("If `right` is a step, write `move right`. If not, leave it out.")
    return tuple(clause.part(first=clause is clauses[0]) for clause in clauses)


@dataclass(slots=True)
class _Clause:
    """The tokens of one part, as they are gathered."""

    tokens: list[Token] = field(default_factory=list)
    subject: Seat | None = None
    traded: list[Token] = field(default_factory=list)
    """In a swap, the items and slots named, but for the Teleporter as the means."""
    _values: dict[Kind, dict[Any, None]] = field(default_factory=dict)

    def add(self, *tokens: Token) -> "_Clause":
        for token in tokens:
            is_means = token.value == TELEPORTER and (
                ("swap",) not in self.values(Kind.VERB) or self.tokens[-1].kind is Kind.WITH
            )
            if token.kind in (Kind.ITEM, Kind.SLOT) and not is_means:
                self.traded.append(token)
            self.tokens.append(token)
            self._values.setdefault(token.kind, {})[token.value] = None
        return self

    def values(self, *kinds: Kind) -> list[Any]:
        return [value for kind in kinds for value in self._values.get(kind, ())]

    @property
    def acts(self) -> bool:
        return bool(self.values(Kind.VERB, Kind.ITEM, Kind.SLOT))

    @property
    def swaps(self) -> bool:
        return ("swap",) in self.values(Kind.VERB) or self.values(Kind.ITEM)[:1] == [TELEPORTER]

    @property
    def complete(self) -> bool:
        idle = any(verbs[0] in LEAVES_OUT for verbs in self.values(Kind.VERB))
        return idle or bool(self.values(*_AIMS))

    def takes(self, token: Token, *, after_break: bool) -> bool:
        """Whether the token carries on this part, and does not begin the next."""
        if token.kind in (Kind.ITEM, Kind.SLOT):
            if self.tokens and self.tokens[-1].kind is Kind.WITH:
                return True
            if self.swaps and (token.kind is Kind.SLOT or not self.traded):
                return True
            if self.swaps and not after_break and self.tokens[-1].word.endswith("s"):
                return True  # "my AK for Green's shotgun"
        if token.kind in (Kind.VERB, Kind.ITEM, Kind.SLOT):
            return not self.complete and not (after_break and self.acts)
        return token.kind is Kind.WITH or not (after_break and self.complete)

    def _verbs(self, said: str) -> tuple[str, ...]:
        meanings: list[tuple[str, ...]] = self.values(Kind.VERB)
        if self.swaps:
            meanings.append(("swap",))
        else:
            meanings += [_verbs_of(item) for item in self.values(Kind.ITEM)]
            meanings += [ANY_ACTION for _ in self.values(Kind.SLOT)]
        if not meanings and self.values(Kind.DIRECTION):
            return ("move",)
        if not meanings:
            raise Refusal(f"{said}: say what to do. {EXAMPLE}")
        verbs = tuple(verb for verb in meanings[0] if all(verb in each for each in meanings))
        if not verbs:
            raise Refusal(f"{said}: that is not one action. {EXAMPLE}")
        return verbs

    def part(self, *, first: bool) -> Part:
        said = quote(" ".join(token.word for token in self.tokens), 60)
        verbs = self._verbs(said)
        words = [token.word for token in self.tokens]
        timings = {*self.values(Kind.TIMING), *(["after"] if "ambush" in words else [])}
        if verbs[0] in _NOT_TIMED and timings and not (first and "first" in words):
            raise Refusal(
                f"{said}: only attacks and specials take `before` or `after`. Write the parts in "
                "the order in which they happen, as in `shoot green; move e`."
            )
        if len(timings) > 1:
            raise Refusal(f"{said}: pick `before` or `after`, not both.")
        kinds = [token.kind for token in self.tokens]
        if any(kinds.count(kind) > 1 for kind in (*_AIMS, Kind.NUMBER, Kind.ORIGIN)) or (
            Kind.SEAT in kinds and Kind.DIRECTION in kinds
        ):
            limit = "one step a turn" if verbs[0] == "move" else "one target for each action"
            raise Refusal(f"{said}: you get {limit}. {EXAMPLE}")
        things = _Clause().add(*self.traded) if self.swaps else self
        return Part(
            said=said,
            verbs=verbs,
            named="slash" not in verbs or len(verbs) == 1 or "ambush" in words,
            subject=self.subject,
            target=next(iter(self.values(Kind.SEAT)), None),
            cell=next(iter(self.values(Kind.CELL)), None),
            origin=next(iter(self.values(Kind.ORIGIN)), None),
            direction=next(iter(self.values(Kind.DIRECTION)), None),
            distance=next(iter(self.values(Kind.NUMBER)), None),
            items=tuple(things.values(Kind.ITEM)),
            slots=tuple(things.values(Kind.SLOT)),
            after="after" in timings if timings else None,
        )


def _verbs_of(item: str) -> tuple[str, ...]:
    if ITEMS[item].slot == "main":
        return ("shoot",)
    return ("jump",) if item == LEGS else (VERB_OF[item],) if item in VERB_OF else ()


def _clauses(divided: list[list[Token]]) -> list[_Clause]:
    if len(divided) > 1 and [token.kind for token in divided[0]] == [Kind.SEAT]:
        divided = [divided[0] + divided[1], *divided[2:]]  # "Red, move east"
    clauses: list[_Clause] = []
    for tokens in map(_without_timing_tails, divided):
        if clauses and all(token.kind is Kind.TIMING for token in tokens):
            last = clauses[-1]
            if last.acts and not {(verb,) for verb in _NOT_TIMED} & {*last.values(Kind.VERB)}:
                last.add(*tokens)
                continue
        for index, token in enumerate(tokens):
            if not clauses or not clauses[-1].takes(token, after_break=index == 0):
                clauses.append(_Clause())
            clause = clauses[-1]
            following = tokens[index + 1].kind if index + 1 < len(tokens) else None
            if (
                token.kind is Kind.SEAT
                and not clause.tokens
                and following in (Kind.VERB, Kind.ITEM)
            ):
                clause.subject = token.value
            elif token.word == "m24" and _wants_a_cell(clause):
                clause.add(Token(Kind.CELL, parse_cell(token.word), token.word))
            else:
                clause.add(token)
    return clauses


def _wants_a_cell(clause: _Clause) -> bool:
    """M24 is a gun, and on a large map a cell too."""
    meanings = [*clause.values(Kind.VERB), *map(_verbs_of, clause.values(Kind.ITEM))]
    return not clause.swaps and any("shoot" not in verbs for verbs in meanings)


def _without_timing_tails(tokens: list[Token]) -> list[Token]:
    """Drop the "moving" of "after moving", which orders no step."""
    kinds = [None, *(token.kind for token in tokens), None]
    return [
        token
        for before, token, after in zip(kinds, tokens, kinds[2:], strict=False)
        if not (
            before is Kind.TIMING
            and token.value == ("move",)
            and after not in (Kind.DIRECTION, Kind.CELL, Kind.NUMBER, Kind.ORIGIN)
        )
    ]
