"""After a table: the bill, torn up or charged, and the question that burning asks."""

import math
from functools import partial

import pygame
import pytweening
from msgspec.structs import replace
from pygame import FRect, Surface

from game.core.text import tr
from game.night import words
from game.night.champions import line_key
from game.night.night import Night
from game.night.numbers import short
from game.night.state import Receipt
from scenes import art
from scenes.art import houses
from scenes.art.night import scenery
from scenes.screens.night.base import NightScene, avatar_of
from scenes.screens.night.pictures import CARD, draw_marka, draw_speaker, draw_title
from scenes.shell.stack import AppProtocol
from scenes.table.cards import turned
from scenes.table.motion import bursts, effects
from scenes.table.motion.director import Script
from scenes.ui import theme
from scenes.ui.drawing import typeset
from scenes.ui.drawing.fonts import Face
from scenes.ui.layout import centred, columns, cut_bottom, cut_right, cut_top
from scenes.ui.sound import NOTES
from scenes.ui.widgets import Ui

_PAPER, _TEAR_SECONDS = (330, 420), 0.45
_STAMP = (200, 40, 28)
# Where each line is written, as a share of the paper's height; its size; and its face.
_LINES: tuple[tuple[float, float, Face], ...] = (
    (0.29, 0.06, "serif"),
    (0.41, 0.05, "regular"),
    (0.51, 0.12, "bold"),
    (0.73, 0.05, "regular"),
    (0.84, 0.12, "bold"),
)


