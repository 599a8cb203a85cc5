"""The middle of a club's lobby: its tables, or the one at which the player waits."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.club.matches.seating import Setup
from game.core.text import tr
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming
from game.net.protocol.outgoing import Listing, Player, Table
from game.present.terms import describe_terms
from scenes.ui import theme
from scenes.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, rows
from scenes.ui.widgets import Ui


def _terms(table: Listing | Table) -> str:
    terms = describe_terms(Setup(table.game, table.room, (), table.rules, table.clock))
    return f"{terms} · {tr('together.rated')}"


def _draw_face(ui: Ui, rect: FRect, player: Player | None) -> None:
    if player and player.avatar is not None:
        ui.avatar(player.avatar, rect.center, rect.h)
        return
    ui.box(rect, theme.WELL, theme.GLASS_EDGE if player else theme.TURQUOISE, rect.h / 2)
    ui.icon("computer" if player else "plus", rect.center, rect.h / 2, theme.MUTED)


def _name(player: Player | None) -> str:
    if player is None:
        return tr("together.free_seat")
    return player.name or tr("together.opponent", level=tr(f"level.{player.level}"))


def _draw_sit(ui: Ui, rect: FRect, table: Listing, remote: RemoteClub) -> None:
    refusal = None if table.free else tr("net.table_full")
    if table.started:  # Its seat is offered at the table, where the stake is named.
        refusal = tr("together.watch_to_join" if table.free else "net.started_already")
    label, press = tr("together.sit"), partial(remote.send, incoming.Sit(table.table))
    ui.button(f"sit.{table.table}", rect, label, press, "primary", refusal=refusal, size=16)


def draw_listing(ui: Ui, row: FRect, table: Listing, remote: RemoteClub, *, may_sit: bool) -> None:
    ui.box(row, theme.STRIPE, theme.TURQUOISE if table.free else None, 12)
    row.inflate_ip(-24, -16)
    sit, watch = rows(cut_right(row, 110, 10), 2, 6)
    if may_sit:
        _draw_sit(ui, sit, table, remote)
    press = partial(remote.send, incoming.Watch(table.table))
    ui.button(f"watch.{table.table}", watch, tr("together.watch"), press, "quiet", size=15)
    head = cut_top(row, 40, 2)
    for player in reversed(table.players):
        if player or table.free:
            _draw_face(ui, cut_right(head, 40, 4), player)
    ui.text(tr(f"game.{table.game}"), head, 24, theme.BRASS, "serif")
    names = ", ".join(player.name for player in table.players if player and player.name)
    ui.text(names, cut_top(row, 24), 14, smallest=6)
    ui.text(_terms(table), row, 13, theme.MUTED, smallest=7)


def draw_waiting_table(ui: Ui, area: FRect, table: Table, remote: RemoteClub) -> None:
    ui.text(tr(f"game.{table.game}"), cut_top(area, 44), 32, theme.BRASS, "serif")
    ui.text(_terms(table), cut_top(area, 44, 8), 15, theme.MUTED, top=True, smallest=10)
    online = remote.presence.online if remote.presence else ()
    lost = {seat for seat, there in enumerate(online) if not there}
    for seat, player in enumerate(table.players):
        row = cut_top(area, 76, 8)
        ui.box(row, theme.STRIPE, theme.BRASS if seat == table.seat else None, 12)
        row.inflate_ip(-24, -16)
        _draw_face(ui, cut_left(row, 60, 14), player)
        if player and player.level is None and seat in lost:
            ui.text(tr("together.lost"), cut_right(row, 150), 15, theme.CORAL, align="right")
        ui.name(_name(player), row, 20, theme.CREAM if player else theme.FAINT)
    leave, start = columns(cut_bottom(area, 58, 8), 2)
    press = partial(remote.send, incoming.Leave())
    ui.button("leave", leave, tr("together.leave_table"), press, "quiet")
    waiting = _waiting_for(table.players, table.founder, table.seat)
    if None not in table.players and remote.presence and remote.presence.text:
        waiting = remote.presence.text
    ui.text(waiting or "", area, 17, theme.TURQUOISE, align="centre")
    if table.seat is not None:
        press, label = partial(remote.send, incoming.Start()), tr("lobby.start")
        ui.button("start", start, label, press, "primary", refusal=waiting, default=True, size=20)


def _waiting_for(
    players: Sequence[Player | None], founder: int | None, seat: int | None
) -> str | None:
    if free := players.count(None):
        return tr("together.waiting_for_seats", count=free)
    if founder is None or founder == seat:
        return None
    return tr("together.waiting_for_start", name=_name(players[founder]))
