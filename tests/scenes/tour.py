"""A walk through every screen, with the longest names. Each stop yields its name."""

import itertools
from pathlib import Path

import pygame
from msgspec.structs import replace

from game.club.club import DamagedStore
from game.club.matches.seating import SeatChoice, Setup
from game.core.text import tr
from game.net.client.entrance import Arrival
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming
from game.poker.rules import actions as poker_actions
from game.present.study.lessons import lessons
from scenes.screens.crash import CrashNotice
from scenes.screens.loading import LoadingScene
from scenes.screens.trouble import show_trouble
from scenes.shell.dialogs import Dialog
from scenes.shell.stack import Scene
from scenes.table.overlays.curtain import Curtain
from scenes.yanik.panels.sheet import SheetScene
from tests.scenes import career_walk, positions, puzzle_walk, yanik_endings
from tests.scenes.backstage import force, match_of, sitting_of
from tests.scenes.bounded import as_long_as
from tests.scenes.driver import Player
from tests.scenes.pad import Pad
from tests.scenes.together import party_at

WIDEST = ["W" * 16, "Ğ" + "M" * 15, "Abdülmuttalipcan"]


def ids(driver, prefix):
    return [control.id for control in driver.ui.controls.all if control.id.startswith(prefix)]


def front_of_house(driver, names):
    driver.tick(0.1)
    yield "menu"
    driver.click("offer.no")
    for door in ("history", "statistics"):
        driver.click("profiles", door)
        yield f"{door}-empty"
        driver.click("back", "back")
    yield "menu-asks-name"
    driver.click("settings")
    yield "settings"
    driver.click("keys")
    yield "keys"
    driver.click("device.pad")
    yield "pad-buttons"
    driver.click("back", "back", "profiles")
    for name in names:
        driver.click("new")
        driver.type(name)
        driver.click("save")
    yield "profiles"
    driver.click("delete")
    yield "delete"
    driver.click("cancel", "new")
    driver.type(names[0])
    driver.click("save")
    yield "editor"
    Pad(driver).press("name")
    yield "letters"
    driver.click("letters.done")
    driver.click("back", "back", "together", "computer.0", "name.1")
    driver.type(names[0])
    yield "same-screen"
    driver.click("people.4", "profile.2")
    yield "same-screen-full"
    driver.click("back", "table", "seat.1")
    yield "picker"
    driver.click(ids(driver, "profile.")[1])
    for game in ("yanik", "poker"):
        driver.click(f"game.{game}", "room.10")
        yield f"lobby-{game}"
        driver.click("rules")
        for choice in ids(driver, ("opening.", "rest.", "ranking.")):
            driver.click(choice)
            yield f"house-{choice}"
        driver.click("save")
        yield f"lobby-{game}-changed"
    driver.click("rules", "ante")
    driver.type("51")
    driver.click("save")
    yield "house-refused"
    driver.click("back", "back")
    show_trouble(driver.app, DamagedStore(Path("folder/" * 30)), None)
    driver.tick()
    yield "trouble"
    driver.click("unsaved")
    driver.app.stack.push(CrashNotice(driver.app, Path("folder/" * 20)))
    driver.tick()
    yield "crash"
    driver.click("ok")
    endless = (0.5 for _ in itertools.count())
    driver.app.stack.push(LoadingScene(driver.app, tr("trouble.rescuing"), endless, print))
    driver.tick()
    yield "loading"
    driver.click("cancel")


def school(driver):
    driver.click("learn")
    yield "lessons"
    for game, names in lessons().items():
        driver.click(f"rules.{game}")
        for topic in ids(driver, "topic."):
            driver.click(topic)
            yield f"rules-{game}-{topic}"
        driver.click("back")
        for name in names:
            driver.click(f"lesson.{name}")
            lesson = driver.top
            for _ in as_long_as(lambda: True):
                driver.until(driver.lesson_waits)
                driver.settle()
                yield f"lesson-{name}-{len(match_of(lesson).actions)}"
                if lesson.expected is None:
                    break
                Player(driver).perform(lesson.board, lesson.expected)
            driver.click("leave")
    driver.click("back")


