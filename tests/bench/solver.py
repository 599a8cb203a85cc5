"""The cost of the exact solver and of Usta's moves: python tests/bench/solver.py"""

import gc
import statistics
import sys
import time
from itertools import islice
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.core.cards import JOKER, format_cards, rank_of, suit_of, without
from game.core.match import Match
from game.poker.ai.levels.players import PLAYERS
from game.poker.rules import actions as poker
from game.yanik.ai.levels.master import master
from game.yanik.ai.solver import best_play
from game.yanik.entry import RULES
from game.yanik.rules.actions import Deal, Draw
from game.yanik.rules.melds import PACK, melds_in

POSITIONS = 1000


def crowded(rng):
    """Eleven closely related cards and eight table melds, with both jokers in play."""
    naturals = PACK[:-2]
    low = rng.randint(2, 9)
    close = rng.choice(
        [
            [card for card in naturals if low <= rank_of(card) <= low + rng.choice((2, 5))],
            [card for card in naturals if suit_of(card) == 0],
        ]
    )
    held = rng.randint(0, 2)
    hand = (*rng.sample(close, 11 - held), *(JOKER,) * held)
    pool, table = without(PACK, hand), []
    for _ in range(8):
        melds = [meld for meld in melds_in(pool) if len(meld) == 3]
        wild = [meld for meld in melds if JOKER in meld and set(meld) & set(close)]
        table.append(rng.choice(wild or melds))
        pool = without(pool, table[-1])
    position = {
        "hands": [format_cards(hand[1:]), format_cards(pool[:10])],
        "melds": list(map(format_cards, table)),
        "stock": format_cards(hand[:1]),
        "penalties": [rng.choice((0, 90, 100)), 0],
    }
    state, _ = RULES.start({"opening": rng.choice(("first", "each"))}, 0, 2, position)
    return RULES.view(RULES.apply(state, Draw())[0], 0)


def played(rng):
    """Views from matches among four masters."""
    while True:
        state, _ = RULES.start({}, rng.randrange(10**9), 4, None)
        while state.winner is None:
            view = RULES.view(state, state.turn)
            if state.phase in ("draw", "play"):
                yield view
            for action in [Deal()] if state.turn is None else master(view, rng):
                state, _ = RULES.apply(state, action)


def duels(rng):
    """Views of poker for two, from every depth of stack."""
    while True:
        points = rng.choice((50, 500, 5000))
        match = Match.new("poker", rng.randrange(10**9), 2, {"points": points})
        while match.state.phase != "over":
            if (seat := match.state.turn) is None:
                match.submit(poker.Deal())
                continue
            yield match.view(seat)
            match.submit(*PLAYERS[rng.choice(("honest", "minbet"))](match.view(seat), rng))


def report(name, work, views):
    costs = []
    for view in views:
        started = time.thread_time()
        work(view)
        costs.append(1000 * (time.thread_time() - started))
    print(f"{name:<28} median {statistics.median(costs):6.2f} ms   worst {max(costs):6.2f} ms")


def main():
    rng = Random(1)
    hard = [crowded(rng) for _ in range(POSITIONS)]
    usual = list(islice(played(rng), 2 * POSITIONS))
    two = list(islice(duels(rng), 2 * POSITIONS))
    gc.freeze()  # so that collecting these positions is not charged to a move
    report("solver, in play", best_play, [view for view in usual if view.phase == "play"])
    report("solver, crowded tables", best_play, hard)
    report("master, in play", lambda view: master(view, rng), usual)
    report("master, crowded tables", lambda view: master(view, rng), hard)
    report("master, poker for two", lambda view: PLAYERS["master"](view, rng), two)


if __name__ == "__main__":
    main()
