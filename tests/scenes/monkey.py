"""Random input across every scene. For a long run: python -m tests.scenes.monkey [EVENTS [SEED]]"""

import socket
import sys
import tempfile
from collections import Counter
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from unittest.mock import patch

import pygame

from game import registry
from game.club.club import Club
from game.club.matches.seating import SeatChoice, Setup
from game.core.record import encode_record
from game.night import saving
from game.night.content import content_of
from game.yanik.rules.melds import PACK as YANIK_PACK
from scenes.poker.scene import PokerScene
from scenes.screens.career.league import LeagueScene
from scenes.screens.rules import RulesScene
from scenes.screens.settings import SettingsScene
from scenes.shell import routes
from scenes.shell.dialogs import Dialog
from scenes.table.overlays.curtain import Curtain
from scenes.table.scene import TableScene
from scenes.ui.pad.buttons import Button
from scenes.yanik.panels.sheet import SheetScene
from scenes.yanik.puzzles.clock import ClockScene
from scenes.yanik.puzzles.hall import PuzzlesScene
from scenes.yanik.scene import YanikScene
from tests.conftest import AtOnce
from tests.game.club.support import audit
from tests.scenes import night_walk, pad, positions
from tests.scenes.backstage import force, match_of
from tests.scenes.driver import Driver, Player
from tests.scenes.own_folder import without_file_pickers

KEYS = [
    *map(ord, "adyejxzfshgprblm123 "),
    *(pygame.K_RETURN, pygame.K_TAB, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN) * 2,
    *(pygame.K_ESCAPE, pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_HOME, pygame.K_END),
    *(pygame.K_F1, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
]
TEXTS = [*"0123456789aİı<>%{}\"'. -", "\0", "menu.play", "😀", "\u200b", "²"]
_CLICK, _TAP = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP), (pygame.KEYDOWN, pygame.KEYUP)
CHORDS = (pygame.KMOD_LCTRL, pygame.KMOD_LALT, pygame.KMOD_RGUI, pygame.KMOD_MODE)
SIZES = [(1024, 640), (1024, 900), (1366, 768), (1500, 640)]


