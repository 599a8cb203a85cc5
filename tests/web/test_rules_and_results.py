"""The page and the window word a game's rules, terms and results alike."""

import pytest

from game import registry
from game.core.text import LANGUAGES, speaking, tr
from game.present.model import rules_pages
from tests.web.test_moments import boxes, seat_four, show

UNUSUAL = {"yanik": {"opening": "each"}, "poker": {"ranking": "traditional", "deals": 1}}


@pytest.mark.parametrize("game", registry.names())
@pytest.mark.parametrize("language", LANGUAGES[:1])
def test_the_pages_rules_have_every_text_and_example_of_the_windows(house, phone, language, game):
    first, *_ = seat_four(house, language, game, rules=UNUSUAL[game])
    show(phone, next(it for it in first.heard if it["type"] == "table" and it.get("page")))
    phone.tap("#menu")
    phone.tap("#rules")
    with speaking(language):
        topics = rules_pages(game, UNUSUAL[game])
        passage = tr("rules.{}.{}".format(*next(iter(UNUSUAL[game].items()))))
    assert passage in phone.page.text_content("#dialog")
    for shown, topic in zip(phone.page.locator("#dialog details").all(), topics, strict=True):
        assert shown.locator("p").all_text_contents() == topic.body.split("\n\n")
        assert shown.locator("li").all_text_contents() == [it.caption for it in topic.examples]
        assert shown.locator(".card").count() == sum(len(it.cards) for it in topic.examples)


@pytest.mark.parametrize("room", [0, 1])
def test_leaving_costs_a_stake_only_where_there_is_one(house, room):
    player = house.join("Ali", client="page", language="en")
    player.do("create", game="poker", room=room, seats=[None, "easy"], aids=False)
    player.do("start")
    pages = [it["page"] for it in player.heard if it["type"] == "table" and it.get("page")]
    warning = pages[0]["guide"]["forfeit_warning"]
    assert warning.startswith("Ali leaves") and ("stake" in warning) == bool(room)
    assert pages[0]["guide"]["terms"].endswith("no aids")
    house.play([player], lambda: player.table["number"] > 3)
    assert player.table["page"]["guide"] is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_bad_house_rule_is_named_in_plain_words(house, language):
    player = house.join("Ali", language=language)
    for rule in ("points", "ante", "ante_doubles_every", "deals"):
        code = player.ask("create", game="poker", room=0, seats=[None, None], rules={rule: -1})
        assert code == f"poker.rule.bad_{rule}"
        assert f"({rule})" not in player.heard[-1]["text"]


@pytest.mark.parametrize("language", ["en"])
def test_the_page_draws_every_word_of_the_results(house, phone, language):
    first, *_, leaver = people = seat_four(house, language, "poker", rules={"deals": 1})
    leaver.do("leave")
    house.play(people[:-1])
    show(phone, first.table)
    results, panel = first.table["page"]["results"], phone.page.text_content(".interlude")
    (earned,) = results["earned"]
    words = [results["title"], results["prize"], *results["proof"], results["chart"]["title"]]
    assert [it for it in (*words, earned["rating"], earned["league"]) if it not in panel] == []
    rows = [row.split("\n") for row in phone.page.locator(".places li").all_inner_texts()]
    assert [[row[0], *row[-2:]] for row in rows] == [
        [str(it["place"]), it["score"], it["net"]] for it in results["standings"]
    ]
    assert rows[-1][0] == "4" and rows[-1][-2].endswith("left")
    earned["change"] = -12
    results["standings"][-1] |= {"score": "Penalty 150 · burned in hand 13", "net": "-10 ÖP"}
    phone.page.set_viewport_size({"width": 320, "height": 568})
    show(phone, first.table)
    assert "12) · " in phone.text(".rating-change")
    row, net = (boxes(phone, it)[-1] for it in (".places li", ".places .bad"))
    assert net["right"] < row["right"] - 4


def test_the_short_pack_is_offered_beside_the_seats_of_two_and_named_at_the_table(open_page):
    phone = open_page().enter("Deniz")
    for control in ("#found", "#game-poker"):
        phone.tap(control)
    assert not phone.page.is_visible("#rule-pack-by_players")
    for control in ("#count-2", "#seat-1-easy", "#rule-pack-by_players"):
        phone.tap(control)
    for control in ("#create", "#start"):
        phone.tap(control)
    phone.page.wait_for_selector(".table:has-text('24 cards')")
