"""Poker's lessons, figures and past deals, and its moves as the review shows them."""

from game.club.statistics import Statistics
from game.core.entry import first_word
from game.core.text import card_name, tr
from game.poker.presenter.narration import category_name, hand_name, phrase
from game.poker.rules import actions as act
from game.poker.rules import events as ev
from game.poker.rules.amounts import at_risk, call_price, pot_for_call, raise_risk
from game.poker.rules.ranking import HAND_SIZE, Ranking, arranged, ranking_table
from game.poker.rules.view import View
from game.present.study.figures import rate
from game.present.study.parts import Bar, Bars, DealEnd, SeatInDeal, Study
from game.table.messages import PastDeal

_BEST_HANDS = 4


def _as_played(view: View, action: act.Action) -> str:
    """With the amounts that the coach's reasons use: those that can really be won or lost."""
    match action:
        case act.Raise(total):
            word, risk = "raise_to" if any(view.bets) else "raise", raise_risk(view, total)
            played = tr(f"review.played.poker.{word}", total=total, pot=view.pot)
            return played if risk == total else f"{played} {tr('review.poker.risk', risk=risk)}"
        case act.Rest():
            played = tr("review.played.poker.rest", pot=view.pot)
            return f"{played} {tr('review.poker.risk', risk=at_risk(view))}"
        case act.Draw(thrown) if thrown:
            return tr("review.played.poker.change", cards=", ".join(map(card_name, thrown)))
        case act.Pass() | act.Call() if any(view.bets):
            word = "call" if action == act.CALL else "fold"
            return tr(f"review.played.poker.{word}", cost=call_price(view), pot=pot_for_call(view))
    return tr(f"review.played.poker.{first_word(action)}", pot=view.pot)


def _figures(figures: Statistics) -> tuple[Bars, Bars]:
    counts, shown = figures.counts, figures.best_hands
    shares = (
        rate(counts, "deals.pot", "deals"),
        rate(counts, "showdowns", "deals"),
        rate(counts, "showdowns.won", "showdowns"),
    )
    biggest, total = counts.get("most.pot"), sum(shown.values())
    kinds = [kind for kind, _ in ranking_table(Ranking("standard")) if shown.get(kind)][
        :_BEST_HANDS
    ]
    best = tuple(
        Bar(category_name(it), shown[it] / total, f"{shown[it]} / {total}", "gain") for it in kinds
    )
    return (
        Bars(tr("stats.of_hands"), shares, tr("stats.most.pot", count=biggest) if biggest else ""),
        Bars(tr("stats.best_hands"), best, "" if best else tr("stats.no_hands")),
    )


def _deal_end(deal: PastDeal[View, ev.Event]) -> DealEnd:
    dealt = next(event for event in deal.events if isinstance(event, ev.Dealt))
    return DealEnd(tuple(_seat(deal, seat) for seat, ante in enumerate(dealt.antes) if ante))


def _seat(deal: PastDeal[View, ev.Event], seat: int) -> SeatInDeal:
    view, shown = deal.view, deal.view.shown[seat]
    cards = shown or (deal.hand if seat == view.seat else ())
    # What went into the deals that nobody opened is won or lost in this one.
    last_paid = max(number for number in view.paid_sheet if number < deal.number)
    before, after = view.sheet[last_paid][seat], view.sheet[deal.number][seat]
    paid = (each for each in deal.events if isinstance(each, ev.Paid) and seat in each.winners)
    taken = sum(each.shares[each.winners.index(seat)] for each in paid)
    note = "" if shown else tr(f"poker.history.{'unseen' if view.live[seat] else 'folded'}")
    if taken:  # The table named the pot, and the change is less than that.
        note = tr("poker.history.sum", taken=taken, staked=taken - (after - before))
    return SeatInDeal(
        seat,
        change=f"{after - before:+}".replace("-", "−"),
        gained=after > before,
        won=taken > 0,
        cards=arranged(cards, view.ranking) if cards else (),
        backs=HAND_SIZE if view.live[seat] and not cards else 0,
        title=hand_name(cards, view.ranking) if cards else "",
        note=note,
    )


STUDY: Study[View, act.Action] = Study(
    lessons=("hands", "openers", "betting", "exchange"),
    figures=_figures,
    deal_end=_deal_end,
    least_marked_loss=0.1,  # antes
    as_played=_as_played,
    as_advice=lambda view, action: phrase(action, view),
    cards=lambda action: action.thrown if isinstance(action, act.Draw) else (),
    arranged=lambda view: arranged(view.hand, view.ranking),
)
