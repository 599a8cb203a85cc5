"""Random play through the public rules on one core, beside other card engines.

pip install open_spiel rlcard setuptools, then: python tests/bench/engine.py
A peer that is not installed is left out.
"""

import statistics
import sys
import time
import warnings
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).parents[2]))

from game.core.match import game_named

ROUNDS, SECONDS = 5, 0.6


def ours(name):
    """Each engine is a generator that yields once for each decision that it has made."""
    game, rng = game_named(name), Random(1)
    while True:
        state, _ = game.start({}, rng.randrange(10**9), 4, None)
        while state.winner is None:
            deciding = state.turn is not None
            action = rng.choice(game.legal_actions(game.view(state, state.turn)))
            state, _ = game.apply(state, action)
            if deciding:
                yield


def open_spiel():
    import pyspiel

    game, rng = pyspiel.load_game("gin_rummy"), Random(1)
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            deciding = not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
            if deciding:
                yield


def rlcard():
    import rlcard

    env, rng = rlcard.make("gin-rummy", config={"seed": 1}), Random(1)
    while True:
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(rng.choice(list(state["legal_actions"])))
            yield


def pokerkit():
    from pokerkit import Automation, NoLimitDeuceToSevenLowballSingleDraw

    game = NoLimitDeuceToSevenLowballSingleDraw(tuple(Automation), True, 1, (1, 2), 2)
    rng = Random(1)
    while True:
        state = game(100, 4)
        while state.status:
            if (seat := state.stand_patter_or_discarder_index) is not None:
                state.stand_pat_or_discard(rng.sample(state.hole_cards[seat], rng.randrange(5)))
            else:
                moves = [state.check_or_call]
                moves += [state.fold] * state.can_fold()
                moves += [state.complete_bet_or_raise_to] * state.can_complete_bet_or_raise_to()
                rng.choice(moves)()
            yield


def speed(engine):
    started, decisions = time.process_time(), 0
    while (spent := time.process_time() - started) < SECONDS:
        decisions += sum(1 for _ in zip(range(200), engine, strict=False))
    return decisions / spent


def main():
    warnings.simplefilter("ignore")
    engines = {
        "Kıraathane Yanık": ours("yanik"),
        "OpenSpiel gin rummy": open_spiel(),
        "RLCard gin rummy": rlcard(),
        "Kıraathane poker": ours("poker"),
        "pokerkit single draw": pokerkit(),
    }
    for name, engine in list(engines.items()):
        try:
            next(engine)
        except ImportError as error:
            print(f"{name}: left out, {error}")
            del engines[name]
    # Engines take turns, so that a busy moment on the machine slows them all alike.
    rounds = [[speed(engine) for engine in engines.values()] for _ in range(ROUNDS)]
    for name, speeds in zip(engines, zip(*rounds, strict=True), strict=True):
        print(f"{name:<22}{statistics.median(speeds):>9,.0f} decisions a second")


if __name__ == "__main__":
    main()
