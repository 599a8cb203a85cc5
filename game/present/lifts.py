"""The choices for every way to lift a hand's cards, since the page cannot ask at each tap.

`choices` in assets/web/js/table/moves.js reads the table that is made here.
"""

from collections.abc import Callable, Iterable
from itertools import combinations

from msgspec.structs import replace

from game.core.cards import Cards
from game.present.shapes import Choices


def by_lift(
    choose: Callable[[Cards], Choices], hand: Cards, special: Iterable[Cards], most: int
) -> dict[str, Choices]:
    """Each `special` lift has an entry of its own, such as "3,17". The rest must differ only in
    how many cards they are: "#2" stands for any other two, and "*" for `most` or more."""
    lifts = {tuple(sorted(it)): it for it in special}
    table = {",".join(map(str, key)): choose(cards) for key, cards in lifts.items()}
    for count in range(len(hand) + 1):
        others = (it for it in combinations(hand, count) if tuple(sorted(it)) not in lifts)
        if (cards := next(others, None)) is not None:
            table[f"#{count}" if count < most else "*"] = _for_any(cards, choose(cards))
            if count >= most:
                break
    return table


def _for_any(cards: Cards, choices: Choices) -> Choices:
    """An offer with no action is played as its name, followed by whichever cards are lifted."""
    if not cards:
        return choices
    offers = [replace(it, action="", cards=()) if it.cards else it for it in choices.offers]
    return replace(choices, offers=tuple(offers))
