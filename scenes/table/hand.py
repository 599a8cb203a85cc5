"""The order of a player's cards and which are lifted: the screen's business, not the rules'."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.cards import Card, Cards
from game.core.engine import Value

# Puts a hand in order, as groups that are shown a little apart.
Sorter = Callable[[Cards], Sequence[Cards]]


@dataclass(eq=False)
class Held:
    card: Card
    apart: bool = False  # begins a group
    twin: bool = False  # tells it from an equal card that came into the hand before it


Groups = list[list[Held]]


class Arrangement(Value, frozen=True):
    """How a player holds their cards, as it is kept for a resumed match."""

    sort: str = ""  # the last one chosen
    groups: tuple[Cards, ...] | None = None  # None while the sort keeps the order


class _Gone(NamedTuple):
    place: int
    card: Card
    apart: bool
    next_apart: bool


class Hand:
    def __init__(self, sorter: Sorter) -> None:
        self.cards: list[Held] = []
        self.lifted: list[Held] = []  # in the order of lifting
        self.played: list[Held] = []  # by a drag or a right-click: of two twins, the one to leave
        self.newest: Held | None = None
        self.sorter: Sorter | None = sorter  # None once the player has moved a card
        self._last_sorter = sorter
        self._gone: list[_Gone] = []

    @property
    def lifted_cards(self) -> Cards:
        return tuple(held.card for held in self.lifted)

    @property
    def groups(self) -> Groups:
        found: Groups = []
        for held in self.cards:
            if held.apart or not found:
                found.append([])
            found[-1].append(held)
        return found

    def new_deal(self) -> None:
        self.cards, self.lifted, self.played, self._gone = [], [], [], []
        self.sorter = self._last_sorter

    def new_turn(self) -> None:
        """No card that has left can come back."""
        self._gone = []

    def end_turn(self, cards: Cards) -> None:
        """Nothing more is to be played, so what is left can be put in order again."""
        self.sync(cards)
        if self.sorter:
            self.sort(self.sorter)

    def sync(self, cards: Cards) -> None:
        """Follow the view's hand. A card that comes back returns to its old place. One that leaves
        moves no other, so that the next one to play stays where the player saw it."""
        have, want = Counter(held.card for held in self.cards), Counter(cards)
        if have == want:
            return
        for card in (have - want).elements():
            likeliest = (*self.played, *self.lifted, *self.cards)
            self._remove(next(h for h in likeliest if h.card == card and h in self.cards))
        self.played = []
        new = want - have
        for gone in reversed(self._gone.copy()):
            if new[gone.card]:
                new[gone.card] -= 1
                self._gone.remove(gone)
                for following in self.cards[gone.place : gone.place + 1]:
                    following.apart = gone.next_apart
                self._insert(gone.place, gone.card, apart=gone.apart)
        for card in new.elements():
            self._insert(len(self.cards), card)
        if self.sorter and want - have:
            self.sort(self.sorter)
        else:
            self._lay(self.groups)

    def _remove(self, held: Held) -> None:
        place = self.cards.index(held)
        del self.cards[place]
        following = self.cards[place : place + 1]
        self._gone.append(_Gone(place, held.card, held.apart, any(h.apart for h in following)))
        for other in following:
            other.apart |= held.apart
        if held in self.lifted:
            self.lifted.remove(held)

    def _insert(self, place: int, card: Card, *, apart: bool = False) -> None:
        twin = any(held.card == card and not held.twin for held in self.cards)
        self.newest = Held(card, apart, twin)
        self.cards.insert(place, self.newest)

    def _lay(self, groups: Iterable[list[Held]]) -> None:
        self.cards = []
        for group in groups:
            for index, held in enumerate(group):
                held.apart = index == 0 and bool(self.cards)
                self.cards.append(held)

    def sort(self, sorter: Sorter) -> None:
        """Sort now, and again whenever a card comes in or a turn ends."""
        self.sorter = self._last_sorter = sorter
        spare = list(self.cards)

        def take(card: Card) -> Held:
            return spare.pop([held.card for held in spare].index(card))

        groups = sorter(tuple(sorted(held.card for held in self.cards)))
        self._lay([[take(card) for card in group] for group in groups])

    def regroup(self, groups: Groups) -> None:
        """The player's own order, which stays until the next deal or sort."""
        self._lay(groups)
        self.sorter, self._gone = None, []

    def without(self, taken: Sequence[Held]) -> Groups:
        groups = ([held for held in group if held not in taken] for group in self.groups)
        return [group for group in groups if group]

    def beside(self, held: Held, other: Held, *, after: bool) -> Groups:
        """The groups as they would be with a card moved next to another, into that one's group."""
        groups = self.without([held])
        group = next(group for group in groups if other in group)
        group.insert(group.index(other) + after, held)
        return groups

    def move(self, held: Held, index: int) -> None:
        index = min(max(index, 0), len(self.cards) - 1)
        if self.cards[index] is not held:
            self.regroup(self.beside(held, self.cards[index], after=index > self.cards.index(held)))

    def step(self, held: Held, way: int) -> None:
        """One place to the left or the right; crossing a gap is a step of its own."""
        index = self.cards.index(held) + way
        if 0 <= index < len(self.cards):
            other = self.cards[index]
            crosses = (other if way > 0 else held).apart
            self.regroup(self.beside(held, other, after=(way > 0) != crosses))

    @property
    def group_is_lifted(self) -> bool:
        """Whether the lifted cards are exactly one of several groups."""
        groups = self.groups
        return len(groups) > 1 and set(self.lifted) in map(set, groups)

    def group_lifted(self) -> None:
        """Make the lifted cards a group. If they are one already, close the gap beside it."""
        chosen = [held for held in self.cards if held in self.lifted]
        if not chosen:
            return
        groups = self.groups
        at = next(index for index, group in enumerate(groups) if chosen[0] in group)
        if self.group_is_lifted:
            at = max(at, 1)
            groups[at - 1 : at + 1] = [groups[at - 1] + groups[at]]
        else:
            groups = [[held for held in group if held not in chosen] for group in groups]
            groups.insert(at, chosen)
        self.regroup(groups)
        self.lifted = []

    def toggle(self, held: Held) -> None:
        self.played = []
        if held in self.lifted:
            self.lifted.remove(held)
        else:
            self.lifted.append(held)

    def lift(self, cards: Cards) -> None:
        """Lift these and no others. A lone card is the later twin, since melds come first."""
        self.lifted, self.played = [], []
        held = self.cards[::-1] if len(cards) == 1 else self.cards
        for card in cards:
            self.lifted += [h for h in held if h.card == card and h not in self.lifted][:1]

    def arrangement(self, sorters: Mapping[str, Sorter]) -> Arrangement:
        name = next((name for name, sorter in sorters.items() if sorter is self._last_sorter), "")
        if self.sorter:
            return Arrangement(name)
        return Arrangement(name, tuple(tuple(h.card for h in group) for group in self.groups))

    def restore(self, kept: Arrangement, sorters: Mapping[str, Sorter]) -> None:
        """The next `sync` drops the cards that are no longer held, and adds the new ones."""
        self._last_sorter = sorters.get(kept.sort, self._last_sorter)
        self.new_deal()
        if kept.groups is not None:
            for group in kept.groups:
                for index, card in enumerate(group):
                    self._insert(len(self.cards), card, apart=index == 0)
            self.regroup(self.groups)
