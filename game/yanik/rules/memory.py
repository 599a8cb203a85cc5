"""The hand's public log: writing it, and reading a seat's last turn and takings from it."""

from game.core.cards import Card, Cards
from game.yanik.rules.state import LOG_LENGTH, Deed

Log = tuple[Deed, ...]
PLAYS = ("melded", "laid_off", "swapped")
_OUT_OF_TURN = ("refilled", "left")


def logged(log: Log, deed: Deed) -> Log:
    return log[1 - LOG_LENGTH :] + (deed,)  # noqa: RUF005 (unpacking would copy it twice)


def without_plays(log: Log, count: int) -> Log:
    """The log less its last melds, lay-offs and swaps."""
    at, others = len(log), list[Deed]()
    while count and at:
        at -= 1
        if log[at].kind in PLAYS:
            count -= 1
        else:
            others.insert(0, log[at])
    return log[:at] + tuple(others)


def turns(log: Log) -> list[Log]:
    """The log cut into turns. A new stock, or someone's leaving, stands alone after its turn."""
    found: list[list[Deed]] = []
    turn: list[Deed] = []
    for deed in log:
        if deed.kind in _OUT_OF_TURN:
            found.append([deed])
        elif turn and turn[0].seat == deed.seat and deed.kind not in ("drew", "took"):
            turn.append(deed)
        else:
            found.append(turn := [deed])
    return list(map(tuple, found))


def last_turns(log: Log) -> dict[int, Log]:
    """Each seat's latest turn, which may still be going on."""
    return {turn[0].seat: turn for turn in turns(log) if turn[0].kind not in _OUT_OF_TURN}


def takings(log: Log, seat: int, known: Cards) -> list[tuple[Card, bool]]:
    """The discards that a seat took, oldest first, and whether it is known to hold each still."""
    held, found = list(known), list[tuple[Card, bool]]()
    for deed in reversed(log):
        if deed.seat == seat and deed.kind == "took":
            card = deed.cards[0]
            found.insert(0, (card, card in held))
            if card in held:
                held.remove(card)
    return found


def throwers(log: Log, discards: Cards) -> list[int | None]:
    """Who threw each card of the pile, from the top; None where the log does not reach."""
    pile: list[int | None] = []
    for deed in log:
        if deed.kind == "discarded":
            pile.append(deed.seat)
        elif deed.kind == "took":
            del pile[-1:]
    return [*pile[::-1], *[None] * len(discards)][: len(discards)]
