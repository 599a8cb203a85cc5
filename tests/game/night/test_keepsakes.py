"""What each keepsake does to the two plays of plays.py. Every sum is worked out by hand, and a
multiplier is rounded up."""

import pytest
from msgspec.structs import replace

from game.night import road
from game.night.content import content_of
from game.night.counting import foresee
from game.night.plays import Moment, Part
from game.night.state import Held
from tests.game.night.plays import after, scores
from tests.game.night.support import GAMES, seated

YANIK = {  # Without a keepsake: 122 * 7 and 33 * 2.
    "prayer_beads": (122 * 14, 33 * 9),
    "sugar_cubes": (197 * 7, 108 * 2),
    "carnation": (122 * (7 + 4 * 9), 33 * (2 + 2 * 9)),
    "tile": (222 * 7, 33 * 2),
    "fez": ((122 + 2 * 110) * 7, 33 * 2),
    "evil_eye": (122 * 11, 33 * 6),
    "empty_cage": (122 * 7 * 7, 33 * 2 * 7),
    "dice": (122 * 7, 33 * 2),
    "tulip": (122 * 28, 33 * 2),
    "horseshoe": (122 * (7 + 3 * 13), 33 * 2),
    "lantern": (122 * 56, 33 * 2),
    "seagull": (122 * 49, 33 * 2),
    "coffee_mill": ((122 + 30 + 2 * 7) * 7, (33 + 30 + 2 * 7) * 2),
    "clover": (122 * 12, 33 * 5),
    "ferry_token": (182 * 7, 93 * 2),
    "money_box": (122 * 10, 33 * 5),
    "pocket_watch": (122 * 7, 33 * 8),
    "rooster": (122 * 28, 33 * 2),
    "house_cat": (122 * 11, 33 * 6),
    "mirror": (122 * 7, 33 * 2),
    "copper_tray": (122 * 9, 33 * 4),
    "samovar": (122 * 9, 33 * 3),
    "gramophone": (122 * 10, 33 * 3),
    "simit": (262 * 7, 173 * 2),
    "cologne": (122 * 7, 33 * 4),
    "ferry": (122 * 20, 33 * 2),
    "tea_glasses": (282 * 7, 353 * 2),
    "needle": (122 * 9, 33 * 3),
    "bridge": (122 * 56, 33 * 2),
    "hookah": (122 * (7 + 2 * 4), 33 * 2),
    "drum": (122 * 35, 33 * 10),
    "shadow_puppet": (122 * 7, 33 * 2),
    "spectacles": (172 * 7, 83 * 2),
    "slippers": (122 * 7, 33 * 10),
    "fishing_rod": (122 * 35, 33 * 2),
    "scales": ((122 + 30 * 20) * 7, 33 * 2),
    "backgammon": (122 * 35, 33 * 2),
    "saz": (134 * 7, 33 * 2),
    "baklava": (122 * 10, 33 * 3),
    "ney": (122 * 21, 33 * 2),
    "shoeshine_box": (122 * 11, 33 * 6),
    "oil_lamp": (122 * 28, 33 * 2),
    "brazier": (122 * 16, 33 * 2),
}
POKER = {  # Without a keepsake: 140 * 16 and 48 * 2.
    "prayer_beads": (140 * 25, 48 * 11),
    "sugar_cubes": (240 * 16, 148 * 2),
    "carnation": (140 * (16 + 2 * 6), 48 * (2 + 2 * 6)),
    "tile": (230 * 16, 48 * 2),
    "fez": (140 * 16, (48 + 2 * 65) * 2),
    "evil_eye": (140 * 20, 48 * 6),
    "empty_cage": (140 * 16 * 9, 48 * 2 * 9),
    "dice": (140 * 16, 48 * 2),
    "tulip": (140 * 48, 48 * 2),
    "horseshoe": (140 * (16 + 2 * 8), 48 * 2),
    "lantern": (140 * 112, 48 * 2),
    "seagull": (140 * 250, 48 * 2),
    "coffee_mill": ((140 + 30 + 7) * 16, (48 + 30 + 7) * 2),
    "clover": (140 * 28, 48 * 5),
    "ferry_token": (200 * 16, 108 * 2),
    "money_box": (140 * 19, 48 * 5),
    "pocket_watch": (140 * 16, 48 * 14),
    "rooster": (140 * 112, 48 * 2),
    "house_cat": (140 * 20, 48 * 6),
    "mirror": (140 * 16, 48 * 2),
    "copper_tray": (140 * 18, 48 * 4),
    "samovar": (140 * 20, 48 * 3),
    "gramophone": (140 * 21, 48 * 3),
    "simit": (280 * 16, 188 * 2),
    "cologne": (140 * 16, 48 * 4),
    "ferry": (140 * (16 + 6) * 8, 48 * 8),
    "tea_glasses": (140 * 16, 48 * 2),
    "needle": (140 * 19, 48 * 3),
    "bridge": (190 * 48, 98 * 2),
    "hookah": (140 * 24, 48 * 3),
    "drum": (140 * 56, 48 * 2),
    "shadow_puppet": (140 * 16, 48 * 2),
    "spectacles": (215 * 16, 123 * 2),
    "slippers": (140 * 23, 48 * 9),
    "fishing_rod": (140 * 21, 48 * (2 + 3 * 5)),
    "scales": ((140 + 51 * 5) * 16, 48 * 2),
    "backgammon": (140 * 16, 48 * 10),
    "saz": (162 * 16, 48 * 2),
    "baklava": (140 * 26, 48 * 3),
    "ney": (140 * 48, 48 * 2),
    "shoeshine_box": (140 * 22, 48 * 8),
    "oil_lamp": (140 * 48, 48 * 2),
    "brazier": (140 * 39, 48 * 2),
}


