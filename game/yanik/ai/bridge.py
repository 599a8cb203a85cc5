"""A seat's view in the lean model's terms, and that model's pieces as actions."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from game.core.cards import JOKER, Cards
from game.core.engine import seats_after
from game.yanik.ai.lean import features, insights
from game.yanik.ai.lean.features import Memory, Rival
from game.yanik.ai.lean.plays import Turn
from game.yanik.ai.lean.table import ALL_SUITS, NEW, SET, LeanMeld, Piece, card_at
from game.yanik.ai.lean.tells import Reading, Trace, likings_of, read_hands
from game.yanik.ai.model import trained
from game.yanik.rules.actions import Action, LayOff, Meld
from game.yanik.rules.checks import may_lay_off, melds_laid, needs_two_melds
from game.yanik.rules.melds import VALUES, openings, playable_on, run_start
from game.yanik.rules.state import HAND_SIZE
from game.yanik.rules.view import View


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


def table_of(view: View) -> list[LeanMeld]:
    return [lean_meld(meld) for meld in view.melds]


def turn_of(view: View) -> Turn:
    penalty = view.penalties[own_seat(view)]
    return Turn(penalty, melds_laid(view), needs_two_melds(view), may_lay_off(view))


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
    any_known = _mask(card for seen in known for card in seen)
    return Memory(unseen, held, _mask(known[0]), thrown, any_known)


def traces_of(view: View) -> list[Trace]:
    thrown, passed = [0] * len(view.counts), [0] * len(view.counts)
    for seat, card, taken in view.trail:
        thrown[seat] |= (not taken) << card
    # Two throws in a row: the second player left the first one's card lying.
    for (_, card, taken), (seat, _, then_taken) in pairwise(view.trail):
        passed[seat] |= (not taken and not then_taken) << card
    traces = []
    for seat in rival_seats(view):
        count, known = view.counts[seat] or 0, view.known[seat]
        traces.append(Trace(count, count - len(known), _mask(known), thrown[seat], passed[seat]))
    return traces


def hands_read(view: View, unseen: list[int]) -> Reading:
    """The table is taken as it was when the turn began: the rivals have seen no more."""
    melds = view.checkpoints[0].melds if view.checkpoints else view.melds
    traces, playable = traces_of(view), _mask(playable_on(melds))
    rounds = view.turns // sum(view.seated)
    likings = likings_of(traces, playable, rounds, trained("tells").tolist())
    return read_hands(traces, unseen, playable, likings)


def stakes_of(view: View) -> insights.Stakes:
    return view.penalties[own_seat(view)], view.rules.finish == "double"


def mean_caught(view: View, seat: int) -> int:
    return sum(score.values[seat] or 0 for score in view.sheet) // max(1, len(view.sheet))


def hands_hoarded(view: View, seat: int) -> int:
    """Those in which the seat laid nothing before the end."""
    return sum(
        score.elden if seat == score.went_out else len(score.hands[seat] or ()) == HAND_SIZE
        for score in view.sheet
        if score.hands
    )


def habits_of(view: View) -> list[float]:
    """What follows `context_of` in the model's inputs."""
    habits = []
    for seat in rival_seats(view):
        moves = [(card, taken) for mover, card, taken in view.trail if mover == seat]
        thrown = [min(10, VALUES[card]) for card, taken in moves if not taken]
        before, took = thrown[-2] if len(thrown) > 1 else 0, len(moves) > 1 and moves[-2][1]
        count = view.counts[seat] or 0
        habits.append((view.penalties[seat], count, hands_hoarded(view, seat), before, int(took)))
    return insights.habit_features(habits, len(view.sheet), view.rules.finish == "double")


def habits_between(view: View, penalties: dict[int, int]) -> list[float]:
    """What follows `context_between` in the model's inputs."""
    habits = [(score, 0, hands_hoarded(view, seat), 0, 0) for seat, score in penalties.items()]
    return insights.habit_features(habits, len(view.sheet), view.rules.finish == "double")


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
            mean_caught(view, seat),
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
    rivals = [(score, 0, 0, 0, mean_caught(view, seat), 0, 0) for seat, score in penalties.items()]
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
