"""How big a poker moment is. Only what everyone has seen counts, so a build-up is no spoiler."""

from game.core.cards import Cards
from game.poker.rules import events as ev
from game.poker.rules import ranking
from game.poker.rules.ranking import Ranking
from game.poker.rules.view import View
from scenes.table.motion.stamps import Weight

# The least pot of each weight, in average stacks.
_POTS: tuple[tuple[float, Weight], ...] = ((1.2, "huge"), (0.6, "big"), (0.2, "medium"))
_HANDS: dict[ranking.Category, Weight] = {
    "full_house": "medium",
    "flush": "big",
    "quads": "huge",
    "straight_flush": "huge",
    "royal_flush": "huge",
}


def contested(view: View) -> int:
    """The points in the middle, or those that were paid from it."""
    return view.pot + sum(event.amount for event in view.outcome if isinstance(event, ev.Paid))


def of_pot(view: View) -> Weight:
    players = sum(view.seated) + sum(isinstance(event, ev.Out) for event in view.outcome)
    stacks = contested(view) * players / (sum(view.points) + view.pot)
    return next((weight for least, weight in _POTS if stacks >= least), "small")


def of_hand(cards: Cards, order: Ranking) -> Weight | None:
    """None for a hand that is not rare."""
    return _HANDS.get(ranking.category(cards, order))
