"""The lean model and the training simulator, held to the public rules."""

from random import Random

import pytest
from msgspec.structs import replace

from game.core.cards import JOKER, parse_cards
from game.yanik.ai import bridge
from game.yanik.ai.evaluator import drawing, endings
from game.yanik.ai.lean import outlook
from game.yanik.ai.lean.choices import NO_CARD, describe_draw, find_choices
from game.yanik.ai.lean.features import CHOICE_SIZE
from game.yanik.ai.lean.table import openings
from game.yanik.ai.turn import advance
from game.yanik.entry import RULES
from game.yanik.rules.actions import Deal, Discard, Draw, Quit, Swap, Take
from game.yanik.rules.checks import outcome
from game.yanik.rules.melds import playable_on, value_of
from game.yanik.rules.state import TRAIL_LENGTH
from tests.game.ai.yanik.training import plain_players, uncompiled


@pytest.fixture(scope="module")
def simulator():
    return uncompiled("simulator")


def play(state, actions):
    for action in actions:
        state, _ = RULES.apply(state, action)
    return state


def copy_deal(simulator, sim, state):
    simulator.deal(sim)
    sim.stock[:] = reversed(state.stock)
    for seat, hand in enumerate(state.hands):
        sim.hands[seat][:] = sorted(hand or ())


def swap_all(state):
    while True:
        legal = RULES.legal_actions(RULES.view(state, state.turn))
        if not (swaps := [action for action in legal if isinstance(action, Swap)]):
            return state
        state = play(state, swaps[:1])


def check_every_choice(view, table, plays, choices):
    for number, card, _, row in choices:
        pieces, rest, lean_table, _ = plays[number]
        after = advance(view, bridge.actions_of(pieces, table))
        assert sorted(after.hand) == rest
        assert bridge.table_of(after) == lean_table
        assert openings(lean_table)[0] == sum(1 << card for card in playable_on(after.melds))
        assert not outcome(after, card).take_back
        assert len(row) == CHOICE_SIZE


@pytest.mark.parametrize(
    ("seats", "rule", "finish"),
    [(2, "each", "double"), (3, "first", "double"), (4, "first", "plain")],
)
def test_the_simulator_keeps_step_with_the_rules(simulator, seats, rule, finish):
    rng = Random(seats)
    state, _ = RULES.start({"opening": rule, "finish": finish}, seats, seats, None)
    state = replace(state, penalties=tuple(rng.sample(range(30, 80), seats)))
    sim = simulator.new_match(seats, rule == "each")
    sim.clock[simulator.DOUBLE] = finish == "double"
    sim.seats[simulator.PENALTY, :seats] = state.penalties
    copy_deal(simulator, sim, state)
    while state.winner is None:
        seat = state.turn
        if state.phase == "draw":
            assert simulator.refill(sim)
            assert sorted(sim.stock) == sorted(state.stock)
            sim.stock[:] = reversed(state.stock)
            take = rng.random() < 0.2
            simulator.pick_up(sim, seat, take)
            state = play(state, [Take() if take else Draw()])
        view, turn = RULES.view(state, seat), simulator.turn_of(sim, seat)
        assert turn == bridge.turn_of(view)
        # A view forgets the start of a very long hand.
        if len(view.trail) < TRAIL_LENGTH:
            assert simulator.memory_of(sim, seat) == bridge.memory_of(view)
            assert simulator.context_of(sim, seat, False) == bridge.context_of(view)
            assert simulator.habits_of(sim, seat, False) == bridge.habits_of(view)
            assert simulator.traces_of(sim, seat) == bridge.traces_of(view)

        hand, table = simulator.swapped(sim.hands[seat], sim.table, turn)
        state = swap_all(state)
        view = RULES.view(state, seat)
        plays, choices = find_choices(hand, table, turn, bridge.memory_of(view), NO_CARD)
        check_every_choice(view, table, plays, choices)
        number, card = 0, plays[0][1][0]
        if choices:
            number, card, _, _ = min(
                choices, key=lambda each: value_of(plays[each[0]][1]) + rng.gauss(0, 15)
            )
        swaps = hand.count(JOKER) - sim.hands[seat].count(JOKER)
        simulator.finish_turn(sim, seat, swaps, plays[number], card)
        state = play(state, [*bridge.actions_of(plays[number][0], table), Discard(card)])
        assert sim.hands[seat] == sorted(state.hands[seat])

        if state.phase != "draw":
            _, winner = simulator.score_hand(sim, -1 if state.hands[seat] else seat)
            assert winner == (-1 if state.winner is None else state.winner)
            while state.phase in ("reentry", "between"):
                state = play(state, [Quit() if state.phase == "reentry" else Deal()])
            copy_deal(simulator, sim, state)
        assert tuple(sim.seats[simulator.PENALTY, :seats]) == state.penalties


def test_the_game_weighs_each_choice_as_training_did(simulator, monkeypatch):
    players, brain = plain_players(monkeypatch)
    state, _ = RULES.start({"finish": "double", "start": 50}, 4, 3, None)
    sim, compared = simulator.new_match(3, False), 0
    sim.clock[simulator.DOUBLE], sim.seats[simulator.PENALTY] = 1, 50
    copy_deal(simulator, sim, state)
    while state.phase in ("draw", "play"):
        seat = state.turn
        if state.phase == "draw":
            plan = players.consider(sim, seat, brain, players.may_take(sim))
            assert plan.drawing[3] == pytest.approx(drawing(RULES.view(state, seat)).merit)
            simulator.pick_up(sim, seat, plan.takes)
            state = play(state, [Take() if plan.takes else Draw()])
        best = endings(RULES.view(state, seat))[0]
        if not best.kept:
            break
        seen = players.survey(sim, seat, brain)
        options = players.weigh(sim, seat, brain, seen, sim.hands[seat], NO_CARD, NO_CARD)
        assert options.values[:, 3].max() == pytest.approx(
            best.merit, abs=1e-3 * bool(options.swaps) + 1e-9
        )
        players.end_turn(sim, seat, options, players.best_of(options))
        state, compared = play(state, best.actions), compared + 1
    assert compared > 8


@pytest.mark.parametrize(
    ("hand", "melds", "outs"),
    [
        ("5h 6h Kd", [], 6),  # two fours, two sevens and two jokers
        ("5h 6h", [], 0),  # a meld would leave nothing to discard
        ("Kd", ["6c 7c 8c"], 6),
        ("Kd", ["6c * 8c"], 7),  # the seven wins the joker
        ("5h 6h 7h 9s 9d Kd", [], 6),
    ],
)
def test_the_outlook_counts_the_cards_that_go_out(hand, melds, outs):
    state, _ = RULES.start({}, 0, 2, {"hands": [hand, "2c"], "melds": melds})
    view = RULES.view(state, 0)
    table = bridge.table_of(view)
    held, turn, memory = sorted(parse_cards(hand)), bridge.turn_of(view), bridge.memory_of(view)
    found, _ = describe_draw(held, table, turn, memory)
    assert sum(found[found[outlook.LOOSE_COUNT] : outlook.MOST_GAIN + 1]) == outs
