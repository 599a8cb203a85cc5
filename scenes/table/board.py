"""One seat's view of a table, drawn and animated. A live match, a lesson and a replay all show
a board; it knows nothing but the views and events that they hand it."""

import math
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, Protocol, TypeVar, TypeVarTuple

from msgspec.structs import replace
from pygame import FRect

from game.club.matches.seating import Occupant
from game.club.settings import Settings
from game.core.cards import Card, Cards
from game.core.engine import A, E, V
from game.core.entry import first_word
from game.core.text import language, tr
from game.present.prompts import waiting_for
from game.present.shapes import Choices, Look, Offer, Plate, Question
from scenes import art
from scenes.art.portraits.moods import Mood
from scenes.shell.dialogs import Answer, Dialog
from scenes.shell.stack import AppProtocol
from scenes.table import captions, seats
from scenes.table.hand import Hand, Held, Sorter
from scenes.table.hand_row import HandRow
from scenes.table.motion import bursts, faces, stamps
from scenes.table.motion.director import Director, Script
from scenes.table.motion.effects import Effects, Painter
from scenes.table.motion.glasses import Glasses
from scenes.table.motion.moments import Moments
from scenes.table.motion.sprites import Mark, Slot, Sprites
from scenes.table.seats import COLUMN, MARGIN, Place
from scenes.table.surroundings import Surroundings
from scenes.ui.input.controls import Control
from scenes.ui.layout import Point, centred
from scenes.ui.widgets import Press, Ui

_Given = TypeVarTuple("_Given")
_Worded = TypeVar("_Worded")


