"""Dawn, and the end of a night however it came."""

from functools import partial

from pygame import FRect

from game.core.text import tr
from game.night import words
from game.night.night import Night
from game.night.nights import Nights
from game.night.numbers import short
from game.night.road import house_at
from scenes.art import houses
from scenes.screens.night.base import NightScene
from scenes.screens.night.counting import draw_count
from scenes.screens.night.pictures import CARD, describe, draw_build, draw_title
from scenes.shell import routes
from scenes.shell.stack import AppProtocol
from scenes.table.motion.director import Script
from scenes.table.motion.effects import confetti
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.sound import NOTES
from scenes.ui.widgets import Ui

_WITHIN_REACH = 3  # times the night's score


def nights_of(app: AppProtocol, game: str) -> Nights:
    return Nights(app.club, app.club.ensure_profile().id, game)


class DawnScene(NightScene):
    def __init__(self, app: AppProtocol, night: Night) -> None:
        super().__init__(app, night)
        level = night.state.terms.level
        self._kit = next((it for it in night.content.kits.values() if it.opened_by == level), None)
        self.sound("win")
        self.effect(confetti(), 3.6)

    def draw_stage(self, ui: Ui) -> None:
        draw_title(ui, 100, tr("night.dawn"), 58)
        frame = centred(ui.width / 2, 335, 760, 310)
        ui.box(frame, CARD, theme.PANEL_EDGE, 16, 1.5)
        area = frame.inflate(-48, -36)
        on, home = columns(cut_bottom(area, 60, 10), 2, 14)
        ui.text(
            short(self.night.state.score), cut_top(area, 84), 60, theme.BRASS, "serif", "centre"
        )
        if self._kit:
            kit = tr("night.dawn.kit", kit=self._kit.name())
            ui.text(kit, cut_bottom(area, 44), 19, theme.TURQUOISE, "bold", "centre", smallest=13)
        ui.text(tr("night.dawn.body"), area, 20, align="centre", smallest=13)
        self.draw_choice(ui, on, tr("night.play_on"), "next", style="normal")
        self.draw_choice(ui, home, tr("night.go_home"), "give_up", default=True)


class EndScene(NightScene):
    footer = 0

    def __init__(self, app: AppProtocol, night: Night) -> None:
        super().__init__(app, night)
        state, nights = night.state, nights_of(app, night.state.terms.game)
        self._above = nights.next_above(state.score)
        listed = [each.night_id for each in nights.high_scores()]
        self._place = listed.index(night.id) + 1 if night.id in listed else 0
        self._score = 0
        self.director.add(self._count_up())

    def _count_up(self) -> Script:
        yield 0.2
        for step, note in enumerate(NOTES if self.night.state.score else (), 1):
            self._score = self.night.state.score * step**3 // len(NOTES) ** 3
            self.sound(note)
            yield 0.06
        self.sound("win" if self.night.state.dawn or self._place == 1 else "sigh")
        if self._place == 1:
            self.effect(confetti(), 3.2)

    def go_back(self) -> None:
        self.escape()

    def escape(self) -> None:
        self.close()

    def draw_stage(self, ui: Ui) -> None:
        state, app = self.night.state, self.app
        ending = "dawn" if state.dawn else "left" if state.health > 0 else "burned"
        draw_title(ui, 62, tr(f"night.end.{ending}"), 40)
        area = centred(ui.width / 2, ui.height / 2 + 48, 1160, 660)
        buttons = cut_bottom(area, 62, 14)
        summary, best = columns(area, 2, 16)
        self._draw_summary(ui, summary)
        ui.box(best, CARD, theme.PANEL_EDGE, 16, 1.5)
        best.inflate_ip(-36, -28)
        ui.text(tr("night.best"), cut_top(best, 40, 4), 24, theme.BRASS, "serif", "centre")
        if state.best:
            draw_count(ui, best, self.night, state.best, app.settings)
        else:
            ui.text(tr("night.end.nothing"), best, 19, theme.MUTED, align="centre")
        ui.button("menu", cut_left(buttons, 240, 12), tr("results.menu"), self.close)
        press = partial(app.open, routes.NightHall())
        ui.button("hall", cut_left(buttons, 320), tr("night.hall"), press, icon="star")
        daily = bool(state.terms.day)
        label, press_on = (
            (tr("daily.to_result"), self._compare) if daily else (tr("night.again"), self._again)
        )
        ui.button(
            "again",
            cut_right(buttons, best.w + 36),
            label,
            press_on,
            "primary",
            icon="play",
            default=True,
            size=26,
        )

    def _draw_summary(self, ui: Ui, frame: FRect) -> None:
        state = self.night.state
        ui.box(frame, CARD, theme.PANEL_EDGE, 16, 1.5)
        area = frame.inflate(-48, -32)
        terms = (
            tr(f"game.{state.terms.game}"),
            tr(f"level.{state.terms.level}"),
            words.how_far(state.house, state.dawn),
        )
        ui.text(" · ".join(terms), cut_top(area, 34), 19, theme.MUTED, align="centre")
        ui.text(
            short(self._score), cut_top(area, 124), 88, theme.BRASS, "serif", "centre", smallest=40
        )
        place = tr("night.end.place", place=self._place) if self._place else ""
        ui.text(place, cut_top(area, 40, 18), 22, theme.TURQUOISE, "bold", "centre", smallest=14)
        keepsakes = [self.night.content.keepsakes[held.id] for held in state.keepsakes]
        cells = draw_build(ui, cut_top(area, 98, 4), keepsakes) if keepsakes else []
        for held, keepsake, cell in zip(state.keepsakes, keepsakes, cells, strict=True):
            ui.add(Control(f"held.{held.id}", cell, tip=describe(keepsake, held.grown), aside=True))
            ui.text(
                keepsake.name(),
                FRect(cell.x - 3, cell.bottom + 2, cell.w + 6, 44),
                14,
                align="centre",
                top=True,
                smallest=10,
            )
        if not state.terms.day:
            self._draw_goal(ui, cut_bottom(area, 130))

    def _draw_goal(self, ui: Ui, row: FRect) -> None:
        """The next name above, or else the next house while that name is out of reach."""
        state, above = self.night.state, self._above
        ui.box(row, theme.STRIPE, radius=14)
        row.inflate_ip(-28, -20)
        if above and above.score > _WITHIN_REACH * state.score and state.house < state.houses - 1:
            house = house_at(state.house + 1)
            ui.art(cut_left(row, 92, 16).center, houses.sign, house.id, ui.px(92))
            ui.text(tr("night.end.goal"), cut_top(row, 28), 16, theme.MUTED)
            goal = tr("night.end.goal.house", number=state.house + 2)
            ui.text(goal, cut_top(row, 42), 26, theme.BRASS, "bold", smallest=16)
            ui.text(house.name(), row, 18, smallest=12)
        elif above:
            ui.avatar(above.avatar, cut_left(row, 92, 16).center, 92)
            ui.text(tr("night.end.next"), cut_top(row, 28), 16, theme.MUTED)
            ui.name(f"{above.name} · {short(above.score)}", cut_top(row, 42), 26, theme.BRASS)
            ui.text(tr("night.end.gap", gap=short(above.score - state.score)), row, 18, smallest=12)
        else:
            ui.text(tr("night.end.top"), row, 24, theme.BRASS, "serif", "centre")

    def _again(self) -> None:
        terms = self.night.state.terms
        self.app.open(routes.Night(nights_of(self.app, terms.game).begin(terms.level)))

    def _compare(self) -> None:
        self.app.stack.home(self.app.scene_for(routes.Career()))
        self.app.open(routes.Daily(self.night.state.terms.day))
