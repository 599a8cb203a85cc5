"""A score counted up cause by cause, and the same sum at rest."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pytweening
from pygame import FRect

from game.club.settings import Settings
from game.core.cards import Cards
from game.core.text import tr
from game.night import words
from game.night.night import Night
from game.night.numbers import short
from game.night.state import Count, Step
from game.night.things import Thing
from scenes.screens.night.pictures import MULT, POINTS, draw_thing, ink_of
from scenes.table.cards import draw_card, look_of
from scenes.ui import theme
from scenes.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.widgets import Ui

_ROWS, _ROW_HEIGHT = 6, 31
POP_SECONDS = 0.22


class Beat(NamedTuple):
    """How far a count has been told. After its last step comes its score."""

    tally: Count
    told: int
    since: float

    @property
    def step(self) -> Step | None:
        return self.tally.steps[self.told - 1] if self.told <= len(self.tally.steps) else None


def is_a_play(count: Count) -> bool:
    """Other counts only tell that something grew, paid or mended."""
    return bool(count.score) or any(step.effect == "mute" for step in count.steps)


def draw_sum(ui: Ui, rect: FRect, points: int, mult: int, swell: tuple[int, int] = (0, 0)) -> None:
    """Points × multiplier, each in its own colour. `swell` enlarges either for a moment."""
    area, width = rect.copy(), (rect.w - rect.h * 0.6) / 2
    boxes = cut_left(area, width), cut_right(area, width)
    ui.text("×", area, rect.h * 0.55, theme.CREAM, "bold", "centre", smallest=10)
    for box, number, colour, more in zip(boxes, (points, mult), (POINTS, MULT), swell, strict=True):
        box.inflate_ip(2 * more, 2 * more)
        ui.box(box, colour, theme.CREAM if more else None, rect.h / 5, 2)
        size = rect.h * 0.6 + more
        ui.text(
            short(number), box.inflate(-10, 0), size, (255, 255, 255), "bold", "centre", smallest=10
        )


def _thing_behind(night: Night, step: Step) -> Thing | None:
    content = night.content
    kinds: dict[str, Mapping[str, Thing]] = {
        "keepsake": content.keepsakes,
        "drink": content.drinks,
        "twist": content.twists,
    }
    return kinds.get(step.source, {}).get(step.id)


def draw_steps(ui: Ui, rect: FRect, night: Night, steps: Sequence[Step], height: float) -> None:
    area = rect.copy()
    for index, step in enumerate(steps):
        row = cut_top(area, height)
        if index % 2 == 0:
            ui.box(row, theme.STRIPE, radius=6)
        sign = cut_left(row, height + 4, 4)
        if thing := _thing_behind(night, step):
            draw_thing(ui, thing, sign.center, height - 2)
        else:
            ui.icon("play", sign.center, height * 0.45, theme.MUTED)
        size, effect = min(18, height * 0.6), words.effect(night, step)
        width = min(row.w * 0.5, ui.measure(effect, size, "bold")[0])
        cut_right(row, 8)
        ui.text(effect, cut_right(row, width, 6), size, ink_of(step), "bold", "right", smallest=8)
        ui.text(words.cause(night, step), row, size, smallest=8)


def draw_cards(ui: Ui, rect: FRect, cards: Cards, lit: Cards, settings: Settings) -> None:
    width, left_to_light = (rect.h - 12) / 1.4, Counter(lit)
    step = min(width * 0.7, (rect.w - width) / max(1, len(cards) - 1))
    for index, card in enumerate(cards):
        x, y = rect.centerx + step * (index - (len(cards) - 1) / 2), rect.centery + 5
        if left_to_light[card]:
            left_to_light[card] -= 1
            y -= 11
            ui.glow(centred(x, y, width + 6, width * 1.4 + 6), (255, 214, 110), 7)
        draw_card(ui, look_of(card, settings), (x, y), width)


def frame_of_beat(ui: Ui) -> FRect:
    """It lies over the hand, between the cards that were played and the keepsakes."""
    return centred(ui.width / 2, ui.height - 138, 730, 230)


def draw_beat(ui: Ui, night: Night, beat: Beat, settings: Settings) -> None:
    frame, count, step = frame_of_beat(ui), beat.tally, beat.step
    age = math.inf if settings.reduced_motion else ui.now - beat.since
    swell = round(4 * pytweening.easeOutQuad(max(0, 1 - age / POP_SECONDS))) * 2
    ui.make_room(frame)
    ui.panel(frame)
    area = frame.inflate(-28, -40).move(0, -8)
    told = count.steps[: beat.told]
    lines = cut_left(area, 320, 20)
    if len(told) > _ROWS:  # What has scrolled off is summed, so that the rows still add up.
        sum_so_far, told = told[-_ROWS], told[1 - _ROWS :]
        text = tr("night.so_far", points=short(sum_so_far.points), mult=short(sum_so_far.mult))
        ui.text(text, cut_top(lines, _ROW_HEIGHT), 18, theme.MUTED, align="centre", smallest=10)
    draw_steps(ui, lines, night, told, _ROW_HEIGHT)
    numbers = cut_bottom(area, 70, 6).inflate(-16, -6)
    if step:
        draw_cards(ui, area, count.cards, step.cards, settings)
        swells = swell * (step.effect == "points"), swell * (step.effect in ("mult", "times"))
        draw_sum(ui, numbers, step.points, step.mult, swells)
    else:
        draw_sum(ui, numbers, count.points, count.mult)
        score = short(count.score)
        ui.text(score, area, 68 + 2 * swell, theme.BRASS, "serif", "centre", smallest=30)
    if swell:
        ui.wake()


def draw_count(ui: Ui, rect: FRect, night: Night, count: Count, settings: Settings) -> None:
    """The whole of a count, from its cards down to its score."""
    area = rect.copy()
    if count.cards:
        draw_cards(ui, cut_top(area, 84, 6), count.cards, (), settings)
    foot = cut_bottom(area, 44, 8)
    total = tr("night.equals", score=short(count.score))
    ui.text(
        total, cut_right(foot, foot.w * 0.4, 8), 30, theme.BRASS, "serif", "centre", smallest=14
    )
    draw_sum(ui, foot, count.points, count.mult)
    steps = count.steps
    ui.text(tr("night.why.start"), cut_top(area, 26, 2), 15, theme.MUTED, align="centre")
    if len(steps) * 26 <= area.h:
        draw_steps(ui, area, night, steps, min(34, area.h / len(steps)))
        return
    half = math.ceil(len(steps) / 2)
    height = min(28, area.h / half)
    draw_steps(ui, cut_left(area, area.w / 2 - 4, 8), night, steps[:half], height)
    draw_steps(ui, area, night, steps[half:], height)
