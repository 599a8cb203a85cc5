"""Kolay, Orta and Zor: the same judgement of hands, with the faults that people have."""

from random import Random
from typing import NamedTuple

from game.ai.advice import Player
from game.core.cards import KING, Cards, rank_of, without
from game.poker.ai import choices, hands, honesty
from game.poker.ai import model as m
from game.poker.ai.bridge import hand_class, table_of, without_blunder
from game.poker.ai.drawing import sensible_throw
from game.poker.ai.levels.baselines import carry_out, win_chance
from game.poker.ai.levels.master import play_as
from game.poker.rules import actions as act
from game.poker.rules.amounts import call_cost
from game.poker.rules.ranking import category, evaluate
from game.poker.rules.view import View

_PLAIN_SHARE = 0.2
_EASY_BETS = (choices.LEAST, choices.HALF_POT)
_NORMAL_BETS = (choices.LEAST, choices.HALF_POT, choices.HALF_POT)
_PAIR_OF_ACES = 6  # the highest final class of one pair


def _hard(view: View, rng: Random) -> list[act.Action]:
    """Usta's plans, bluffs and all, with a blurred sense of how good a made hand is. Now and
    then it just plays its cards."""
    if view.phase == "draw" or rng.random() < _PLAIN_SHARE:
        return _sound(view, rng)
    hand = hand_class(view)
    lowest = _PAIR_OF_ACES if view.phase == "final" else hands.KINGS
    if hand >= lowest:
        blur = min(3.0, (hands.CLASSES - 1 - hand) / 6)
        hand = max(lowest, min(hands.CLASSES - 1, round(rng.gauss(hand, blur))))
    return play_as(view, hand, rng)


def _sound(view: View, rng: Random) -> list[act.Action]:
    """Sound and a little curious; takes no notice of the draws, and seldom bluffs."""
    if view.phase == "draw":
        return [act.Draw(sensible_throw(view.hand, view.ranking))]
    table = table_of(view)
    return [carry_out(view, table, _sound_choice(view, table, rng))]


def _sound_choice(view: View, table: m.Table, rng: Random) -> int:
    chance = _felt(win_chance(view, table), 1.3, 0.45, rng)
    choice = honesty.honest_choice(table, chance)
    checked_to = view.phase == "final" and len(view.waiting) == 1 and not m.high_bet(table)
    return choices.HALF_POT if checked_to and chance < 0.1 and rng.random() < 0.12 else choice


def _normal(view: View, rng: Random) -> list[act.Action]:
    """Knows which hands to play. In company it bets too little, and often draws hopefully."""
    if sum(view.seated) == 2:
        return _sound(view, rng)
    if view.phase == "draw":
        return (_easy if rng.random() < 0.6 else _sound)(view, rng)
    table = table_of(view)
    choice = _sound_choice(view, table, rng)
    return [carry_out(view, table, _too_little(table, choice, _NORMAL_BETS, rng))]


def _easy(view: View, rng: Random) -> list[act.Action]:
    """Pays to see what happens, bets too little with good hands, and draws hopefully."""
    if view.phase == "draw":
        return [act.Draw(_hopeful_throw(view, rng))]
    table = table_of(view)
    chance = win_chance(view, table)
    choice = honesty.honest_choice(table, _felt(chance, 1.3, 0.7, rng))
    if choice == choices.GIVE_UP:
        choice = min(choices.CALL, honesty.honest_choice(table, _felt(chance, 4.0, 0.7, rng)))
    return [carry_out(view, table, _too_little(table, choice, _EASY_BETS, rng))]


def _too_little(table: m.Table, choice: int, small: tuple[int, ...], rng: Random) -> int:
    """Most raises become calls. A bet is its proper size no oftener than each of the `small`."""
    if choice <= choices.CALL:
        return choice
    return choices.CALL if m.owed(table) and rng.random() < 0.6 else rng.choice((*small, choice))


def _felt(chance: float, optimism: float, blur: float, rng: Random) -> float:
    """A chance with its odds misjudged, so that sure things stay sure."""
    odds = chance * optimism * rng.lognormvariate(0, blur)
    return odds / (odds + 1 - chance)


def _hopeful_throw(view: View, rng: Random) -> Cards:
    hand, ranking = view.hand, view.ranking
    thrown = sensible_throw(hand, ranking)
    kind, (top, *_) = evaluate(hand, ranking)
    draw, four = hands.best_four(hand, ranking)
    if kind == "pair" and top < KING and draw and rng.random() < 0.4:
        return without(hand, four)
    if len(thrown) > 1 and rank_of(kicker := max(thrown, key=rank_of)) >= KING:
        return without(thrown, [kicker]) if rng.random() < 0.6 else thrown
    return thrown


class _Faults(NamedTuple):
    """How often a level gives in to each."""

    curious: float  # pays up to a pot to see, rather than fold a pair or better
    stubborn: float  # pays anything with more than two pairs, and so cannot be bullied
    # The rest show at a table of two, where every deal feels personal.
    proud: float  # will not be pushed off a first round, whatever it holds
    suspicious: float  # takes a bet after the draw for a bluff
    timid: float  # lets a hand go by that it should bet or raise
    shy: float  # waits for more than one pair before it opens, as it might at a full table


def _with_faults(player: Player, faults: _Faults) -> Player:
    def play(view: View, rng: Random) -> list[act.Action]:
        (action,) = player(view, rng)
        if view.phase == "draw" or (view.phase == "open" and action == act.PASS):
            return [action]
        return [without_blunder(view, table_of(view), _faulty(view, action, faults, rng.random()))]

    return play


def _faulty(view: View, action: act.Action, faults: _Faults, die: float) -> act.Action:
    two = sum(view.seated) == 2
    if view.phase == "open":
        waits = two and die < faults.shy and hand_class(view) < hands.TWO_PAIRS
        return act.PASS if waits else action
    if isinstance(action, act.Raise) and two and die < faults.timid:
        return act.CALL if any(view.bets) else act.BOB
    if action != act.PASS or not any(view.bets):
        return action
    cost, held = call_cost(view), category(view.hand, view.ranking)
    if held not in ("high_card", "pair", "two_pairs") and die < faults.stubborn:
        return act.CALL
    if cost > view.pot * (0.75 if two else 0.5) or cost >= view.points[view.seat or 0] / 4:
        return action
    share = faults.curious * (held != "high_card")
    if two:
        share = max(share, faults.proud if view.phase == "bet" else faults.suspicious)
    return act.CALL if die < share else action


easy = _with_faults(
    _easy, _Faults(curious=0.8, stubborn=0, proud=0.95, suspicious=0.95, timid=0.6, shy=0.7)
)
normal = _with_faults(
    _normal, _Faults(curious=0.58, stubborn=0.7, proud=0.85, suspicious=0.8, timid=0.5, shy=0.7)
)
hard = _with_faults(
    _hard, _Faults(curious=0.3, stubborn=0, proud=0.6, suspicious=0.4, timid=0.15, shy=0.3)
)
