from itertools import product
from random import Random

import pytest
from msgspec.structs import replace

from game.core.cards import rank_of
from game.core.errors import Refusal
from game.core.match import Match
from game.core.record import decode_record, encode_record
from game.core.text import LANGUAGES, explain, set_language
from game.poker.entry import RULES
from game.poker.rules import actions as act
from game.poker.rules import events as ev
from game.poker.rules.amounts import raise_range
from game.poker.rules.pots import pots
from game.poker.rules.ranking import PACK

STAKES = [
    {},
    {"points": 20, "ante": 2, "ante_doubles_every": 0},
    {"points": 100_000, "ante": 1, "ante_doubles_every": 1},
    {"deals": 3},
]
HOUSES = [
    {**stakes, "rest": rest, "ranking": ranking}
    for stakes, rest, ranking in product(STAKES, ("all", "match"), ("standard", "traditional"))
]
HOUSES += [{**house, "pack": "by_players"} for house in HOUSES[1::3]]


def random_action(view, rng):
    """Mostly calls, so that deals last; now and then an odd raise, a timeout or a leaver."""
    legal, die = RULES.legal_actions(view), rng.random()
    if die < 0.004:
        return act.Leave(rng.choice([seat for seat, here in enumerate(view.seated) if here]))
    if die < 0.03 and view.turn is not None:
        return act.Timeout()
    if die < 0.5 and act.CALL in legal:
        return act.CALL
    action = rng.choice(legal if die > 0.8 else [a for a in legal if a != act.REST])
    return (
        act.Raise(rng.randint(*raise_range(view)))
        if die < 0.1 and hasattr(action, "total")
        else action
    )


def playout(seats, rules, seed):
    match, rng = Match.new("poker", seed, seats, rules), Random(seed)
    while match.state.phase != "over":
        assert len(match.actions) < 20_000
        yield match, match.submit(random_action(match.view(match.state.turn), rng))


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("rules", HOUSES, ids=str)
def test_matches_conserve_cards_and_points_end_and_replay(seats, rules):
    for seed in range(6):
        dealt_in = seats
        for match, events in playout(seats, rules, seed):
            state = match.state
            for event in (event for event in events if isinstance(event, ev.Dealt)):
                dealt_in = sum(
                    ante > 0 or here for ante, here in zip(event.antes, state.seated, strict=True)
                )
            lowest = 11 - dealt_in if "pack" in rules else 7
            held = [card for hand in state.hands for card in hand or ()]
            assert sorted([*held, *state.stock, *state.muck]) == [
                c for c in PACK if rank_of(c) >= lowest
            ]
            assert match.view(None).ranking == state.ranking == (state.rules.ranking, lowest)
            assert all(hand is None or len(hand) == 5 for hand in state.hands)
            assert sum(state.points) + sum(state.staked) == seats * state.rules.points
            assert min(state.points) >= 0
            assert sum(pot.amount for pot in pots(match.view(None), True)) == sum(state.staked)
            assert not any(
                set(h or ()) & set(t) for h, t in zip(state.hands, state.thrown, strict=True)
            )
        rivals = [seat for seat in range(seats) if state.seated[seat] and seat != state.winner]
        assert state.seated[state.winner]
        assert not rivals or 0 < state.rules.deals <= state.paid_deals
        assert all(state.points[seat] < state.points[state.winner] for seat in rivals)
        assert len(state.sheet) == state.deal_number + 1
        assert Match.load(decode_record(encode_record(match.record()))).state == state


def test_legal_actions_are_those_that_pass_the_check():
    for seed in range(len(HOUSES)):
        for match, _ in playout(4, HOUSES[seed], seed):
            view = match.view(match.state.turn)
            legal = RULES.legal_actions(view)
            assert not any(RULES.check(view, action) for action in legal)
            for word in {act.PASS, act.CALL, act.BOB, act.REST, act.Draw(), act.Deal()} - set(
                legal
            ):
                with pytest.raises(Refusal) as refused:
                    RULES.apply(match.state, word)
                assert explain(refused.value)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_event_has_words(language):
    set_language(language)
    events = [event for seed in range(60) for _, new in playout(4, {}, seed) for event in new]
    assert {type(event) for event in events} == set(ev.Event.__args__)
    assert all(RULES.narrate(RULES.redact(event, 0), "ABCD") for event in events)


def test_a_view_does_not_depend_on_unseen_cards():
    for seed in range(8):
        for match, _ in playout(4, {}, seed):
            state = match.state
            hands = (state.hands[0], *(hand and PACK[:5] for hand in state.hands[1:]))
            thrown = (state.thrown[0], (), (), ())
            other = replace(state, seed=-1, hands=hands, thrown=thrown, stock=(), muck=())
            assert RULES.view(other, 0) == RULES.view(state, 0)


def test_only_a_showdown_reveals_cards():
    for seed in range(20):
        for match, events in playout(4, {}, seed):
            state, view = match.state, match.view(None)
            showdown = state.turn is None and any(isinstance(e, ev.Paid) for e in view.outcome)
            for event in (*(RULES.redact(event, None) for event in events), *view.history):
                assert not getattr(event, "thrown", None)
                assert not getattr(event, "received", None)
                if getattr(event, "cards", None):
                    assert showdown
                    assert sum(state.live) > 1
                    assert event.cards in state.hands
            assert showdown or not any(view.shown)
