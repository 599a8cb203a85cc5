"""Pictures of what stars open, and the lock on what they have not opened yet."""

from pygame import FRect

from game.club.career.career import Career
from game.club.career.rules.rewards import Kind, Reward, stars_needed
from game.club.club import Club
from game.club.matches.seating import Member
from game.core.text import tr
from scenes import art
from scenes.table.cards import draw_card
from scenes.table.feats import draw_stars
from scenes.ui import theme
from scenes.ui.layout import Point, centred, cut_left
from scenes.ui.widgets import Ui


def draw_reward(ui: Ui, reward: Reward, centre: Point, size: float) -> None:
    if reward.kind == "portrait":
        ui.avatar(int(reward.name), centre, size)
    elif reward.kind == "back":
        draw_card(ui, reward.name, centre, size / art.CARD_ASPECT)
    else:
        ui.art(centre, art.felt, reward.name, (ui.px(size), ui.px(size * 0.8)), ui.px(3))


class Locks:
    """Which felts, backs and portraits a profile may not choose yet."""

    def __init__(self, club: Club, profile: Member | None) -> None:
        self._stars = Career(club).stars(profile.id) if profile else 0

    def refusal(self, kind: Kind, name: str | int) -> str | None:
        needed = stars_needed(kind, name)
        if needed <= self._stars:
            return None
        return tr("reward.locked", count=needed, stars=self._stars)

    def draw(self, ui: Ui, kind: Kind, name: str | int, rect: FRect) -> None:
        """Over the picture of something that may be locked."""
        if (needed := stars_needed(kind, name)) > self._stars:
            ui.box(rect, (12, 9, 6, 120), radius=9)
            tag = centred(rect.centerx, rect.bottom - 17, 56, 24)
            ui.box(tag, theme.WELL, theme.GLASS_EDGE, 12)
            ui.icon("lock", (rect.centerx, rect.centery - 10), 22)
            draw_stars(ui, cut_left(tag, 26).move(2, 0).center, [True], 17)
            ui.text(str(needed), tag.inflate(-2, 0), 14, face="bold", align="centre")
