"""Plays a step again with other unseen cards and another seed, and compares what a viewer gets.

The twin's cards are the real ones relabelled. Only those that the rules of the game show to the
viewer keep their labels, and each game says here which those are, without asking its own `view`.
"""

from collections import defaultdict
from contextlib import contextmanager
from random import Random
from typing import Any, NamedTuple

from msgspec.json import encode
from msgspec.structs import asdict

from game.core.cards import rank_of
from game.core.errors import Refusal
from game.core.shuffle import SEED_BITS

_FREE_TRIES, _TRIES = 100, 1000


class Step(NamedTuple):
    table: tuple[dict, int]  # house rules and seats
    before: Any  # None, with the action, for the start of the match
    action: Any
    after: Any
    events: list
    shuffles: list


class Secrets:
    """What the test must know of a game."""

    shuffler: Any  # the module whose `shuffled` deals
    tables: list  # (house rules, seats, seed) for each playout

    def pack_of(self, step):
        """One of each card that is in play after the step."""
        raise NotImplementedError

    def choose(self, game, state, chance, playout):
        """The next action. Between them, the playouts must cause every kind of event."""
        raise NotImplementedError

    def hidden(self, state, relabel):
        """The fields of a state that hold unseen cards, relabelled."""
        raise NotImplementedError

    def seen(self, step, viewer):
        """The cards in those fields that the viewer may know by the end of the step."""
        raise NotImplementedError

    def action(self, action, relabel):
        """The action with its unseen cards relabelled."""
        return action

    def told(self, before, action, after):
        """Whatever else the rules themselves make public in a step: a twin must agree in it."""


@contextmanager
def _shuffling(secrets, shuffle):
    real, secrets.shuffler.shuffled = secrets.shuffler.shuffled, shuffle
    try:
        yield
    finally:
        secrets.shuffler.shuffled = real


def playout(game, secrets, number):
    rules, seats, seed = secrets.tables[number]
    chance, real, shuffles, steps = Random(seed), secrets.shuffler.shuffled, [], []

    def recorded(*arguments):
        shuffles.append(real(*arguments))
        return shuffles[-1]

    before = action = None
    with _shuffling(secrets, recorded):
        after, events = game.start(rules, seed, seats, None)
        while True:
            steps.append(Step((rules, seats), before, action, after, events, shuffles.copy()))
            if after.winner is not None:
                return steps
            shuffles.clear()
            before, action = after, secrets.choose(game, after, chance, number)
            after, events = game.apply(before, action)


def _relabelling(pack, kept, chance, keep_ranks):
    """A function on cards that changes all but the `kept`, as far as there are others to take."""
    cycles = defaultdict(list)
    for card in sorted(set(pack) - kept, key=lambda _: chance.random()):
        cycles[rank_of(card) if keep_ranks else None].append(card)
    labels = {card: cycle[i - 1] for cycle in cycles.values() for i, card in enumerate(cycle)}
    return lambda cards: cards and tuple([labels.get(card, card) for card in cards])


def twin_of(game, secrets, step, viewer, chance):
    kept = secrets.seen(step, viewer)
    told = step.before and secrets.told(step.before, step.action, step.after)
    for attempt in range(_TRIES):
        relabel = _relabelling(
            secrets.pack_of(step), kept, chance, keep_ranks=attempt >= _FREE_TRIES
        )
        seed, orders = chance.getrandbits(SEED_BITS), map(relabel, step.shuffles)
        with _shuffling(secrets, lambda *_, orders=orders: next(orders)):
            if step.before is None:
                return game.start(step.table[0], seed, step.table[1], None)
            fields = asdict(step.before) | secrets.hidden(step.before, relabel) | {"seed": seed}
            before, action = type(step.before)(**fields), secrets.action(step.action, relabel)
            try:
                after, events = game.apply(before, action)
            except Refusal:  # Opening in poker, for one, tells that the hand is good enough.
                continue
        if secrets.told(before, action, after) == told:
            return after, events
    raise RuntimeError(f"no twin agrees with {step.action} in {told}")


def _received(game, state, events, viewer):
    seen = [game.redact(event, viewer) for event in events]
    return encode(game.view(state, viewer)), encode([(type(e).__name__, e) for e in seen])


def leak(game, secrets, steps):
    """The first leak to any seat or to an onlooker, in words; None if there is none."""
    chance = Random(0)
    for step in steps:
        private = {"seed", *secrets.hidden(step.after, lambda cards: cards)}
        public = [name for name in step.after.__struct_fields__ if name not in private]
        for viewer in (None, *range(len(step.after.seated))):
            twin, events = twin_of(game, secrets, step, viewer, chance)
            real = _received(game, step.after, step.events, viewer)
            other = _received(game, twin, events, viewer)
            for part, one, two in zip(("view", "events"), real, other, strict=True):
                if one != two:
                    return f"{part} of {viewer} after {step.action}:\n{one}\n{two}"
            # A secret in a field that the next twin leaves alone could come out a step later.
            for name in public:
                if getattr(twin, name) != getattr(step.after, name):
                    return f"state.{name} holds a secret after {step.action}, and is not hidden"
    return None