class Board(ABC, Generic[V, A, E]):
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
        self._prepared: object = None
        self.row = HandRow(app.ui, self.dropped, self.right_clicked)
        self.banner: tuple[str, str] | None = None
        self._hands: dict[int | None, Hand] = {}
        self._counters: dict[object, tuple[float, int]] = {}
        self._size = app.ui.size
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
    def parse(self, action: str) -> A: ...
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
    @abstractmethod
    def heading(self) -> tuple[str, str]: ...
    @abstractmethod
    def plate(self, seat: int) -> Plate: ...
    @abstractmethod
    def draw_felt(self, ui: Ui) -> list[Slot]:
        """Draw what lies under the cards, and say where the cards belong."""

    @abstractmethod
    def draw_controls(self, ui: Ui) -> None: ...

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

    def prompt(self) -> str:
        if self.my_turn:
            return self.choices().prompt
        return "" if self.director.busy else waiting_for(self.view, self.names)

    @property
    def shows_outcome(self) -> bool:
        """Whether the felt is taken up by how a deal ended."""
        return self.view.turn is None

    def mood(self, seat: int) -> Mood:
        """A seat's face, while nothing has just happened to it."""
        return "calm"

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

    def act(self, action: A) -> None:
        if self.on_action and not self.director.busy:
            self.on_action(action)

    def take(self, offer: Offer, near: FRect) -> None:
        """Do what a press of the offer's button does. A refusal is shown `near` where it was."""
        question = offer.question
        if self.director.busy:
            return
        self.app.ui.refuse(offer.refusal or offer.reply, near)
        if offer.refusal:
            return
        if offer.lifts:
            self.hand.lift(offer.lifts)
        elif question and (self.app.settings.warnings or not question.is_warning):
            self._ask(question, offer.action)
        elif offer.action:
            self.act(self.parse(offer.action))

    def _ask(self, question: Question, action: str) -> None:
        answers = [Answer("cancel", tr("ui.cancel"))]
        for answer in question.answers:
            then = partial(self.act, self.parse(answer.action or action))
            answers.append(Answer(answer.name, answer.label, then, answer.look))
        self.app.open(Dialog, question.title, question.body, answers, warning=question.is_warning)

    def look_of(self, offer: Offer) -> Look:
        """After a hint, its button is the only gold one."""
        if offer.name == self.advised:
            return "primary"
        return "normal" if self.advised and offer.look == "primary" else offer.look

    def draw_offer(
        self, ui: Ui, offer: Offer, rect: FRect, press: Press | None = None, **options: Any
    ) -> None:
        """`options` are those of `ui.button`."""
        ui.button(
            offer.name,
            rect,
            offer.label,
            press or partial(self.take, offer, rect),
            self.look_of(offer),
            note=offer.note if self.my_turn else "",
            refusal="" if self.director.busy else offer.refusal or None,
            key=ord(offer.key.lower()) if offer.key else None,
            **{"size": 20, **options},
        )

    def answer_key(self, ui: Ui, offer: Offer, near: FRect) -> None:
        """A refused offer that has no button still says why when its key is pressed."""
        spot, key = centred(*near.midtop, 0, 0), ord(offer.key.lower())
        why = "" if self.director.busy else offer.refusal
        ui.add(Control(offer.name, spot, refusal=why, key=key, focusable=False))

    def place(self, seat: int) -> Place:
        return seats.place_of(seat, self.bottom_seat, len(self.occupants), self.app.ui.area)

    def lies_face_up(self, seat: int) -> bool:
        """Whether there are cards to be read beside another seat's plate."""
        return bool(self.open_hands)

    def tea_place(self, seat: int) -> Point:
        """The middle of a seat's glass, which is 44 wide and 60 tall."""
        side, plate, _ = self.place(seat)
        if side == "top":
            return plate.x - 28, plate.centery - 4
        return plate.x + 26 if side == "right" else plate.right - 26, plate.y - 30

    def hand_slots(self, ui: Ui, marks: Mapping[Card, Mark]) -> list[Slot]:
        self.hand.sync(self.view.hand)
        area = centred(ui.width / 2, ui.height - 150, ui.width - 2 * (COLUMN + MARGIN + 18), 157)
        live = self.on_action is not None and self.view.turn is not None
        slots = self.row.lay_out(self.hand, f"hand{self.viewer}", area, marks, live)
        return [it._replace(faint=True) if it.card in self.faint else it for it in slots]

    def draw(self, ui: Ui) -> None:
        settings = self.settings
        if self.surroundings:
            self.surroundings.draw(ui)
        else:
            ui.ground(art.felt, settings.felt, ui.size, ui.px(14))
        self.moments.draw_light(ui)
        if self.director.busy:
            ui.add(Control("felt", ui.area, self.skip, focusable=False, harmless=True))
            ui.wake(self.director.wait / settings.animation_speed)
        if settings.reduced_motion or ui.size != self._size:
            self._size = ui.size
            self.sprites.snap()
        title, detail = self.heading()
        corner = FRect(MARGIN + 8, 22, 326, 90)
        ui.cached(captions.draw_heading, corner, self.venue or title, detail, self.footnote)
        on_the_table = len(ui.items)
        self._draw_tea(ui)
        self.sprites.arrange(self.draw_felt(ui))
        self.sprites.draw(ui, settings, airborne=False)
        for seat, occupant in enumerate(self.occupants):
            if seat in self.plateless:
                continue
            plate, rect = self.plate(seat), self.place(seat).plate
            if seat in self.notes:
                plate = replace(plate, tag=self.notes[seat], alarm=True)
            mood = self.moments.mood(seat) or self.mood(seat)
            ui.cached(seats.draw_plate, rect, occupant, plate, mood, seat == self.view.turn)
            self.moments.draw_reaction(ui, seat, occupant.avatar, rect)
            if seat == self.view.turn and self.clock is not None:
                seats.draw_clock(ui, rect, math.ceil(self.clock))
        self.moments.jolt(ui, on_the_table)
        is_stamped = self.moments.title and self.moments.title.detail == self.message
        if (text := self.message or self.prompt()) and not (self.message and is_stamped):
            room = centred(ui.width / 2, ui.height - 281, ui.width - 2 * (COLUMN + MARGIN + 10), 46)
            ui.cached(captions.draw_prompt, room, text, bool(self.message), self.my_turn)
        self.draw_controls(ui)
        self.sprites.draw(ui, settings, airborne=True)
        self.effects.draw(ui)
        self.moments.draw_title(ui)
        if self.banner:
            stamps.draw_stamp(ui, stamps.Stamp(*self.banner, "medium", "cool", None), math.inf)
        if self.sprites.moving or self.effects.active:
            ui.wake()
        if self._prepared != (occasion := (self._deals_seen, self.moments.title, ui.size)):
            self._prepared = occasion
            self._prepare_art(ui)

    def _prepare_art(self, ui: Ui) -> None:
        """Order what a moment may show, to be drawn between frames. A big title's art may push
        it out of the cache, so it is ordered at each title as well as each deal."""
        bursts.prepare(ui)
        for sips in range(4):
            ui.cache.later(art.tea_glass, ui.px(44), sips)
        for occupant in self.occupants:
            faces.prepare_faces(ui, occupant.avatar)

    def _draw_tea(self, ui: Ui) -> None:
        """Where nobody takes orders, as in a replay, a sip goes with each deal."""
        tea = self.glasses.tea
        for seat, seated in enumerate(self.view.seated):
            if seat not in self.plateless:
                left = not seated and self.plate(seat).gone
                sips = 3 if left else (self._deals_seen + seat) % 3
                self.glasses.draw(ui, seat, self.tea_place(seat), tea.sips[seat] if tea else sips)


AnyBoard = Board[Any, Any, Any]


class TableApp(AppProtocol, Protocol):
    """What a table needs of the app beyond what every scene does, since it knows neither game."""

    def board_for(self, game: str, view: Any, occupants: Sequence[Occupant]) -> AnyBoard: ...


def board_for(app: TableApp, game: str, view: Any, occupants: Sequence[Occupant]) -> AnyBoard:
    return app.board_for(game, view, occupants)
