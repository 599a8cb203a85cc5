"""A visit on the tour while it is played: its stars in the corner, and its feats on a page."""

from functools import partial

from pygame import FRect

from game.club.career.career import Career
from game.club.career.rules.tour import WIN, Feat, House
from game.core.text import tr
from game.table.messages import AnySnapshot
from scenes.art import houses
from scenes.shell.stack import AppProtocol, Scene
from scenes.table.board import AnyBoard
from scenes.table.feats import draw_feat, draw_stars, progress_of
from scenes.table.seats import MARGIN
from scenes.table.surroundings import Surroundings
from scenes.ui import theme
from scenes.ui.input.controls import Control
from scenes.ui.layout import cut_bottom, cut_left, cut_top
from scenes.ui.widgets import Ui


class TourVisit:
    def __init__(self, board: AnyBoard, snapshot: AnySnapshot, house: House) -> None:
        self._board, self._career, self.house = board, Career(board.app.club), house
        board.surroundings = Surroundings(house)
        member = next(who.member_id for who in snapshot.occupants if who.level is None)
        stops = self._career.tour(member, snapshot.setup.game)
        stop = next(stop for stop in stops if stop.house is house)
        self._held = dict(zip(stop.feats, stop.earned, strict=True))  # from earlier visits
        self.stars = self._held
        self._count(snapshot)

    def _count(self, snapshot: AnySnapshot) -> list[Feat]:
        """The feats newly achieved. One of avoiding something is not, until the match is over."""
        self._counted = snapshot.number, snapshot.costly_hints  # A hint puts this visit's out.
        self.counts, before = self._career.visit_counts(snapshot.match_id), self.stars
        self.stars = {
            feat: held or (feat.most is None and feat.is_done(self.counts))
            for feat, held in self._held.items()
        }
        return [feat for feat, has in self.stars.items() if has and not before[feat]]

    def catch_up(self, settled: AnySnapshot) -> bool:
        """Call with the board at rest, so that no star comes before its cards. Whether one came."""
        if (settled.number, settled.costly_hints) == self._counted:
            return False
        achieved = [feat for feat in self._count(settled) if feat != WIN]
        for feat in achieved:
            stamp = self._board.moments.stamp(tr("visit.star"), feat.text(), seconds=1.6)
            self._board.director.add(stamp)
        return bool(achieved)

    def draw(self, ui: Ui) -> None:
        rect = FRect(MARGIN + 4, 79, 200, 24)
        press = partial(self._board.app.open, FeatsScene, self)
        ui.add(Control("feats", rect, press, tip=tr("visit.feats"), aside=True))
        ui.cached(
            _draw_badge, rect, self.house.name(), tuple(self.stars.values()), ui.hovered("feats")
        )


def _draw_badge(ui: Ui, rect: FRect, name: str, stars: tuple[bool, ...], hovered: bool) -> None:
    ui.box(rect, theme.GLASS, theme.BRASS if hovered else theme.GLASS_EDGE, 12)
    area = rect.inflate(-12, 0)
    draw_stars(ui, cut_left(area, 57, 6).center, stars, 19)
    ui.text(name, area, 13, face="bold", smallest=10)


class FeatsScene(Scene):
    overlay = True

    def __init__(self, app: AppProtocol, visit: TourVisit) -> None:
        super().__init__(app)
        self._visit = visit

    def draw(self, ui: Ui) -> None:
        visit, house = self._visit, self._visit.house
        area = ui.page(house.name(), self.close, 680, 480)
        head = cut_top(area, 92, 14)
        ui.art(cut_left(head, 92, 16).center, houses.sign, house.id, ui.px(92), True)
        ui.text(house.about(), head, 17, smallest=13)
        ui.button(
            "ok", cut_bottom(area, 52, 12), tr("pause.resume"), self.close, "primary", default=True
        )
        for feat, has in visit.stars.items():
            draw_feat(
                ui, cut_top(area, 58, 6), feat, has, "" if has else progress_of(feat, visit.counts)
            )
