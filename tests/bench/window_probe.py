"""The part of window.py's benchmark that runs inside the installed game, at 1920 × 1080.

python tests/bench/window_probe.py NAME    prints one JSON object
"""

import json
import math
import os
import runpy
import sys
import tempfile
import time
from pathlib import Path
from random import Random

os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
SIZE = (1920, 1080)
FRAME = 1 / 60
HOUSE_SECONDS = 67  # in which something passes a house's windows once


def think(seconds):
    stop = time.perf_counter() + seconds
    while time.perf_counter() < stop:
        sum(range(1000))


def start(app, game, person=True):
    from game.club.matches.seating import PRACTICE, SeatChoice, Setup

    seats = [SeatChoice(None, "easy")] * 4
    if person:
        profile = app.club.known_profile() or app.club.create_profile("Ayşe", 1)
        seats[0] = SeatChoice(profile.id)
    app.start(Setup(game, PRACTICE, tuple(seats)))


def animate(app, seconds, before=lambda now: None):
    """The game's own loop. Yields each frame's cost by the clock and by the processor, and the
    time since the frame before."""
    app.frame([], 0)
    app.window.wait(0)
    stop = time.perf_counter() + seconds
    while (left := stop - time.perf_counter()) > 0:
        before(seconds - left)
        app.ui.wake(left)
        events, passed = app.wait()
        clock, processor = time.perf_counter(), time.thread_time()
        app.frame(events, passed)
        yield time.perf_counter() - clock, time.thread_time() - processor, passed


