"""Stars, and the feats that earn them."""

from collections.abc import Mapping, Sequence

from pygame import FRect

from game.club.career.rules.tour import HINTED, WIN, Feat
from game.core.text import tr
from scenes.art import houses
from scenes.ui import theme
from scenes.ui.layout import Point, cut_left, cut_right
from scenes.ui.widgets import Ui


def draw_stars(ui: Ui, centre: Point, earned: Sequence[bool], size: float) -> None:
    for index, has in enumerate(earned):
        x = centre[0] + size * (index - (len(earned) - 1) / 2)
        ui.art((x, centre[1]), houses.prize_star, ui.px(size), has)


def progress_of(feat: Feat, counts: Mapping[str, int]) -> str:
    count = counts.get(feat.cue, 0)
    if feat.most is not None or (HINTED in counts and feat != WIN):
        return tr("visit.holding" if feat.is_done(counts) else "visit.missed")
    return f"{min(count, feat.least)} / {feat.least}" if feat.least > 1 else ""


def draw_feat(
    ui: Ui, row: FRect, feat: Feat, earned: bool, note: str = "", *, new: bool = False
) -> None:
    ui.box(row, theme.STRIPE, theme.BRASS if new else None, 10, 1.5)
    row = row.inflate(-20, -4)
    draw_stars(ui, cut_left(row, 38, 10).center, [earned], 46 if new else 34)
    if note:
        ink = theme.BRASS if new else theme.MUTED
        ui.text(note, cut_right(row, 120, 8), 16, ink, "bold", "right", smallest=11)
    ui.text(feat.text(), row, 17, smallest=12)
