"""The player who weighs a night's score: it draws for its build, and pays to show a hand down."""

from random import Random
from statistics import fmean

from msgspec.structs import replace

from game.core.cards import Cards, without
from game.night.plays import PLAYER, Prospects
from game.poker.ai import choices
from game.poker.ai.bridge import table_of
from game.poker.ai.drawing import all_throws, sensible_throw
from game.poker.ai.honesty import honest_choice
from game.poker.ai.levels.baselines import carry_out, win_chance
from game.poker.night import hand_held
from game.poker.rules import actions as act
from game.poker.rules.amounts import call_cost
from game.poker.rules.view import View

_TRIED_DRAWS = 6
_STACK_PER_BILL = 900  # what it would pay to score the whole bill
_CLEARLY_BETTER = 1.3


def play_for_score(view: View, prospects: Prospects, rng: Random) -> list[act.Action]:
    if view.phase == "draw":
        return [act.Draw(_throw(view, prospects, rng))]
    table = table_of(view)
    chance = win_chance(view, table, reads_draws=True)
    choice, cost = honest_choice(table, chance), call_cost(view)
    if choice == choices.GIVE_UP and cost < view.points[PLAYER] / 2:
        hope = 1 if view.phase == "final" else 2
        share = min(hope * _score(view, prospects), max(0, prospects.owed)) / prospects.bill
        if chance * (view.pot + cost) + share * _STACK_PER_BILL >= cost:
            choice = choices.CALL
    if choice == choices.CALL and not cost and _scores_by_betting(view, prospects):
        choice = choices.LEAST
    if choice in (choices.CALL, choices.HALF_POT) and not cost and _needs_the_pot(view, prospects):
        choice = choices.POT
    return [carry_out(view, table, choice)]


def _score(view: View, prospects: Prospects) -> int:
    play = hand_held(view)
    return prospects.score(play) if play else 0


def _needs_the_pot(view: View, prospects: Prospects) -> bool:
    """A pot won multiplies the hand, and a bluff does so again."""
    can_afford = view.pot < view.points[PLAYER] / 2
    return view.phase == "final" and can_afford and prospects.owed > _score(view, prospects)


def _scores_by_betting(view: View, prospects: Prospects) -> bool:
    if prospects.owed <= 0 or not (play := hand_held(view)):
        return False
    bolder = replace(play, facts=play.facts | {"bets": play.facts["bets"] + 1})
    return prospects.score(bolder) > prospects.score(play)


def _throw(view: View, prospects: Prospects, rng: Random) -> Cards:
    """The textbook draw, unless keeping more of the hand clearly scores better."""
    hand, ranking = view.hand, view.ranking
    unseen = [card for card in ranking.pack if card not in hand + prospects.peek]
    stocks = {(*prospects.peek, *rng.sample(unseen, 4))[:4] for _ in range(_TRIED_DRAWS)}
    usual = sensible_throw(hand, ranking)

    def worth(thrown: Cards) -> float:
        ends = {without(hand, thrown) + stock[: len(thrown)] for stock in stocks}
        score = fmean(_score(replace(view, hand=end, thrown=thrown), prospects) for end in ends)
        return score * (_CLEARLY_BETTER if thrown == usual else 1)

    known = len(prospects.peek)
    sure = [thrown for thrown in all_throws(hand, ranking) if len(thrown) <= known]
    return max([usual, usual[-1:], usual[-2:], *sure], key=worth)