def _written(size: tuple[int, int], house: str, *lines: str) -> Surface:
    sheet, (width, height) = scenery.paper(size), size
    sign = houses.sign(house, height // 5)
    sheet.blit(sign, sign.get_rect(center=(width / 2, height * 0.15)))
    for text, (down, share, face) in zip(lines, _LINES, strict=True):
        setting = typeset.fit(
            text, face, round(height * share), 8, width * 9 // 10, round(height * share * 1.4)
        )
        letters = typeset.render(setting, theme.INK, "centre")
        sheet.blit(letters, letters.get_rect(center=(width / 2, height * down)))
    pygame.draw.line(sheet, theme.FAINT, (width * 0.1, height * 0.35), (width * 0.9, height * 0.35))
    return sheet


class BillScene(NightScene):
    def __init__(self, app: AppProtocol, night: Night) -> None:
        super().__init__(app, night)
        assert night.state.receipt
        self._receipt: Receipt = night.state.receipt
        self._judged_at: float | None = None
        self._earnings = () if night.state.is_last_table else self._receipt.earnings
        self._told = 0  # lines of the earnings
        self.director.add(self._settle())

    def _paper(self, ui: Ui) -> FRect:
        return centred(ui.width / 2 - 270, ui.height / 2 - 40, *_PAPER)

    def _settle(self) -> Script:
        receipt, after, ui = self._receipt, self.night.state, self.app.ui
        marka = after.marka - sum(amount for _, amount in receipt.earnings)
        self.shelf.state = replace(after, marka=marka, health=after.health - receipt.health)
        yield 0.8
        self._judged_at = -math.inf if self.director.skipping else ui.now
        self.sound("tear" if receipt.paid else "fine")
        if receipt.paid:
            self.effect(bursts.sparks(self._paper(ui).center, "gold", 18, 320), 0.9)
        yield 0.6
        self.shelf.state = replace(after, marka=marka)
        for _, amount in self._earnings:
            self._told += 1
            marka += amount
            self.shelf.state = replace(after, marka=marka)
            self.sound(NOTES[2 * self._told])
            yield 0.3

    def draw_stage(self, ui: Ui) -> None:
        receipt, paper = self._receipt, self._paper(ui)
        self._draw_paper(ui, paper)
        verdict = "\n".join(words.verdict(self.night, receipt))
        verdict_height = ui.measure(verdict, 19, width=444)[1] + 16 if verdict else 0
        earnings_height = 56 + 46 * len(self._earnings) if self._earnings else 0
        frame = centred(
            ui.width / 2 + 230, paper.centery, 500, 102 + verdict_height + earnings_height
        )
        self.draw_choice(
            ui,
            centred(frame.centerx, frame.bottom + 50, 340, 60),
            tr("night.go_on"),
            "next",
            default=True,
        )
        if self._judged_at is None:
            return
        ui.box(frame, CARD, theme.PANEL_EDGE, 16, 1.5)
        area, is_burned = frame.inflate(-56, -40), self.night.state.health <= 0
        title = tr(
            "night.burned" if is_burned else "night.paid" if receipt.paid else "night.unpaid"
        )
        colour = theme.BRASS if receipt.paid and not is_burned else theme.CORAL
        ui.text(title, cut_top(area, 56), 38, colour, "serif", "centre", smallest=22)
        ui.text(verdict, cut_top(area, verdict_height, 6), 19, align="centre", smallest=13)
        if self._earnings:
            self._draw_earnings(ui, area)
        if champion := self.night.state.table.champion:
            line = tr(line_key(self.night.state, "beaten" if receipt.paid else "gloats"))
            rect = FRect(paper.x - 60, paper.bottom + 36, 450, 104)
            draw_speaker(ui, rect, avatar_of(champion), "sad" if receipt.paid else "smug", line)

    def _draw_earnings(self, ui: Ui, area: FRect) -> None:
        told = self._earnings[: self._told]
        for cause, amount in told:
            row = cut_top(area, 42, 4)
            ui.box(row, theme.STRIPE, radius=8)
            row.inflate_ip(-24, 0)
            draw_marka(ui, cut_right(row, 76), f"+{amount}", 22)
            ui.text(tr(f"night.earned.{cause}"), row, 19, smallest=13)
        row = cut_bottom(area, 48).inflate(-24, 0)
        draw_marka(ui, cut_right(row, 84), f"+{sum(amount for _, amount in told)}", 26)
        ui.text(tr("night.earned"), row, 21, theme.BRASS, "bold", smallest=13)

    def _draw_paper(self, ui: Ui, rect: FRect) -> None:
        receipt, house = self._receipt, self.night.house
        lines = (
            house.name(),
            tr("night.bill"),
            short(receipt.bill),
            tr("night.your_score"),
            short(receipt.score),
        )
        sheet = ui.cache.get(_written, ui.pixels(rect).size, house.id, *lines)
        if self._judged_at is None or not receipt.paid:
            ui.image(sheet, rect.center)
            if self._judged_at is not None:
                stamp = centred(rect.centerx, rect.y + rect.h * 0.635, 250, 42)
                ui.box(stamp, None, _STAMP, 8, 4)
                ui.text(tr("night.stamp.unpaid"), stamp, 26, _STAMP, "bold", "centre")
            return
        through = min(1, (ui.now - self._judged_at) / _TEAR_SECONDS)
        if self.app.settings.reduced_motion:
            through = 1
        elif through < 1:
            ui.wake()
        eased = pytweening.easeOutCubic(through)
        for way in (-1, 1):
            half = ui.cache.get(scenery.torn, sheet, way > 0)
            centre = (rect.centerx + 10 * way * eased, rect.centery + 18 * way * eased)
            ui.image(ui.cache.get(turned, half, -way * round(4 * eased)), centre)


class BurnedScene(NightScene):
    def __init__(self, app: AppProtocol, night: Night) -> None:
        super().__init__(app, night)
        self._avatar = app.club.ensure_profile().avatar
        self.director.add(self._burn())

    def _burn(self) -> Script:
        yield 0.1
        self.sound("burn")
        self.effect(effects.flames(centred(self.app.ui.width / 2, 330, 220, 100)), 2.2)

    def draw_stage(self, ui: Ui) -> None:
        night, state = self.night, self.night.state
        draw_title(ui, 110, tr("night.reenter.title"), 52)
        ui.art((ui.width / 2, 280), art.avatar, self._avatar, ui.px(170), "shocked")
        frame = centred(ui.width / 2, 500, 720, 210)
        ui.box(frame, CARD, theme.PANEL_EDGE, 16, 1.5)
        area = frame.inflate(-48, -40)
        home, again = columns(cut_bottom(area, 60, 12), 2, 14)
        life = words.life_in_words(night, night.content.plan.reentry_health)
        ui.text(tr("night.reenter.terms", life=life), area, 20, align="centre", smallest=14)
        choice = partial(self.draw_choice, ui)
        choice(home, tr("night.go_home"), "give_up", style="normal")
        choice(again, tr("night.reenter", price=state.reentry_price), "reenter", default=True)
