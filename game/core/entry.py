"""All that shared code may know of a game. Each game fills in one `GameEntry`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, get_args, get_origin

from msgspec import Struct
from msgspec.structs import fields

from game.core.engine import A, E, Game, Progress, S, V
from game.core.errors import Problem

# The actions that belong to no seat's turn, by their first word in a record.
TABLE_WORDS = ("deal", "timeout", "join", "leave")


def first_word(action: object) -> str:
    return str(action).partition(" ")[0]


def seat_named(action: object) -> int:
    """The seat of a `join` or a `leave`."""
    return int(str(action).split()[1])


class HouseRule(NamedTuple):
    name: str
    default: str | int
    choices: tuple[str | int, ...]  # empty for a number that is typed in


def house_rules_of(rules: type[Struct]) -> tuple[HouseRule, ...]:
    """The fields of a game's `Rules`. One whose type is a Literal is a choice."""
    return tuple(
        HouseRule(
            rule.name,
            getattr(rules(), rule.name),
            get_args(rule.type) if get_origin(rule.type) is Literal else (),
        )
        for rule in fields(rules)
    )


class StakeMove(NamedTuple):
    """A stake that is lost in mid-match, or one that is put up."""

    seat: int
    kind: Literal["burned", "reentry", "join"]
    pots: int = 0


class Cue(NamedTuple):
    """Something that a seat did or suffered in plain sight, for remarks and the tour's feats."""

    seat: int
    kind: str  # "won" is the match


@dataclass(frozen=True)
class Scoring(Generic[S, E]):
    deal_number: Callable[[S], int]
    scores: Callable[[S], tuple[int, ...]]
    # Higher for a seat that is doing better.
    standing: Callable[[S, int], int]
    # Where some deals do not count: the number that players are shown in place of `deal_number`.
    counted_number: Callable[[S], int] | None = field(default=None, kw_only=True)
    # What an action adds to the statistics, as (seat, key). Only what everyone saw counts.
    tallies: Callable[[Sequence[E]], Iterable[tuple[int, str]]]
    # Likewise from the state before it, as (seat, key, count). A key that begins with MOST
    # keeps its largest count instead of the sum.
    figures: Callable[[S, Sequence[E]], Iterable[tuple[int, str, int]]] = lambda state, events: ()
    # Where a seat may buy its way back: the deal that first put it out, and its standing then.
    first_fall: Callable[[S, int], tuple[int, int] | None] = lambda state, seat: None
    # The standing after each deal, the latest first. It parts seats that finish level.
    countback: Callable[[S, int], Sequence[int]] = lambda state, seat: ()

    def hand_number(self, state: S) -> int:
        """A view will do for a state."""
        return (self.counted_number or self.deal_number)(state)


@dataclass(frozen=True)
class Entering(Generic[V, E]):
    """For a game with the actions `reenter`, `quit` and `join`. Stakes are in pots."""

    asks_to_reenter: Callable[[Progress], bool]  # of a state or a view
    reentry_stake: Callable[[V, int], int]
    joining_stake: Callable[[V, int], int]
    stake_moves: Callable[[Sequence[E]], Iterable[StakeMove]]


@dataclass(frozen=True)
class Guidance(Generic[V, A]):
    """What a client that holds no rules needs besides the legal actions."""

    # Why a player should confirm a legal action.
    warnings: Callable[[V, A], Sequence[Problem]] = lambda view, action: ()
    # The cards of the hand that deserve a mark.
    marks: Callable[[V], Sequence[int]] = lambda view: ()
    # The least and the most, when an action may name any amount between them.
    amounts: Callable[[V], tuple[int, int] | None] = lambda view: None


@dataclass(frozen=True)
class GameEntry(Generic[S, V, A, E]):
    rules: Game[S, V, A, E]
    state_type: type[S]
    view_type: type[V]
    event_type: object  # the union of the game's events, for decoding
    house_rules: tuple[HouseRule, ...]
    scoring: Scoring[S, E]
    # Whether a seat that has acted and is still in turn is in the same turn, on the same clock.
    turn_goes_on: Callable[[S], bool]
    # Whether a seat still has a part in this deal.
    in_deal: Callable[[V, int], bool]
    # Between deals, the seconds that it takes to read how the last one ended; 0 if none.
    reading_time: Callable[[V], float]
    entering: Entering[V, E] | None = None
    guidance: Guidance[V, A] = field(default_factory=Guidance)
    # What the pause before an opponent's move is multiplied by. Only what is public may count.
    tempo: Callable[[S], float] = lambda state: 1
    # Whether the hands lie face up.
    shows_hands: Callable[[V], bool] = lambda view: False
    # Whether the match hangs on this deal, for the music. It is alike in every seat's view.
    is_tight: Callable[[V], bool] = lambda view: False
    short_rules: Mapping[str, Any] = field(default_factory=dict)  # the house rules of a short match
    # The house rule, if any, that is offered beside the seats of a table for two or three.
    small_table_rule: str = ""
    # From an action's events and the view after it, both an onlooker's.
    cues: Callable[[V, Sequence[E]], Iterable[Cue]] = lambda view, events: ()

    def public_cues(self, after: S, events: Sequence[E]) -> list[Cue]:
        public = [self.rules.redact(event, None) for event in events]
        return list(self.cues(self.rules.view(after, None), public))

    def rules_in_force(self, given: Mapping[str, Any]) -> dict[str, Any]:
        return {**{rule.name: rule.default for rule in self.house_rules}, **given}

    def unusual_rules(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Those that a record names."""
        usual = self.rules_in_force({})
        return {name: it for name, it in given.items() if name not in usual or it != usual[name]}


AnyEntry = GameEntry[Any, Any, Any, Any]
