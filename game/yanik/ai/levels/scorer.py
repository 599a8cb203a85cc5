"""The player who weighs a night's score: it holds its cards for one great turn while it dares."""

from random import Random

from msgspec.structs import replace

from game.night.plays import PLAYER, Prospects
from game.yanik.ai.evaluator import Ending, endings, taking
from game.yanik.ai.levels.master import master
from game.yanik.ai.turn import advance, may_take
from game.yanik.night import turn_so_far
from game.yanik.rules.actions import Action, Draw, Take
from game.yanik.rules.melds import value_of
from game.yanik.rules.state import BURN
from game.yanik.rules.view import View

_SAFE_COUNT = 5  # A rival with fewer cards may be about to go out.
_LAST_SAFE_ROUND = 6
_PENALTY_PER_BILL = 60  # what it would risk to score the whole bill


def play_for_score(view: View, prospects: Prospects, rng: Random) -> list[Action]:
    if view.phase == "draw" and prospects.peek and may_take(view):
        drawn = endings(replace(view, phase="play", hand=view.hand + prospects.peek))[0]
        return [Take() if taking(view).merit > drawn.merit else Draw()]
    if view.phase == "draw":
        return master(view, rng)
    found = endings(view)
    scores = {laid: _score(view, prospects, laid) for laid in {it.actions[:-1] for it in found}}
    holding = [ending for ending in found if not ending.lays]
    if holding and max(scores.values()) < prospects.owed and _dares_hold(view):
        return list(holding[0].actions)

    def worth(ending: Ending) -> float:
        share = min(scores[ending.actions[:-1]], max(0, prospects.owed)) / prospects.bill
        return share * _PENALTY_PER_BILL - ending.forecast.points

    return list(max(found, key=worth).actions)


def _score(view: View, prospects: Prospects, laid: tuple[Action, ...]) -> int:
    play = turn_so_far(advance(view, laid)) if laid else None
    return prospects.score(play) if play else 0


def _dares_hold(view: View) -> bool:
    fewest = min(count for seat, count in enumerate(view.counts) if count and seat != PLAYER)
    is_early = view.turns < _LAST_SAFE_ROUND * len(view.counts)
    return (
        fewest >= _SAFE_COUNT
        and is_early
        and view.penalties[PLAYER] + value_of(view.hand) < BURN + 20
    )
