"""Yanık's lessons, figures and past deals, and its moves as the review shows them."""

from game.club.statistics import Statistics
from game.core.cards import Cards
from game.core.entry import first_word
from game.core.text import card_name, tr
from game.present.study.figures import rate
from game.present.study.parts import Bar, Bars, DealEnd, SeatInDeal, Study
from game.table.messages import PastDeal
from game.yanik.ai.sorting import by_melds, by_suit
from game.yanik.presenter import sheet
from game.yanik.presenter.narration import phrase
from game.yanik.rules import actions as act
from game.yanik.rules import events as ev
from game.yanik.rules.view import View


def cards_played(action: act.Action) -> Cards:
    """Those that an action takes from the hand."""
    match action:
        case act.Meld(cards):
            return cards
        case act.LayOff(card) | act.Swap(card) | act.Discard(card):
            return (card,)
    return ()


def _as_played(view: View, action: act.Action) -> str:
    cards = view.discards[:1] if action == act.Take() else cards_played(action)
    named = view.melds[action.meld] if isinstance(action, act.LayOff | act.Swap) else cards
    details = {"card": cards[0], "cards": ", ".join(map(card_name, named))} if cards else {}
    return tr(f"review.played.yanik.{first_word(action)}", **details)


def _beside(view: View, action: act.Action) -> tuple[str, Cards] | None:
    if isinstance(action, act.LayOff | act.Swap):
        return tr("review.beside.meld"), view.melds[action.meld]
    if view.phase == "draw" and view.discards:
        return tr("review.beside.discard"), view.discards[:1]
    return None


def _figures(figures: Statistics) -> tuple[Bars, Bars]:
    shares = (
        *(rate(figures.counts, f"deals.{key}", "deals") for key in ("gone_out", "elden")),
        *(rate(figures.counts, f"deals.{key}", "deals", "alarm") for key in ("fined", "burned")),
    )
    counts = {"fines": figures.fines, "burns": figures.burns}
    mishaps = tuple(
        Bar(tr(f"stats.{name}"), count / max(1, *counts.values()), str(count), "alarm")
        for name, count in counts.items()
    )
    title = tr("stats.mishaps_in", count=figures.played)
    return Bars(tr("stats.of_hands"), shares), Bars(title, mishaps)


def _deal_end(deal: PastDeal[View, ev.Event]) -> DealEnd:
    """A deal that a forfeit ended was never counted."""
    seats = []
    for score in (event.score for event in deal.events if isinstance(event, ev.Scored)):
        for seat, hand in enumerate(score.hands):
            if cell := sheet.scored(score, seat):
                out, cards = seat == score.went_out, by_suit(hand)[0] if hand else ()
                note = tr("yanik.table.penalty", penalty=cell.total)
                seats.append(SeatInDeal(seat, cell.change, out, out, cards, note=note))
    return DealEnd(tuple(seats), deal.view.melds)


STUDY: Study[View, act.Action] = Study(
    lessons=("drawing", "opening", "jokers", "fine", "burning"),
    figures=_figures,
    deal_end=_deal_end,
    least_marked_loss=0.3,  # points of the chance of winning
    as_played=_as_played,
    as_advice=lambda view, action: phrase(action, view),
    cards=cards_played,
    arranged=lambda view: tuple(card for group in by_melds(view.hand) for card in group),
    beside=_beside,
)
