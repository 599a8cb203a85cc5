"""A match being played: whose turn it is, who may look, and what happens when nobody clicks."""

import math
import time
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any

import pygame
from pygame import FRect

from game.ai import levels
from game.ai.worker import Job
from game.club.seating import Occupant
from game.club.sitting import Sitting
from game.record import Record
from game.shuffle import fingerprint
from game.text import explain, tr
from scenes.results import ResultsScene
from scenes.rules import RulesScene
from scenes.stack import Scene
from scenes.table.board import board_for
from scenes.table.curtain import Curtain
from scenes.table.pause import PauseScene
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui.controls import Control
from scenes.ui.dialogs import Answer, Dialog
from scenes.ui.layout import cut_right
from scenes.ui.widgets import Press, Ui

if TYPE_CHECKING:
    from scenes.app import App

_RUSH_SLICE = 0.03
_POLL = 0.03
_HURRIED_PAUSE = 0.1


class TableScene(Scene):
    """What both games share; each adds what happens between deals."""

    def __init__(self, app: "App", sitting: Sitting) -> None:
        super().__init__(app)
        self.sitting, self.match = sitting, sitting.match
        self.game = self.match.game
        self.rushing = False  # skipping ahead while no person is playing
        self._hurried = False  # until a person's next turn
        self._unveiled: int | None = None  # who lifted the curtain for this turn
        self._thought: Job[list[Any]] | None = None
        self._plan: list[Any] = []
        self._hint: Job[levels.Hint] | None = None
        self._pace = Random(0)
        self.pause = 0.0  # before the table's next move of its own
        self.board = board_for(app, self.game.name, self.match.view(self.viewer), sitting.occupants)
        self.board.bottom_seat = next(iter(sitting.people), 0)
        self.board.on_action, self.board.help = self.submit, sitting.setup.help
        self._seal = None if self.match.header.position else fingerprint(self.match.header.seed)
        if not self.match.actions and self.match.header.position is None:
            self.present(self.match.opening_events)

    @property
    def viewer(self) -> int | None:
        """Whose cards are on show. Among several people, nobody's until the curtain is lifted."""
        people = self.sitting.people
        if len(people) == 1:
            return people[0]
        return self._unveiled if self._unveiled in people else None

    @property
    def occupants(self) -> Sequence[Occupant]:
        """Whom the board shows in each seat."""
        return self.sitting.occupants

    @property
    def present_people(self) -> list[int]:
        return [seat for seat in self.sitting.people if seat not in self.sitting.away]

    @property
    def _opponent_in_turn(self) -> bool:
        return self.match.state.turn not in (None, *self.present_people)

    def record(self) -> Record:
        return self.match.record()

    # What each game decides

    def between_deals(self) -> None:
        self.deal()

    def asks_in_public(self) -> bool:
        """Whether the turn is a question between deals, which needs no curtain."""
        return False

    def may_rush(self) -> bool:
        return not self.sitting.people and not self.app.demo

    def tools(self) -> list[tuple[str, str, int | None, Press]]:
        """The corner buttons from right to left: id, icon, key and what they do."""
        found: list[tuple[str, str, int | None, Press]] = [
            ("pause", "pause", None, self.escape),
            ("rules", "rules", pygame.K_F1, self.open_rules),
        ]
        if self.sitting.setup.help and self.sitting.people:
            found.append(("hint", "hint", pygame.K_h, self._ask_for_hint))
        return found

    # Playing

    def submit(self, action: Any) -> None:
        self.app.ui.controls.repeats.spend()
        self.present(self.sitting.submit(action))

    def deal(self) -> None:
        self.submit(self.game.parse_action("deal"))

    def present(self, events: list[Any]) -> None:
        """Show what the match has just done."""
        self._thought, self._plan, self._hint = None, [], None
        self.board.occupants = self.occupants
        viewer = self.board.viewer
        self.board.play(
            [self.game.redact(event, viewer) for event in events], self.match.view(viewer)
        )
        self._hurried = self._hurried and self._opponent_in_turn
        self._wait(0.3, 0.65)
        self.app.ui.wake()

    def _wait(self, least: float, most: float) -> None:
        self.pause = _HURRIED_PAUSE if self._hurried else self._pace.uniform(least, most)

    def _hurry(self) -> None:
        self._hurried, self.pause = True, 0

    def update(self, seconds: float) -> None:
        board = self.board
        board.update(seconds)
        self.pause -= seconds * self.app.settings.animation_speed
        self.rushing = self.rushing and self.may_rush()
        stop = time.perf_counter() + _RUSH_SLICE
        while self.rushing and self.app.stack.top is self and time.perf_counter() < stop:
            board.skip()
            self._advance(0)
            self.rushing = self.may_rush()
        if board.director.busy:
            self._think()
        elif self.app.stack.top is self:
            self._advance(seconds)

    def _advance(self, seconds: float) -> None:
        sitting, turn = self.sitting, self.match.state.turn
        if sitting.over:
            self.finish()
            return
        if self._unveiled not in (None, turn):
            # The last card of a turn is seen to land before the hand is hidden.
            if self.board.sprites.moving:
                return
            self._unveiled = None
        self._look_through(self.viewer)
        if turn in self.present_people and self.viewer != turn and not self.asks_in_public():
            self.app.stack.push(Curtain(self, turn))
            return
        sitting.tick(seconds)
        if sitting.away or sitting.turn_time_left is not None:
            self.app.ui.wake(0.25)
        if (due := sitting.due()) is not None:
            self._play_due(due)
        elif turn is None:
            self.between_deals()
        elif turn not in sitting.people:
            self._let_opponent_play()
        elif self.asks_in_public():
            self.between_deals()
        elif self._hint:
            self._deliver_hint(self._hint)

    def _look_through(self, seat: int | None) -> None:
        if seat != self.board.viewer:
            self.board.show(self.match.view(seat))
            self.app.ui.controls.reset()
        if seat is not None:
            self.board.bottom_seat = seat

    def unveil(self, seat: int | None) -> None:
        """Show a seat's hand, or with None hide it again."""
        self._unveiled = seat
        self._look_through(self.viewer)

    def rested(self) -> bool:
        """Whether the table has paused long enough to move by itself."""
        if self.pause > 0 and not self.rushing:
            self.app.ui.wake(self.pause / self.app.settings.animation_speed)
        return self.pause <= 0 or self.rushing

    def _play_due(self, action: Any) -> None:
        turn = self.match.state.turn
        if str(action) == "quit" and turn in self.present_people:
            problem = self.sitting.check_reentry(turn)
            assert problem is not None
            leave = Answer("ok", tr("ui.ok"), partial(self.submit, action), "primary")
            self.app.stack.push(Dialog(self.app, tr("sheet.no_reentry"), explain(problem), [leave]))
        elif self.rested():
            self.submit(action)

    def _think(self) -> None:
        turn = self.match.state.turn
        level = None if turn is None else self.sitting.occupants[turn].level
        if level and not self._plan and not self._thought:
            view, seed = self.match.view(turn), self.sitting.opponent_seed()
            self._thought = self.app.worker.submit(levels.decide, self.game.name, level, view, seed)

    def _let_opponent_play(self) -> None:
        self._think()
        if not self.rested():
            return
        if self._thought:
            if not (self._thought.done() or self.rushing):
                self.app.ui.wake(_POLL)
                return
            self._plan, self._thought = self._thought.result(), None
        turn, (action, *rest) = self.match.state.turn, self._plan
        self.submit(action)
        if self.match.state.turn == turn:
            self._plan = rest
            self._wait(0.3, 0.45)
        elif self.match.state.turn == self.viewer is not None and not self.rushing:
            self.app.ui.play("turn")

    def finish(self) -> None:
        self.app.stack.replace(ResultsScene(self.app, self.sitting))

    # Help

    def _ask_for_hint(self) -> None:
        if self.board.my_turn:
            self._hint = self.app.worker.submit(levels.hint, self.game.name, self.board.view)

    def _deliver_hint(self, job: Job[levels.Hint]) -> None:
        if not job.done():
            self.board.message = tr("table.thinking")
            self.app.ui.wake(_POLL)
            return
        hint, self._hint = job.result(), None
        self.board.message = tr(hint.code, **hint.details)
        self.board.advise(hint.actions)

    def open_rules(self) -> None:
        self.app.stack.push(RulesScene(self.app, self.game.name, self.match.header.rules))

    # The scene

    def escape(self) -> None:
        if self.app.stack.top is self and self._unveiled is not None:
            self.unveil(None)
        self.sitting.save_clocks()
        self.app.stack.push(PauseScene(self))

    def draw(self, ui: Ui) -> None:
        board, sitting = self.board, self.sitting
        room = sitting.setup.room
        facts = [tr("table.worth", room=room)] if room else []
        facts += [tr("table.seal", seal=self._seal[:16])] if self._seal else []
        board.footnote = " · ".join(facts)
        board.clock = None if board.director.busy else sitting.turn_time_left
        board.notes = {
            seat: tr("table.away", seconds=math.ceil(left)) for seat, left in sitting.away.items()
        }
        if self._opponent_in_turn:
            hurry = Control("hurry", ui.area, self._hurry, key=pygame.K_f, focusable=False)
            hurry.harmless = True
            ui.add(hurry)
        board.draw(ui)
        bar = FRect(0, 26, ui.width - MARGIN, 44)
        for name, icon, key, press in self.tools():
            refusal = tr("table.hint_in_turn") if name == "hint" and not board.my_turn else None
            rect, tip = cut_right(bar, 48, 8), tr(f"table.tool.{name}")
            ui.button(name, rect, "", press, "quiet", icon=icon, tip=tip, key=key, refusal=refusal)
        for row, seat in enumerate(sitting.away):
            rect = FRect(ui.width - MARGIN - COLUMN, ui.height * 0.2 + 226 + 42 * row, COLUMN, 38)
            press, name = partial(sitting.come_back, seat), sitting.occupants[seat].name
            refusal = None if sitting.away[seat] else ""
            ui.button(
                f"back.{seat}", rect, tr("table.back"), press, "primary", tip=name, refusal=refusal
            )
            ui.avatar(sitting.occupants[seat].avatar, (rect.x + 22, rect.centery), 30)
        if self.may_rush():
            rect = FRect(ui.width - MARGIN - COLUMN, 84, COLUMN, 54)
            label = tr("table.skip_rest")
            ui.button("rush", rect, label, self._rush, "primary", icon="skip", default=True)

    def _rush(self) -> None:
        self.rushing = True
        self.app.ui.wake()


def table_for(app: "App", sitting: Sitting) -> TableScene:
    from scenes.poker_table.scene import PokerScene
    from scenes.yanik_table.scene import YanikScene

    return (YanikScene if sitting.setup.game == "yanik" else PokerScene)(app, sitting)
