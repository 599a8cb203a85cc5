"""The review's pictures: the chance of winning over the match, and one decision with its cards."""

from collections.abc import Sequence

from pygame import FRect

from game.ai.review import Decision
from game.club.settings import Settings
from game.core.cards import Cards
from game.core.text import tr
from game.core.timeline import Timeline
from game.present.study import review as words
from scenes import art, registry
from scenes.table.cards import card_rect, draw_card, draw_row, look_of
from scenes.ui import theme
from scenes.ui.chart import Series, line_chart
from scenes.ui.layout import cut_bottom, cut_right, cut_top
from scenes.ui.widgets import Ui

_RAISED = 14


def chance_series(
    timeline: Timeline, decisions: Sequence[Decision], marked: Sequence[Decision]
) -> tuple[list[Series], list[str]]:
    """One seat's chance at each of its decisions, its mistakes, and the deal of each point."""
    line, mistakes, deals = words.chances(timeline, decisions, marked)
    dots = tuple(None if at is None else y for at, y in zip(mistakes, line, strict=True))
    return [(line, theme.TURQUOISE), (dots, theme.CORAL)], list(map(str, deals))


def draw_chances(
    ui: Ui, area: FRect, game: str, series: Sequence[Series], ticks: Sequence[str]
) -> None:
    ui.box(area, theme.WELL, theme.GLASS_EDGE, 12)
    area = area.inflate(-24, -12)
    ui.text(tr(f"review.chart.{game}"), cut_top(area, 26), 15, theme.MUTED, smallest=11)
    line_chart(ui, area, series[:1], ticks, dotted=series[1:])


def draw_decision(
    ui: Ui, area: FRect, timeline: Timeline, decision: Decision, settings: Settings
) -> None:
    """The hand, with the better turn's cards raised, and then that turn and its reason."""
    view = timeline.view(decision.index, decision.seat)
    draw_turn = registry.screens(timeline.game.name).draw_turn
    hand, raised, beside = words.picture(timeline, decision)
    actions = words.better_actions(timeline, decision)
    strip = cut_top(area, 112, 6)
    if beside:
        caption, cards = beside
        box = cut_right(strip, 170, 12)
        ui.text(caption, cut_top(box, 24), 13, theme.MUTED, align="centre", smallest=10)
        draw_row(ui, cards, box, settings)
    _draw_hand(ui, strip, hand, raised, settings)
    why = words.why(decision)
    if draw_turn and len(actions) > words.MOST_IN_A_SENTENCE:
        reason = cut_bottom(area, 54, 8)
        draw_turn(ui, area, view, actions, settings.four_colour)
    else:
        reason = cut_bottom(area, area.h / 2 if why else 0)
        ui.text(words.better(timeline, decision), area, 18, theme.TURQUOISE, "bold", smallest=10)
    ui.text(why, reason, 17, top=True, smallest=11)


def _draw_hand(
    ui: Ui, area: FRect, hand: Cards, raised: Sequence[bool], settings: Settings
) -> None:
    width = (area.h - _RAISED) / art.CARD_ASPECT
    step = min(width * 0.62, (area.w - width) / max(1, len(hand) - 1))
    for place, card in enumerate(hand):
        centre = (area.x + width / 2 + place * step, area.centery + _RAISED / 2)
        if raised[place]:
            centre = (centre[0], centre[1] - _RAISED)
            ui.glow(card_rect(centre, width).inflate(5, 5), theme.TURQUOISE, 5)
        draw_card(ui, look_of(card, settings), centre, width)
