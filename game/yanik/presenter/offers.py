"""What a Yanık player may do with the cards that are lifted, and what it would cost."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from game.core.cards import JOKER, Card, Cards, rank_of
from game.core.errors import Refusal
from game.core.text import cached_in_each_language, card_name, explain, rank_name, tr
from game.present.shapes import Choices, Offer, Question, warning
from game.yanik.ai.sorting import by_melds
from game.yanik.presenter.prompts import may_meld, prompt, take_back_ahead
from game.yanik.rules import actions as act
from game.yanik.rules import checks, guidance
from game.yanik.rules.melds import SMALLEST_MELD, is_meld, is_set, melds_in, openings
from game.yanik.rules.view import View

Check = Callable[[act.Action], Refusal | None]
_KEYS = {"draw": "D", "take": "Y", "meld": "A", "layoff": "E", "discard": "X", "undo": "Z"}


def choices(view: View, lifted: Cards, aids: bool, check: Check | None = None) -> Choices:
    """A puzzle has a stricter `check`."""
    if view.seat is None or view.turn != view.seat:
        return out_of_turn()
    if view.phase != "play":
        return Choices(prompt(view, (), aids), _before_drawing(view))
    undo = _button("undo") if view.checkpoints else _greyed("undo", "yanik.refused.nothing_to_undo")
    plays = _meld(view, lifted, aids), _lay_off(view, lifted, aids)
    return Choices(prompt(view, lifted, aids), (*plays, _discard(view, lifted, aids, check), undo))


def special_lifts(view: View) -> Iterator[Cards]:
    """Those whose choices depend on which cards they are, and not only on how many."""
    yield from zip(view.hand if view.checkpoints else guidance.marks(view))
    yield from melds_in(view.hand)
    if view.hand.count(JOKER) == 2:
        yield from ((card, JOKER, JOKER) for card in view.hand if card != JOKER)


@cached_in_each_language
def _button(name: str) -> Offer:
    return Offer(name, tr(f"yanik.button.{name}"), name, _KEYS[name])


@cached_in_each_language
def _greyed(name: str, why: str, *details: tuple[str, object]) -> Offer:
    """`why` is a text's key."""
    return replace(_button(name), action="", refusal=explain(Refusal(why, **dict(details))))


@cached_in_each_language
def out_of_turn() -> Choices:
    return Choices("", _all_greyed("table.refused.not_your_turn"))


@cached_in_each_language
def _all_greyed(why: str) -> tuple[Offer, ...]:
    return tuple(_greyed(name, why) for name in _KEYS)


def _before_drawing(view: View) -> tuple[Offer, ...]:
    draw, take, *plays = _all_greyed(f"yanik.refused.in_{view.phase}")
    if view.phase == "draw":
        draw, take = replace(_button("draw"), look="primary"), _take(view)
    return draw, take, *plays


def _take(view: View) -> Offer:
    if refusal := checks.check(view, act.Take()):
        return _greyed("take", refusal.code)
    return replace(_button("take"), note=card_name(view.discards[0]))


def _meld(view: View, lifted: Cards, aids: bool) -> Offer:
    if not lifted:
        return _find_a_meld(view, aids)
    melds = melds_in(lifted) if len(lifted) >= SMALLEST_MELD else ()
    orders = [meld for meld in melds if len(meld) == len(lifted)]
    action = act.Meld(orders[0] if orders and not is_meld(lifted) else lifted)
    if refusal := checks.check(view, action):
        return _greyed("meld", refusal.code, *refusal.details.items())
    offer = replace(_button("meld"), action=str(action))
    if aids:  # Without them, gold would either tell or lie.
        comes_back = take_back_ahead(view, lifted)
        note = tr("yanik.button.comes_back") if comes_back else ""
        offer = replace(offer, note=note, look="normal" if comes_back else "primary")
    if len(orders) == 1:
        return offer
    title, ways = tr("yanik.joker.title", count=lifted.count(JOKER)), enumerate(orders)
    answers = tuple(
        Offer(f"way-{n}", _jokers_as(it), str(act.Meld(it)), cards=it) for n, it in ways
    )
    return replace(offer, question=Question(title, tr("yanik.joker.body"), answers))


def _jokers_as(meld: Cards) -> str:
    ranks = dict.fromkeys(rank_name(rank_of(card)) for card in openings(meld).swaps)
    return tr("yanik.joker.as", ranks=", ".join(ranks))


def _find_a_meld(view: View, aids: bool) -> Offer:
    """Searching the hand is an aid."""
    if not may_meld(view):
        return _greyed("meld", "yanik.table.too_few_to_meld")
    if not aids:
        return replace(_button("meld"), action="", reply=tr("yanik.table.lift_a_meld"))
    for meld in (*by_melds(tuple(sorted(view.hand))), *melds_in(view.hand)):
        if len(meld) < len(view.hand) and is_meld(meld):
            return replace(_button("meld"), action="", lifts=meld)
    return _greyed("meld", "yanik.table.no_meld_held")


def _lay_off(view: View, lifted: Cards, aids: bool) -> Offer:
    """Its answers are the card's places. With no aids it is refused, and they must not be lit."""
    if len(lifted) != 1:
        return _greyed("layoff", f"yanik.table.{'lay_off_singly' if lifted else 'lift_to_play'}")
    offer = _greyed("layoff", f"yanik.table.{'fits_nowhere' if aids else 'choose_place'}")
    if not (checks.is_playable(view, lifted[0]) and (places := tuple(_places(view, lifted[0])))):
        return offer
    offer = replace(offer, question=Question(tr("yanik.lay_off.where"), "", places))
    return replace(offer, look="primary", refusal="") if aids else offer


def _places(view: View, card: Card) -> Iterator[Offer]:
    for number, meld in enumerate(view.melds):
        if card not in openings(meld).playable:
            continue
        ways: dict[str, act.Action] = {"swap": act.Swap(card, number)}
        if is_set(meld):  # Its two ends are one place.
            ways["layoff"] = act.LayOff(card, number, "right")
        else:
            ways |= {side: act.LayOff(card, number, side) for side in ("left", "right")}
        for name, action in ways.items():
            if checks.check(view, action) is None:
                label = tr(f"yanik.button.{name}")
                yield Offer(f"{name}-{number}", label, str(action), cards=meld, meld=number)


def _discard(view: View, lifted: Cards, aids: bool, check: Check | None) -> Offer:
    cards = view.hand if len(view.hand) == 1 else lifted  # There is no other to choose from.
    if len(cards) != 1:
        return _greyed("discard", f"yanik.table.{'lift_only_one' if lifted else 'lift_one'}")
    action = act.Discard(cards[0])
    if refusal := check(action) if check else checks.check(view, action):
        return _greyed("discard", refusal.code, *refusal.details.items())
    offer = replace(_button("discard"), action=str(action), look="primary", cards=cards)
    if not (aids and (costs := guidance.warnings(view, action))):
        return offer
    cost = "takes_back" if checks.outcome(view, cards[0]).take_back else "fined"
    title, body = tr(f"yanik.warn.{cost}_title"), "\n".join(map(explain, costs))
    question = warning(title, body, tr("yanik.warn.anyway"))
    return replace(offer, note=tr(f"yanik.button.{cost}"), look="danger", question=question)
