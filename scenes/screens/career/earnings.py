"""What a visit of the tour has earned, as the results show it."""

from pygame import FRect

from game.club.career.career import Career
from game.club.career.rules import tour
from game.core.text import tr
from game.table.messages import AnySnapshot
from scenes.art import houses
from scenes.screens.career.base import return_to
from scenes.screens.career.rewards import draw_reward
from scenes.shell import routes
from scenes.shell.stack import AppProtocol
from scenes.table.feats import draw_feat, progress_of
from scenes.ui import theme
from scenes.ui.layout import centred, columns, cut_bottom, cut_left, cut_top
from scenes.ui.widgets import Ui

_BEAT = 0.55  # seconds from one new star to the next


class VisitReport:
    """The stars of a visit, lit one after another, and what they have opened."""

    def __init__(self, app: AppProtocol, snapshot: AnySnapshot, house: tour.House) -> None:
        self._app, self._house, self._game = app, house, snapshot.setup.game
        self._snapshot = snapshot
        career = Career(app.club)
        self._member = next(who.member_id for who in snapshot.occupants if who.level is None)
        self._earned = career.earnings(snapshot.match_id, self._member)
        self._counts = career.visit_counts(snapshot.match_id)
        stops = career.tour(self._member, self._game)
        self._stop = next(stop for stop in stops if stop.house is house)
        later = stops[stops.index(self._stop) + 1 :]
        self.won = tour.WIN in self._earned.feats
        self.next_house = later[0].house if later and self.won else None
        self._seconds, self._lit = 0.0, 0

    def update(self, seconds: float) -> None:
        self._seconds += seconds
        new = len(self._earned.new_feats)
        lit = new if self._app.settings.reduced_motion else min(new, int(self._seconds / _BEAT))
        if lit > self._lit:
            self._lit = lit
            self._app.ui.play("sparkle")
        if lit < new:
            self._app.ui.wake(_BEAT * (lit + 1) - self._seconds)

    def open_map(self, house: tour.House | None = None) -> None:
        app = self._app
        return_to(app, self._snapshot)
        chosen = routes.Tour((house or self._house).id)
        app.stack.home(app.scene_for(routes.Career()), app.scene_for(chosen))

    def draw(self, ui: Ui, area: FRect) -> None:
        earned, house = self._earned, self._house
        head = cut_top(area, 56, 6)
        ui.art(cut_left(head, 54, 12).center, houses.sign, house.id, ui.px(54), True)
        ui.text(house.name(), head, 26, theme.BRASS, "serif")
        unlit = earned.new_feats[self._lit :]
        for feat, has in zip(self._stop.feats, self._stop.earned, strict=True):
            is_new = feat in earned.new_feats and feat not in unlit
            note = tr("visit.new") if is_new else "" if has else progress_of(feat, self._counts)
            draw_feat(ui, cut_top(area, 52, 5), feat, has and feat not in unlit, note, new=is_new)
        if not unlit:
            self._draw_opened(ui, area)

    def _draw_opened(self, ui: Ui, area: FRect) -> None:
        earned = self._earned
        count = len(earned.new_rewards) + bool(earned.opened)
        result = self._snapshot.result
        if result and ("rating.unrated.known",) in result.rating_notes:
            ui.text(tr("visit.known"), area, 17, theme.MUTED, align="centre")
        elif self.won and self.next_house is None:
            room = cut_top(area, 36) if count else area
            ui.text(tr("visit.tour_won"), room, 20, theme.BRASS, "bold", "centre", smallest=13)
        elif not count:
            ui.text(
                tr("visit.again" if self.won else "visit.lost"),
                area,
                17,
                theme.MUTED,
                align="centre",
            )
        cells = columns(centred(*area.center, area.w, min(area.h, 136)), count or 1)
        for reward, cell in zip(earned.new_rewards, cells, strict=False):
            words = cut_bottom(cell, 44)
            draw_reward(ui, reward, cell.center, min(80, cell.h - 6))
            ui.text(tr(f"reward.new.{reward.kind}"), words, 15, align="centre", smallest=11)
        if earned.opened:
            cell = cells[-1]
            words = cut_bottom(cell, 44)
            ui.art(cell.center, houses.sign, earned.opened.id, ui.px(min(84, cell.h - 6)), True)
            ui.text(
                tr("visit.opened", house=earned.opened.name()),
                words,
                15,
                align="centre",
                smallest=11,
            )
