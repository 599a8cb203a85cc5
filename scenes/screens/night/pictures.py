"""Small parts that several of the night's screens draw."""

from collections.abc import Sequence

from pygame import FRect

from game.night.plays import Facts
from game.night.state import Step
from game.night.things import SLOTS, Keepsake, Thing, Twist
from scenes import art
from scenes.art.night import things
from scenes.art.portraits.moods import Mood
from scenes.ui import theme
from scenes.ui.layout import Point, centred, columns, cut_left, cut_top
from scenes.ui.widgets import Ui

POINTS, MULT = (28, 98, 190), (200, 52, 38)
CARD = (24, 17, 13, 248)
INKS = {"points": (140, 200, 255), "mult": (255, 150, 126), "times": (255, 214, 110)}


def ink_of(step: Step) -> theme.Colour:
    return INKS.get(step.effect, theme.TURQUOISE)


def draw_thing(ui: Ui, thing: Thing, centre: Point, size: float) -> None:
    if isinstance(thing, Keepsake):
        ui.art(centre, things.keepsake, thing.id, ui.px(size), thing.rare)
    elif isinstance(thing, Twist):
        ui.art(centre, things.twist, thing.id, ui.px(size), thing.bites)
    else:
        ui.art(centre, things.drink, thing.id, ui.px(size))


def describe(thing: Thing, grown: int = 0, facts: Facts | None = None) -> str:
    status = thing.status(grown, facts or {}) if isinstance(thing, Keepsake) else ""
    return f"{thing.about()}\n{status}" if status else thing.about()


def draw_described(ui: Ui, rect: FRect, thing: Thing, size: float, side: float) -> None:
    """Its picture, with its name and its sentence beside it."""
    area = rect.copy()
    draw_thing(ui, thing, (cut_left(area, side, 10).centerx, rect.y + side / 2), side)
    ui.text(thing.name(), cut_top(area, size * 1.6), size + 2, theme.BRASS, "bold", smallest=12)
    ui.text(thing.about(), area, size, top=True, smallest=11)


def draw_build(ui: Ui, rect: FRect, keepsakes: Sequence[Keepsake]) -> list[FRect]:
    """Five places in a row, of which those that are filled are returned."""
    cells = columns(rect, SLOTS, (rect.w - SLOTS * rect.h) / (SLOTS - 1))
    for cell in cells[len(keepsakes) :]:
        ui.box(cell.inflate(-6, -6), theme.STRIPE, radius=rect.h / 8)
    for keepsake, cell in zip(keepsakes, cells, strict=False):
        draw_thing(ui, keepsake, cell.center, rect.h)
    return cells[: len(keepsakes)]


def draw_marka(ui: Ui, rect: FRect, text: str, size: float = 20) -> None:
    area = rect.copy()
    ui.art(cut_left(area, size * 1.25, 6).center, things.marka, ui.px(size * 1.25))
    ui.text(text, area, size, theme.CREAM, "bold", smallest=11)


def draw_speaker(ui: Ui, rect: FRect, avatar: int, mood: Mood, line: str) -> None:
    """A face, and beside it what it says."""
    area = rect.copy()
    ui.art(cut_left(area, rect.h, 12).center, art.avatar, avatar, ui.px(rect.h), mood)
    draw_saying(ui, area.inflate(0, -rect.h / 5), line)


def draw_saying(ui: Ui, rect: FRect, line: str) -> None:
    ui.box(rect, theme.CREAM, None, 16)
    ui.text(line, rect.inflate(-26, -12), 20, theme.INK, align="centre", smallest=12)


def draw_title(ui: Ui, y: float, title: str, size: float = 40) -> None:
    """On a dark ground of its own, since the sky may be pale."""
    rect = centred(ui.width / 2, y, ui.measure(title, size, "serif")[0] + 64, size * 1.75)
    ui.box(rect, CARD, theme.PANEL_EDGE, rect.h / 2, 1.5)
    ui.text(title, rect, size, theme.BRASS, "serif", "centre")