@pytest.mark.parametrize(("game", "sums"), [("yanik", YANIK), ("poker", POKER)])
def test_every_keepsake_scores_as_it_says(game, sums):
    assert {name: scores(seated(game, name)) for name in content_of(game).keepsakes} == sums


@pytest.mark.parametrize(
    ("game", "name", "moments", "modest"),
    [
        ("yanik", "coffee_mill", "great modest", (33 + 30 + 6 * 7) * 2),
        ("yanik", "house_cat", "bill bill deal", 33 * (2 + 4 + 2 * 2)),
        ("yanik", "samovar", "drink " * 7, 33 * 2 * 3),
        ("yanik", "gramophone", "bill " * 9, 33 * 2 * 4),
        ("yanik", "simit", "bill bill", (33 + 100) * 2),
        ("yanik", "simit", "bill " * 9, 33 * 2),
        ("yanik", "needle", "great great modest", 33 * (2 + 1 + 2)),
        ("yanik", "saz", "great great modest", (33 + 2 * 12) * 2),
        ("yanik", "baklava", "great " + "modest " * 8, 33 * 2 * 4),
        ("poker", "needle", "great great modest", 48 * (2 + 1 + 2 * 2)),
        ("poker", "hookah", "fold " * 10, 48 * 2 * 4),
        ("poker", "saz", "great great modest", (48 + 2 * 22) * 2),
        ("poker", "baklava", "great " * 9 + "modest", 48 * 2 * 4),
    ],
)
def test_what_grows_keeps_its_growth(game, name, moments, modest):
    assert scores(after(seated(game, name), *moments.split()))[1] == modest


@pytest.mark.parametrize(
    ("game", "name", "moments", "marka", "health"),
    [
        ("yanik", "ferry_token", "bill great", 3, 0),
        ("yanik", "shoeshine_box", "great modest modest", 3, 0),
        ("yanik", "cologne", "deal deal great", 0, 10),
        ("poker", "shoeshine_box", "great modest modest", 2, 0),
        ("poker", "cologne", "deal great", 0, 12),
        ("poker", "slippers", "fold fold deal", 0, 30),
    ],
)
def test_what_pays_or_heals(game, name, moments, marka, health):
    state = after(seated(game, name, health=50), *moments.split())
    assert (state.marka, state.health) == (marka, 50 + health)


@pytest.mark.parametrize(
    ("kind", "rank", "drawn", "mult"),
    [
        ("two_pairs", 2, 2, 8 + 6),
        ("trips", 3, 2, 3 + 6),
        ("straight", 4, 2, (3 + 6) * 8),
        ("straight", 4, 1, (3 + 6) * 8 * 3),
    ],
)
def test_pokers_keepsakes_begin_at_the_hand_that_they_name(kind, rank, drawn, mult):
    state = seated("poker", "tea_glasses", "bridge", "ferry", "ney")
    play = Moment(parts=(Part(kind, points=10, facts={"rank": rank}),), facts={"drawn": drawn})
    assert foresee(content_of("poker"), state, play).score == (10 + 50) * mult


def test_keepsakes_act_from_the_left_and_a_mirror_repeats_its_neighbour():
    assert scores(seated("yanik", "prayer_beads", "rooster"))[0] == 122 * (7 + 7) * 4
    assert scores(seated("yanik", "rooster", "prayer_beads"))[0] == 122 * (7 * 4 + 7)
    assert scores(seated("yanik", "prayer_beads", "rooster", "mirror"))[0] == 122 * 14 * 4 * 4
    assert after(seated("yanik", "saz", "mirror"), "great").keepsakes[0] == Held("saz", 12)


def test_the_dice_multiply_one_play_in_three():
    state, gains = seated("poker", "dice"), []
    for _ in range(300):
        before, state = state.score, after(state, "modest")
        gains.append(state.score - before)
    assert set(gains) == {48 * 2, 48 * 8}
    assert 80 < gains.count(48 * 8) < 120


@pytest.mark.parametrize("game", GAMES)
def test_the_evil_eye_cracks_in_place_of_a_burn(game):
    content = content_of(game)
    burned = replace(seated(game, "evil_eye", "fez"), health=-5)
    state = road.after_bill(content, road.settle(content, burned, cleared=False)[0])[0]
    assert (state.phase, state.keepsakes, state.reentries) == ("counter", (Held("fez"),), 0)
    assert state.health == content.plan.reentry_health
