"""The shipped puzzles, in the real engine, and the miner that made them."""

from collections import Counter
from itertools import permutations

import pytest
from msgspec.structs import replace

from build.assets.puzzles.choosing import candidates, choose
from build.assets.puzzles.finding import Find, finds
from build.assets.puzzles.grading import grade
from game.core.cards import JOKER, parse_card, parse_cards
from game.core.match import Match
from game.yanik.ai.solver import best_play
from game.yanik.puzzles.catalogue import THEMES, puzzles
from tests.game.puzzles.obvious import goes_out


def after(puzzle, *actions):
    return Match.load(replace(puzzle.record, actions=actions))


def test_there_are_enough_of_every_kind():
    assert [it.id for it in puzzles()] == list(range(1, len(puzzles()) + 1))
    assert len(puzzles()) >= 500
    assert min(Counter(it.grade for it in puzzles()).values()) >= 100
    themes = Counter(theme for it in puzzles() for theme in it.themes)
    assert all(themes[theme] >= 20 for theme in THEMES)


def test_every_solution_goes_out_and_the_other_pick_up_cannot():
    for puzzle in puzzles():
        state = after(puzzle, *puzzle.solution).state
        assert (state.sheet[-1].went_out, state.phase) == (0, "between"), puzzle.id
        assert after(puzzle, "draw").state.hands[0][-1] == puzzle.stock_card
        other = "draw" if puzzle.solution[0] == "take" else "take"
        assert len(best_play(after(puzzle, other).view(0)).rest) > 1, puzzle.id


def test_no_two_hands_are_alike_in_any_suits_or_order():
    owners = {}
    for puzzle in puzzles():
        hand = after(puzzle, puzzle.solution[0]).state.hands[0]
        for suits in permutations(range(4)):
            dyed = sorted(it if it == JOKER else it % 13 + 13 * suits[it // 13] for it in hand)
            assert owners.setdefault(tuple(dyed), puzzle.id) == puzzle.id


def test_laying_the_obvious_first_fails_most_hard_puzzles_and_fewer_easy_ones():
    def failed(name):
        some = [it for it in puzzles() if it.grade == name]
        return sum(not goes_out(it) for it in some) / len(some)

    assert failed("hard") > 0.5 > failed("easy")


@pytest.mark.parametrize(
    ("hand", "drawn", "melds", "themes"),
    [
        ("5h 6h Kc", "7h", [], set()),
        ("9h 2c 3c Kd", "Qs", ["8h * Th", "9s Ts Js"], {"swap"}),
        ("* Kd", "9h", ["5h 6h 7h"], {"end"}),
        ("* Kd", "8h", ["5h 6h 7h"], set()),
        ("4h 5h 6h 7h 7c Kd", "7s", [], {"split"}),
        ("7h 7c 7s 7d 8d Kd", "9d", [], {"set"}),
        ("8h 8c Kd", "8s", ["5h 6h 7h"], {"hold"}),
        ("Ah 2h Kd", "3h", [], {"ace"}),
        ("Ah Qh 5d", "Kh", [], set()),
        ("5h 6h Kc", "7h", ["Jc Jh Js"], {"decoy"}),
    ],
)
def test_a_theme_is_named_only_where_it_is_needed(hand, drawn, melds, themes):
    table = tuple(map(parse_cards, melds))
    find = Find(1, (parse_cards(hand),), table, parse_card(drawn), parse_card("Jd"), takes=False)
    assert set(grade(find).themes) == themes


@pytest.mark.parametrize(
    ("hand", "drawn", "kept"),
    [
        ("3h 4h 5h 3c 8c 9c Tc 3d 4d 5d", "*", False),
        ("2h 3h 4h 2c 3c Ac 3d 8d 9d Td", "7d", False),
        ("2c 2d Td 3h 4h 5h 6h Ts Js *", "2h", True),
    ],
)
def test_a_long_hand_that_sorts_itself_is_no_puzzle(hand, drawn, kept):
    find = Find(1, (parse_cards(hand),), (), parse_card(drawn), parse_card("Kh"), takes=False)
    assert bool(candidates([find])) == kept


def test_the_miner_gives_the_same_puzzles_for_the_same_seed():
    def mined(seed):
        return choose(each for number in (1, 3) for each in candidates(finds(seed, number)))

    assert [] != mined(1) == mined(1) != mined(2)
