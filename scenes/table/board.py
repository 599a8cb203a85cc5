"""One seat's view of a table, drawn with its buttons. A live match, a lesson and a replay all show
a board; it knows nothing but the views and events that they hand it."""

import math
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.club.matches.seating import Occupant
from game.core.cards import Card
from game.core.engine import A, E, V
from game.core.text import tr
from game.present.prompts import waiting_for
from game.present.shapes import Look, Offer, Plate, Question
from scenes import art
from scenes.art.portraits.moods import Mood
from scenes.shell.dialogs import Answer, Dialog
from scenes.shell.stack import AppProtocol
from scenes.table import captions, seats
from scenes.table.board_state import BoardState
from scenes.table.motion import bursts, faces, stamps
from scenes.table.motion.sprites import Mark, Slot
from scenes.table.seats import COLUMN, MARGIN, Place
from scenes.ui.input.controls import Control
from scenes.ui.layout import Point, centred
from scenes.ui.widgets import Press, Ui


class Board(BoardState[V, A, E]):
    def __init__(self, app: AppProtocol, view: V, occupants: Sequence[Occupant]) -> None:
        super().__init__(app, view, occupants)
        self._prepared: object = None
        self._size = app.ui.size

    @abstractmethod
    def parse(self, action: str) -> A: ...

    @abstractmethod
    def heading(self) -> tuple[str, str]: ...

    @abstractmethod
    def plate(self, seat: int) -> Plate: ...

    @abstractmethod
    def draw_felt(self, ui: Ui) -> list[Slot]:
        """Draw what lies under the cards, and say where the cards belong."""

    @abstractmethod
    def draw_controls(self, ui: Ui) -> None: ...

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
            captions.draw_prompt(ui, room, text, bool(self.message), self.my_turn)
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
