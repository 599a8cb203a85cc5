from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.core.errors import Refusal
from game.core.match import Match
from game.core.record import decode_record, encode_record
from game.yanik.entry import RULES
from game.yanik.rules import actions as act
from game.yanik.rules import events as ev
from game.yanik.rules.melds import PACK, is_meld

HOUSES = [
    {},
    {"opening": "each", "start": 50, "reentries": "once"},
    {"finish": "double", "reentries": "never"},
]


def choose(match, chance):
    """Mostly moves that empty the hand, with every rarer action mixed in."""
    state = match.state
    seats = range(len(state.hands))
    roll = chance.random()
    if state.phase == "between" and roll < 0.5 and not all(state.seated):
        return act.Join(state.seated.index(False))
    if roll < 0.002:
        return act.Leave(chance.choice([seat for seat in seats if state.seated[seat]]))
    if roll < 0.02 and state.turn is not None:
        return act.Timeout()
    legal = RULES.legal_actions(match.view(state.turn))
    laying = [action for action in legal if isinstance(action, act.Meld | act.LayOff | act.Swap)]
    return chance.choice(laying if laying and roll < 0.85 else legal)


@pytest.mark.parametrize("rules", HOUSES, ids=str)
@pytest.mark.parametrize("seats", [2, 3, 4])
@settings(max_examples=2)
@given(seed=st.integers(0, 2**128))
def test_random_matches_conserve_cards_and_stakes_and_replay(rules, seats, seed):
    match, chance = Match.new("yanik", seed, seats, rules), Random(seed)
    staked = seats
    while match.state.phase != "over":
        events = match.submit(choose(match, chance))
        state = match.state
        staked += sum(event.stake for event in events if isinstance(event, ev.Staked))
        piles = (*filter(None, state.hands), *state.melds, state.stock, state.discards)
        assert sorted(card for pile in piles for card in pile) == sorted(PACK)
        assert state.pot + state.prize == staked
        assert all(map(is_meld, state.melds))
        for known, hand in zip(state.known, state.hands, strict=True):
            assert all(known.count(card) <= hand.count(card) for card in known)
    assert match.state.pot == 0
    assert Match.load(decode_record(encode_record(match.record()))).state == match.state


@pytest.mark.parametrize("opening", ["first", "each"])
def test_the_listed_actions_are_those_that_the_validator_allows(opening):
    match, chance = Match.new("yanik", 11, 4, {"opening": opening}), Random(11)
    while match.state.phase != "over" and len(match.actions) < 600:
        view = match.view(match.state.turn)
        legal = set(RULES.legal_actions(view))
        melds = range(len(view.melds))
        tried = [act.Draw(), act.Take(), act.Undo(), act.Reenter(), act.Quit(), act.Deal()]
        tried += [action for action in legal if isinstance(action, act.Meld)]
        for card in view.hand:
            tried += [act.Discard(card), *(act.Swap(card, meld) for meld in melds)]
            tried += [act.LayOff(card, meld, side) for meld in melds for side in ("left", "right")]
        assert {action for action in tried if RULES.check(view, action) is None} == legal
        match.submit(choose(match, chance))


def test_a_view_and_its_events_hold_no_unseen_card():
    match = Match.new("yanik", 5)
    state = match.state
    hands = (state.hands[0], state.stock[:10], *state.hands[2:])
    other = replace(state, hands=hands, stock=state.hands[1] + state.stock[10:], seed=6)
    assert RULES.view(other, 0) == RULES.view(state, 0)
    match.submit(act.Timeout())
    (drew,) = match.submit(act.Draw())
    assert RULES.redact(drew, 1).card is not None
    assert RULES.redact(drew, 0).card is RULES.redact(drew, None).card is None


def test_a_refused_action_changes_nothing():
    match = Match.new("yanik", 5)
    before = match.state
    with pytest.raises(Refusal):
        match.submit(act.Draw())
    assert (match.state, match.actions) == (before, [])
