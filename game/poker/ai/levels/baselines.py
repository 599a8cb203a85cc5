"""Fixed, simple players to measure the levels against."""

from collections.abc import Callable
from random import Random

from game.ai.advice import Player
from game.poker.ai import choices, honesty
from game.poker.ai import model as m
from game.poker.ai.bridge import action_for, hand_class, table_of
from game.poker.ai.drawing import sensible_throw
from game.poker.ai.model import Table
from game.poker.rules import actions as act
from game.poker.rules.amounts import pot_raise, raise_range
from game.poker.rules.checks import check, legal_actions
from game.poker.rules.ranking import ORDER, category
from game.poker.rules.view import View

Speaker = Callable[[View, Random], act.Action]


def first_allowed(view: View, *wishes: act.Action) -> act.Action:
    return next(wish for wish in (*wishes, act.BOB, act.PASS) if check(view, wish) is None)


def win_chance(view: View, table: Table, reads_draws: bool = False) -> float:
    return float(honesty.win_chances(table, reads_draws)[hand_class(view)])


def carry_out(view: View, table: Table, choice: int) -> act.Action:
    """A choice as an action; PAS if it would open with a hand that may not."""
    return first_allowed(view, action_for(table, choices.move_for(table, choice)))


def _raise_or_call(view: View, total: int) -> act.Action:
    raised = act.Raise(max(total, raise_range(view)[0]))
    return first_allowed(view, raised, act.REST, act.CALL)


def _station(view: View, rng: Random) -> act.Action:
    opening: list[act.Action] = [act.Raise(view.ante), act.REST] if view.phase == "open" else []
    return first_allowed(view, *opening, act.CALL)


def _shover(view: View, rng: Random) -> act.Action:
    return first_allowed(view, act.REST, act.CALL)


def _potter(view: View, rng: Random) -> act.Action:
    return _raise_or_call(view, pot_raise(view, 1))


def _minbet(view: View, rng: Random) -> act.Action:
    return _raise_or_call(view, 0)


def _overbet(view: View, rng: Random) -> act.Action:
    """Honest about when to bet, which is the best that its sizes allow."""
    action = _honest(view, rng)
    if isinstance(action, act.Raise):
        return _raise_or_call(view, pot_raise(view, rng.uniform(2, 5)))
    return action


def _rock(view: View, rng: Random) -> act.Action:
    order = ORDER[view.ranking.name]
    if order.index(category(view.hand, view.ranking)) <= order.index("two_pairs"):
        return first_allowed(view)
    return _honest(view, rng)


def _honest(view: View, rng: Random, reads_draws: bool = False) -> act.Action:
    table = table_of(view)
    chance = win_chance(view, table, reads_draws)
    return carry_out(view, table, honesty.honest_choice(table, chance))


def _reader(view: View, rng: Random) -> act.Action:
    return _honest(view, rng, reads_draws=True)


def _trapper(view: View, rng: Random) -> act.Action:
    """Checks its strongest hands while somebody may still bet, and then raises."""
    table = table_of(view)
    choice = honesty.honest_choice(table, win_chance(view, table))
    can_trap = view.phase == "final" and not any(view.bets) and len(view.waiting) > 1
    return act.BOB if can_trap and choice == choices.POT else carry_out(view, table, choice)


def _stabber(view: View, rng: Random) -> act.Action:
    action, table = _honest(view, rng), table_of(view)
    if action == act.BOB and m.CHECKED in table[m.SAID : m.SAID + m.SEATS]:
        return carry_out(view, table, choices.HALF_POT)
    return action


def _is_weak(view: View) -> bool:
    return category(view.hand, view.ranking) in ("high_card", "pair")


def _pat(view: View, rng: Random) -> list[act.Action]:
    if _is_weak(view) and view.phase == "draw" and not any(view.all_in):
        return [act.Draw()]
    if _is_weak(view) and view.phase == "final" and not any(view.bets):
        return [carry_out(view, table_of(view), choices.POT)]
    return _drawing_sensibly(_honest)(view, rng)


def _random(view: View, rng: Random) -> list[act.Action]:
    return [rng.choice(legal_actions(view))]


def _drawing_sensibly(speak: Speaker) -> Player:
    def play(view: View, rng: Random) -> list[act.Action]:
        if view.phase == "draw":
            return [act.Draw(sensible_throw(view.hand, view.ranking))]
        return [speak(view, rng)]

    return play


BASELINES: dict[str, Player] = {
    "random": _random,
    "station": _drawing_sensibly(_station),
    "shover": _drawing_sensibly(_shover),
    "potter": _drawing_sensibly(_potter),
    "minbet": _drawing_sensibly(_minbet),
    "overbet": _drawing_sensibly(_overbet),
    "rock": _drawing_sensibly(_rock),
    "honest": _drawing_sensibly(_honest),
    "pat": _pat,
    "trapper": _drawing_sensibly(_trapper),
    "stabber": _drawing_sensibly(_stabber),
    "reader": _drawing_sensibly(_reader),
}
