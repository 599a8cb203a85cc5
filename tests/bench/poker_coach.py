"""The poker coach and the levels over many decisions of real matches.

python -m tests.bench.poker_coach [--decisions N] [--seed N] [--steps N]

It counts the hints that the review faults, the reviews that prefer anything but the hint, the
sentences that their own numbers or the table belie, and the moves of any level that are on the list
of absurd ones. It also compares the chances that hints state after the draw with the cards.
Forced passes are not counted as decisions.
"""

import argparse
import time
from collections import Counter, defaultdict
from itertools import count, islice, pairwise
from random import Random
from statistics import fmean
from types import SimpleNamespace

from game.core.engine import LEVELS
from game.core.match import Match
from game.core.text import tr
from game.poker.ai import strategy
from game.poker.ai.coaching import coach
from game.poker.ai.levels.players import PLAYERS
from game.poker.rules.actions import Deal
from game.poker.rules.checks import bar_to_raising
from game.poker.rules.ranking import category, strength
from tests.bench.poker_absurd import absurdity


def is_belied(view, code, details):
    """Whether a hint or a reason says something that its numbers or the table contradict."""
    said = SimpleNamespace(**details)
    draws_and_bets = view.phase == "bet" and not bar_to_raising(view)
    claims = {
        ("hint.call", "why.folded", "why.folded_more"): lambda: said.chance >= said.needed,
        ("hint.fold", "why.called", "why.called_more"): lambda: said.chance < said.needed,
        ("hint.fold_weak",): lambda: (
            category(view.hand, view.ranking) == "high_card" or view.phase == "bet"
        ),
        ("hint.call_ahead", "why.folded_draw"): lambda: draws_and_bets,
        ("hint.fold_ahead", "why.called_early"): lambda: draws_and_bets or view.waiting[1:],
        ("why.scares",): lambda: said.folds > said.fewer,
        ("why.too_cheap",): lambda: said.folds < said.more,
        ("why.pressure",): lambda: said.folds >= 5,
        ("why.trap",): lambda: draws_and_bets or view.waiting[1:],
        ("why.reraised",): lambda: said.chance <= 75,
        ("why.too_large", "why.called_by_better"): lambda: said.called < 50,
        ("hint.bet_push", "hint.raise_push", "hint.rest_push"): lambda: said.folds >= 5,
        ("why.draw", "why.split", "why.kept", "why.stood"): lambda: said.better > said.played,
    }
    return any(
        code.removeprefix("poker.") in codes and not holds() for codes, holds in claims.items()
    )


def odds_belie(verdict):
    """Whether a reason gives a pot, a price and a chance from which another loss follows."""
    if verdict.code not in ("poker.why.called", "poker.why.folded"):
        return False
    said = SimpleNamespace(**verdict.details)
    whole = said.pot + said.cost
    by_the_odds = abs(said.chance / 100 * whole - said.cost)
    return abs(by_the_odds - verdict.loss * verdict.unit) > 1 + whole / 100


def _is_best(match, view, names):
    """None against an odd player, some of whom bluff with every hand."""
    live = [seat for seat, playing in enumerate(view.live) if playing]
    if any(names[seat] not in LEVELS for seat in live if seat != view.seat):
        return None
    hands = [match.view(seat).hand for seat in live]
    return strength(view.hand, view.ranking) == max(strength(it, view.ranking) for it in hands)


def decisions(seed):
    """Matches of every size and house rule, among the levels and a few odd players."""
    for number in count():
        rng = Random(f"{seed} {number}")
        names = rng.sample([*LEVELS, *LEVELS, "overbet", "minbet", "pat"], rng.choice((2, 3, 4, 4)))
        rules = {"rest": rng.choice(("all", "match")), "ante_doubles_every": 4}
        rules["ranking"] = rng.choice(("standard", "standard", "traditional"))
        rules["pack"] = rng.choice(("full", "by_players"))
        rules["deals"] = rng.choice((0, 0, 12))
        match = Match.new("poker", rng.getrandbits(32), len(names), rules)
        while match.state.phase != "over":
            action = Deal()
            if (seat := match.state.turn) is not None:
                view = match.view(seat)
                (action,) = PLAYERS[names[seat]](view, rng)
                if view.phase != "open" or not bar_to_raising(view):
                    yield names[seat], view, action, _is_best(match, view, names)
            match.submit(action)


def measure(number, seed):
    """The faults, each player's losses, the slowest hint and the slowest move in seconds, and
    each chance stated against a bet after the draw, with whether that hand was the best."""
    stated = []
    faults, losses, slowest = Counter(), defaultdict(list), [0.0, 0.0]
    rng, started = Random(seed), time.process_time()
    for name, view, action, best in islice(decisions(seed), number):
        moved = time.process_time()
        advice = coach.hint(view)
        slowest = [max(slowest[0], time.process_time() - moved), max(slowest[1], moved - started)]
        tr(advice.code, **advice.details)
        followed, played = coach.assess(view, *advice.actions), coach.assess(view, action)
        tr(played.code, **played.details)
        faults["hints that the review faults"] += followed.loss > 0
        faults["reviews against the hint"] += played.loss > 0 and played.better != advice.actions
        for said in (advice, played):
            faults["sentences that are belied"] += is_belied(view, said.code, said.details)
        faults["losses that the odds belie"] += odds_belie(played)
        faults["absurd hints"] += absurdity(view, *advice.actions) is not None
        for level in LEVELS:
            faults["absurd moves"] += absurdity(view, *PLAYERS[level](view, rng)) is not None
        faces_a_last_bet = view.phase == "final" and any(view.bets)
        if faces_a_last_bet and best is not None and "chance" in advice.details:
            stated.append((advice.details["chance"], best))
        losses[name].append(played.loss)
        started = time.process_time()
    return faults, losses, slowest, stated


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=10_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, help="solve last rounds only so far, to be quick")
    given = parser.parse_args()
    if given.steps:
        strategy._STEPS = strategy._STEPS_AT_TWO_SEATS = given.steps
    faults, losses, slowest, stated = measure(given.decisions, given.seed)
    print(*(f"{name}: {found}" for name, found in faults.items()), sep="\n")
    for name, lost in sorted(losses.items()):
        print(f"{name}: {fmean(map(bool, lost)):.1%} faulted, {fmean(lost):.2f} antes a decision")
    for low, high in pairwise((0, 5, 25, 50, 75, 101)):
        said, won = zip(*(pair for pair in stated if low <= pair[0] < high), strict=True)
        print(f"stated {fmean(said):.1f}%, best {fmean(won):.1%}, in {len(said)} last rounds")
    print(f"slowest hint {slowest[0]:.2f} s, slowest move {slowest[1]:.2f} s")
