"""Yanık's moments, each as big as what is at stake."""

from msgspec.structs import replace

from game.core.engine import put
from game.core.text import tr
from game.yanik.presenter.narration import how_out, narrate
from game.yanik.rules import events as ev
from game.yanik.rules.state import BURN, FINE, Score
from game.yanik.rules.view import View
from scenes.table.motion import bursts, effects, stamps
from scenes.table.motion.director import Script
from scenes.table.motion.stamps import Stamp, Weight
from scenes.ui import theme
from scenes.ui.layout import Point
from scenes.yanik.base import YanikBoardBase

_HEAVY_HAND = 40
_DEAR_STAKE = 4


def _is_person(board: YanikBoardBase, seat: int) -> bool:
    return board.occupants[seat].level is None


def _others(view: View, seat: int) -> list[int]:
    return [other for other, seated in enumerate(view.seated) if seated and other != seat]


def _over_the_melds(board: YanikBoardBase) -> Point:
    """Where a title leaves the last discard in sight."""
    return board.app.ui.width / 2, board.pile_rect.top - 112


def _under_the_piles(board: YanikBoardBase, weight: Weight = "medium") -> Point:
    """Where a title leaves both the melds and the last discard in sight."""
    return board.app.ui.width / 2, board.pile_rect.bottom + (48 if weight == "huge" else 20)


def _add_penalty(board: YanikBoardBase, seat: int, points: int) -> None:
    plate = board.place(seat).plate
    board.effect(effects.rising_on(plate, f"+{points}", theme.CORAL), 1.4)


def notice(board: YanikBoardBase, kind: str, event: ev.Event, seconds: float) -> Script:
    title, detail = tr(f"yanik.banner.{kind}"), narrate(event, board.names)
    at = _under_the_piles(board)
    return board.moments.stamp(title, detail, "small", "cool", at=at, seconds=seconds)


def first_opening(board: YanikBoardBase, seat: int) -> Script:
    board.moments.react(seat, "smug", 2.5)
    for other in _others(board.view, seat):
        board.moments.react(other, "worried", 1.6)
    for place in board.meld_places:
        board.effect(bursts.sparks(place.rect.center, "gold", 8, 130), 0.8)
    title = tr("yanik.moment.opened", name=board.names[seat])
    yield from board.moments.stamp(title, at=_under_the_piles(board), seconds=0.9)


def joker_won(board: YanikBoardBase, seat: int, meld: int) -> Script:
    board.sound("sparkle")
    board.moments.react(seat, "happy", 2.5)
    owners = board.view.owners
    if meld < len(owners) and (owner := owners[meld]) is not None and owner != seat:
        board.moments.react(owner, "angry", 2)
    board.effect(bursts.sparks(board.meld_places[meld].rect.center, "gold", 16, 170), 0.9)
    if seat == board.viewer and board.on_action:  # The turn goes on, so the title must not wait.
        stamp = Stamp(tr("yanik.moment.your_joker"), "", "medium", "gold", _under_the_piles(board))
        board.effect(lambda ui, through: stamps.draw_stamp(ui, stamp, through * 0.8), 0.8)
    else:
        title = tr("yanik.moment.joker", name=board.names[seat])
        yield from board.moments.stamp(title, at=_under_the_piles(board), seconds=0.9)


def fine(board: YanikBoardBase, event: ev.Fined) -> Script:
    board.sound("fine")
    board.moments.shake(4)
    board.moments.react(event.seat, "angry", 3)
    for other in _others(board.view, event.seat):
        board.moments.react(other, "smug", 1.6)
    _add_penalty(board, event.seat, FINE)
    board.missed = event.card
    detail, at = narrate(event, board.names), _under_the_piles(board)
    yield from board.moments.stamp(
        tr("yanik.moment.fine"), detail, "medium", "fire", at=at, seconds=1.4
    )
    board.missed = None