def following_yanik(driver):
    driver.sit_at(positions.WHOLE_TURNS)
    driver.settle()
    yield "whole-turns"
    for door in ("log", "discards"):
        driver.click(door)
        yield f"yanik-{door}"
        driver.click("back")
    driver.sit_at(yanik_endings.BURNED, room=1)
    driver.until(lambda: driver.has("reenter"))
    driver.click("hint")
    driver.tick()
    yield "reentry-hint"
    driver.click("aside")
    yield "sheet-aside"


def positions_at_table(driver):
    for name in ("THIRTEEN_MELDS", "LONGEST_RUN"):
        board = driver.sit_at(getattr(positions, name)).board
        Player(driver).lift(board, board.view.hand[:1])
        driver.settle()
        yield name.lower()
    driver.click("discard")
    yield "fine-warning"
    yield from following_yanik(driver)
    driver.sit_at(replace(positions.SIDE_POTS, actions=()))
    driver.settle()
    yield "poker-open"
    driver.click("ranking")
    yield "ranking"
    driver.click("back", "rest")
    yield "rest-warning"
    table = driver.sit_at(positions.SIDE_POTS)
    Player(driver).lift(table.board, table.board.view.hand[2:])
    driver.settle()
    yield "side-pots"
    driver.click("log")
    yield "log"
    driver.click("back")
    for _ in range(4):
        force(table, poker_actions.Draw())
    driver.until(lambda: driver.has("deal"))
    driver.settle()
    yield "showdown"
    driver.click("history")
    driver.settle()
    yield "past-deals"
    driver.sit_at(positions.poker(positions.FOUR_HANDS, [], {"deals": 100}, dealer=0))
    driver.until(lambda: driver.has("ahead.pass"), 0.1)
    driver.click("ahead.pass")
    yield "poker-ahead"
    table = driver.sit_at(positions.LAST_DRAW)
    driver.click("draw")
    driver.until(lambda: driver.has("ok"))
    driver.settle()
    yield "poker-decided"
    richest = positions.poker(positions.FOUR_HANDS, ["raise 90000", "rest"], {"points": 100_000})
    driver.sit_at(replace(richest, actions=(*richest.actions, "call", "call")))
    driver.settle()
    yield "poker-richest"


def hot_seat(driver, game):
    """A whole match of three people, stopping at every state that shows a new text."""
    people = [SeatChoice(profile.id) for profile in driver.club.profiles()[-3:]]
    rules = {"points": 60} if game == "poker" else {"start": 50}
    driver.app.start(Setup(game, 1, (*people, SeatChoice(None, "master")), rules, clock=60))
    table = driver.top
    driver.until(lambda: isinstance(driver.top, Curtain))
    yield f"{game}-curtain"
    driver.click("pause")
    yield f"{game}-pause"
    driver.click("fair")
    yield f"{game}-fair-deal"
    driver.key(pygame.K_ESCAPE)
    driver.click("away.2")
    yield f"{game}-step-away"
    driver.click("confirm")
    driver.settle()
    yield f"{game}-away"
    sitting_of(table).come_back(2)
    player, seen = Player(driver), set()
    for _ in as_long_as(lambda: driver.top is table or driver.top.overlay):
        if isinstance(driver.top, SheetScene) and driver.has("reenter"):
            yield f"reentry-{len(match_of(table).actions)}"
            driver.click("quit")
        elif joins := ids(driver, "join."):
            yield f"vacancy-{len(match_of(table).actions)}"
            driver.click(joins[0])
            yield f"newcomer-{len(match_of(table).actions)}"
            driver.click("back", "deal")
        if driver.top is table and table.board.my_turn and len(match_of(table).actions) % 3 == 0:
            driver.click("hint")
            driver.tick()
            if driver.has("confirm"):
                yield "first-hint"
                driver.click("confirm")
                driver.tick(0.5)
        if not seen.issuperset(driver.texts):
            seen.update(driver.texts)
            yield f"{game}-play-{len(match_of(table).actions)}"
        player.step("easy")
    driver.settle()
    yield f"{game}-results"
    driver.click("review")
    yield f"{game}-reviewing"
    driver.click("watch")
    yield f"{game}-replay"
    driver.click("review")
    driver.until(lambda: driver.top.review.progress == 1)
    yield f"{game}-review"
    for decision in ids(driver, "decision."):
        driver.click(decision)
        yield f"{game}-{decision}"
        driver.click(decision.replace("decision", "retry"))
        yield f"{game}-{decision}-retry"
        driver.click("answer")
        yield f"{game}-{decision}-answer"
        driver.click("back", "show")
        driver.settle()
        yield f"{game}-{decision}-shown"
        driver.click("review")
    driver.app.stack.home()
    driver.tick()