def summary(frames):
    clock, processor = (sorted(1000 * frame[n] for frame in frames) for n in (0, 1))
    rank = math.ceil(0.99 * len(frames)) - 1
    return {
        "frames": len(frames),
        "median": clock[len(clock) // 2],
        "p99": clock[rank],
        "worst": clock[-1],
        "processor_median": processor[len(processor) // 2],
        "processor_p99": processor[rank],
    }


def dealing(app):
    frames = []
    for game in ("yanik", "poker") * 4:
        start(app, game)
        board = app.stack.top.board
        for frame in animate(app, 10):
            frames.append(frame)
            if not (board.director.busy or board.sprites.moving):
                break
    return summary(frames)


def sit_at_the_fullest_table(app):
    positions = runpy.run_path(str(Path(__file__).parent.parent / "scenes" / "positions.py"))
    app.sit(app.club.practice(positions["THIRTEEN_MELDS"], 0))


def fullest(app):
    """Each card of the hand in turn is dragged round the whole table and back."""
    import pygame

    sit_at_the_fullest_table(app)
    held = None

    def post(kind, x, y):
        pygame.event.post(pygame.event.Event(kind, pos=(round(x), round(y)), button=1))

    def drag(now):
        nonlocal held
        index, share = divmod(now / 1.5, 1)
        if held and held[0] != index:
            post(pygame.MOUSEMOTION, *held[1])
            post(pygame.MOUSEBUTTONUP, *held[1])
            held = None
        elif held:
            (x, y), turn = held[1], 2 * math.pi * share
            post(pygame.MOUSEMOTION, x + 500 * math.sin(turn), y - 350 * (1 - math.cos(turn)))
        else:
            centre = app.ui.controls.find(f"card.{int(index)}").rect.center
            held = index, [value * app.ui.scale for value in centre]
            post(pygame.MOUSEBUTTONDOWN, *held[1])

    return summary(list(animate(app, 12, drag)))


def moments(app):
    """Poker's biggest: a REST called, the squeeze, a showdown with two rare hands, and the win."""
    positions = runpy.run_path(str(Path(__file__).parent.parent / "scenes" / "positions.py"))
    frames = []
    for _ in range(2):
        app.sit(app.club.practice(positions["CLIMAX"], 0))
        table = app.stack.top
        for action in ("call", "draw 7s 9d"):
            table.submit(table.game.parse_action(action))
            for frame in animate(app, 30):
                frames.append(frame)
                if table.board.my_turn or app.ui.controls.find("ok"):
                    break
    return {**summary(frames), "peak": megabytes("VmHWM")}


def idle_share(app, seconds, muted):
    """Per cent of one core, once the mixer has had the time to open or close."""
    app.change_settings(muted=muted)
    list(animate(app, 5))
    began = time.process_time()
    list(animate(app, seconds))
    share = 100 * (time.process_time() - began) / seconds
    app.change_settings(muted=False)
    return share


def house(app):
    import pygame

    from game.club.career.rules.tour import BY_ID
    from scenes.table.surroundings import Surroundings

    sit_at_the_fullest_table(app)
    app.stack.top.board.surroundings = Surroundings(BY_ID["kadikoy"])
    shares = {
        "in silence": idle_share(app, HOUSE_SECONDS, True),
        "with music": idle_share(app, HOUSE_SECONDS, False),
    }
    assert pygame.mixer.music.get_busy()
    return shares


def no_device(app):
    """The longest that the window's thread is held up during three searches for a device."""
    naps = []
    stop = time.perf_counter() + 7
    while (began := time.perf_counter()) < stop:
        app.ui.play("card")
        time.sleep(0.005)
        naps.append(time.perf_counter() - began - 0.005)
    return {"stall": 1000 * max(naps)}


def easy_moves(game, view):
    """Run by the worker, so that the opponents' libraries stay out of the window's memory."""
    from game.ai import levels

    return levels.players(game)["easy"](view, Random(1))


def counting(app):
    """In each game, a night's first hand that scores, through five keepsakes and two drinks;
    then a rest at the table, and the bill."""
    from msgspec.structs import replace

    from game.night import road, saving
    from game.night.state import Held, Terms
    from scenes.shell import routes

    build = ("prayer_beads", "house_cat", "copper_tray", "gramophone", "mirror")
    frames, shares = [], []
    for game in ("yanik", "poker"):
        state = replace(
            road.begin(Terms(game, "easy", 7, "apprentice")),
            keepsakes=tuple(Held(name, 99) for name in build),
            sipped=("oralet", "boza"),
        )
        night = saving.create(app.club.store, app.club.ensure_profile().id, state)
        app.open(routes.Night(night))
        table, find = app.stack.top, app.ui.controls.find
        app.frame([], 0)
        while not find("get_up"):
            if table.board.my_turn:
                for action in app.worker.submit(easy_moves, game, table.board.view).result():
                    table.submit(action)
            elif deal := find("deal"):
                deal.on_press()
            if table.occasion.shelf.state.score < night.state.score:
                frames += animate(app, 1)
            else:
                app.frame([], 0.5)
                time.sleep(0.01)
        shares.append(idle_share(app, HOUSE_SECONDS, muted=True))
        find("get_up").on_press()
        frames += animate(app, 3)
    return {**summary(frames), "idle": max(shares), "peak": megabytes("VmHWM")}


def thinking(app):
    """Cards are dealt again and again while the worker computes for half a second, 24 times."""
    app.worker.submit(think, 0).result()
    shown = dropped = 0
    for _ in range(12):
        start(app, "yanik")
        for _ in range(2):
            app.frame([], 0)
            job = app.worker.submit(think, 0.5)
            for _, _, passed in animate(app, 5, lambda now: app.ui.wake()):
                shown += 1
                dropped += max(0, round(passed / FRAME) - 1)
                if job.done():
                    break
    return {"frames": shown + dropped, "dropped": dropped}


def resizing(app):
    """What is drawn again once the window rests at a new size: the whole of the fullest table."""
    sit_at_the_fullest_table(app)
    costs = []
    for step in range(1, 8):
        app.frame([], 0)
        app.window.resize((SIZE[0] - 10 * step, SIZE[1] - 5 * step))
        events, _ = app.window.wait(1)
        began = time.perf_counter()
        app.frame(events, 0)
        costs.append(1000 * (time.perf_counter() - began))
    return {"median": sorted(costs)[3]}


def opening(app):
    """The first frame of a table, which draws its felt and is no part of `dealing`."""
    costs = []
    for game in ("yanik", "poker"):
        began = time.perf_counter()
        start(app, game)
        app.frame([], 0)
        costs.append(1000 * (time.perf_counter() - began))
        app.stack.home()
        app.frame([], 0)
    return {"worst": max(costs)}


def megabytes(field):
    fields = dict(line.split(":", 1) for line in Path("/proc/self/status").read_text().splitlines())
    return int(fields[field].split()[0]) * 1024 / 1e6


def memory(app):
    """Each match is dealt in full view, then skipped to its results."""
    after = []
    for game in ("yanik", "poker") * 25:
        start(app, game, person=False)
        table = app.stack.top
        for _ in range(20):
            app.frame([], 0.1)
        while table in app.stack.scenes:
            if app.stack.top is table:
                table.rush()
            app.frame([], 0.5)
        assert table.snapshot.result
        app.stack.home()
        app.frame([], 0)
        after.append(megabytes("VmRSS"))
    return {"after": after, "peak": megabytes("VmHWM")}


def main():
    from game.club.club import Club
    from scenes.shell.app import App
    from scenes.shell.window import Window

    probes = (opening, dealing, fullest, moments, counting, thinking, resizing, memory)
    probes += (house, no_device)
    probe = {function.__name__: function for function in probes}[sys.argv[1]]
    with tempfile.TemporaryDirectory() as folder:
        app = App(Window(SIZE, False), Club.open(Path(folder)), 1)
        app.seed_known = True  # As with --seed, nobody is asked before a match is left behind.
        app.window.in_front = lambda: True
        if probe is no_device:
            os.environ |= {"SDL_AUDIODRIVER": "alsa", "AUDIODEV": "none"}
        app.frame([], 0)
        app.speaker.start()
        assert app.window.surface.size == SIZE
        try:
            print(json.dumps(probe(app)))
        finally:
            app.close()


if __name__ == "__main__":
    main()
