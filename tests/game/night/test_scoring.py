"""What each game's real moves score. Every sum is worked out by hand."""

import pytest

from game.core.cards import parse_cards
from tests.game.night.support import life_of, night_from, play

OTHERS = ["2c 3d", "4s 9c", "Kd Qc"]  # 5, 13 and 20


def yanik(hand, *keepsakes, melds=("5c 6c 7c",), stock="2s", **position):
    given = {"hands": [hand, *OTHERS], "melds": melds, "stock": stock, **position}
    return night_from("yanik", given, *keepsakes)


def causes(count):
    return [(step.id, step.effect, step.amount, step.points, step.mult) for step in count.steps]


def test_a_turn_scores_cause_by_cause_when_it_stands():
    night = yanik("7h 8h 9h Th 8c Kc Ks")
    assert play(night, "draw", "meld 7h 8h 9h Th", "layoff 8c 0 right") == []
    foreseen = night.preview()
    (count,) = play(night, "discard 2s")
    assert causes(count) == [
        ("run", "points", 34, 34, 1),
        ("run", "mult", 1, 34, 2),
        ("lay_off", "points", 8, 42, 2),
        ("combo", "mult", 1, 42, 3),
    ]
    assert count == foreseen
    assert (night.state.table_score, night.state.score, night.state.best) == (126, 126, count)


def test_melds_that_the_101_rule_would_take_back_foretell_no_score():
    night = yanik("7h 8h 9h Kc Ks Kh Qd Jc", penalties=[80, 0, 0, 0])
    play(night, "draw")
    assert night.preview_with(parse_cards("7h 8h 9h")) is None
    play(night, "meld 7h 8h 9h")
    assert night.preview() is None
    play(night, "meld Kc Ks Kh")
    assert [night.preview()] == play(night, "discard Qd")


@pytest.mark.parametrize(("rest", "is_foretold"), [("Kc Ks Kh", True), ("Kc Ks Qh", False)])
def test_an_openings_first_meld_foretells_a_score_only_with_a_second_in_hand(rest, is_foretold):
    night = yanik(f"7h 8h 9h {rest}", melds=())
    play(night, "draw", "meld 7h 8h 9h")
    assert (night.preview() is not None) == is_foretold


def test_adding_to_a_new_meld_scores_as_laying_it_whole():
    night = yanik("7h 8h 9h Th Kc Ks")
    (count,) = play(night, "draw", "meld 7h 8h 9h", "layoff Th 1 right", "discard 2s")
    assert count.score == 34 * 2


def test_a_joker_is_won_only_from_a_meld_that_was_there():
    night = yanik("6c 7h 8h 9h * Kc", melds=["5c * 7c"])
    moves = ("draw", "swap 6c 0", "meld 7h 8h *", "swap 9h 1", "discard 2s")
    assert play(night, *moves)[0].score == (24 + 6 + 20) * 2


def test_elden_scores_every_card_and_what_the_others_are_caught_with():
    night = yanik("7h 8h 9h Th Kc Ks Kh 2d 3d 4d")
    moves = ("draw", "meld 7h 8h 9h Th", "meld Kc Ks Kh", "meld 2d 3d 4d", "discard 2s")
    # One for a long meld, two for two more plays and two for going out, and then doubled.
    assert play(night, *moves)[0].score == (34 + 30 + 9 + 38) * (1 + 1 + 2 + 2) * 2


def test_undoing_and_laying_again_scores_and_grows_once():
    night = yanik("8c Kc Ks", "needle")
    counts = play(night, "draw", *["layoff 8c 0 right", "undo"] * 3, "layoff 8c 0 right")
    counts += play(night, "discard 2s")
    assert [step.id for count in counts for step in count.steps] == ["lay_off", "needle", "needle"]


def test_what_is_undone_or_taken_back_scores_nothing():
    undone, lone = yanik("7h 8h 9h Kc Ks"), yanik("7h 8h 9h Kc Ks", melds=())
    assert play(undone, "draw", "meld 7h 8h 9h", "undo", "discard 2s") == []
    assert play(lone, "draw", "meld 7h 8h 9h", "discard 2s") == []
    assert undone.state.score == lone.state.score == 0