def together(driver, names):
    with party_at(driver) as party:
        driver.club.create_profile(names[0], 1)
        driver.click("together", "network", "join")
        yield "together"
        driver.click("back", "back")
        hosting = party.host()
        driver.tick(50)
        yield "together-nobody"
        first, *_ = [party.guest(hosting.link(), name) for name in names[1:]]
        first.send(incoming.Say("W" * 200))
        driver.click("guests")
        yield "together-guests"
        driver.click(ids(driver, "link.")[-1], "confirm")
        yield "together-personal"
        driver.click("back", "back")
        first.send(incoming.Create("poker", 10, (None, None, "master"), {"rest": "match"}, 60))
        party.until(lambda: ids(driver, "sit."))
        yield "together-lobby"
        driver.click("table")
        yield "together-founding"
        driver.click("back")
        driver.click(ids(driver, "sit.")[0])
        party.until(lambda: driver.has("leave"))
        yield "together-waiting"
        first.send(incoming.Start())
        party.until(lambda: driver.has("chat"))
        first.send(incoming.Say("M" * 200))
        party.until(lambda: "M" * 200 in driver.texts, 0.5)
        driver.click(ids(driver, "portrait.")[0])
        yield "together-gestures"
        driver.click("tease", "chat")
        yield "together-table"
        party.guests.append(RemoteClub(hosting.link(), names[1], arrival=Arrival(claim=True)))
        party.until(lambda: ids(driver, "approve."))
        yield "together-claim"
        driver.click(ids(driver, "decline.")[0])
        driver.click("pause")
        yield "together-pause"


def afterwards(driver):
    for game in ("yanik", "poker"):  # With two matches saved, Resume lists them.
        driver.club.start(driver.club.quick_setup(game))
    driver.click("profiles", "back")
    driver.tick(0.1)
    yield "menu-later"
    for doors in (("resume",), ("back", "profiles"), ("history",), ("back", "statistics")):
        driver.click(*doors)
        yield doors[-1]
    driver.click("game.poker")
    yield "statistics-poker"
    driver.key(pygame.K_ESCAPE)
    driver.key(pygame.K_ESCAPE)


def everything(driver, names=WIDEST):
    yield from front_of_house(driver, names)
    yield from school(driver)
    yield from positions_at_table(driver)
    yield from hot_seat(driver, "yanik")
    yield from hot_seat(driver, "poker")
    yield from afterwards(driver)


def beyond_one_table(driver, names=WIDEST):
    """The career, the puzzles and playing together."""
    for name in names:
        driver.club.create_profile(name, 1)
    driver.app.stack.home()
    driver.tick()
    yield from career_walk.everything(driver)
    yield from puzzle_walk.everything(driver)
    yield from afterwards(driver)
    yield from together(driver, names)


def all_scenes(base=Scene):
    """Every kind of scene that can be on screen."""
    kinds = {kind for kind in base.__subclasses__() if kind.__module__.startswith("scenes.")}
    return {k for k in kinds if k is Dialog or not k.__subclasses__()}.union(
        *map(all_scenes, kinds)
    )
