"""Yanık's part of the results."""

from collections.abc import Iterator

from game.core.text import tr
from game.present.results import Line, Scorecard
from game.yanik.rules.state import BURN
from game.yanik.rules.view import View


def _score(view: View, seat: int) -> str:
    text = tr("yanik.table.penalty", penalty=view.penalties[seat])
    # Places go by how long each lasted, which the penalties alone would seem to contradict.
    played = [n for n, line in enumerate(view.sheet, 1) if line.values[seat] is not None]
    if played and view.penalties[seat] >= BURN and seat != view.winner:
        return f"{text} · {tr('yanik.table.out_in', number=played[-1])}"
    return text


def _penalties(view: View, seat: int) -> tuple[int | None, ...]:
    played = (None if line.values[seat] is None else line.penalties[seat] for line in view.sheet)
    start: int = view.rules.start
    if view.sheet and (value := view.sheet[0].values[seat]) is not None:  # It may be a position.
        start = view.sheet[0].penalties[seat] - view.sheet[0].fines[seat] - value
    return start, *played


def _lines(view: View, seat: int) -> Iterator[Line]:
    """A newcomer's line begins where they came, and what went before is another line."""
    gaps = enumerate((*(line.entries for line in view.sheet), view.entries))
    entries = [(at, entry) for at, written in gaps for entry in written if entry.seat == seat]
    came = max((at for at, entry in entries if entry.newcomer), default=-1)
    scores, cut = _penalties(view, seat), came + 1
    own = tuple((at, entry.penalty) for at, entry in entries if at >= came)
    yield Line(seat, (None,) * cut + scores[cut:], own)
    if cut:
        earlier = tuple((at, entry.penalty) for at, entry in entries if at < came)
        yield Line(None, scores[:cut] + (None,) * (len(scores) - cut), earlier)


SCORECARD = Scorecard(_score, _lines, BURN)
