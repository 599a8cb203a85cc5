"""A third game: everyone holds one card, and keeps it or swaps it. The highest scores a point."""

from typing import Literal

from msgspec.structs import replace

from game.core.engine import Game, GameEvent, Value, convert, put
from game.core.entry import Cue, GameEntry, Scoring, house_rules_of
from game.core.errors import InvalidRecord, Refusal
from game.core.shuffle import shuffled


class Rules(Value, frozen=True, forbid_unknown_fields=True):
    goal: Literal[2, 3] = 3


class View(Value, frozen=True):
    seat: int | None
    hand: tuple[int, ...]
    phase: str
    turn: int | None
    winner: int | None
    seated: tuple[bool, ...]
    points: tuple[int, ...]


class State(Value, frozen=True):
    rules: Rules
    seed: int
    seated: tuple[bool, ...]
    points: tuple[int, ...]
    cards: tuple[int, ...] = ()  # each seat's, then each seat's spare
    deals: int = 0
    phase: str = "between"
    turn: int | None = None
    winner: int | None = None

    @property
    def hands(self):
        return [(card,) for card in self.cards[: len(self.seated)]]


class Swapped(GameEvent, frozen=True):
    seat: int
    card: int | None


class Scored(GameEvent, frozen=True):
    seat: int


def start(rules, seed, seats, position):
    return apply(State(convert(rules, Rules, "rules"), seed, (True,) * seats, (0,) * seats), "deal")


def view(state, seat):
    hand = () if seat is None else (state.cards[seat],)
    return View(seat, hand, state.phase, state.turn, state.winner, state.seated, state.points)


def check(seen, action):
    allowed = {"play": ("keep", "swap", "timeout", "leave"), "between": ("deal", "leave")}
    return None if action.split()[0] in allowed.get(seen.phase, ()) else Refusal("toy.not_now")


def apply(state, action):
    if refusal := check(view(state, state.turn), action):
        raise refusal
    if action == "deal":
        cards = shuffled(range(13), state.seed, state.deals)
        first = state.seated.index(True)
        return replace(state, cards=cards, deals=state.deals + 1, phase="play", turn=first), []
    seat, events = state.turn, []
    if action.startswith("leave"):
        leaver = int(action.split()[1])
        state = replace(state, seated=put(state.seated, leaver, False))
        if sum(state.seated) == 1:
            return replace(state, phase="over", turn=None, winner=state.seated.index(True)), []
        if leaver != seat:
            return state, []
    elif action == "swap":
        state = replace(state, cards=put(state.cards, seat, state.cards[seat + 4]))
        events.append(Swapped(seat, state.cards[seat]))
    playing = [each for each, seated in enumerate(state.seated) if seated]
    if later := [each for each in playing if each > seat]:
        return replace(state, turn=later[0]), events
    best = max(playing, key=state.cards.__getitem__)
    state = replace(state, points=put(state.points, best, state.points[best] + 1), turn=None)
    won = state.points[best] == state.rules.goal
    state = replace(state, phase="over" if won else "between", winner=best if won else None)
    return state, [*events, Scored(best)]


def parse_action(text):
    if text.partition(" ")[0] not in ("keep", "swap", "timeout", "leave", "deal"):
        raise InvalidRecord("record.action", text=text)
    return text


def redact(event, seat):
    return replace(event, card=None) if isinstance(event, Swapped) and event.seat != seat else event


GAME = GameEntry(
    rules=Game(
        name="toy",
        start=start,
        apply=apply,
        check=check,
        legal_actions=lambda seen: ["keep", "swap"],
        view=view,
        veiled=lambda seen: replace(seen, seat=None, hand=()),
        redact=redact,
        parse_action=parse_action,
        summary=lambda state: {"winner": state.winner, "points": list(state.points)},
        narrate=lambda event, names: None,
        phrase=str,
    ),
    state_type=State,
    view_type=View,
    event_type=Swapped | Scored,
    house_rules=house_rules_of(Rules),
    scoring=Scoring(
        deal_number=lambda state: state.deals,
        scores=lambda state: state.points,
        standing=lambda state, seat: state.points[seat],
        tallies=lambda events: [(e.seat, "hands_won") for e in events if isinstance(e, Scored)],
    ),
    turn_goes_on=lambda state: False,
    in_deal=lambda seen, seat: seen.seated[seat],
    reading_time=lambda seen: 1,
    cues=lambda seen, events: [
        Cue(event.seat, "point" if isinstance(event, Scored) else "swap") for event in events
    ],
)
