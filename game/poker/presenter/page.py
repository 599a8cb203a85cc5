"""A poker table for the page."""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise

from msgspec.structs import replace

from game.core.text import tr
from game.poker.presenter import ahead, cautions, offers, plates
from game.poker.presenter.narration import hand_name, narrate, shortening
from game.poker.presenter.results import SCORECARD
from game.poker.presenter.rules_pages import topics
from game.poker.rules import actions as act
from game.poker.rules import checks, ranking
from game.poker.rules import events as ev
from game.poker.rules.ranking import HAND_SIZE
from game.poker.rules.view import View
from game.present.lifts import by_lift
from game.present.model import Board, Cue, Presenter
from game.present.shapes import Cell, Choices, Offer, Plate, Row
from game.table.messages import Snapshot


def _board(snapshot: Snapshot[View], names: Sequence[str]) -> Board:
    view, setup = snapshot.view, snapshot.setup
    (title, ante), is_alone = plates.heading(view), ahead.is_alone(snapshot)
    return Board(
        title=title,
        detail=plates.small_print(view, ante),
        plates=tuple(_plate(view, seat) for seat in range(len(names))),
        orders={"best": [ranking.arranged(view.hand, view.ranking)] if view.hand else []},
        readout=((hand_name(view.hand, view.ranking), "plain"),) if view.hand else (),
        choices=_choices(view, setup.aids, setup.help and setup.aids),
        sheet=list(_sheet(view)),
        felt={
            "pots": [(title, pot.amount) for title, pot in plates.titled_pots(view)],
            "verdict": plates.verdict(view.outcome, names),
            "sizing": _sizing(view, setup.aids),
            "drawing": offers.has_yet_to_draw(view),
            "ahead": _ahead(view, is_alone),
            "is_alone": is_alone,
        },
    )


def _recap(view: View, names: Sequence[str]) -> list[str]:
    return [line for event in (*view.history, *view.outcome) if (line := narrate(event, names))]


def _plate(view: View, seat: int) -> Plate:
    shown, order = view.shown[seat], view.ranking
    won = any(isinstance(event, ev.Paid) and seat in event.winners for event in view.outcome)
    return replace(
        plates.plate(view, seat, view.points[seat]),
        backs=HAND_SIZE if view.live[seat] and not shown else 0,
        shown=ranking.arranged(shown, order) if shown else (),
        glowing=ranking.combination(shown, order) if shown and won else (),
        badges=tuple(plates.badges(view, seat).values()),
        bet=view.bets[seat],
    )


def _sheet(view: View) -> Iterator[Row]:
    for number, (before, after) in enumerate(pairwise(view.paid_sheet.values()), 1):
        entries = [
            Cell(f"{now - was:+}" if now != was else "", now, "good" if now > was else "")
            if was or now
            else None
            for was, now in zip(before, after, strict=True)
        ]
        yield Row(number, entries)


def _choices(view: View, aids: bool, odds: bool) -> dict[str, Choices]:
    hand = view.hand if offers.has_yet_to_draw(view) else ()
    counts = range(HAND_SIZE if odds and hand and view.seat == view.turn else 0)
    special = (cards for count in counts for cards in combinations(hand, count))
    return by_lift(lambda it: offers.choices(view, it, aids, odds), hand, special, len(hand))


def _ahead(view: View, is_alone: bool) -> dict[str, object] | None:
    if view.seat not in view.waiting or view.phase == "draw":
        return None
    return {
        "price": ahead.price(view),
        "offers": [ahead.offer(view, it) for it in ahead.WORDS if ahead.is_open(view)],
        "passes_in": ahead.glance(is_alone) if ahead.cannot_open(view) else None,
    }


def _sizing(view: View, aids: bool) -> dict[str, object] | None:
    if not (limits := checks.raise_amounts(view)):
        return None
    least, most = limits
    starts = [least, *(total for total in cautions.thresholds(view) if least < total <= most)]
    return {
        "least": least,
        "most": most,
        "bet": view.bets[view.seat or 0],
        "presets": list(offers.presets(view).values()),
        "raises": [(total, _raises_like(view, act.Raise(total), aids)) for total in starts],
    }


def _raises_like(view: View, action: act.Raise, aids: bool) -> Offer:
    """The offer for this total and those above it, with gaps for the numbers."""
    return replace(
        offers.word(view, action, aids=False),
        action="raise {total}",
        note=offers.raise_note(view, "{total}"),
        question=cautions.question(view, action, cost="{cost}", left="{left}") if aids else None,
    )


def _cues(event: ev.Event, names: Sequence[str]) -> list[Cue]:
    match event:
        case ev.Dealt(shortened=True):
            return [Cue("deal"), Cue("banner", text=shortening(event))]
        case ev.Dealt():
            return [Cue("deal")]
        case ev.Spoke(seat, "rest"):
            return [Cue("stake", seat), Cue("banner", text=tr("poker.stamp.rest"))]
        case ev.Spoke(seat, paid=paid) if paid:
            return [Cue("stake", seat)]
        case ev.Drew(seat, count):
            return [Cue("change", seat, count=count)]
        case ev.Out(seat):
            return [Cue("banner", text=tr("poker.stamp.out", name=names[seat]))]
        case ev.Showed():
            return [Cue("reveal")]
        case ev.Paid(winners=winners, shares=shares):
            return [Cue("pay", seat, f"+{won}") for seat, won in zip(winners, shares, strict=True)]
    return []


PRESENTER = Presenter(_board, _recap, _cues, topics, SCORECARD)
