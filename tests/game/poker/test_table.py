"""Points of the rules that the shared cases leave out, and what the screen asks of a view."""

from collections import Counter
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

from game.core.cards import format_cards, parse_cards, without
from game.core.errors import InvalidRecord, Refusal
from game.core.match import Match
from game.core.record import Record
from game.core.text import explain, speaking
from game.poker.presenter.plates import heading, last_hand, verdict
from game.poker.presenter.results import SCORECARD
from game.poker.rules.actions import Raise
from game.poker.rules.amounts import at_risk, call_cost, presets, raise_range
from game.poker.rules.checks import parse_amount
from game.poker.rules.events import Showed
from game.poker.rules.house import house_rules
from game.poker.rules.odds import draw_odds
from game.poker.rules.pots import Pot, pots
from game.poker.rules.ranking import Ranking, category

HANDS = ["Ah Ad 7s 8c Jd", "Kh Kd 7c 8d 9s", "Qh Qd 7d 8s Tc", "Jh Td 9c 7h Ks"]
PACKS = [("full", 2, 7), ("by_players", 3, 8), ("by_players", 2, 9)]


def play(actions="", rules=None, hands=HANDS, **position):
    steps = tuple(filter(None, actions.split(", ")))
    position["hands"] = hands
    record = Record(format=1, game="poker", rules=rules or {}, position=position, actions=steps)
    return Match.load(record)


def test_the_ante_doubles_after_paid_deals_only():
    match = play("pass, pass, pass, pass, deal", {"ante_doubles_every": 1})
    view = match.view(None)
    assert (view.ante, view.pot, view.dealer, view.doubles_in) == (5, 40, 0, 1)
    view = play("raise 5, pass, pass, pass, deal", {"ante_doubles_every": 1}).view(None)
    assert (view.ante, view.sheet) == (10, ((500,) * 4, (515, 495, 495, 495)))


TWINS = ["Ah Ad 7s 8c Jd", "As Ac 7c 8d Jh", "Qh Qd 7d 8s Tc"]
SPLIT = "raise 10, call, pass, draw, draw, bob, bob"


def test_a_deal_that_nobody_opened_is_not_one_of_the_deals():
    view = play("pass, pass, pass, pass", {"deals": 1}).view(None)
    assert (view.phase, view.deals_left) == ("between", 1)
    assert play().view(None).deals_left is None


def test_play_goes_on_while_the_lead_is_shared():
    rules = {"deals": 1, "ante": 4}
    view = play(SPLIT, rules, TWINS).view(None)
    assert (view.phase, view.points, view.deals_left) == ("between", (502, 502, 496), 1)
    assert play(f"{SPLIT}, leave 2", rules, TWINS).state.winner is None
    assert play(f"{SPLIT}, leave 0", rules, TWINS).state.winner == 1


@pytest.mark.parametrize(
    ("actions", "deals", "number", "last"),
    [
        ("", 2, "1 of 2", ""),
        ("pass, pass, pass, pass", 2, "1 of 2", ""),
        ("pass, pass, pass, pass, deal, " * 5 + "pass", 2, "1 of 2", ""),
        ("pass, pass, pass, pass, deal", 0, "1", ""),
        ("raise 5, pass, pass, pass", 2, "1 of 2", ""),
        ("raise 5, pass, pass, pass, deal", 2, "2 of 2", "The last hand!"),
        ("raise 5, pass, pass, pass", 1, "1 of 1", ""),
    ],
)
def test_an_unopened_deal_is_not_counted_in_the_heading(actions, deals, number, last):
    view = play(actions, {"deals": deals}).view(None)
    with speaking("en"):
        assert (heading(view)[0], last_hand(view)) == (f"Poker · hand {number}", last)


def test_the_sheet_and_the_chart_have_a_line_only_for_a_pot_that_was_paid():
    match = play("pass, pass, pass, pass, deal, pass, pass, pass, pass, deal, leave 1, leave 2")
    assert list(match.view(None).paid_sheet) == [0]
    match.submit(match.game.parse_action("leave 3"))
    view = match.view(None)
    assert view.paid_sheet == {0: (500,) * 4, 3: (545, 485, 485, 485)}
    assert next(iter(SCORECARD.lines(view, 0))).scores == (500, 545)