def test_waiting_and_taking_are_read_from_the_hand_as_played():
    night = yanik("7h 8h Kc Ks", "hookah", "fishing_rod", stock="2s Js Jd 9h")
    play(night, "draw", "discard 2s", "draw", "discard Js", "draw", "discard Jd")
    play(night, "draw", "discard 9h", "take", "meld 7h 8h 9h")
    assert [step.id for step in night.preview().steps] == ["run", "hookah", "fishing_rod"]


def test_slippers_forgive_only_the_first_fine():
    night = yanik("8c 8c Kc", "slippers", stock="2s Js Jd Jh Qh")
    play(night, "draw", "discard 8c")
    assert night.match.state.penalties[0] == life_of(night) == 0
    play(night, "draw", "discard Js", "draw", "discard Jd", "draw", "discard Jh")
    play(night, "draw", "discard 8c")
    assert night.match.state.penalties[0] == life_of(night) == 10


def poker(hand, rival, stock="", *keepsakes):
    hands = [hand, rival, None, None]
    return night_from("poker", {"hands": hands, "stock": stock, "dealer": 1}, *keepsakes)


def test_a_showdown_scores_the_cards_their_rank_the_draw_and_the_pot():
    night = poker("Ah Ad 7c 8c 9d", "Kh Kd Qc Qs 7d", "As Jc Td")
    (count,) = play(night, "raise 10", "call", "draw 7c 8c 9d", "draw", "bob", "bob")
    assert causes(count) == [
        ("hand", "points", 53, 53, 1),
        ("trips", "points", 20, 73, 1),
        ("trips", "mult", 3, 73, 4),
        ("improved", "mult", 1, 73, 5),
        ("pot", "points", 30, 103, 5),
        ("pot", "times", 2, 103, 10),
    ]
    assert count.steps[0].cards == parse_cards("Ad Ah As Jc Td")


@pytest.mark.parametrize(
    ("rival", "moves", "score"),
    [
        ("Kh Kd Qc Qs 7d", "raise 10, call, draw, draw, bob, bob", 46 * 2),  # shown, and lost
        ("Kh Kd Qc Qs 7d", "raise 10, raise 30, pass", 0),
        ("Kh Kd Qc Qs 7d", "raise 10, pass", (46 + 10) * 2 * 2),  # won unseen
        ("Kh Kd Qc Qs 7d", "raise 10, call, draw, draw, raise 20, pass", (46 + 30) * 2 * 2 * 2),
        ("Kh Jd Qc 8s 7d", "raise 10, call, draw, draw, bob, raise 5, call", (46 + 40) * 2 * 2 * 2),
        ("Kh Kd Qc 8s 7d", "rest, call, draw, draw", (46 + 400) * 2 * 2 * 2),
    ],
    ids=["lost", "folded", "unseen", "bluff", "caught_bluff", "rest"],
)
def test_how_a_deal_ends_decides_what_a_pair_of_aces_scores(rival, moves, score):
    night = poker("Ah Ad 7c 8c 9d", rival)
    play(night, *moves.split(", "))
    assert (night.state.score, night.state.deals_played) == (score, 1)


def at_full_health(night):
    rules, table = night.content.rules, night.match.state
    night.match.state = rules.mended(table, night.content.plan.full_health - rules.health(table))
    return night


def test_slippers_make_up_for_a_fold_while_the_others_play_on():
    hands = ["Ah Ad 7c 8c 9d", "Kh Kd Qc Qs 7d", "Jh Jd Tc Ts 8d", None]
    night = at_full_health(night_from("poker", {"hands": hands, "dealer": 2}, "slippers"))
    play(night, "raise 10", "raise 30", "call")
    stack = night.match.state.points[0]
    play(night, "pass")
    assert night.match.state.turn is not None
    assert night.match.state.points[0] == stack + 15


def test_the_score_foretold_counts_the_chips_that_a_lost_showdown_would_take():
    night = at_full_health(poker("Ah Ad 7c 8c 9d", "Kh Kd Qc Qs 7d", "", "cologne"))
    play(night, "raise 10")
    assert night.preview().score == 46 * 2 * 2
    play(night, "raise 60")
    assert night.preview().score == 46 * 2
    counts = play(night, "call", "draw", "draw", "bob", "bob")
    assert counts[0].score == 46 * 2


def test_a_deal_that_nobody_opens_is_not_one_of_the_five():
    night = poker("Ah Ad 7c 8c 9d", "Kh Kd Qc Qs 7d", "", "cologne")
    assert play(night, "pass", "pass") == []
    assert night.state.deals_played == 0
