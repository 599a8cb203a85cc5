"""No seat and no onlooker learns anything of the unseen cards or the seed, in any game."""

import dataclasses
from functools import cache
from typing import get_args

import pytest
from msgspec.structs import replace

from game import registry
from game.poker.rules import events as poker
from game.yanik.rules import actions as yanik_actions
from game.yanik.rules import events as yanik
from tests.game.secrecy.games import SECRETS
from tests.game.secrecy.twins import leak, playout

GAMES = list(registry.names())


def secrets_of(name):
    assert name in SECRETS, f"tests/game/secrecy/games.py must say what {name} keeps secret"
    return SECRETS[name]


def steps_of(name, game):
    secrets = secrets_of(name)
    for number in range(len(secrets.tables)):
        yield from playout(game, secrets, number)


@cache
def played(name):
    return list(steps_of(name, registry.entry(name).rules))


def kinds_of_event(name):
    return get_args(registry.entry(name).event_type)


@pytest.mark.parametrize("name", GAMES)
def test_other_unseen_cards_change_no_byte_of_a_view_or_an_event(name):
    found = leak(registry.entry(name).rules, secrets_of(name), played(name))
    assert found is None, found


@pytest.mark.parametrize("name", GAMES)
def test_a_hand_hidden_at_one_screen_leaves_just_what_an_onlooker_sees(name):
    game = registry.entry(name).rules
    for step in played(name):
        veiled = [game.veiled(game.view(step.after, seat)) for seat in range(step.table[1])]
        assert veiled == [game.view(step.after, None)] * len(veiled)


def moods(name, is_tight):
    """At each step, what the music would tell the seats and an onlooker, whose view is clean."""
    view = registry.entry(name).rules.view
    return {
        frozenset(is_tight(view(step.after, seat)) for seat in (None, *range(step.table[1])))
        for step in played(name)
    }


@pytest.mark.parametrize("name", ["yanik", "poker"])
def test_the_music_tightens_for_every_seat_when_it_does_for_an_onlooker(name):
    alike = {frozenset({True}), frozenset({False})}
    assert moods(name, registry.entry(name).is_tight) == alike
    assert not moods(name, lambda view: sum(view.hand) % 2 == 1) <= alike


@pytest.mark.parametrize("name", GAMES)
def test_every_kind_of_event_was_examined(name):
    occurred = {type(event) for step in played(name) for event in step.events}
    assert occurred == set(kinds_of_event(name))


@pytest.mark.parametrize("name", GAMES)
def test_an_unknown_kind_of_event_is_not_passed_on(name):
    with pytest.raises((AssertionError, TypeError)):
        registry.entry(name).rules.redact(object(), None)


def test_the_yanik_playouts_reach_every_way_of_taking_cards_back():
    steps = played("yanik")
    events = [event for step in steps for event in step.events]
    reasons = {event.reason for event in events if isinstance(event, yanik.TakenBack)}
    assert reasons == set(get_args(yanik.TakeBack))
    assert {event.newcomer for event in events if isinstance(event, yanik.Staked)} == {True, False}
    in_mid_turn = {type(step.action) for step in steps if step.before and step.before.checkpoints}
    assert {yanik_actions.Undo, yanik_actions.Timeout, yanik_actions.Leave} <= in_mid_turn
    assert any(isinstance(event, yanik.Scored) and event.score.went_out is None for event in events)


def test_a_game_that_does_not_say_what_it_hides_fails():
    with pytest.raises(AssertionError, match="what okey keeps secret"):
        secrets_of("okey")


# Planted leaks, each of which the test must find.


def in_view(**fields):
    def plant(game):
        def view(state, seat):
            changes = {name: value(state) for name, value in fields.items()}
            return replace(game.view(state, seat), **changes)

        return {"view": view}

    return plant


def in_state(kind, **fields):
    """The rules write a secret into a public field, in a step with that kind of event."""

    def plant(game):
        def apply(before, action):
            state, events = game.apply(before, action)
            for event in (event for event in events if isinstance(event, kind)):
                state = replace(state, **{name: f(state, event) for name, f in fields.items()})
            return state, events

        return {"apply": apply}

    return plant


def unredacted_for(viewer):
    def plant(game):
        return {"redact": lambda event, seat: event if seat == viewer else game.redact(event, seat)}

    return plant


PLANTED = {
    "yanik: checkpoints for every seat": in_view(checkpoints=lambda state: state.checkpoints),
    "yanik: hands shown after a forfeit": in_view(shown=lambda s: s.winner is None or s.hands),
    "yanik: the jokers in the stock": in_view(stock_size=lambda state: state.stock.count(52)),
    "yanik: one bit of the seed": in_view(prize=lambda state: state.seed % 2),
    "yanik: a drawn card in the trail": in_state(
        yanik.Drew, trail=lambda state, drew: (*state.trail, (drew.seat, drew.card, True))
    ),
    "yanik: hands known after an undo": in_state(
        yanik.Undid, known=lambda state, _: tuple(hand or () for hand in state.hands)
    ),
    "yanik: a draw told to an onlooker": unredacted_for(None),
    "yanik: a draw told to one seat": unredacted_for(2),
    "poker: a neighbour's discards": in_view(thrown=lambda state: state.thrown[1]),
    "poker: the muck": in_view(thrown=lambda state: sorted(state.muck)),
    "poker: a draw in the history": in_state(
        poker.Drew, history=lambda state, drew: (*state.history[:-1], drew)
    ),
    "poker: a hand that won unseen": in_state(
        poker.Paid, outcome=lambda state, paid: (replace(paid, cards=state.hands[paid.winners[0]]),)
    ),
    "poker: a draw told to an onlooker": unredacted_for(None),
    "poker: a draw told to one seat": unredacted_for(1),
}


@pytest.mark.parametrize("planted", PLANTED)
def test_a_planted_leak_is_found(planted):
    name = planted.partition(":")[0]
    game = registry.entry(name).rules
    changes = PLANTED[planted](game)
    leaky = dataclasses.replace(game, **changes)
    steps = steps_of(name, leaky) if "apply" in changes else played(name)
    if "forfeit" in planted:
        steps = [step for step in steps if step.after.winner is not None]
    assert leak(leaky, SECRETS[name], steps).startswith(("view", "events"))


@pytest.mark.parametrize(
    ("name", "kind"), [(name, kind) for name in ("yanik", "poker") for kind in kinds_of_event(name)]
)
def test_a_leak_through_any_kind_of_event_is_found(name, kind):
    game = registry.entry(name).rules

    def with_stock(state, events):
        return state, [(event, state.stock + getattr(state, "muck", ())) for event in events]

    def redact(pair, seat):
        return game.redact(pair[0], seat), pair[1] if isinstance(pair[0], kind) else None

    leaky = dataclasses.replace(
        game,
        start=lambda *arguments: with_stock(*game.start(*arguments)),
        apply=lambda *arguments: with_stock(*game.apply(*arguments)),
        redact=redact,
    )
    steps = (
        step._replace(events=with_stock(step.after, step.events)[1])
        for step in played(name)
        if any(isinstance(event, kind) for event in step.events)
    )
    assert leak(leaky, SECRETS[name], steps).startswith("events")
