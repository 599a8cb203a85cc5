"""Yanık hands that are over in two turns, since a browser takes long over each."""

from collections import Counter

from game.core.cards import parse_cards
from game.yanik.rules import transitions
from game.yanik.rules.melds import PACK

NEARLY_OUT = "7c 8c 9c 4d 4h 4s Jh Qh Kh 2s"
LOW = "2c 2h 3d 3s 5c 5h 6d 6s 7h 8d"  # 47 points, and no meld
HIGH = "Kd Kd Ks Ks Jd Jd Js Js 9s 8s"
_STOCK = "2d Tc Tc 6c 6c 4c 4c Th Th Ah Ah"  # After its first, all fit the melds of NEARLY_OUT.


def stack_the_pack(monkeypatch, *hands):
    """Seats keep their order of sitting, and every deal gives them these hands."""

    def shuffled(cards, seed, purpose, number, *more):
        first = (number - 1) % len(hands)
        starter, *others = hands[first:] + hands[:first]
        top = parse_cards(" ".join([starter, "9d", *others, _STOCK]))
        return (*top, *(Counter(PACK) - Counter(top)).elements())

    monkeypatch.setattr(transitions, "shuffled", shuffled)
    monkeypatch.setattr("game.club.hosting.turned_by_lot", lambda setup, seed: setup)
