"""What a poker board remembers, for the parts that act on it."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.club.matches.seating import Occupant
from game.core.cards import Cards
from game.core.engine import put
from game.poker.presenter import offers
from game.poker.rules import actions as act
from game.poker.rules import events as ev
from game.poker.rules.ranking import HAND_SIZE
from game.poker.rules.view import View
from game.present.shapes import Choices
from scenes.shell.stack import AppProtocol
from scenes.table.board import Board
from scenes.table.motion.sprites import Slot


class PokerBoardBase(Board[View, act.Action, ev.Event]):
    def __init__(self, app: AppProtocol, view: View, occupants: Sequence[Occupant]) -> None:
        super().__init__(app, view, occupants)
        self.untold = 0  # how much of the deal's outcome is still to be acted out
        self.short: dict[int, int] = {}  # cards thrown and not yet replaced
        self.chips_in_air = 0  # on their way to the pot
        self.sweeping = 0  # likewise, but bets, which its figure counts already
        self.turning: tuple[int, int] | None = None  # at a showdown: a seat, and its cards now up
        self.unseen: Cards = ()  # the viewer's drawn cards, while they lie face down
        self.squeezing = False
        self.held: list[Slot] = []  # where the viewer's cards were last drawn
        self.last_outcome: tuple[ev.Event, ...] = ()  # of the deal before this one

    @property
    def told(self) -> tuple[ev.Event, ...]:
        return self.view.outcome[: len(self.view.outcome) - self.untold]

    @property
    def pending(self) -> tuple[ev.Event, ...]:
        return self.view.outcome[len(self.told) :]

    @property
    def untold_view(self) -> View:
        """The view, with the count of deals as it was until the outcome has been told."""
        view = self.view
        if not any(isinstance(event, ev.Paid) for event in self.pending):
            return view
        staked = put(view.staked, 0, 1)  # The pot is still on the table.
        paid_deals = view.paid_deals - 1
        return replace(view, phase="between", paid_deals=paid_deals, outcome=(), staked=staked)

    @property
    def showing(self) -> list[ev.Showed]:
        """The hands of this deal's showdown, turned over yet or not."""
        return [event for event in self.view.outcome if isinstance(event, ev.Showed)]

    @property
    def drawn(self) -> Cards:
        """The viewer's cards that came in the draw."""
        return self.view.hand[HAND_SIZE - len(self.view.thrown) :]

    @property
    def paid_deals(self) -> list[int]:
        """The numbers of the deals whose pots the table has been seen to pay."""
        return list(self.view.paid_sheet)[1 : 1 + self.untold_view.paid_deals]

    def turned(self, seat: int) -> int:
        return self.turning[1] if self.turning and self.turning[0] == seat else 0

    def parse(self, action: str) -> act.Action:
        return act.parse_action(action)

    def choose(self, view: View, lifted: Cards) -> Choices:
        return offers.choices(view, lifted, self.aids, self.help)