class Monkey:
    def __init__(self, seed, folder):
        self.chance, self.folder = Random(seed), folder
        self.driver = Driver(Club.open(folder), seed=seed)
        # Hosting finds its port in use, so that a run depends on its seed alone.
        self.taken = socket.create_server(("127.0.0.1", 0))
        self.driver.app.hosting_options["port"] = self.taken.getsockname()[1]
        self.visits = Counter()
        self.slips = Counter()  # the repeats and chords that were checked
        self.effects = []  # the moves and changes of scene that input has made
        self.changed_settings = 0  # times, by input: a lesson that ends also changes them
        self.watch_input()
        self.files = [folder / "missing.json", folder]
        for record in (positions.THIRTEEN_MELDS, positions.SIDE_POTS):
            self.files.append(folder / f"{record.game}.json")
            self.files[-1].write_bytes(encode_record(record))

    def watch_input(self):
        """Note what happens inside an event, which leaves out what clocks and opponents do."""
        app = self.driver.app

        def watched(handle, *arguments):
            top, settings = app.stack.top, app.settings
            matches = [match_of(s) for s in app.stack.scenes if isinstance(s, TableScene)]
            before = [len(match.actions) for match in matches]
            result = handle(*arguments)
            for match, count in zip(matches, before, strict=True):
                self.effects += map(str, match.actions[count:])
            if app.stack.top is not top:
                self.effects.append(type(app.stack.top).__name__)
            self.changed_settings += app.settings != settings
            return result

        app._input.handle = partial(watched, app._input.handle)
        app.pad.take = partial(watched, app.pad.take)

    def effects_of(self, events):
        self.effects = []
        self.driver.app.advance(events, 0)
        return self.effects

    def repeat_a_press(self, control):
        """A double click of either button, a double tap, or a key held down."""
        chance, driver = self.chance, self.driver
        kinds = ("click", "click", "right click", "tap", "hold", "pad")
        # Few controls answer a right click, so those get more of them.
        kind = chance.choice(kinds + ("right click",) * (8 if control.on_right_click else 0))
        if kind.endswith("click"):
            button = pygame.BUTTON_LEFT if kind == "click" else pygame.BUTTON_RIGHT
            spot = pygame.Vector2(control.rect.center)
            first, second = (
                [self.mouse(half, at, button) for half in _CLICK]
                for at in (spot, spot + pygame.Vector2(chance.uniform(-3, 3)))
            )
        elif kind == "pad":
            button = chance.choice((Button.A, Button.A, Button.X, Button.Y, Button.LB, Button.RB))
            first, second = pad.tap(button), pad.tap(button)
        else:
            key = control.key or pygame.K_RETURN
            first, second = self.tap(key), self.tap(key)
            if kind == "hold":
                first.pop()
        made = self.effects_of(first)
        driver.tick(chance.choice((0.016, 0.1, 0.15, 0.25)))
        again = self.effects_of(second)
        if made:
            self.slips[kind] += 1
            # Undo takes any second press, also when a held direction has steered the focus there.
            may_undo = made == ["undo"] or driver.app.pad._held is not None
            is_harmless = not again or (again == ["undo"] and may_undo)
            assert is_harmless, f"a repeated {kind}: {made}, {again}"

    def hold_a_modifier(self, control):
        chance, changed = self.chance, self.changed_settings
        key = control.key or chance.choice((pygame.K_m, pygame.K_RETURN, pygame.K_ESCAPE))
        made = self.effects_of(self.tap(key, chance.choice(CHORDS)))
        self.slips["chord"] += 1
        assert not made and self.changed_settings == changed, f"a chord with {key}: {made}"

    def slip(self, controls):
        act = self.hold_a_modifier if self.chance.random() < 0.2 else self.repeat_a_press
        act(self.chance.choice(controls))

    def tap(self, key, mod=0):
        return [pygame.Event(kind, key=key, mod=mod, unicode="") for kind in _TAP]

    def spot(self):
        chance, ui = self.chance, self.driver.ui
        if chance.random() < 0.1:
            return chance.uniform(-20, ui.width + 20), chance.uniform(-20, ui.height + 20)
        return chance.choice(ui.controls.all).rect.center

    def mouse(self, kind, spot, button=pygame.BUTTON_LEFT):
        return pygame.Event(kind, pos=self.driver.point(spot), button=button)

    def gesture(self):
        """The events of one click, drag, key or the like."""
        chance, driver, spot = self.chance, self.driver, self.spot()
        roll, down, up = chance.random(), pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP
        if isinstance(driver.top, SettingsScene | RulesScene) and chance.random() < 0.15:
            spot = driver.control("back").rect.center  # One way out among dozens of buttons.
        if roll < 0.55:
            button = pygame.BUTTON_RIGHT if roll < 0.04 else pygame.BUTTON_LEFT
            return [self.mouse(down, spot, button), self.mouse(up, spot, button)]
        if roll < 0.68:
            end = self.spot()
            driver.app.advance([self.mouse(down, spot), self.mouse(pygame.MOUSEMOTION, end)], 0)
            # Sometimes the button comes up outside the window.
            return [self.mouse(up, end)] if chance.random() < 0.9 else []
        if roll < 0.9:
            return self.tap(chance.choice(KEYS), chance.choice((0, 0, 0, pygame.KMOD_SHIFT)))
        if roll < 0.96:
            return [pygame.Event(pygame.TEXTINPUT, text=chance.choice(TEXTS))]
        if roll < 0.98:
            return [pygame.Event(pygame.MOUSEWHEEL, x=0, y=chance.choice((-1, 0, 1)))]
        if roll < 0.996:
            return [pygame.Event(chance.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED)))]
        if roll < 0.9975:
            return [pygame.Event(pygame.DROPFILE, file=str(chance.choice(self.files)))]
        driver.app.window.resize(chance.choice(SIZES))
        pygame.event.clear()
        return []

    def pad_gesture(self):
        """Of one of two pads: a tap, a button left down, a stick or a trigger, or its plug."""
        chance, roll = self.chance, self.chance.random()
        number = chance.choice((0, 0, 0, 1))
        if roll < 0.8:
            button = chance.choice((Button.A, chance.randrange(pygame.CONTROLLER_BUTTON_MAX)))
            events = pad.tap(button, number)[: chance.choice((1, 2, 2, 2))]
        elif roll < 0.98:
            events = [pad.lean(chance.randrange(6), chance.randint(-32768, 32767), number)]
        else:
            events = [pygame.Event(pygame.CONTROLLERDEVICEREMOVED, instance_id=number)]
        return self.driver.app.pad.devices.sift(events)

    def poke(self):
        if self.chance.random() < 0.1:
            self.slip(self.driver.ui.controls.all)
            return
        events = self.pad_gesture() if self.chance.random() < 0.2 else self.gesture()
        self.driver.app.advance(events, self.chance.choice((0, 0.016, 0.016, 0.3, 1)))

    def let_go(self):
        self.driver.ui.controls.let_go()
        self.driver.app.pad.let_go()
        self.driver.tick(0.5)

    def play_sensibly(self):
        """Random clicks rarely finish a hand, so now and then someone plays a stretch."""
        self.let_go()
        for _ in range(self.chance.choice((0, 10, 30, 300))):
            top = self.driver.top
            if isinstance(top, YanikScene | PokerScene) and top.board.my_turn:
                top.board.show(top.board.view)
                self.driver.tick()
                if self.driver.has(back := f"back.{top.board.view.turn}"):  # It lies on the hand.
                    self.driver.click(back)
                    continue
            elif not isinstance(top, YanikScene | PokerScene | Curtain | SheetScene):
                return
            live = [c for c in self.driver.ui.controls.all if c.refusal is None and not c.aside]
            if live and self.chance.random() < 0.15:
                self.slip(live)
                if isinstance(self.driver.top, Dialog):
                    self.slip(self.driver.ui.controls.all)
                self.driver.tick(0.5)
            else:
                Player(self.driver).step("easy")

    def set_a_table(self):
        """Random clicks rarely get through the lobby with several people either."""
        chance, club = self.chance, self.driver.club
        if chance.random() < 0.2 and self.driver.app.visit is None:
            self.driver.app.stack.home()
            self.driver.app.open(routes.Together())
            self.driver.tick(0.5)
            self.driver.click("start")
            return
        while len(club.profiles()) < 3:
            club.create_profile(f"P{chance.getrandbits(32)}", 0)
        people = chance.sample(club.profiles(), chance.randint(1, 3))
        seats = [SeatChoice(person.id) for person in people]
        seats += [SeatChoice(None, "easy")] * (chance.randint(len(seats) + 1, 4) - len(seats))
        room = min(1, *(person.balance for person in people))
        game, rules = chance.choice((("yanik", {}), ("poker", {"points": 50})))
        self.driver.app.start(
            Setup(game, room, tuple(seats), rules, chance.choice((0, 15)), True, 20)
        )
        self.driver.tick()
        if self.driver.has("begin"):
            self.driver.click("begin")

    def open_the_career(self, page):
        """Random clicks spend little time at the menu, and so find few of its pages."""
        app = self.driver.app
        if app.visit is None:
            app.stack.home()
            app.open(routes.Career())
            self.driver.tick()
            self.check()
            app.open(page)
            self.driver.tick()

    def set_a_puzzle(self, way):
        """Random clicks never go out, so the monkey is put down part of the way through."""
        chance, driver = self.chance, self.driver
        driver.app.stack.home()
        driver.app.open(PuzzlesScene)
        driver.tick(0.5)
        driver.click(way)
        table = driver.top
        self.check()
        for text in table.puzzle.solution[: chance.randrange(8)]:
            force(table, table.game.parse_action(text))
        if isinstance(table, ClockScene):
            table.run.tick(chance.choice((0, 0, 178)))
        driver.tick()

    def play_a_night(self, game):
        """Random clicks pay no bill, so they come between the steps of someone who does."""
        chance, driver = self.chance, self.driver
        if driver.app.visit is not None:
            return
        driver.app.stack.home()
        content = content_of(game)
        night = night_walk.open_night(
            driver,
            game,
            chance.sample(list(content.keepsakes), chance.randint(0, 5)),
            seed=chance.getrandbits(32),
            drinks=tuple(chance.sample(list(content.drinks), 2)),
            marka=chance.choice((0, 30)),
            house=chance.choice((0, 0, 5)),
            bill=chance.choice((1, 10**6)),
            deals=1,
        )
        for _ in range(120):
            if night_walk.night_of(driver) is not night:
                break
            if chance.random() < (0.3 if night.state.phase == "table" else 0.8):
                self.poke()
            else:
                self.step_through_the_night()
            self.check()
        if night.state.phase != "over":
            assert saving.load(driver.club.store, night.id).state == night.state

    def step_through_the_night(self):
        driver = self.driver
        self.let_go()
        if driver.top.overlay:
            driver.key(pygame.K_ESCAPE)
            return
        if isinstance(driver.top, TableScene):
            driver.top.board.skip()
            driver.top.board.show(driver.top.board.view)
            driver.tick()
        night_walk.step(driver)

    def check(self):
        driver = self.driver
        self.visits[type(driver.top).__name__] += 1
        assert any(c.refusal is None for c in driver.ui.controls.all), "a dead end"
        for table in driver.app.stack.scenes:
            if isinstance(table, TableScene):
                check_cards(table)

    @without_file_pickers()
    def run(self, events):
        pages = cycle((routes.Tour(), routes.Daily(), routes.Regulars(), LeagueScene))
        ways = cycle(("clock", "solve", "clock", "theme.swap"))
        games = cycle(registry.names())
        for count in range(events):
            self.poke()
            if count % 400 == 200:
                self.set_a_table()
            if count % 400 == 30:
                self.open_the_career(next(pages))
            if count % 400 == 360:
                self.set_a_puzzle(next(ways))
            if count % 1000 == 120:
                self.play_a_night(next(games))
            if count % 100 == 0:
                self.play_sensibly()
            if count % 500 == 0:
                self.driver.app.frame([], 0)
                audit(self.driver.club)
            self.check()
        audit(self.driver.club)
        self.driver.close()
        self.taken.close()


