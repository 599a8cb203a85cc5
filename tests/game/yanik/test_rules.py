"""The rules that the cases leave out."""

from itertools import combinations, permutations

import pytest

from game.core.cards import format_cards, parse_cards, without
from game.core.errors import Refusal
from game.core.match import Match
from game.core.record import Record
from game.yanik.rules.actions import Discard, Draw
from game.yanik.rules.melds import PACK, arrangements, is_meld, melds_in

RUN = ["7c 8c 9c"]


def play(hands, actions, **position):
    position = {"hands": hands, **position}
    return Match.load(Record(format=1, game="yanik", position=position, actions=tuple(actions)))


@pytest.mark.parametrize("hand", ["Ah 2h 3h Qh Kh * *", "5c 5d 5h 5h 6h 7h *", "Ks As 2s 3s Kd Kh"])
def test_every_meld_of_a_hand_is_listed(hand):
    cards = parse_cards(hand)
    expected = {
        order
        for size in range(3, len(cards) + 1)
        for chosen in combinations(cards, size)
        for order in permutations(chosen)
        if is_meld(order)
    }
    assert set(melds_in(cards)) <= expected
    assert {tuple(sorted(meld)) for meld in melds_in(cards)} == {tuple(sorted(m)) for m in expected}


def test_a_run_of_fourteen_has_both_aces():
    run = parse_cards("Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh Ah")
    assert is_meld(run)
    assert not is_meld(run + parse_cards("*"))
    assert arrangements(parse_cards("Ah * Qh")) == [parse_cards("Qh * Ah")]


def test_the_starter_holds_eleven_and_the_start_moves_on_an_occupied_seat():
    first = Match.new("yanik", 1).state
    assert (first.phase, first.turn, [*map(len, first.hands)]) == ("play", 0, [11, 10, 10, 10])
    actions = ["draw", "layoff Tc 0 right", "discard 2s", "deal"]
    second = play(["Tc", None, "4c", "5d"], actions, melds=RUN, stock="2s").state
    assert (second.turn, second.hands[1], len(second.hands[2])) == (2, None, 11)


def test_the_third_empty_stock_ends_the_hand_with_only_fines_counted():
    match = play(["Kd 3c", "4c 9s"], [], penalties=[10, 20])
    while match.state.phase == "draw":
        match.submit(Draw())
        match.submit(Discard(match.state.hands[match.state.turn][-1]))
    assert (match.state.phase, match.state.penalties, match.state.refills) == (
        "between",
        (10, 20),
        2,
    )


def test_a_refill_keeps_the_top_discard():
    rest = without(PACK, parse_cards("Kd 3c 4c 9s 2s"))
    state = play(
        ["Kd 3c", "4c 9s"], ["draw", "discard Kd"], stock="2s", discards=format_cards(rest)
    ).state
    assert (format_cards(state.discards), sorted(state.stock)) == ("Kd", sorted(rest))


def test_a_timeout_undoes_the_turn_and_throws_one_card():
    state = play(
        ["Tc Kd", "4c"], ["draw", "layoff Tc 0 right", "timeout"], melds=RUN, stock="2s"
    ).state
    assert sorted(state.hands[0] + state.discards) == sorted(parse_cards("Tc Kd 2s"))
    assert (state.melds, state.turn) == ((parse_cards(RUN[0]),), 1)
    assert state.penalties[0] == (10 if state.discards == parse_cards("Tc") else 0)


def test_going_out_with_one_first_meld_is_taken_back():
    state = play(["7h 8h 9h", "4c"], ["draw", "meld 7h 8h 9h", "discard 2s"], stock="2s").state
    assert (state.phase, state.melds, len(state.hands[0])) == ("draw", (), 3)


@pytest.mark.parametrize(
    ("penalties", "winner"), [([100, 105], 0), ([101, 105], 1), ([105, 105], 1)]
)
def test_when_all_burn_the_lowest_wins_and_a_tie_goes_to_who_went_out(penalties, winner):
    actions = ["draw", "layoff Tc 0 right", "discard 2s"]
    state = play(["4c", "Tc"], actions, melds=RUN, stock="2s", turn=1, penalties=penalties).state
    assert state.winner == winner


def test_a_leavers_cards_go_under_the_stock_and_the_last_player_wins():
    match = play(["Kd", "4c 9s", "5d"], ["leave 1"])
    assert (format_cards(match.state.stock[-2:]), match.state.turn) == ("4c 9s", 0)
    over = play(["Kd", "4c 9s", "5d"], ["leave 1", "leave 0"])
    assert (over.state.winner, over.state.prize, over.view(0).shown) == (2, 3, None)


@pytest.mark.parametrize("action", ["join 1", "leave 7", "deal", "reenter", "take", "swap Kd -1"])
def test_actions_out_of_place_are_refused(action):
    with pytest.raises(Refusal):
        play(["Kd", None, "5d"], [action])