def going_out(board: YanikBoardBase, score: Score) -> Script:
    seat, moments = score.went_out, board.moments
    if seat is None:
        title, detail = tr("yanik.banner.dry"), tr("yanik.banner.dry_detail")
        at = _under_the_piles(board)
        yield from moments.stamp(title, detail, "medium", "cool", at=at, seconds=2)
        return
    how = how_out(score)
    weight: Weight = "huge" if how != "out" else "big" if _is_person(board, seat) else "medium"
    if weight == "huge":
        moments.spotlight(board.pile_rect.center)
        board.sound("roll")
        yield 0.9
    moments.react(seat, "happy")
    for other in _others(board.view, seat):
        moments.react(other, "shocked" if weight == "huge" else "worried")
    board.effect(bursts.sparks(board.place(seat).plate.center, "gold", 14, 170), 0.9)
    for owner, place in zip(board.view.owners, board.meld_places, strict=False):
        if score.elden and owner == seat:
            board.effect(bursts.sparks(place.rect.center, "gold", 8, 130), 0.9)
    detail = tr(f"yanik.moment.{how}.detail", name=board.names[seat]) if how != "out" else ""
    if score.doubled:
        detail = f"{detail} {tr('yanik.moment.doubled')}"
    title = tr(f"yanik.moment.{how}", name=board.names[seat])
    yield from moments.stamp(title, detail, weight, at=_under_the_piles(board, weight))
    moments.lights_up()


def count(board: YanikBoardBase, score: Score, counted: View) -> Script:
    """Turn the hands up one after another. Each one's points follow its cards."""
    seats, first = len(score.values), score.went_out or 0
    for seat in ((first + step) % seats for step in range(seats)):
        if not (hand := counted.shown and counted.shown[seat]):
            continue
        shown = board.view.shown or (None,) * seats
        board.view = replace(board.view, shown=put(shown, seat, hand))
        board.sound("flip")
        yield 0.3
        if value := score.values[seat]:
            total = score.penalties[seat]
            board.view = replace(board.view, penalties=put(board.view.penalties, seat, total))
            _add_penalty(board, seat, value)
            board.sound("tick")
            hurt = value >= _HEAVY_HAND
            board.moments.react(seat, "shocked" if total >= BURN else "sad" if hurt else "calm")
            board.moments.shake(3 * hurt)
            yield 0.45 if hurt else 0.2
    board.view = counted
    yield 0.6


def burn(board: YanikBoardBase, event: ev.Burned, *, first: bool) -> Script:
    """A person's burn stops the room. The second in one hand is no longer news."""
    seat, plate = event.seat, board.place(event.seat).plate
    weight: Weight = "huge" if _is_person(board, seat) else "big" if first else "medium"
    if weight == "big":
        board.moments.spotlight(plate.center)
    board.sound("burn")
    board.effect(effects.flames(plate), 2.2)
    board.effect(bursts.sparks(plate.center, "fire", 18, 190), 1.0)
    board.moments.react(seat, "shocked")
    yield 0.3
    board.unburned.discard(seat)
    title = tr("yanik.banner.burned", name=board.names[seat])
    detail = tr("yanik.table.penalty", penalty=event.penalty)
    yield from board.moments.stamp(title, detail, weight, "fire", at=_over_the_melds(board))
    board.moments.react(seat, "sad")
    board.moments.lights_up()


def entry(board: YanikBoardBase, event: ev.Staked, after: View) -> Script:
    """The stake flies to the pot before the pot grows and the penalty runs down."""
    plate = board.place(event.seat).plate
    board.view = replace(after, pot=after.pot - event.stake, penalties=board.view.penalties)
    board.moments.react(event.seat, "happy" if event.newcomer else "smug")
    detail = narrate(event, board.names)
    if board.staked:
        detail += " " + tr("yanik.moment.staked", count=event.stake)
        board.sound("cascade")
        chips = min(24, 3 * event.stake)
        board.effect(bursts.chip_shower(plate.center, board.pot_rect.center, chips), 0.9)
        yield 0.6
    board.view = after
    board.effect(bursts.sparks(plate.center, "cool", 12, 160), 0.8)
    title = tr("yanik.banner.joined" if event.newcomer else "yanik.banner.back")
    weight: Weight = "big" if board.staked and event.stake >= _DEAR_STAKE else "medium"
    at = _over_the_melds(board)
    yield from board.moments.stamp(title, detail, weight, "cool", at=at, seconds=1.4)


def win(board: YanikBoardBase, event: ev.Won) -> Script:
    """The pot pours over to the winner; the results celebrate."""
    plate = board.place(event.seat).plate
    board.moments.react(event.seat, "happy")
    board.sound("cascade" if board.staked else "sparkle")
    if board.staked:
        chips = min(30, 4 * event.prize)
        board.effect(bursts.chip_shower(board.pot_rect.center, plate.center, chips), 1.3)
    title = tr("yanik.moment.won", name=board.names[event.seat])
    detail = tr("yanik.moment.won.detail", count=event.prize) if board.staked else ""
    yield from board.moments.stamp(title, detail, "big", at=_over_the_melds(board))
