from random import Random

import pytest

from game.ai.poker.coach import hint, judge
from game.ai.poker.players import PLAYERS
from game.match import Match
from game.poker import GAME
from game.poker.actions import Deal, Leave, Timeout
from game.record import Record
from game.text import LANGUAGES, set_language, tr

OTHERS = ["Kc Kd 7c 8d 9s", "Qc Qd 7d 8s Tc", "Jc Td 9c 7s As"]


def losses(hand, actions, others=OTHERS):
    """What each of seat 0's decisions loses, by its action."""
    position = {"hands": [hand, *others]}
    record = Record(format=1, game="poker", position=position, actions=tuple(actions.split(", ")))
    match, steps = Match.begin(record)
    found = {}
    for action in steps:
        if match.state.turn == 0 and (verdict := judge(match.view(0), action)):
            found[str(action)] = verdict[1]
        match.submit(action)
    return found


@pytest.mark.parametrize(
    ("hand", "actions", "blunder"),
    [
        ("Ah Kh Qh Jh Th", "raise 10, call, pass, pass, draw, draw, bob, raise 40, pass", "pass"),
        ("Ah Kh Qh Jh Th", "raise 10, raise 40, pass, pass, pass", "pass"),
        ("Ah Ad Ac 8h 8c", "raise 10, call, pass, pass, draw Ah Ad, draw, bob", "draw Ah Ad"),
        ("Ah Ks Qh Jd Th", "raise 10, call, pass, pass, draw Th, draw, bob", "draw Th"),
        ("Ah Qs 9h 8h 7h", "pass, rest, pass, pass, call", "call"),
    ],
)
def test_a_planted_blunder_is_the_worst_decision(hand, actions, blunder):
    found = losses(hand, actions)
    assert max(found, key=found.get) == blunder
    assert found[blunder] > 2


@pytest.mark.parametrize(
    ("hand", "actions", "blunder"),
    [
        ("Ah Kh Qh Jh Th", "raise 10, call, draw, draw, bob, raise 37, pass", "pass"),
        ("Ah Kh Qh Jh Th", "raise 10, raise 43, pass", "pass"),
        ("Ah Ad Ac 8h 8c", "raise 10, call, draw Ah Ad, draw, bob", "draw Ah Ad"),
        ("Ah Qs 9h 8h 7h", "pass, rest, call", "call"),
    ],
)
def test_a_blunder_is_found_at_a_table_of_two(hand, actions, blunder):
    found = losses(hand, actions, OTHERS[:1])
    assert max(found, key=found.get) == blunder
    assert found[blunder] > 2


def decisions(names, seed):
    match, rng = Match.new("poker", seed, rules={"ante_doubles_every": 3}), Random(seed)
    while match.state.phase != "over":
        seat = match.state.turn
        view = match.view(seat)
        action = Deal() if seat is None else PLAYERS[names[seat]](view, rng)[0]
        yield view, action
        match.submit(action)


def test_the_review_finds_nothing_in_ustas_own_play():
    verdicts = [(action, judge(view, action)) for view, action in decisions(["master"] * 4, 1)]
    judged = [(action, verdict) for action, verdict in verdicts if verdict]
    assert len(judged) > 50
    assert all(verdict == (action, 0) for action, verdict in judged)


def test_a_random_players_moves_are_all_judged():
    lost = 0
    for view, action in decisions(["random", "station", "random", "minbet"], 2):
        best, loss = judge(view, action) or (action, 0)
        assert GAME.check(view, best) is None
        assert (loss > 0) == (best != action)
        lost += loss
    assert lost > 5


def test_a_timeout_a_departure_and_a_forced_pass_are_no_decisions():
    view = Match.new("poker", 1).view(0)
    assert judge(view, Timeout()) is judge(view, Leave(0)) is None
    assert losses("Ah Qs 9h 8h 7h", "pass") == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_hint_is_a_move_that_loses_nothing_and_a_short_sentence(language):
    set_language(language)
    codes = set()
    for seed in range(3):
        for view, _ in decisions(["master", "easy", "hard", "normal"], seed):
            advice = hint(view)
            (action,) = advice.actions
            assert GAME.check(view, action) is None
            assert judge(view, action) in (None, (action, 0))
            assert len(tr(advice.code, **advice.details)) < 115
            codes.add(advice.code)
    assert len(codes) > 10