def check_cards(table):
    state, board = match_of(table).state, table.board
    cards = [card for hand in state.hands for card in hand or ()] + list(state.stock)
    if table.game.name == "yanik":
        cards += [*state.discards, *(card for meld in state.melds for card in meld)]
        assert sorted(cards) == sorted(YANIK_PACK)
    else:
        assert sorted([*cards, *state.muck]) == sorted(state.ranking.pack)
    if not board.director.busy and not table.withholding:
        assert board.view == match_of(table).view(board.viewer)
        if table is table.app.stack.top:
            assert sorted(held.card for held in board.hand.cards) == sorted(board.view.hand)


if __name__ == "__main__":
    total, first_seed = [*map(int, sys.argv[1:]), *(200_000, 1)[len(sys.argv) - 1 :]]
    visits = Counter()
    for run in range(0, total, 10_000):
        # With every deal seeded, a failure comes again from the seed that is printed.
        print(f"seed {first_seed + run}", flush=True)
        fresh = partial(Random(first_seed + run).getrandbits, 128)
        with (
            tempfile.TemporaryDirectory() as scratch,
            patch("game.club.matches.starting.fresh_seed", fresh),
            patch("game.yanik.puzzles.clock.fresh_seed", fresh),
            patch("game.night.nights.fresh_seed", fresh),
            patch("game.club.store.disk.Thread", AtOnce),
        ):
            monkey = Monkey(first_seed + run, Path(scratch))
            monkey.run(min(10_000, total - run))
        visits += monkey.visits
        print(f"{visits.total()} events", flush=True)
    print(dict(visits.most_common()))
