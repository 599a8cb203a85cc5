"""What a poker player may say or change, and the line above the hand that names it."""

from functools import lru_cache

from msgspec.structs import replace

from game.core.cards import Cards
from game.core.entry import first_word
from game.core.text import cached_in_each_language, explain, percent, tr
from game.poker.presenter import cautions
from game.poker.presenter.narration import category_name
from game.poker.rules import actions as act
from game.poker.rules import amounts, checks
from game.poker.rules.odds import draw_odds
from game.poker.rules.state import MOST_CHANGED
from game.poker.rules.view import View
from game.present.shapes import Choices, Look, Offer

_WORDS: dict[str, tuple[str, Look]] = {
    "pass": ("P", "normal"),
    "bob": ("B", "primary"),
    "call": ("G", "primary"),
    "rest": ("R", "danger"),
    "raise": ("A", "chosen"),
}
_draw_odds = lru_cache(maxsize=1024)(draw_odds)


def choices(view: View, lifted: Cards, aids: bool, odds: bool) -> Choices:
    if has_yet_to_draw(view):
        return _exchange(view, lifted, odds)
    if view.seat is None or view.turn != view.seat:
        return _nothing()
    actions = act.PASS, act.BOB, act.CALL, act.REST, act.Raise(amounts.raise_range(view)[0])
    offers = tuple(word(view, action, aids) for action in actions)
    return Choices(_prompt(view, {it.name: it.label for it in offers if not it.refusal}), offers)


def has_yet_to_draw(view: View) -> bool:
    return view.phase == "draw" and bool(view.hand) and view.changed[view.seat or 0] is None


@cached_in_each_language
def _button(name: str) -> Offer:
    key, look = _WORDS[name]
    return Offer(name, tr(f"poker.button.{name}"), key=key, look=look)


@cached_in_each_language
def _nothing() -> Choices:
    refusal = tr("table.refused.not_your_turn")
    return Choices("", tuple(replace(_button(name), refusal=refusal) for name in _WORDS))


def word(view: View, action: act.Action, aids: bool) -> Offer:
    """One word of betting, for the seat in turn."""
    offer = _button(first_word(action))
    if refusal := checks.check(view, action):
        note = tr(f"poker.short.{refusal.code.rpartition('.')[2]}")
        return replace(offer, note=note, refusal=explain(refusal))
    question = cautions.question(view, action) if aids else None
    return replace(offer, action=str(action), note=_note(view, action), question=question)


def _note(view: View, action: act.Action) -> str:
    match action:
        case act.Pass():
            return tr("poker.note.not_opening" if view.phase == "open" else "poker.note.fold")
        case act.Bob():
            return tr("poker.note.bob")
        case act.Raise(total):
            return raise_note(view, str(total))
    cost = amounts.cost(view, action)
    is_all = action == act.CALL and cost == view.points[view.seat or 0]
    if is_all and (risk := amounts.at_risk(view)) < cost:  # The rest would come back.
        return tr("poker.note.risk", risk=risk)
    return tr("poker.note.all", cost=cost) if is_all else str(cost)


def raise_note(view: View, total: str) -> str:
    """ARTIR opens, bets or raises. Its number is a total, where GÖR's and REST's are costs."""
    if any(view.bets):
        return tr("poker.note.raise", total=total)
    return tr("poker.note.open" if view.phase == "open" else "poker.note.bet", total=total)


def presets(view: View) -> dict[str, tuple[str, int]]:
    """The usual sizes of a raise, each with its label."""
    return {name: (tr(f"poker.preset.{name}"), it) for name, it in amounts.presets(view).items()}


def _prompt(view: View, allowed: dict[str, str]) -> str:
    """REST is named only where it is the one way to raise, and PAS not where BOB is free."""
    for better, needless in (("raise", "rest"), ("bob", "pass")):
        if better in allowed:
            del allowed[needless]
    *words, last = (allowed[name] for name in sorted(allowed, key=lambda name: name == "pass"))
    choices = tr("poker.prompt.or", first=", ".join(words), last=last)
    cost = amounts.call_cost(view)
    if view.phase == "open" and words:
        situation = "may_open"
    elif view.phase == "open":
        situation = "cannot_open" if len(view.waiting) > 1 else "nobody_opens"
    elif not any(view.bets):
        situation = "no_bet"
    elif cost < view.points[view.seat or 0]:
        situation = "bet"
    else:
        situation = "rest" if amounts.faces_rest(view) else "bet_all"
    choices = choices if words else last
    return tr(f"poker.prompt.{situation}", cost=cost, risk=amounts.at_risk(view), choices=choices)


def _exchange(view: View, lifted: Cards, odds: bool) -> Choices:
    """Cards may be lifted before the turn comes."""
    action, count = act.Draw(lifted), len(lifted)
    label = "too_many" if count > MOST_CHANGED else "draw" if count else "stand"
    offer = Offer("draw", tr(f"poker.button.{label}", count=count), key="D", look="primary")
    if refusal := checks.check(view, action):
        why = explain(refusal)
        return Choices(why if view.turn == view.seat else "", (replace(offer, refusal=why),))
    chances = _draw_odds(view, tuple(sorted(lifted))) if odds and lifted else {}
    return Choices(
        tr("poker.prompt.lifted" if count else "poker.prompt.draw", count=count),
        (replace(offer, action=str(action), cards=lifted),),
        tuple((category_name(kind), percent(float(chance))) for kind, chance in chances.items()),
    )
