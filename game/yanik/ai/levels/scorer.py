"""The player who weighs a night's score: it holds its cards for one great turn while it dares."""

from random import Random

from msgspec.structs import replace

from game.core.cards import parse_cards
from game.night.plays import PLAYER, Moment, Part, Prospects
from game.yanik.ai.evaluator import Ending, endings, taking
from game.yanik.ai.levels.master import master
from game.yanik.ai.turn import advance, may_take
from game.yanik.night import turn_so_far
from game.yanik.rules.actions import Action, Draw, Take
from game.yanik.rules.melds import value_of
from game.yanik.rules.state import BURN
from game.yanik.rules.view import View

# How long it holds: while every rival has so many cards, and for so many rounds.
Patience = tuple[int, int]
HASTY, CAUTIOUS, BOLD = (0, 0), (5, 6), (3, 8)
_SMALL_TURN = Moment(
    parts=(Part("run", parse_cards("6c 7c 8c")), Part("lay_off", parse_cards("Qh")))
)
_GREAT_TURN = Moment(
    parts=(
        Part("run", parse_cards("6c 7c 8c 9c"), mult=1, facts={"long": 1}),
        Part("set", parse_cards("Qh Qs Qd")),
        Part("run", parse_cards("2h 3h 4h")),
        Part("out", points=40, mult=4, times=2),
    ),
    facts={"plays": 3, "held": 4},
)
_SMALL_TURNS_A_HAND, _HANDS_A_GREAT_TURN = 2, 5  # when it is cautious
_WORTH_HOLDING = 5  # small turns
_HOPED_FOR = 5  # of the hand's value, that it would shed before anyone goes out
_PENALTY_PER_BILL = 60  # what it would risk to score the whole bill


def play_for_score(view: View, prospects: Prospects, rng: Random) -> list[Action]:
    return play_with(patience_for(prospects), view, prospects, rng)


def patience_for(prospects: Prospects) -> Patience:
    """It holds when its build favours one great turn, and longer when small ones will not pay."""
    small, great = prospects.score(_SMALL_TURN), prospects.score(_GREAT_TURN)
    if prospects.owed <= 0 or great < _WORTH_HOLDING * small:
        return HASTY
    usual = _SMALL_TURNS_A_HAND * small + great // _HANDS_A_GREAT_TURN
    return BOLD if prospects.owed > usual * prospects.deals_left else CAUTIOUS


def play_with(patience: Patience, view: View, prospects: Prospects, rng: Random) -> list[Action]:
    if view.phase == "draw" and prospects.peek and may_take(view):
        drawn = endings(replace(view, phase="play", hand=view.hand + prospects.peek))[0]
        return [Take() if taking(view).merit > drawn.merit else Draw()]
    if view.phase == "draw":
        return master(view, rng)
    found = endings(view)
    scores = {laid: _score(view, prospects, laid) for laid in {it.actions[:-1] for it in found}}
    holding = [ending for ending in found if not ending.lays]
    if holding and max(scores.values()) < prospects.owed and _dares_hold(view, patience):
        return list(holding[0].actions)

    def worth(ending: Ending) -> float:
        share = min(scores[ending.actions[:-1]], max(0, prospects.owed)) / prospects.bill
        return share * _PENALTY_PER_BILL - ending.forecast.points

    return list(max(found, key=worth).actions)


def _score(view: View, prospects: Prospects, laid: tuple[Action, ...]) -> int:
    play = turn_so_far(advance(view, laid)) if laid else None
    return prospects.score(play) if play else 0


def _dares_hold(view: View, patience: Patience) -> bool:
    safe_count, safe_rounds = patience
    is_roomy = view.penalties[PLAYER] + value_of(view.hand) < BURN + _HOPED_FOR
    fewest = min(count for seat, count in enumerate(view.counts) if count and seat != PLAYER)
    return is_roomy and fewest >= safe_count and view.turns < safe_rounds * len(view.counts)
