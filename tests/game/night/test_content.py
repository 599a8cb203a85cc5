"""A night's data that is wrong is refused by name and field."""

import json
import shutil

import pytest

from game.core.errors import Problem
from game.core.text import LANGUAGES, explain, set_language
from game.night import content, road, words
from game.night.content import content_of
from game.night.numbers import short
from game.night.things import effect_text
from tests.game.night.support import GAMES, night_at


@pytest.fixture
def load(tmp_path, monkeypatch):
    """Reads Yanık's night with one of its files replaced."""
    shutil.copytree(content.own_folder("yanik"), tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr(content, "own_folder", lambda game: tmp_path)

    def load(name, data):
        (tmp_path / f"{name}.json").write_bytes(data)
        return content_of.__wrapped__("yanik")

    return load


def ferry(rule=None, **fields):
    return {"id": "ferry", "price": 4, "rules": [{"do": "mult"} | (rule or {})]} | fields


@pytest.mark.parametrize(
    ("name", "entry", "named"),
    [
        ("keepsakes", ferry(price=0), "ferry.price"),
        ("keepsakes", ferry(prize=4), "ferry.prize"),
        ("keepsakes", {"id": "ferry", "rules": []}, "ferry.price"),
        ("keepsakes", ferry(rules=[]), "ferry.rules"),
        ("keepsakes", ferry(id="clover"), "clover.id"),
        ("keepsakes", ferry(id="kite"), "keepsake.kite"),
        ("keepsakes", ferry({"do": "fly"}), "ferry.rules[0].do"),
        ("keepsakes", ferry({"do": "mute", "what": "set"}), "ferry.rules[0].do"),
        ("keepsakes", ferry({"on": "fold", "do": "marka"}), "ferry.rules[0].on"),
        ("keepsakes", ferry({"on": "bill"}), "ferry.rules[0].on"),
        ("keepsakes", ferry({"by": 1.5}), "ferry.rules[0].by"),
        ("keepsakes", ferry({"by": "1,5"}), "ferry.rules[0].by"),
        ("keepsakes", ferry({"do": "times", "by": 0}), "ferry.rules[0].by"),
        ("keepsakes", ferry({"per": "runs"}), "ferry.rules[0].per"),
        ("keepsakes", ferry({"if": {"pot": 1}}), "ferry.rules[0].if"),
        ("keepsakes", ferry({"unless": {"run": 0}}), "ferry.rules[0].unless"),
        ("keepsakes", ferry({"on": "table", "do": "gift", "what": "Zz"}), "ferry.rules[0].what"),
        ("drinks", ferry(id="tea"), "tea.rules[0].on"),
        ("twists", {"id": "no_sets", "house_rules": {"start": 7}}, "no_sets.house_rules"),
        ("kits", {"id": "sailor", "keepsakes": ["kite"]}, "sailor.keepsakes"),
    ],
)
def test_a_wrong_thing_is_refused_by_name_and_field(load, name, entry, named):
    with pytest.raises(Problem) as refused:
        load(name, json.dumps([entry]).encode())
    assert named in explain(refused.value)
    assert f"{name}.json" in explain(refused.value)


@pytest.mark.parametrize(
    ("name", "data", "said"),
    [
        ("keepsakes", b'[{"id": "ferry",}]', "line 1, column 17"),
        ("keepsakes", b'[{"id": "ferry", "price": 4, "price": 5}]', "price"),
        ("twists", b"{}", "twists"),
        ("plan", b'{"deals": 3}', "house_rules"),
    ],
)
def test_a_wrong_file_is_refused_with_its_cause(load, name, data, said):
    with pytest.raises(Problem) as refused:
        load(name, data)
    assert said in explain(refused.value)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_as_an_editor_saves_it_is_read_alike(load, encoding):
    text = (content.own_folder("yanik") / "keepsakes.json").read_text().replace("\n", "\r\n")
    assert load("keepsakes", text.encode(encoding)) == content_of("yanik")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_there_is_enough_of_everything_and_all_of_it_has_words(game, language):
    set_language(language)
    found, night = content_of(game), night_at(game)
    assert len(found.keepsakes) >= 40
    assert len(found.drinks) >= 8
    assert len(found.twists) >= 9
    for thing in (*found.keepsakes.values(), *found.drinks.values(), *found.twists.values()):
        assert thing.about().endswith(".")
        for rule in thing.rules:
            effect, amount = rule.outcome(1)
            if effect not in ("copy", "peek", "gift", "health"):
                assert effect_text(effect, amount)
            if abs(rule.by) > 1 and rule.do in ("points", "mult", "times", "grow"):
                assert f"{abs(rule.by):g}" in thing.about().replace(",", ".")
    assert words.life_change(night, -10)[-3:] == {"yanik": "+10", "poker": "−10"}[game]
    for champion in road.CHAMPIONS.values():
        assert champion in {name for house in range(6) for name in road.house_at(house).regulars}


@pytest.mark.parametrize(
    ("number", "in_english", "in_turkish"),
    [
        (999_999, "999,999", "999.999"),
        (1_239_999, "1.23M", "1,23 Mn"),
        (45_600_000_000, "45.6B", "45,6 Mr"),
        (10**15 - 1, "999T", "999 Tn"),
        (459 * 10**19, "4.5e21", "4,5e21"),
        (3 * 10**4000, "3e4000", "3e4000"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_huge_scores_are_shortened(number, in_english, in_turkish):
    assert short(number) == in_english
    set_language("tr")
    assert short(number) == in_turkish


@pytest.mark.parametrize(
    ("twist", "weakest_first"),
    [
        (None, ["trips", "straight", "flush", "full_house"]),
        ("old_school", ["straight", "trips", "full_house", "flush"]),
    ],
)
def test_pokers_hands_are_listed_in_the_order_in_which_they_win_at_the_table(twist, weakest_first):
    poker = content_of("poker")
    listed = [part.kind for part in poker.rules.tariff(poker.house_rules(twist))]
    assert listed[3:7] == weakest_first
