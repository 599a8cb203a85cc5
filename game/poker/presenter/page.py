"""A poker table for the page."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from game.core.cards import Cards
from game.core.text import explain, percent, tr
from game.poker.presenter.cautions import NEARLY_ALL, caution
from game.poker.presenter.narration import category_name, hand_name, narrate
from game.poker.presenter.prompts import heading, prompt
from game.poker.presenter.results import SCORECARD
from game.poker.presenter.rules_pages import topics
from game.poker.rules import actions as act
from game.poker.rules import amounts, checks, ranking
from game.poker.rules import events as ev
from game.poker.rules.guidance import raise_amounts, titled_pots
from game.poker.rules.odds import draw_odds
from game.poker.rules.view import View
from game.present.model import (
    Board,
    Caution,
    Cue,
    Entry,
    Offer,
    Plate,
    Presenter,
    Row,
    Sizing,
)
from game.table.messages import Snapshot


def _board(snapshot: Snapshot[View], names: Sequence[str]) -> Board:
    view, setup = snapshot.view, snapshot.setup
    in_turn = view.seat is not None and view.seat == view.turn
    whole = len(view.hand) == ranking.HAND_SIZE
    offers: list[Offer] = []
    if in_turn and view.phase == "draw":
        offers = list(_draws(view, with_odds=setup.help and setup.aids))
    elif in_turn:
        offers = list(_words(view, setup.aids))
    paid = [it for kind in (ev.Paid, ev.Returned) for it in view.outcome if isinstance(it, kind)]
    return Board(
        title=heading(view),
        detail=_detail(view),
        prompt=prompt(view, 0) if in_turn else "",
        plates=tuple(_plate(view, seat) for seat in range(len(names))),
        orders={"best": [ranking.arranged(view.hand, view.rules.ranking)] if whole else []},
        readout=(hand_name(view.hand, view.rules),) if whole else (),
        offers=offers,
        sheet=list(_sheet(view)),
        felt={
            "pots": [(title, pot.amount) for title, pot in titled_pots(view)],
            "verdict": [narrate(event, names) for event in paid],
            "sizing": _sizing(view, setup.aids) if in_turn else None,
            "drawing": view.phase == "draw" and whole and view.changed[view.seat or 0] is None,
        },
    )


def _recap(view: View, names: Sequence[str]) -> list[str]:
    return [line for event in (*view.history, *view.outcome) if (line := narrate(event, names))]


def _detail(view: View) -> str:
    if view.deals_left:
        return tr("page.deals_left", ante=view.ante, count=view.deals_left)
    if view.doubles_in is None or view.phase == "over":
        return tr("poker.table.ante", ante=view.ante)
    return tr("page.ante_doubles", ante=view.ante, count=max(1, view.doubles_in))


def _plate(view: View, seat: int) -> Plate:
    shown, order = view.shown[seat], view.rules.ranking
    won = any(isinstance(event, ev.Paid) and seat in event.winners for event in view.outcome)
    last = next((deed for deed in reversed(view.history) if deed.seat == seat), None)
    word = last.word if isinstance(last, ev.Spoke) else None
    if not view.seated[seat]:
        tag = tr("poker.tag.out")
    elif shown:
        tag = category_name(ranking.category(shown, order))
    elif isinstance(last, ev.Spoke):
        said = "open" if (word, last.phase) == ("bet", "open") else word
        tag = tr(f"poker.tag.{said}", total=last.paid if word == "call" else last.total)
    else:
        tag = tr("poker.tag.all_in") if view.all_in[seat] else ""
    return Plate(
        tr("poker.table.points", count=view.points[seat]),
        tag=tag,
        alarm=not view.seated[seat] if shown else word == "rest",
        gone=not shown and (word == "fold" or not view.seated[seat]),
        backs=ranking.HAND_SIZE if view.live[seat] and not shown else 0,
        shown=ranking.arranged(shown, order) if shown else (),
        glowing=ranking.combination(shown, order) if shown and won else (),
        badges=tuple(_badges(view, seat)),
        bet=view.bets[seat],
    )


def _badges(view: View, seat: int) -> Iterator[str]:
    if seat == view.dealer:
        yield tr("poker.badge.dealer")
    if seat == view.opener:
        yield tr("poker.badge.opener")
    if (changed := view.changed[seat]) is not None:
        yield tr("poker.badge.changed" if changed else "poker.badge.stood", count=changed)


def _sheet(view: View) -> Iterator[Row]:
    for number, (before, after) in enumerate(pairwise(view.sheet), 1):
        entries = [
            Entry(f"{now - was:+}" if now != was else "", now, "good" if now > was else "")
            if was or now
            else None
            for was, now in zip(before, after, strict=True)
        ]
        yield Row(number, entries)


def _words(view: View, aids: bool) -> Iterator[Offer]:
    least = amounts.raise_range(view)[0]
    notes: dict[act.Action, str] = {
        act.PASS: tr("poker.note.not_opening" if view.phase == "open" else "poker.note.fold"),
        act.BOB: tr("poker.note.bob"),
        act.CALL: str(amounts.call_cost(view)),
        act.REST: str(view.points[view.seat or 0]),
        act.Raise(least): str(least),
    }
    for action, note in notes.items():
        if refusal := checks.check(view, action):
            yield Offer(str(action), refusal=explain(refusal))
        else:
            yield Offer(str(action), note=note, caution=_caution(view, action) if aids else None)


def _caution(view: View, action: act.Action) -> Caution | None:
    if action == act.PASS and checks.check(view, act.BOB) is None:
        return Caution(tr("poker.warn.fold_title"), tr("poker.warn.fold"), tr("poker.button.pass"))
    question = caution(view, action)
    return Caution(*question) if question else None


def _sizing(view: View, aids: bool) -> Sizing | None:
    if not (limits := raise_amounts(view)):
        return None
    seat, presets = view.seat or 0, amounts.presets(view).items()
    question = Caution(
        tr("poker.warn.raise_title"), tr("page.nearly_all"), tr("poker.button.raise")
    )
    return Sizing(
        *limits,
        tuple((tr(f"poker.preset.{name}"), total) for name, total in presets),
        view.bets[seat] + math.ceil(NEARLY_ALL * view.points[seat]),
        question if aids else None,
    )


def _draws(view: View, *, with_odds: bool) -> Iterator[Offer]:
    for action in checks.legal_actions(view):
        assert isinstance(action, act.Draw)
        thrown = action.thrown
        chances = _odds(view, thrown) if thrown and with_odds else []
        odds = " · ".join(f"{category_name(kind)} {percent(share)}" for kind, share in chances)
        yield Offer(str(action), note=odds, cards=thrown, prompt=prompt(view, len(thrown)))


@lru_cache(maxsize=1024)
def _odds(view: View, thrown: Cards) -> list[tuple[ranking.Category, float]]:
    return [(kind, float(chance)) for kind, chance in draw_odds(view, thrown).items()]


def _cues(event: ev.Event, names: Sequence[str]) -> list[Cue]:
    match event:
        case ev.Dealt():
            return [Cue("deal")]
        case ev.Spoke(seat, "rest"):
            return [Cue("stake", seat), Cue("banner", text=tr("poker.stamp.rest"))]
        case ev.Spoke(seat, paid=paid) if paid:
            return [Cue("stake", seat)]
        case ev.Drew(seat, count):
            return [Cue("change", seat, count=count)]
        case ev.NobodyOpened():
            return [Cue("banner", text=tr("poker.banner.nobody_opened"))]
        case ev.Out(seat):
            return [Cue("banner", text=tr("poker.stamp.out", name=names[seat]))]
        case ev.Showed():
            return [Cue("reveal")]
        case ev.Paid(winners=winners, shares=shares):
            return [Cue("pay", seat, f"+{won}") for seat, won in zip(winners, shares, strict=True)]
    return []


PRESENTER = Presenter(_board, _recap, _cues, topics, SCORECARD)
