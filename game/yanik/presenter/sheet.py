"""The yazboz as it is read: each hand's scores, the entries between the hands, and their price."""

from msgspec.structs import replace

from game.core.cards import Cards
from game.core.text import explain, tr
from game.present.shapes import Cell, Offer, Question, Row
from game.table.messages import Snapshot
from game.yanik.ai.sorting import by_suit
from game.yanik.presenter.narration import how_out
from game.yanik.rules.checks import reentry_terms
from game.yanik.rules.state import BURN, Entry, Score
from game.yanik.rules.view import View


def rows_of(
    scores: tuple[Score, ...], entries: tuple[Entry, ...], seats: int, room: int
) -> list[Row]:
    """`entries` are those since the last score."""
    rows = [_entered(entries, seats, room)]
    for number, score in reversed(list(enumerate(scores, 1))):
        counted = Row(number, [scored(score, seat) for seat in range(seats)])
        taken_since = {entry.seat for entry in entries if entry.newcomer}
        entered = _entered(score.entries, seats, room)
        rows += [_vacated(row, taken_since) for row in (counted, entered)]
        entries += score.entries
    return [row for row in reversed(rows) if any(row.entries)]


def _vacated(row: Row, seats: set[int]) -> Row:
    for seat in seats:
        if cell := row.entries[seat]:
            row.entries[seat] = Cell(tr("sheet.former"), cell.total, "vacated")
    return row


def scored(score: Score, seat: int) -> Cell | None:
    value, fines, out = score.values[seat], score.fines[seat], seat == score.went_out
    if value is None:
        return None
    # A lone ace at 99 counts 1, and is never doubled.
    caught = f"+{value // 2}×2" if score.doubled and value > 1 else f"+{value}"
    change, total = tr(f"sheet.went.{how_out(score)}") if out else caught, score.penalties[seat]
    if fines:
        change = tr("sheet.with_fines", change=change, fines=fines)
    return Cell(change, total, "bad" if total >= BURN else "good" if out else "")


def _entered(entries: tuple[Entry, ...], seats: int, room: int) -> Row:
    row = Row(None, [None] * seats)
    for entry in entries:
        change = priced("sheet.joined" if entry.newcomer else "sheet.reentered", entry.stake, room)
        row.entries[entry.seat] = Cell(change, entry.penalty, "")
    return row


def leftover(view: View, seat: int) -> Cards | None:
    """What a seat was caught with, even if it has been left since. None if it was empty."""
    cards = view.shown[seat] if view.shown else None
    if cards is None and view.shown and view.sheet[-1].hands:
        cards = view.sheet[-1].hands[seat]
    return cards and by_suit(cards)[0]


def priced(key: str, pots: int, room: int, **details: int) -> str:
    """A text that names what a seat costs. In the practice room it costs nothing."""
    if not room:
        return tr(f"{key}.free", **details)
    price = tr("sheet.stake_points", count=pots, price=pots * room)
    return tr(key, count=pots, price=price, **details)


def pot_line(view: View, room: int) -> str:
    """Empty in the practice room, and once the pot is won."""
    return tr("yanik.table.pot", count=view.pot) if room and view.pot else ""


def reentry(snapshot: Snapshot[View]) -> Question:
    """For the burned player in turn."""
    seat, room = snapshot.view.turn or 0, snapshot.setup.room
    leave = Offer("quit", tr("sheet.quit"), "quit", "Q")
    if snapshot.must_quit:
        return Question(tr("sheet.no_reentry"), explain(snapshot.must_quit.problem()), (leave,))
    pots, penalty = reentry_terms(snapshot.view, seat)
    terms = priced("sheet.terms", pots, room, penalty=penalty)
    if snapshot.balance is not None and room:
        terms += " " + tr("sheet.balance", balance=snapshot.balance)
    label = priced("sheet.reenter", pots, room)
    stay = Offer("reenter", label, "reenter", "R", look="primary")
    agree = replace(leave, name="agree", look="danger")
    sure = Question(tr("sheet.quit_title"), tr("sheet.quit_body"), (agree,), is_warning=True)
    leave = replace(leave, question=sure)
    return Question(tr("sheet.burned", name=snapshot.occupants[seat].name), terms, (leave, stay))
