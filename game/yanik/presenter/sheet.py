"""The yazboz as it is read: each hand's scores, and the entries between the hands."""

from typing import Literal

from game.core.engine import Value
from game.core.text import tr
from game.yanik.rules.state import Entry, Score


class Cell(Value, frozen=True):
    """One seat's part of a line."""

    kind: Literal["counted", "went_out", "entered", "former"]
    change: str
    total: int


class Line(Value, frozen=True):
    number: int | None  # of the hand; None for the entries before one
    written: Score | tuple[Entry, ...]
    former: frozenset[int] = frozenset()  # the seats that a newcomer has taken since

    def cell(self, seat: int) -> Cell | None:
        cell = self._cell(seat)
        return cell and (
            Cell("former", tr("sheet.former"), cell.total) if seat in self.former else cell
        )

    def _cell(self, seat: int) -> Cell | None:
        if isinstance(self.written, Score):
            return _scored(self.written, seat)
        return next((_entered(entry) for entry in self.written if entry.seat == seat), None)


def lines_of(scores: tuple[Score, ...], entries: tuple[Entry, ...]) -> list[Line]:
    """`entries` are those since the last score."""
    lines, former = [Line(None, entries)], _newcomers(entries)
    for number in range(len(scores), 0, -1):
        score = scores[number - 1]
        lines += [Line(number, score, former), Line(None, score.entries, former)]
        former |= _newcomers(score.entries)
    return [line for line in reversed(lines) if line.written]


def _newcomers(entries: tuple[Entry, ...]) -> frozenset[int]:
    return frozenset(entry.seat for entry in entries if entry.newcomer)


def _scored(score: Score, seat: int) -> Cell | None:
    value, fines, out = score.values[seat], score.fines[seat], seat == score.went_out
    if value is None:
        return None
    how = ".elden" if score.elden else ".on_joker" if score.on_joker else ""
    change = tr(f"sheet.went_out{how}") if out else f"+{value}"
    if fines:
        change = tr("sheet.with_fines", change=change, fines=fines)
    return Cell("went_out" if out else "counted", change, score.penalties[seat])


def _entered(entry: Entry) -> Cell:
    change = tr("sheet.joined" if entry.newcomer else "sheet.reentered", count=entry.stake)
    return Cell("entered", change, entry.penalty)
