"""Drives the real App with synthetic events, as a person at the window would."""

import itertools
from random import Random

import pygame
import pygame_gui  # noqa: F401 (or the first test to want it would get it a frame late)
from msgspec.structs import replace

from game.ai import levels
from game.ai.worker import Worker
from game.club.club import Club
from game.club.matches.seating import SeatChoice, Setup
from game.poker.rules import actions as poker
from game.yanik.rules import actions as yanik
from scenes.screens.results import ResultsScene
from scenes.shell.app import App
from scenes.shell.dialogs import Dialog
from scenes.shell.window import Window
from scenes.table.overlays.curtain import Curtain
from scenes.table.scene import TableScene
from tests.scenes.backstage import match_of, sitting_of

SMALLEST = (1024, 640)


class Driver:
    def __init__(self, club=None, size=SMALLEST, seed=1):
        self.club = club or Club.in_memory()
        self.club.save_settings(replace(self.club.settings, muted=True))
        self.app = App(Window(size, False), self.club, seed)
        pygame.event.clear()  # Every window leaves some, and the toolkit looks through them all.
        self.app.worker = self.app.judge = Worker(inline=True)
        self.app.hosting_options = {"host": "127.0.0.1", "port": 0, "pace": 0}
        self.ui = self.app.ui
        self.tick()

    @property
    def top(self):
        return self.app.stack.top

    def close(self):
        self.app.close()

    def tick(self, seconds=0.0):
        self.app.advance([], seconds)

    def send(self, kind, **fields):
        self.app.advance([pygame.Event(kind, **fields)], 0)

    def settle(self):
        for _ in range(8):
            self.tick(0.5)

    def pixels(self):
        self.app.frame([], 0)
        return pygame.image.tobytes(self.app.window.surface, "RGB")

    def control(self, name):
        found = self.ui.controls.find(name)
        assert found, f"{name} is not among {[c.id for c in self.ui.controls.all]}"
        return found

    def has(self, name):
        found = self.ui.controls.find(name)
        return found is not None and found.refusal is None

    def point(self, where):
        x, y = self.control(where).rect.center if isinstance(where, str) else where
        return round(x * self.ui.scale), round(y * self.ui.scale)

    def down(self, where):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.point(where), button=1)

    def up(self, where):
        self.send(pygame.MOUSEBUTTONUP, pos=self.point(where), button=1)

    def click(self, *names):
        for name in names:
            pos, kinds = self.point(name), (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            self.app.advance([pygame.Event(kind, pos=pos, button=1) for kind in kinds], 0)

    def double_click(self, where, button=pygame.BUTTON_LEFT, gap=0.15):
        """Unlike two clicks, between which no time passes, this is one gesture."""
        pos = self.point(where)
        for clicks, seconds in ((1, gap), (2, 0)):
            self.send(pygame.MOUSEBUTTONDOWN, pos=pos, button=button, clicks=clicks)
            self.send(pygame.MOUSEBUTTONUP, pos=pos, button=button, clicks=clicks)
            self.tick(seconds)

    def right_click(self, where):
        self.send(pygame.MOUSEBUTTONDOWN, pos=self.point(where), button=pygame.BUTTON_RIGHT)

    def drag(self, start, end):
        self.down(start)
        self.send(pygame.MOUSEMOTION, pos=self.point(end))
        self.up(end)

    def key(self, key, mod=0, scancode=0):
        fields = {"key": key, "mod": mod, "unicode": "", "scancode": scancode}
        self.app.advance([pygame.Event(k, **fields) for k in (pygame.KEYDOWN, pygame.KEYUP)], 0)

    def type(self, text):
        self.key(pygame.K_a, pygame.KMOD_CTRL)
        self.key(pygame.K_BACKSPACE)
        for letter in text:
            self.send(pygame.TEXTINPUT, text=letter)

    def press_by_keys(self, *names):
        for name in names:
            self.tab_to(name)
            self.key(pygame.K_RETURN)

    def tab_to(self, name):
        controls = self.ui.controls
        shift = pygame.KMOD_SHIFT if self._is_nearer_backwards(name) else 0
        for _ in range(len(controls.all) + 1):
            if controls.keyboard and controls.focus_id == name:
                return
            self.key(pygame.K_TAB, shift)
        raise AssertionError(f"the keyboard cannot reach {name}")

    def _is_nearer_backwards(self, name):
        controls = self.ui.controls
        stops = [control.id for control in controls.all if control.focusable]
        if name not in stops or controls.focus_id not in stops:
            return False
        return (stops.index(name) - stops.index(controls.focus_id)) % len(stops) > len(stops) / 2

    @property
    def texts(self):
        return [label.text for label in self.ui.labels]

    def flaws(self):
        """Text that is clipped, off the window, or on top of other text."""
        labels, window = self.ui.labels, pygame.Rect((0, 0), self.ui.size)
        return [
            *(f"clipped: {a.text}" for a in labels if a.clipped or not window.contains(a.rect)),
            *(
                f"overlap: {a.text} / {b.text}"
                for a, b in itertools.combinations(labels, 2)
                if a.rect.colliderect(b.rect)
            ),
        ]

    def until(self, condition, step=0.5):
        for _ in range(2000):
            if condition():
                return
            self.tick(step)
        raise AssertionError(f"stuck at {type(self.top).__name__}: {self.texts}")

    def lesson_waits(self):
        return self.top.board.my_turn or self.has("next") or self.has("reenter")

    def seat_people(self, game, names, seats=4, room=1, level="easy", **options):
        people = [SeatChoice(self.club.create_profile(name, n).id) for n, name in enumerate(names)]
        others = [SeatChoice(None, level)] * (seats - len(people))
        self.app.start(Setup(game, room, (*people, *others), **options))
        self.tick()
        return self.top

    def sit_at(self, record, room=0):
        """Play seat 0 from the end of a record. A `room` is only shown: nobody pays for it."""
        sitting = self.club.practice(record, 0)
        sitting.setup = replace(sitting.setup, room=room)
        self.app.sit(sitting)
        self.tick()
        return self.top


class Player:
    """Carries out actions on the screen, by `press`: Driver.click or Driver.press_by_keys."""

    def __init__(self, driver, press=None, watch=lambda: None):
        self.driver, self.watch = driver, watch
        self._press = press or driver.click

    def press(self, name):
        self._press(name)
        self.watch()

    def lift(self, board, cards):
        hand = board.hand
        for held in list(hand.lifted):
            self.press(f"card.{hand.cards.index(held)}")
        for card in cards:
            held = next(h for h in hand.cards if h.card == card and h not in hand.lifted)
            self.press(f"card.{hand.cards.index(held)}")

    def perform(self, board, action):
        match action:
            case yanik.Draw():
                self.press("stock")
            case yanik.Take():
                self.lift(board, ())
                self.press("pile")
            case yanik.Meld(cards):
                self.lift(board, cards)
                self.press("meld")
            case yanik.LayOff(card, meld, side):
                self.lift(board, [card])
                self.press(f"layoff.{meld}.{side}")
            case yanik.Swap(card, meld):
                self.lift(board, [card])
                self.press(f"swap.{meld}")
            case yanik.Discard(card):
                self.lift(board, [card])
                self.press("discard")
            case poker.Draw(thrown):
                self.lift(board, thrown)
                self.press("draw")
            case poker.Raise():
                self.press("raise")
            case _:
                self.press(str(action))
        if isinstance(self.driver.top, Dialog):
            self.press("confirm")

    def step(self, level="normal"):
        """Do whatever the screen is waiting for, or else wait."""
        driver, top = self.driver, self.driver.top
        if isinstance(top, TableScene) and top.board.my_turn and top.board.view.phase != "reentry":
            board, before = top.board, len(match_of(top).actions)
            plan = levels.players(top.game.name)[level](board.view, Random(before))
            for action in plan:
                self.perform(board, action)
            assert len(match_of(top).actions) == before + len(plan), plan
            return
        wanted = ("lift",) if isinstance(top, Curtain) else ("reenter", "deal", "ok", "rush")
        if name := next(filter(driver.has, wanted), None):
            self.press(name)
        else:
            driver.tick(0.9)
            self.watch()

    def finish_match(self):
        for _ in range(20_000):
            if isinstance(self.driver.top, ResultsScene):
                return sitting_of(self.driver.top)
            self.step()
        raise AssertionError("the match did not end")
