"""The order of a player's cards and which are lifted: the screen's business, not the rules'."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.cards import Card, Cards

# Puts a hand in order, as groups that are shown a little apart.
Sorter = Callable[[Cards], Sequence[Cards]]


@dataclass(eq=False)
class Held:
    card: Card
    apart: bool = False  # begins a group


class Hand:
    def __init__(self, sorter: Sorter) -> None:
        self.cards: list[Held] = []
        self.lifted: list[Held] = []  # in the order of lifting
        self.sorter: Sorter | None = sorter  # None once the player has moved a card
        self._last_sorter = sorter
        self._gone: list[tuple[int, Card]] = []

    @property
    def lifted_cards(self) -> Cards:
        return tuple(held.card for held in self.lifted)

    def new_deal(self) -> None:
        self.cards, self.lifted, self._gone = [], [], []
        self.sorter = self._last_sorter

    def sync(self, cards: Cards) -> None:
        """Follow the view's hand. A card that comes back returns to its old place."""
        have, want = Counter(held.card for held in self.cards), Counter(cards)
        if have == want:
            return
        for card in (have - want).elements():
            held = next(held for held in (*self.lifted, *self.cards) if held.card == card)
            self._gone.append((self.cards.index(held), card))
            self.cards.remove(held)
            if held in self.lifted:
                self.lifted.remove(held)
        new = want - have
        for index, card in reversed(self._gone.copy()):
            if new[card]:
                new[card] -= 1
                self._gone.remove((index, card))
                self.cards.insert(index, Held(card))
        self.cards += map(Held, new.elements())
        if self.sorter:
            self.sort(self.sorter)

    def sort(self, sorter: Sorter) -> None:
        """Sort now, and again whenever the hand changes."""
        self.sorter = self._last_sorter = sorter
        groups = sorter(tuple(sorted(held.card for held in self.cards)))
        spare, self.cards = self.cards, []
        for group in groups:
            for index, card in enumerate(group):
                held = next(held for held in spare if held.card == card)
                spare.remove(held)
                held.apart = index == 0 and bool(self.cards)
                self.cards.append(held)

    def move(self, held: Held, index: int) -> None:
        index = min(max(index, 0), len(self.cards) - 1)
        if self.cards[index] is held:
            return
        self.cards.remove(held)
        self.cards.insert(index, held)
        self.sorter = None
        for other in self.cards:
            other.apart = False

    def toggle(self, held: Held) -> None:
        if held in self.lifted:
            self.lifted.remove(held)
        else:
            self.lifted.append(held)

    def lift(self, cards: Cards) -> None:
        """Lift these and no others."""
        self.lifted = []
        for card in cards:
            self.lifted += [h for h in self.cards if h.card == card and h not in self.lifted][:1]
