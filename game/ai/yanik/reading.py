"""A seat's view in the lean model's terms, and that model's pieces as actions."""

from collections.abc import Iterable, Iterator

from game.ai.yanik.lean import features
from game.ai.yanik.lean.features import Memory, Rival
from game.ai.yanik.lean.plays import Turn
from game.ai.yanik.lean.table import ALL_SUITS, NEW, SET, LeanMeld, Piece, card_at
from game.cards import JOKER, Cards
from game.engine import seats_after
from game.yanik.actions import Action, LayOff, Meld
from game.yanik.checks import may_lay_off, melds_laid, needs_two_melds
from game.yanik.melds import VALUES, openings, run_start
from game.yanik.view import View


def own_seat(view: View) -> int:
    if view.seat is None:
        raise ValueError("an onlooker has no moves")
    return view.seat


def rival_seats(view: View) -> list[int]:
    """The other seats in the order of play."""
    after = seats_after(own_seat(view), len(view.counts))[:-1]
    return [seat for seat in after if view.counts[seat] is not None]


def _mask(cards: Iterable[int]) -> int:
    return sum({1 << card for card in cards})


def lean_meld(meld: Cards) -> LeanMeld:
    if run := run_start(meld):
        start, suit = run
        return suit, start, start + len(meld) - 1, _mask(openings(meld).swaps)
    rank = min(meld) % 13
    return SET, rank, len(meld), ALL_SUITS << rank & ~_mask(set(meld) - {JOKER})


def turn_of(view: View) -> Turn:
    penalty = view.penalties[own_seat(view)]
    return penalty, melds_laid(view), needs_two_melds(view), may_lay_off(view)


def memory_of(view: View) -> Memory:
    rivals = rival_seats(view)
    known = [view.known[seat] for seat in rivals]
    unseen = [2] * (JOKER + 1)
    for cards in (view.hand, view.discards, *view.melds, *known):
        for card in cards:
            unseen[card] -= unseen[card] > 0
    share = max(0, (view.counts[rivals[0]] or 0) - len(known[0])) / max(1, sum(unseen))
    held = [copies * share for copies in unseen]
    for card in known[0]:
        held[card] = 1.0
    thrown = _mask(card for seat, card, taken in view.trail if seat == rivals[0] and not taken)
    return unseen, held, _mask(known[0]), thrown, _mask(card for seen in known for card in seen)


def _mean_caught(view: View, seat: int) -> int:
    return sum(score.values[seat] or 0 for score in view.sheet) // max(1, len(view.sheet))


def context_of(view: View) -> list[float]:
    last_thrown, takes = [0] * len(view.counts), [0] * len(view.counts)
    for seat, card, taken in view.trail:
        if taken:
            takes[seat] += 1
        else:
            last_thrown[seat] = min(10, VALUES[card])
    rivals: list[Rival] = [
        (
            view.penalties[seat],
            view.counts[seat] or 0,
            len(view.known[seat]),
            view.opened[seat],
            _mean_caught(view, seat),
            last_thrown[seat],
            takes[seat],
        )
        for seat in rival_seats(view)
    ]
    each = view.rules.opening == "each"
    return features.context(
        rivals, view.turns, view.stock_size, view.refills, len(view.sheet), each
    )


def context_between(view: View, penalties: dict[int, int]) -> list[float]:
    """Before a deal, against the seats in `penalties`."""
    rivals = [(score, 0, 0, 0, _mean_caught(view, seat), 0, 0) for seat, score in penalties.items()]
    return features.context(rivals, 0, 0, 0, view.hand_number, view.rules.opening == "each")


def actions_of(pieces: list[Piece], table: list[LeanMeld]) -> Iterator[Action]:
    starts = [meld[1] for meld in table]
    for _, _, target, suit, low, high, marked in pieces:
        if suit == SET:
            cards = [card for card in range(low, JOKER, 13) if marked >> card & 1]
            cards += [JOKER] * (high - len(cards))
        else:
            run = [card_at(suit, place) for place in range(low, high + 1)]
            cards = [JOKER if marked >> card & 1 else card for card in run]
        if target == NEW:
            starts.append(low)
            yield Meld(tuple(cards))
        elif low < starts[target]:
            yield from (LayOff(card, target, "left") for card in reversed(cards))
        else:
            yield from (LayOff(card, target, "right") for card in cards)
