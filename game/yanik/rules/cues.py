"""What is worth a remark or a star in Yanık, as an onlooker sees it."""

from collections.abc import Iterator, Sequence

from game.core.entry import Cue
from game.yanik.rules import events as ev
from game.yanik.rules.memory import last_turns
from game.yanik.rules.state import BURN, Score
from game.yanik.rules.view import View

_LIGHT, _HEAVY = 10, 40  # points written for a hand
_NEAR_BURNING, _NEAR_OUT = BURN - 20, 3


def is_tight(view: View) -> bool:
    """Somebody is close to burning, and another player to going out."""
    counts = {seat: count for seat, count in enumerate(view.counts) if count is not None}
    return view.phase in ("draw", "play") and any(
        view.penalties[seat] >= _NEAR_BURNING and other != seat and counts[other] <= _NEAR_OUT
        for seat in counts
        for other in counts
    )


def cues(view: View, events: Sequence[ev.Event]) -> Iterator[Cue]:
    for event in events:
        match event:
            case ev.Discarded(seat):
                # Plays count once the turn is over, since until then they can be undone.
                deeds = _deeds(view, seat)
                yield from [Cue(seat, "lay_off")] * deeds.count("laid_off")
                yield from [Cue(seat, "swap")] * deeds.count("swapped")
            case ev.Fined(seat):
                yield Cue(seat, "fine")
            case ev.Scored(score) if score.went_out is not None:
                yield from _ending(view, score, score.went_out)
            case ev.Burned(seat):
                yield Cue(seat, "burn")
            case ev.Staked(seat, newcomer=False):
                yield Cue(seat, "reentry")
            case ev.Won(seat):
                yield Cue(seat, "won")


def _deeds(view: View, seat: int) -> list[str]:
    return [deed.kind for deed in last_turns(view.log).get(seat, ())]


def _ending(view: View, score: Score, out: int) -> Iterator[Cue]:
    deeds = _deeds(view, out)
    ways = {
        "went_out": True,
        "elden": score.elden,
        "took_out": "took" in deeds,
        "swapped_out": "swapped" in deeds,
    }
    yield from (Cue(out, way) for way, holds in ways.items() if holds)
    for seat, value in enumerate(score.values):
        if seat != out and value is not None and not _LIGHT < value < _HEAVY:
            yield Cue(seat, "light_hand" if value <= _LIGHT else "heavy_hand")
