"""Kolay, Orta and Zor: the same judgement of hands, with the faults that people have."""

from random import Random

from game.ai.poker import choices, hands, honesty
from game.ai.poker import model as m
from game.ai.poker.bridge import hand_class, table_of
from game.ai.poker.drawing import sensible_throw
from game.ai.poker.master import as_action, mix
from game.ai.poker.yardsticks import carry_out, win_chance
from game.cards import KING, Cards, rank_of, without
from game.poker import actions as act
from game.poker.ranking import evaluate
from game.poker.view import View

_PAIR_OF_ACES = 6  # the highest final class of one pair


def hard(view: View, rng: Random) -> list[act.Action]:
    """Usta's plans, bluffs and all, with a blurred sense of how good a made hand is."""
    table, hand = table_of(view), hand_class(view)
    if view.phase == "draw":
        return [act.Draw(sensible_throw(view.hand, view.rules.ranking))]
    lowest = _PAIR_OF_ACES if view.phase == "final" else hands.KINGS
    if hand >= lowest:
        blur = min(3.0, (hands.CLASSES - 1 - hand) / 6)
        hand = max(lowest, min(hands.CLASSES - 1, round(rng.gauss(hand, blur))))
    moves = mix(table, hand)
    return [as_action(view, table, rng.choices(list(moves), list(moves.values()))[0])]


def normal(view: View, rng: Random) -> list[act.Action]:
    """Sound and a little curious; takes no notice of the draws, and seldom bluffs."""
    if view.phase == "draw":
        return [act.Draw(sensible_throw(view.hand, view.rules.ranking))]
    table = table_of(view)
    chance = _felt(win_chance(view, table), 1.15, 0.35, rng)
    choice = honesty.honest_choice(table, chance)
    checked_to = view.phase == "final" and len(view.waiting) == 1 and not m.high_bet(table)
    if checked_to and chance < 0.1 and rng.random() < 0.12:
        choice = choices.HALF_POT
    return [carry_out(view, table, choice)]


def easy(view: View, rng: Random) -> list[act.Action]:
    """Pays to see what happens, bets too little with good hands, and draws hopefully."""
    if view.phase == "draw":
        return [act.Draw(_hopeful_throw(view, rng))]
    table = table_of(view)
    chance = win_chance(view, table)
    choice = honesty.honest_choice(table, _felt(chance, 1.0, 0.6, rng))
    if choice == choices.GIVE_UP:
        choice = min(choices.CALL, honesty.honest_choice(table, _felt(chance, 2.6, 0.6, rng)))
    elif choice > choices.CALL and m.owed(table) and rng.random() < 0.6:
        choice = choices.CALL
    elif choice > choices.CALL:
        choice = rng.choice((choices.LEAST, choices.HALF_POT, choice))
    return [carry_out(view, table, choice)]


def _felt(chance: float, optimism: float, blur: float, rng: Random) -> float:
    """A chance with its odds misjudged, so that sure things stay sure."""
    odds = chance * optimism * rng.lognormvariate(0, blur)
    return odds / (odds + 1 - chance)


def _hopeful_throw(view: View, rng: Random) -> Cards:
    hand, ranking = view.hand, view.rules.ranking
    thrown = sensible_throw(hand, ranking)
    kind, (top, *_) = evaluate(hand, ranking)
    draw, four = hands.best_four(hand, ranking)
    if kind == "pair" and top < KING and draw and rng.random() < 0.4:
        return without(hand, four)
    if len(thrown) > 1 and rank_of(kicker := max(thrown, key=rank_of)) >= KING:
        return without(thrown, [kicker]) if rng.random() < 0.6 else thrown
    return thrown
