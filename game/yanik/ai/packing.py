"""Every way to pack cards into groups, all found at once.

A choice of cards is numbered with one digit for each kind of card, and a set of choices is one
long integer with a bit for each number. Adding a group to every choice is then a mask and a shift.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.core.cards import JOKER, Card, Cards
from game.yanik.rules.melds import VALUES

ENOUGH_MELDS = 2


class Group(NamedTuple):
    """Cards that go down together: a new meld, or a chain laid off on one end of a table meld."""

    cards: Cards
    meld: int | None = None
    left: bool = False


# At most one group of a stage is used.
Stage = Sequence[Group]


class Packing:
    def __init__(self, hand: Cards, stages: Sequence[Stage], *, forced: bool = False) -> None:
        """With `forced`, a group of the first stage must be used."""
        self._hand = hand
        self._steps: dict[Card, int] = {}
        # Most value first, then most cards.
        self.weights = [0]
        for card in sorted({card for stage in stages for group in stage for card in group.cards}):
            self._steps[card] = len(self.weights)
            gains = [copies * (16 * VALUES[card] + 1) for copies in range(hand.count(card) + 1)]
            self.weights = [weight + gain for gain in gains for weight in self.weights]
        self._rooms = {card: self._room(card, 1) for card in self._steps}
        self._stages = [[(group, *self._move(group.cards)) for group in stage] for stage in stages]
        # After each stage, the choices made with no new meld, with one, and with more.
        self._reached = [[1, 0, 0]]
        for stage in self._stages:
            before = self._reached[-1]
            after = [0, 0, 0] if forced and len(self._reached) == 1 else before.copy()
            for group, room, step in stage:
                for melds, choices in enumerate(before):
                    if choices := choices & room:
                        after[_counted(melds, group)] |= choices << step
            self._reached.append(after)

    def _room(self, card: Card, copies: int) -> int:
        """The choices that leave so many copies of a card free."""
        unit, digits = self._steps[card], self._hand.count(card) + 1
        room, width = (1 << unit * (digits - copies)) - 1, unit * digits
        while width < len(self.weights):
            room |= room << width
            width *= 2
        return room

    def _move(self, cards: Cards) -> tuple[int, int]:
        """The choices that leave these cards free, and what the cards add to a choice's number."""
        # Only a joker can be in one group twice.
        room, step = self._room(JOKER, 2) if cards.count(JOKER) == 2 else -1, 0
        for card in cards:
            room &= self._rooms[card]
            step += self._steps[card]
        return room, step

    def choices(self, melds: int) -> list[int]:
        """The choices that make so many new melds, the heaviest first."""
        found, bits = [], self._reached[-1][melds]
        while bits:
            found.append(bits.bit_length() - 1)
            bits ^= 1 << found[-1]
        return sorted(found, key=self.weights.__getitem__, reverse=True)

    def ways_out(self, melds: int) -> Iterator[int]:
        """The choices that leave exactly one card."""
        everything = len(self.weights) - 1
        unusable = sum(card not in self._steps for card in self._hand)
        if unusable <= 1:
            for spare in (0,) if unusable else self._steps.values():
                if self._reached[-1][melds] >> (everything - spare) & 1:
                    yield everything - spare

    def rest(self, choice: int) -> Cards:
        rest = list(self._hand)
        for card, step in reversed(self._steps.items()):
            while choice >= step:
                choice -= step
                rest.remove(card)
        return tuple(rest)

    def groups(self, choice: int, melds: int) -> list[Group]:
        """The groups that make a choice, in the order of their stages."""
        found: list[Group] = []
        for stage, before in zip(self._stages[::-1], self._reached[-2::-1], strict=True):
            if not before[melds] >> choice & 1:
                group, choice, melds = next(
                    (group, choice - step, fewer)
                    for group, room, step in stage
                    for fewer in range(melds + 1)
                    if step <= choice
                    and _counted(fewer, group) == melds
                    and (before[fewer] & room) >> (choice - step) & 1
                )
                found.append(group)
        return found[::-1]


def _counted(melds: int, group: Group) -> int:
    return melds + (group.meld is None and melds < ENOUGH_MELDS)
