from random import Random

import pytest
from msgspec.structs import replace

from game.ai.levels import LEVELS, decide, hint
from game.ai.yanik.players import PLAYERS
from game.ai.yanik.turn import may_take
from game.cards import without
from game.yanik import GAME
from game.yanik.actions import Deal, Discard, Draw, Quit, Reenter, Take, parse_action
from game.yanik.events import Fined, TakenBack


def position(hand, *actions, rule="first", others=("2c 2d 9s Td 4c 8d Qc",), **more):
    state, _ = GAME.start({"opening": rule}, 0, 2, {"hands": [hand, *others], **more})
    for action in actions:
        state, _ = GAME.apply(state, parse_action(action))
    return state


def choice(name, state, seed=0):
    return [str(action) for action in decide("yanik", name, GAME.view(state, state.turn), seed)]


def turns(names, state, rng):
    """Each state in which a player chose, with the events of its choice."""
    while state.winner is None:
        before, events = state, []
        if state.turn is None:
            actions = [Deal()]
        else:
            actions = PLAYERS[names[state.turn]](GAME.view(state, state.turn), rng)
        for action in actions:
            state, happened = GAME.apply(state, action)
            events += happened
        if before.phase == "play":
            assert isinstance(actions[-1], Discard)
        if before.turn is not None:
            yield before, events


def reshuffled(state, rng):
    """The same state but for the cards that the seat in turn cannot see."""
    others = [seat for seat, hand in enumerate(state.hands) if hand and seat != state.turn]
    hidden = {seat: without(state.hands[seat], state.known[seat]) for seat in others}
    pool = [*state.stock, *(card for cards in hidden.values() for card in cards)]
    rng.shuffle(pool)
    hands = list(state.hands)
    for seat, cards in hidden.items():
        hands[seat] = (*state.known[seat], *(pool.pop() for _ in cards))
    return replace(state, hands=tuple(hands), stock=tuple(pool), seed=state.seed + 1)


HOUSES = [
    (2, {"opening": "each", "finish": "double"}),
    (3, {"start": 50, "reentries": "once", "finish": "double"}),
    (4, {"opening": "each", "reentries": "never"}),
]


@pytest.mark.parametrize(("seats", "rules"), HOUSES, ids=str)
@pytest.mark.parametrize("name", PLAYERS)
def test_a_match_ends_with_no_refusal_from_any_penalty(name, seats, rules):
    rng = Random(f"{name} {seats}")
    state, _ = GAME.start(rules, rng.randrange(10**6), seats, None)
    penalties = [rng.choice([40, 85, 99, 100]), *rng.sample(range(50, 101), seats - 1)]
    # Random players alone may never go out.
    names = [name, *["greedy" if name == "random" else name] * (seats - 1)]
    played = list(turns(names, replace(state, penalties=tuple(penalties)), rng))
    assert played
    if name != "random":
        assert not any(isinstance(event, TakenBack) for _, events in played for event in events)


@pytest.mark.parametrize("rule", ["first", "each"])
def test_every_player_finishes_a_turn_that_someone_else_began(rule):
    rng = Random(rule)
    state, _ = GAME.start({"opening": rule}, 5, 4, None)
    resumed = 0
    for state, _ in turns(["holder", "greedy", "greedy", "holder"], state, rng):  # noqa: B020
        while state.phase == "play" and len(state.checkpoints) < 2:
            legal = GAME.legal_actions(GAME.view(state, state.turn))
            lays = [action for action in legal if str(action)[0] in "mls"]
            if not lays:
                break
            state, _ = GAME.apply(state, rng.choice(lays))
            resumed += 1
            for name in PLAYERS:
                _, events = next(turns([name] * 4, state, rng))
                assert name == "random" or not any(isinstance(e, TakenBack) for e in events)
    assert resumed > 30


def test_unseen_cards_change_no_choice_and_no_hint():
    rng = Random(3)
    state, _ = GAME.start({}, 3, 4, None)
    states = [state for state, _ in turns(LEVELS, state, rng) if state.phase != "reentry"]
    for state in rng.sample(states, 40):
        other = reshuffled(state, rng)
        assert other.stock != state.stock
        for level in LEVELS:
            assert choice(level, state, 7) == choice(level, other, 7)
        assert len({repr(hint("yanik", GAME.view(s, s.turn))) for s in (state, other)}) == 1


@pytest.mark.parametrize("name", [*LEVELS, "greedy", "holder"])
def test_a_way_out_is_never_missed(name):
    state = position("5h 6h 9c Kd", melds=["6c 7c 8c"], discards="7h")
    for seed in range(10):
        assert choice(name, state, seed) == ["take"]
        assert choice(name, GAME.apply(state, Take())[0], seed)[-1] == "discard Kd"


def test_only_the_beginner_is_fined_now_and_then():
    state = position("9c 2h 3h 5d 5s", "draw", melds=["6c 7c 8c"], stock="5s")

    def fines(name):
        played = (next(turns([name] * 2, state, Random(seed))) for seed in range(60))
        return sum(isinstance(event, Fined) for _, events in played for event in events)

    assert 0 < fines("easy") < 30
    assert [fines(name) for name in ("normal", "hard", "master", "greedy", "holder")] == [0] * 5


def test_greedy_takes_lays_and_throws_as_described():
    hand, table = "5h 6h Kd Ks Qc 9d 3s 9c", ["6c 7c 8c"]
    assert choice("greedy", position(hand, melds=table, discards="2s")) == ["draw"]
    assert choice("greedy", position(hand, melds=table, discards="7h")) == ["take"]
    taken = position(hand, "take", melds=table, discards="7h")
    assert choice("greedy", taken) == ["meld 5h 6h 7h", "layoff 9c 0 right", "discard Qc"]


def test_holder_waits_until_someone_has_fewer_than_five_cards():
    def turn(other):
        hand = "5h 6h 7h Kd Ks 9c 3s"
        return choice(
            "holder", position(hand, "draw", melds=["6c 7c 8c"], stock="4d", others=[other])
        )

    assert turn("2c 2d 9s Td 4c") == ["discard 4d"]
    assert turn("2c 2d 9s Td") == ["meld 5h 6h 7h", "layoff 9c 0 right", "discard 4d"]


@pytest.mark.parametrize("name", [*LEVELS, "greedy", "holder"])
def test_nobody_takes_for_ever(name):
    state = position("5h 6h 9c Kd", melds=["6c 7c 8c"], discards="7h")
    stalled = replace(state, trail=((0, 1, True), (0, 2, False)) * 8)
    assert not may_take(GAME.view(stalled, 0))
    assert choice(name, stalled) == [str(Draw())]


@pytest.mark.parametrize("level", LEVELS)
def test_reentry_weighs_the_stake_against_the_pot(level):
    def answer(pot, stake):
        state = position(
            "9c",
            "draw",
            "layoff 9c 0 right",
            "discard Kd",
            others=["Ks Kh", "2c", "2d"],
            melds=["6c 7c 8c"],
            stock="Kd",
            penalties=[0, 95, 0, 90],
            stakes=[1, stake, 1, 1],
            pot=pot,
        )
        return choice(level, state)

    assert answer(pot=900, stake=1) == [str(Reenter())]
    assert answer(pot=19, stake=16) == [str(Quit())]
