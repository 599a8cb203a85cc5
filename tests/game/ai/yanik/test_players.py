from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.levels import decide, hint
from game.core.cards import without
from game.core.engine import LEVELS
from game.yanik.ai.evaluator import endings, evident_take, taking
from game.yanik.ai.levels.players import PLAYERS
from game.yanik.ai.levels.styles import styled
from game.yanik.ai.turn import may_take
from game.yanik.entry import RULES
from game.yanik.rules.actions import Deal, Discard, Draw, Quit, Reenter, Take, parse_action
from game.yanik.rules.events import Fined, TakenBack
from game.yanik.rules.melds import VALUES


def position(hand, *actions, rule="first", others=("2c 2d 9s Td 4c 8d Qc",), **more):
    state, _ = RULES.start({"opening": rule}, 0, 2, {"hands": [hand, *others], **more})
    for action in actions:
        state, _ = RULES.apply(state, parse_action(action))
    return state


def choice(name, state, seed=0):
    return [str(action) for action in decide("yanik", name, RULES.view(state, state.turn), seed)]


def turns(names, state, rng):
    """Each state in which a player chose, with the events of its choice."""
    while state.winner is None:
        before, events = state, []
        if state.turn is None:
            actions = [Deal()]
        else:
            actions = PLAYERS[names[state.turn]](RULES.view(state, state.turn), rng)
        for action in actions:
            state, happened = RULES.apply(state, action)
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
    state, _ = RULES.start(rules, rng.randrange(10**6), seats, None)
    penalties = [rng.choice([70, 85, 99, 100]), *rng.sample(range(80, 101), seats - 1)]
    # Random players alone may never go out.
    names = [name, *["greedy" if name == "random" else name] * (seats - 1)]
    played = list(turns(names, replace(state, penalties=tuple(penalties)), rng))
    assert played
    if name != "random":
        assert not any(isinstance(event, TakenBack) for _, events in played for event in events)


@pytest.mark.parametrize("rule", ["first", "each"])
def test_every_player_finishes_a_turn_that_someone_else_began(rule):
    rng = Random(rule)
    state, _ = RULES.start({"opening": rule}, 5, 4, None)
    resumed = 0
    for state, _ in turns(["holder", "greedy", "greedy", "holder"], state, rng):  # noqa: B020
        if resumed > 15:
            break
        while state.phase == "play" and len(state.checkpoints) < 2:
            legal = RULES.legal_actions(RULES.view(state, state.turn))
            lays = [action for action in legal if str(action)[0] in "mls"]
            if not lays:
                break
            state, _ = RULES.apply(state, rng.choice(lays))
            resumed += 1
            for name in PLAYERS:
                _, events = next(turns([name] * 4, state, rng))
                assert name == "random" or not any(isinstance(e, TakenBack) for e in events)
    assert resumed > 15


def test_unseen_cards_change_no_choice_and_no_hint():
    rng = Random(3)
    state, _ = RULES.start({}, 3, 4, None)
    played = islice(turns(["greedy", "holder"] * 2, state, rng), 120)
    for state in rng.sample([state for state, _ in played if state.phase != "reentry"], 14):
        other = reshuffled(state, rng)
        assert other.stock != state.stock
        for level in LEVELS:
            assert choice(level, state, 7) == choice(level, other, 7)
        assert len({repr(hint("yanik", RULES.view(s, s.turn))) for s in (state, other)}) == 1


@pytest.mark.parametrize("name", [*LEVELS, "greedy", "holder"])
def test_a_way_out_is_never_missed(name):
    state = position("5h 6h 9c Kd", melds=["6c 7c 8c"], discards="7h")
    for seed in range(4):
        assert choice(name, state, seed) == ["take"]
        assert choice(name, RULES.apply(state, Take())[0], seed)[-1] == "discard Kd"


def test_only_the_beginner_is_fined_now_and_then():
    state = position("9c 2h 3h 5d 5s", "draw", melds=["6c 7c 8c"], stock="5s")

    def fines(name):
        played = (next(turns([name] * 2, state, Random(seed))) for seed in range(24))
        return sum(isinstance(event, Fined) for _, events in played for event in events)

    assert 0 < fines("easy") < 12
    assert [fines(name) for name in ("normal", "hard", "master", "greedy", "holder")] == [0] * 5


@pytest.fixture(scope="module")
def everyday_views():
    state, _ = RULES.start({}, 9, 4, None)
    played = islice(turns(["holder", "holder", "greedy", "holder"], state, Random(0)), 130)
    return [RULES.view(state, state.turn) for state, _ in played if state.phase != "reentry"]


def test_each_level_gives_up_less_than_the_one_below(everyday_views):
    views = [view for view in everyday_views if view.phase == "play"]
    merits = [{ending.actions: ending.merit for ending in endings(view)} for view in views]

    def given_up(level):
        rng = Random(0)
        chosen = (tuple(PLAYERS[level](view, rng)) for view in views)
        # What is not among the endings overlooks a meld, and is no better than the worst.
        return sum(
            max(found.values()) - found.get(actions, min(found.values()))
            for found, actions in zip(merits, chosen, strict=True)
        )

    easy, normal, hard, master = map(given_up, LEVELS)
    assert easy > normal > hard > master == 0


@pytest.mark.parametrize(
    ("more", "less", "phase", "habit"),
    [
        ("hasty", "hoarder", "play", lambda actions: len(actions) > 1),
        ("collector", "plain", "draw", lambda actions: actions == [Take()]),
        ("wary", "proud", "play", lambda actions: VALUES[actions[-1].card]),
    ],
)
def test_a_style_shows_in_the_play(everyday_views, more, less, phase, habit):
    views = [view for view in everyday_views if view.phase == phase][:40]

    def shown(style):
        return sum(habit(styled("master", style)(view, Random(0))) for view in views)

    assert shown(more) > shown(less)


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
    assert not may_take(RULES.view(stalled, 0))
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


@pytest.mark.parametrize(("hand", "evident"), [("2d", False), ("2d 2c", False), ("5s", None)])
def test_a_hand_too_short_to_meld_takes_an_idle_card_only_if_it_is_lower(hand, evident):
    view = RULES.view(position(hand, melds=["7h 8h 9h"], discards="2s"), 0)
    assert evident_take(view, taking(view)) is evident


def test_nobody_takes_a_card_only_to_throw_its_twin():
    view = RULES.view(position("Kd", melds=["9d Td Jd"], discards="Kd"), 0)
    assert evident_take(view, taking(view)) is False
