"""Kolay, Orta and Zor: Usta's evaluator with a person's habits and lapses."""

from collections import defaultdict
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from game.core.cards import JOKER, Cards
from game.yanik.ai.evaluator import Ending, drawing, endings, evident_take, reentry_odds, taking
from game.yanik.ai.model import MERIT_PER_POINT, Forecast
from game.yanik.ai.turn import advance, may_take, undoing
from game.yanik.rules.actions import Action, Draw, Quit, Reenter, Take
from game.yanik.rules.melds import VALUES, openings, value_of
from game.yanik.rules.view import View


@dataclass(frozen=True)
class Amateur:
    """Amounts are in penalty points."""

    plays_for_match: bool  # rather than for this hand's points
    remembers: bool  # the discards, and who took what
    noise: float  # in judging each discard and each play
    eagerness: float  # to lay down, for each point laid
    misses_discard: float  # the chance of not noticing a useful discard
    misses_meld: float  # the chance of overlooking a table meld, and so of a fine
    optimism: float  # what it multiplies its chance by when asked to re-enter
    patience: float = 0.0  # for laying nothing
    appetite: float = 0.0  # for taking the discard
    shedding: float = 0.0  # for each point of the card thrown

    def __call__(self, view: View, rng: Random) -> list[Action]:
        if view.phase == "reentry":
            return [Reenter() if self.reenters(*reentry_odds(view), rng) else Quit()]
        if view.phase == "draw":
            takes = may_take(view) and self._takes(self._recalled(view), rng)
            return [Take() if takes else Draw()]
        fitting = [
            index
            for index, meld in enumerate(view.melds)
            if (openings(meld).playable - {JOKER}).intersection(view.hand)
        ]
        overlooked = rng.choice(fitting) if fitting and rng.random() < self.misses_meld else None
        if found := endings(self._recalled(view), overlooked):
            return list(self._choose(found, rng).actions)
        back = undoing(view)
        return back + self(advance(view, back), rng)

    def reenters(self, chance: float, needed: float, rng: Random) -> bool:
        mood = rng.uniform(0.7, 1.3) if self.optimism > 1 else 1.0
        return chance * self.optimism * mood > needed

    def _recalled(self, view: View) -> View:
        if self.remembers:
            return view
        nothing = ((),) * len(view.known)
        return replace(view, discards=view.discards[:1], known=nothing, trail=view.trail[-1:])

    def _worth(self, ahead: Forecast) -> float:
        if self.plays_for_match:
            return ahead.merit / MERIT_PER_POINT
        return ahead.rival_points - ahead.points

    def _takes(self, view: View, rng: Random) -> bool:
        taken = taking(view)
        if (evident := evident_take(view, taken)) is not None:
            return evident
        # Doubt only ever leaves a card lying: taking a useless one would look absurd.
        gain = self._worth(taken.forecast) - self._worth(drawing(view)) + self.appetite
        return gain > abs(rng.gauss(0, self.noise)) and rng.random() >= self.misses_discard

    def _choose(self, found: list[Ending], rng: Random) -> Ending:
        whims: dict[object, float] = defaultdict(lambda: rng.gauss(0, self.noise))

        def liking(ending: Ending) -> float:
            unlaid: Cards = (*ending.kept, ending.discard)
            bias = whims[ending.discard] + whims[ending.actions[:-1]]
            bias += self.shedding * min(10, VALUES[ending.discard])
            bias += 0.0 if ending.lays else self.patience
            return self._worth(ending.forecast) + bias - self.eagerness * value_of(unlaid)

        return max(found, key=liking)


EASY = Amateur(
    plays_for_match=False,
    remembers=False,
    noise=2.8,
    eagerness=2.0,
    misses_discard=0.35,
    misses_meld=0.25,
    optimism=2.5,
)
NORMAL = Amateur(
    plays_for_match=False,
    remembers=False,
    noise=1.8,
    eagerness=0.5,
    misses_discard=0.16,
    misses_meld=0.0,
    optimism=1.4,
)
HARD = Amateur(
    plays_for_match=True,
    remembers=True,
    noise=1.7,
    eagerness=0.03,
    misses_discard=0.08,
    misses_meld=0.0,
    optimism=1.3,
)
# Usta, as something to give a style to.
FLAWLESS = Amateur(
    plays_for_match=True,
    remembers=True,
    noise=0.0,
    eagerness=0.0,
    misses_discard=0.0,
    misses_meld=0.0,
    optimism=1.0,
)
AMATEURS = {"easy": EASY, "normal": NORMAL, "hard": HARD}
