"""What each drink and twist does to the plays of plays.py, and to the table."""

import pytest
from msgspec.structs import replace

from game.core.cards import parse_cards
from game.core.errors import Refusal
from game.core.text import tr
from game.night import counter, road, words
from game.night.content import content_of
from game.night.counting import foresee
from game.night.plays import Moment, Part
from tests.game.night.plays import after, scores
from tests.game.night.support import GAMES, move, night_at, seated

PLAIN = {"yanik": (122 * 7, 33 * 2), "poker": (140 * 16, 48 * 2)}
# Each twist that changes a score, and then those that change only the table.
SCORED = {
    "yanik": {
        "red_night": (122 * 14, 33 * 2),
        "black_night": (122 * 14, 33 * 4),
        "no_faces": (102 * 7, 33 * 2),
        "no_red": ((122 - 34 - 10) * 7, 22 * 2),
        "no_sets": (82 * 7, 0),
        "no_runs": (88 * 6, 33 * 2),
        "no_lay_offs": (104 * 7, 33 * 2),
    },
    "poker": {
        "red_night": (140 * 32, 48 * 2),
        "black_night": (140 * 16, 48 * 4),
        "no_faces": (140 * 16, 28 * 2),
        "no_red": (110 * 16, 28 * 2),
        "no_pairs": (140 * 16, 0),
        "winner_only": (140 * 16, 0),
        "no_pots": (89 * 8, 48 * 2),
        "heavy_draw": (140 * 16, 48 * 1),
    },
}
DRUNK = {
    "yanik": {
        "ayran": (272 * 7, 183 * 2),
        "gazoz": (122 * 21, 33 * 6),
        "oralet": (122 * 12, 33 * 7),
    },
    "poker": {
        "ayran": (290 * 16, 198 * 2),
        "gazoz": (140 * 48, 48 * 6),
        "oralet": (140 * 21, 48 * 7),
    },
}


def drunk(state, name):
    return counter.sip(content_of(state.terms.game), replace(state, drinks=(name,)), 0)[0]


@pytest.mark.parametrize("game", GAMES)
def test_every_twist_scores_as_it_says(game):
    names = content_of(game).twists
    found = {name: scores(seated(game, twist=name)) for name in names}
    assert found == dict.fromkeys(names, PLAIN[game]) | SCORED[game]


@pytest.mark.parametrize(("laid", "score"), [("5c 6c 7c 8c", 0), ("5c 6c 7c 8c 9c", 35)])
def test_small_change_wants_five_cards_and_stops_the_keepsakes_too(laid, score):
    state = seated("yanik", "prayer_beads", twist="small_change")
    play = Moment(parts=(Part("run", parse_cards(laid)),))
    assert foresee(content_of("yanik"), state, play).score == score * 8


def test_what_a_twist_leaves_out_is_named_after_what_scores():
    night = night_at("poker", twist="no_pots")
    play = Moment(parts=(Part("hand", parse_cards("Ks Kh 9c 8d 7c")), Part("pot", points=40)))
    cards, pot = foresee(night.content, night.state, play).steps
    assert (cards.effect, pot.effect) == ("points", "mute")
    assert words.cause(night, pot) == tr("twist.no_pots.mute")


def test_twists_that_lengthen_cost_pay_or_take_away():
    assert [seated("yanik", twist=it).deals for it in ("closing_time", "long_night")] == [2, 4]
    assert after(seated("yanik", twist="big_spender"), "great", "bill").marka == 5
    tab = seated("yanik", twist="on_the_tab", marka=2)
    assert [after(tab, *["great"] * plays).marka for plays in (1, 3)] == [1, 0]
    assert scores(seated("yanik", "prayer_beads", "rooster", twist="power_cut"))[0] == 122 * 14


@pytest.mark.parametrize(
    ("game", "twist", "rule", "value"),
    [
        ("yanik", "old_school", "opening", "each"),
        ("yanik", "high_stakes", "finish", "double"),
        ("poker", "old_school", "ranking", "traditional"),
        ("poker", "old_school", "rest", "match"),
        ("poker", "high_stakes", "ante", 3 * 5),
    ],
)
def test_twists_that_are_house_rules(game, twist, rule, value):
    assert getattr(night_at(game, twist=twist).match.state.rules, rule) == value
    assert getattr(night_at(game).match.state.rules, rule) != value


@pytest.mark.parametrize("game", GAMES)
def test_every_drink_scores_as_it_says(game):
    names, start = content_of(game).drinks, seated(game, "simit", twist="power_cut", health=50)
    found = {name: scores(replace(drunk(start, name), keepsakes=())) for name in names}
    assert found == dict.fromkeys(names, PLAIN[game]) | DRUNK[game]


@pytest.mark.parametrize(("name", "total"), [("gazoz", 198 + 66), ("oralet", 231 + 231)])
def test_a_drink_lasts_for_one_score_or_for_the_table(name, total):
    state = after(drunk(seated("yanik"), name), "fine", "modest", "deal", "modest")
    assert state.table_score == total
    assert scores(road.settle(content_of("yanik"), state, cleared=False)[0]) == PLAIN["yanik"]


@pytest.mark.parametrize(("game", "tea", "salep"), [("yanik", 10, 30), ("poker", 40, 120)])
def test_tea_and_salep_heal_up_to_the_full(game, tea, salep):
    full = content_of(game).plan.full_health
    assert drunk(seated(game, health=20), "tea").health == 20 + tea
    assert drunk(seated(game, health=20), "salep").health == 20 + salep
    assert drunk(seated(game, health=full - 3), "salep").health == full
    with pytest.raises(Refusal, match="no_use"):
        drunk(seated(game), "tea")


def test_drinks_that_change_the_table_or_the_build():
    state = seated("yanik", "saz", "house_cat", twist="no_sets")
    assert drunk(state, "boza").deals == 4
    assert drunk(replace(state, bill=1000), "turnip_juice").bill == 700
    assert scores(drunk(state, "linden"))[1] == 33 * (2 + 4)
    assert scores(drunk(replace(state, twist=None), "sherbet"))[1] == (33 + 2 * 12) * (
        2 + 4 + 2 * 2
    )


def test_a_keepsake_that_deals_cards_does_so_again_once_the_twist_is_lifted():
    night = night_at("poker", "shadow_puppet", twist="power_cut", drinks=("linden",))
    kings = set(parse_cards("Kh Ks"))
    assert not kings <= set(night.match.view(0).hand)
    while night.match.state.turn is not None:
        move(night)
    night.choose("drink", 0)
    move(night)
    assert kings <= set(night.match.view(0).hand)


@pytest.mark.parametrize(
    ("drinks", "short_by", "slot"),
    [
        (("tea",), -1, None),  # It is not needed.
        (("ayran", "tea"), 9, 1),
        (("tea",), 10, None),  # It is not enough.
        (("tea", "tea"), 10, 0),
        (("turnip_juice",), 9, 0),
        (("boza",), 9, 0),
    ],
)
def test_which_drink_saves_from_a_bill_that_would_burn(drinks, short_by, slot):
    night = night_at("yanik", drinks=drinks)
    state = night.state = replace(night.state, table_score=night.state.bill * 3 // 4)
    night.state = replace(state, health=night.charge - short_by)
    assert night.saving_drink is None
    night.state = replace(night.state, deals_played=state.deals)
    assert night.saving_drink == slot