@pytest.mark.parametrize(
    ("dealt", "thrown", "stock", "proof"),
    [
        ("Th Ts 9d 9s 7d", "9d 9s 7d", "Ah Jc 8h", "9d 9s"),
        ("Th Ts 9d 9s 7d", "9d 9s 7d", "Td Jc 8h", ""),
        ("Ah As 9h 8h 7h", "As", "Jc", "As"),
        ("Th Js 9d 8h 7d", "7d", "Ah", "7d"),
        ("Ah As 9h 8h 7h", "9h 8h 7h", "Jc Td 7d", ""),
    ],
)
def test_an_opener_who_broke_the_hand_proves_it_and_shows_no_more(dealt, thrown, stock, proof):
    actions = f"raise 5, call, draw {thrown}, draw Kh Ks, bob, bob"
    view = play(actions, hands=[dealt, "Kh Ks Qd 8s 7c"], stock=f"{stock} 7s 8c").view(None)
    shown = {it.seat: set(it.proof) for it in view.outcome if isinstance(it, Showed)}
    assert shown == {0: set(parse_cards(proof)), 1: set()}
    with speaking("en"):
        assert ("To prove the opening, A" in verdict(view.outcome, "AB")[-1]) == bool(proof)


def test_an_opener_who_wins_unseen_proves_nothing():
    actions = "raise 5, call, draw Ah Ad, draw, raise 5, pass"
    assert not any(isinstance(it, Showed) for it in play(actions, hands=HANDS[:2]).state.outcome)


def test_a_leader_who_left_does_not_win_by_deals():
    state = play("raise 10, leave 3, pass, pass", {"deals": 1}, points=[50, 60, 50, 900]).state
    assert (state.winner, state.points) == (0, (65, 55, 45, 895))


@pytest.mark.parametrize(
    ("last_round", "order"),
    [("bob, bob, bob", [1, 2, 0]), ("bob, raise 5, call, call", [2, 0, 1])],
)
def test_the_last_bettor_shows_first(last_round, order):
    actions = f"pass, raise 10, call, pass, call, draw, draw, draw, {last_round}"
    outcome = play(actions).state.outcome
    assert [event.seat for event in outcome if isinstance(event, Showed)] == order


def test_the_odd_point_goes_by_the_dealer_whoever_shows_first():
    state = play("pass, raise 10, pass, call, draw, draw, bob, bob", hands=TWINS).state
    assert (state.outcome[0].seat, state.points) == (1, (503, 502, 495))


def test_a_player_all_in_on_the_ante_waits_for_the_carried_pot():
    view = play("pass, pass, pass, deal", points=[3, 500, 500, 500]).view(0)
    assert view.all_in == (True, False, False, False)
    assert pots(view) == [Pot(12, (0, 1, 2, 3)), Pot(21, (1, 2, 3))]


def test_the_last_draw_is_completed_from_earlier_discards():
    draws = [f"draw {hand[3:]}" for hand in HANDS]
    state = play(", ".join(["raise 5, call, call, call", *draws])).state
    assert set(state.hands[3][1:]) <= {card for thrown in state.thrown[:3] for card in thrown}


def test_a_short_rest_does_not_lower_the_least_raise():
    match = play("raise 40, rest", {"rest": "match"}, points=[500, 55, 500, 500])
    assert raise_range(match.view(2)) == (90, 494)


def test_calling_a_rest_costs_everything_but_risks_what_can_be_matched():
    view = play("rest, pass, pass", points=[100, 500, 500, 500]).view(3)
    assert (call_cost(view), at_risk(view)) == (495, 95)


def test_a_leavers_unmatched_bet_joins_the_pot_below():
    state = play("raise 100, call, pass, leave 0", hands=HANDS[:3], points=[500, 40, 500]).state
    assert (state.points, state.seated) == ((395, 150, 495), (False, True, True))


