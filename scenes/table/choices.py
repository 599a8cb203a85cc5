"""The parts that every screen for setting a table has."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Protocol

from pygame import FRect

from game import registry
from game.club.matches.seating import CLOCKS, ROOMS, Setup
from game.core.engine import MAX_SEATS, MIN_SEATS
from game.core.text import tr
from game.present.rules import rule_fields
from game.present.terms import describe_rules, room_name
from scenes.ui import theme
from scenes.ui.layout import cut_bottom, cut_left, cut_right, cut_top
from scenes.ui.rows import caption
from scenes.ui.widgets import Ui


class Listed(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def avatar(self) -> int: ...
    @property
    def computer(self) -> bool: ...


def draw_rooms(ui: Ui, area: FRect, room: int, choose: Callable[[int], object]) -> None:
    """Cut from the top of `area`, as `draw_clock_and_aids` is."""
    caption(ui, area, tr("lobby.room"))
    free, *paid = [(each, room_name(each)) for each in ROOMS]
    row = cut_top(area, 42, 6)
    ui.choice("room", cut_left(row, 128, 6), [free], room, choose, 15)
    ui.choice("room", row, paid, room, choose, 15)
    worth = tr("lobby.worth", room=room) if room else tr("lobby.free")
    ui.text(worth, cut_top(area, 44, 6), 19, face="bold", align="centre", smallest=14)


def draw_members_heading(ui: Ui, head: FRect) -> None:
    rating = FRect(head.right - 176, head.y, 76, head.h)
    ui.text(tr("rating.title"), rating, 14, theme.MUTED, align="right")
    ui.text(
        tr("lobby.members"), FRect(*head.topleft, head.w - 176, head.h), 16, theme.BRASS, "bold"
    )


def draw_member(
    ui: Ui,
    row: FRect,
    member: Listed,
    means: str,
    *,
    striped: bool,
    broke: bool = False,
    rating: str = "",
) -> None:
    if striped:
        ui.box(row, theme.STRIPE, radius=8)
    row.inflate_ip(-16, 0)
    ui.avatar(member.avatar, cut_left(row, 38, 10).center, 38)
    ui.text(means, cut_right(row, 92), 16, theme.CORAL if broke else theme.MUTED, align="right")
    if rating:
        ui.text(rating, cut_right(row, 66), 16, theme.BRASS, "bold", "right", smallest=12)
    ui.icon("computer" if member.computer else "person", cut_right(row, 28).center, 18, theme.FAINT)
    ui.name(member.name, row, 16)


def draw_start(
    ui: Ui, area: FRect, name: str, label: str, start: Callable[[], object], refusal: str | None
) -> None:
    """Cut from the bottom of `area`, with the reason above it if the table cannot start."""
    rect = cut_bottom(area, 58, 2)
    ui.button(name, rect, label, start, "primary", refusal=refusal, default=True, size=22)
    ui.text(refusal or "", cut_bottom(area, 40), 15, theme.CORAL, align="centre", smallest=11)


def draw_seat_count(ui: Ui, head: FRect, count: int, resize: Callable[[int], object]) -> None:
    counts = [(each, tr("lobby.players", count=each)) for each in range(MIN_SEATS, MAX_SEATS + 1)]
    ui.choice("seats", cut_right(head, 380), counts, count, resize, 15)
    ui.text(tr("lobby.seats"), head, 16, theme.BRASS, "bold")


def draw_small_table_rule(
    ui: Ui, row: FRect, game: str, rules: Mapping[str, Any], choose: Callable[..., object]
) -> None:
    """For a table with a seat to spare. `choose` is given the new `rules`."""
    entry = registry.entry(game)

    def change(name: str, value: str) -> None:
        choose(rules=entry.unusual_rules({**rules, name: value}))

    for rule in (rule for rule in rule_fields(game) if rule.for_small_tables):
        value = rules.get(rule.name, rule.usual)
        field = cut_left(row, 250, 16).inflate(0, 40 - row.h)
        ui.choice(rule.name, field, rule.options, value, partial(change, rule.name), 15)
        ui.text(rule.about[value], row, 15, theme.MUTED, smallest=11)


def draw_house_rules(ui: Ui, area: FRect, setup: Setup, edit: Callable[[], object]) -> None:
    row = cut_top(area, 62, 10)
    ui.button("rules", cut_left(row, 250, 16).inflate(0, -14), tr("lobby.rules"), edit, icon="edit")
    in_force = registry.entry(setup.game).rules_in_force
    usual = in_force({})
    unusual = {name: it for name, it in in_force(setup.rules).items() if it != usual[name]}
    named = describe_rules(unusual, numbered=setup.seed is not None)
    ui.text(named or tr("house.usual"), row, 15, theme.MUTED, smallest=12)


def draw_clock_and_aids(ui: Ui, area: FRect, setup: Setup, change: Callable[..., None]) -> None:
    row = cut_top(area, 40, 10)
    ui.text(tr("lobby.clock"), cut_left(row, 160, 16), 17)
    clocks = [(s, tr("lobby.seconds", seconds=s) if s else tr("lobby.off")) for s in CLOCKS]
    ui.choice("clock", row, clocks, setup.clock, lambda clock: change(clock=clock))
    row = cut_top(area, 40)
    ui.text(tr("lobby.aids"), cut_left(row, 160, 16), 17)
    aids = [(name, tr(f"lobby.aids.{name}")) for name in ("all", "warnings", "none")]
    chosen = "none" if not setup.aids else "all" if setup.help else "warnings"
    ui.choice("aids", row, aids, chosen, lambda to: change(help=to == "all", aids=to != "none"), 15)
