"""What a board holds, and how that changes: the view, the hands, and the animations that lead
from one view to the next."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, TypeVar, TypeVarTuple

from pygame import FRect

from game.club.matches.seating import Occupant
from game.club.settings import Settings
from game.core.cards import Card, Cards
from game.core.engine import A, E, V
from game.core.entry import first_word
from game.core.text import language, tr
from game.present.shapes import Choices
from scenes.shell.stack import AppProtocol
from scenes.table.hand import Hand, Held, Sorter
from scenes.table.hand_row import HandRow
from scenes.table.motion.director import Director, Script
from scenes.table.motion.effects import Effects, Painter
from scenes.table.motion.glasses import Glasses
from scenes.table.motion.moments import Moments
from scenes.table.motion.sprites import Sprites
from scenes.table.surroundings import Surroundings
from scenes.ui.layout import Point

_Given = TypeVarTuple("_Given")
_Worded = TypeVar("_Worded")


class BoardState(ABC, Generic[V, A, E]):
    def __init__(self, app: AppProtocol, view: V, occupants: Sequence[Occupant]) -> None:
        self.app, self.view, self.occupants = app, view, occupants
        # Set by the scene that shows the board.
        self.bottom_seat = 0
        self.on_action: Callable[[A], None] | None = None  # None: only watching
        self.help = True  # hints and odds
        self.aids = True  # marks and warnings
        self.message = ""  # shown instead of the usual prompt
        self.advised = ""  # the name of the offer that a hint or a lesson points to
        self.footnote = ""
        self.staked = False  # whether the seats were paid for, so that there is a prize to show
        self.venue = ""  # the house of a night, which has stakes and a way back in of its own
        self.faint: frozenset[Card] = frozenset()  # dimmed in the hand, as they would not score
        self.notes: dict[int, str] = {}  # shown instead of a seat's tag
        self.plateless: Sequence[int] = ()  # empty seats whose room the scene needs
        self.clock: float | None = None
        self.open_hands: Sequence[Cards | None] | None = None  # a replay's, all face up
        self.surroundings: Surroundings | None = None  # with its own felt and backs

        self.director, self.sprites, self.effects = Director(), Sprites(), Effects()
        self.moments = Moments(app, self.sound, self.effect)
        self.glasses = Glasses()
        self._deals_seen = 0
        self.row = HandRow(app.ui, self.dropped, self.right_clicked)
        self.banner: tuple[str, str] | None = None
        self._hands: dict[int | None, Hand] = {}
        self._counters: dict[object, tuple[float, int]] = {}
        self._worded_view = view
        self._worded: dict[object, Any] = {}

    @property
    def viewer(self) -> int | None:
        return self.view.seat

    @property
    def settings(self) -> Settings:
        settings, around = self.app.settings, self.surroundings
        return around.in_force(settings) if around else settings

    @abstractmethod
    def choose(self, view: V, lifted: Cards) -> Choices:
        """Ask the game's presenter."""

    @abstractmethod
    def stage(self, events: Sequence[E], after: V) -> Script:
        """Act the events out, leaving `view` at `after`."""

    @abstractmethod
    def dropped(self, cards: Cards, point: Point) -> None: ...

    @abstractmethod
    def first_sorter(self) -> Sorter: ...

    @property
    def names(self) -> list[str]:
        return [occupant.name for occupant in self.occupants]

    @property
    def hand(self) -> Hand:
        return self.hand_of(self.viewer)

    @property
    def landed(self) -> Cards:
        """The viewer's cards, less those still in the air, which no text may count or name."""
        flying = Counter(self.sprites.on_their_way(f"hand{self.viewer}"))
        return tuple((Counter(self.view.hand) - flying).elements())

    def hand_of(self, seat: int | None) -> Hand:
        if seat not in self._hands:
            self._hands[seat] = Hand(self.first_sorter())
        return self._hands[seat]

    def sorters(self) -> Mapping[str, Sorter]:
        """The sorts that a player can choose, by name."""
        return {}

    @property
    def my_turn(self) -> bool:
        mine = self.viewer is not None and self.view.turn == self.viewer
        return mine and self.on_action is not None and not self.director.busy

    @property
    def ready(self) -> Cards:
        """The cards that are dragged, or else lifted."""
        return tuple(held.card for held in self.row.carried(self.hand) or self.hand.lifted)

    def worded(self, word: Callable[[V, *_Given], _Worded], *given: *_Given) -> _Worded:
        """What a presenter says of the view, which is asked once and not in every frame."""
        if self._worded_view is not self.view:
            self._worded_view, self._worded = self.view, {}
        if (key := (word, given, language(), self.aids, self.help)) not in self._worded:
            self._worded[key] = word(self.view, *given)
        found: _Worded = self._worded[key]
        return found

    def choices(self, cards: Cards | None = None) -> Choices:
        """For these cards, or else for those that are ready."""
        return self.worded(self.choose, self.ready if cards is None else cards)

    def advise(self, actions: Sequence[A]) -> None:
        """Get a suggested move ready."""
        self.advised = first_word(actions[0])

    def right_clicked(self, held: Held, near: FRect) -> None:
        self.hand.toggle(held)

    def show(self, view: V) -> None:
        """Jump to a view, with no animation."""
        self.skip()
        if view.seat == self.view.seat:  # Another moment, rather than another pair of eyes.
            self.moments.calm_down()
        self.hand.lifted.clear()
        self.view, self.message, self.advised = view, "", ""
        self.hand.sync(view.hand)

    def play(self, events: Sequence[E], after: V) -> None:
        self.message = self.advised = ""
        self.director.add(self.stage(events, after))

    def seat(self, occupants: Sequence[Occupant]) -> None:
        """A newcomer is shown once all that came before them has been."""

        def in_turn() -> Script:
            self.occupants = occupants
            yield from ()

        self.director.add(in_turn())

    def skip(self) -> None:
        self.director.skip()
        self.sprites.snap()
        self.effects.clear()
        self.moments.settle()
        self._counters.clear()

    def update(self, seconds: float) -> None:
        speed = self.app.settings.animation_speed
        self.sprites.update(seconds * speed)
        self.effects.update(seconds * speed)
        self.moments.update(seconds * speed)
        for key, (shown, goal) in self._counters.items():
            self._counters[key] = (goal + (shown - goal) * math.exp(-6 * seconds * speed), goal)
        self.director.update(seconds * speed)
        self._drop_stale_refusal()
        is_still = self.app.settings.reduced_motion or self.moments.is_dark
        if self.surroundings and self.app.window.in_front() and not is_still:
            self.surroundings.update(self.app.ui, seconds)

    def _drop_stale_refusal(self) -> None:
        """A press that came a moment early must not deny the turn once it has come."""
        bubbles = self.app.ui.bubbles
        if (
            bubbles.warning
            and self.my_turn
            and bubbles.warning == tr("table.refused.not_your_turn")
        ):
            bubbles.warning = None

    def counted(self, key: object, goal: int) -> int:
        """A number that runs up or down to `goal`."""
        shown = self._counters.get(key, (goal, goal))[0]
        if round(shown) == goal or self.app.settings.reduced_motion:
            shown = goal
        else:
            self.app.ui.wake()
        self._counters[key] = (shown, goal)
        return round(shown)

    def new_deal(self) -> None:
        self._deals_seen += 1
        self.moments.calm_down()
        self.moments.lights_up()
        for hand in self._hands.values():
            hand.new_deal()

    def sound(self, name: str) -> None:
        if not self.director.skipping:
            self.app.ui.play(name)

    def effect(self, paint: Painter, duration: float) -> None:
        if not self.app.settings.reduced_motion:
            self.effects.add(paint, duration)

    def announce(self, title: str, detail: str, seconds: float) -> Script:
        self.banner = (title, detail)
        yield seconds
        self.banner = None