def test_the_last_player_left_takes_a_carried_pot_and_the_match():
    state = play("pass, pass, leave 0", hands=HANDS[:2]).state
    assert (state.winner, state.points, state.phase) == (1, (495, 505), "over")


def test_presets():
    assert presets(play("raise 10").view(1)) == {"least": 20, "half_pot": 30, "pot": 50}


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (" ", "empty"), ("-20", "negative"), ("20.5", "fraction"), ("20,5", "fraction"),
        ("19", "small"), ("0", "small"), ("495", "large"), ("9" * 5000, "large"),
        ("çok", "not_number"), ("1e2", "not_number"), ("²⁵", "not_number"),
    ],
    ids=lambda value: value[:10],
)  # fmt: skip
def test_a_bad_amount_is_refused_with_the_range(text, fault):
    with pytest.raises(Refusal) as refused:
        parse_amount(play("raise 10").view(1), text)
    assert refused.value.code == f"poker.refused.amount_{fault}"
    assert "from 20 to 494" in explain(refused.value)


def test_a_good_amount_is_a_raise():
    assert parse_amount(play("raise 10").view(1), " 020 ") == Raise(20)


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ({"points": 19}, ("points", "20 to 100000")),
        ({"points": 100_001}, ("points", "20 to 100000")),
        ({"points": "500"}, ("points",)),
        ({"ante": 51}, ("ante", "1 to 50")),
        ({"ante": True}, ("ante",)),
        ({"points": 20}, ("ante", "1 to 2,")),
        ({"ante_doubles_every": -1}, ("ante doubles", "0 or more")),
        ({"deals": 1001}, ("number of hands", "1 to 1000")),
        ({"deals": -1}, ("number of hands", "1 to 1000")),
        ({"rest": "some"}, ("rest", "all, match")),
        ({"ranking": []}, ("ranking", "standard, traditional")),
        ({"pack": 24}, ("pack", "full, by_players")),
        ({"wild": 1}, ("wild",)),
    ],
    ids=str,
)
def test_a_bad_house_rule_is_refused_by_name(rules, words):
    with pytest.raises(InvalidRecord) as refused:
        house_rules(rules)
    assert all(word in explain(refused.value) for word in words)


@pytest.mark.parametrize(
    ("position", "code"),
    [
        ({"hands": [HANDS[0], HANDS[0]]}, "second_copy"),
        ({"hands": [HANDS[0], "2c 7d 8d 9d Td"]}, "not_in_pack"),
        ({"hands": [HANDS[0], "7d"]}, "hand_size"),
        ({"hands": [HANDS[0], None]}, "players"),
        ({"points": [5, 5]}, "per_seat"),
        ({"points": [5, 5, 5, 0]}, "no_points"),
        ({"dealer": 4}, "nobody_there"),
    ],
)
def test_an_impossible_position_is_refused(position, code):
    with pytest.raises(InvalidRecord, match=code) as refused:
        play(**position)
    assert explain(refused.value)


@pytest.mark.parametrize("ranking", ["standard", "traditional"])
@pytest.mark.parametrize(("house", "players", "lowest"), PACKS)
def test_draw_odds_equal_a_full_enumeration(ranking, house, players, lowest):
    rng, order = Random(ranking), Ranking(ranking, lowest)
    pack = order.pack
    # The first 11 cards are of two suits, so these hands often draw to a flush.
    for count in (0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4):
        for pool in (pack, pack[:11]):
            hand = tuple(rng.sample(pool, 5))
            rest = without(pack, hand)
            hands = [format_cards(cards) for cards in (hand, rest[:5], rest[5:10])[:players]]
            view = play(rules={"ranking": ranking, "pack": house}, hands=hands).view(0)
            draws = combinations(rest, count)
            ways = Counter(category(hand[count:] + drawn, order) for drawn in draws)
            exact = {kind: Fraction(n, ways.total()) for kind, n in ways.items()}
            assert draw_odds(view, hand[:count]) == exact
