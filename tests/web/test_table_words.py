"""What the real page says in positions where it once said less than the window, or otherwise."""

import pytest
from msgspec.structs import replace

from game.core.cards import parse_cards
from game.core.text import tr
from tests.scenes import positions
from tests.web.readers import end_of, message, read_page, show

HAND = "2c 9d Ks 4d 5d 6d Tc 8h Qs Qh"
TABLE = {"melds": ["7c 8c 9c", "7h * 9h"], "stock": "3s", "discards": "Jd"}
_ADVISE = """async advice => {
  (await import("./js/table/following.js")).advise(advice);
  (await import("./js/state.js")).redraw();
}"""
_FOLLOW = """async table => {
  (await import("./js/table/following.js")).showTable(table);
  (await import("./js/state.js")).redraw();
}"""


@pytest.fixture
def language():
    return "en"


@pytest.fixture
def sit(club, phone):
    """Shows the page the end of a record, from the first seat."""

    def at(record, aids=True):
        snapshot = end_of(club, record)
        show(phone, replace(snapshot, setup=replace(snapshot.setup, aids=aids)))
        return snapshot

    return at


def yanik(*actions, hand=HAND, **position):
    return positions.yanik([hand, "4c 9s"], ["draw", *actions], **position)


def lift(phone, cards):
    return read_page(phone, [parse_cards(cards)])[0]


def test_lifted_cards_are_called_a_meld_only_if_they_are_one(sit, phone):
    sit(yanik(**TABLE))
    assert lift(phone, "2c 9d")["prompt"] == tr("yanik.prompt.two")
    assert lift(phone, "2c 9d Ks")["prompt"].startswith("That is not a meld")
    meld = lift(phone, "6d 4d 5d")
    assert meld["prompt"] == tr("yanik.prompt.several")
    assert meld["buttons"]["meld"][1:] == ["primary", ["plays", "4d", "5d", "6d", "meld"]]

    sit(yanik(hand="2c * * 9d Ks", **{**TABLE, "melds": []}))
    assert lift(phone, "2c * *")["prompt"] == tr("yanik.refused.two_naturals")


def test_one_lifted_card_keeps_its_warning(sit, phone):
    for drawn, warning in (("Qd", "second_meld"), ("3s", "lone_meld")):
        sit(yanik("meld 4d 5d 6d", stock=drawn))
        assert lift(phone, "Ks")["prompt"] == tr(f"yanik.prompt.{warning}")
    sit(yanik("meld 4d 5d 6d", penalties=[90, 0], **TABLE))
    burning = lift(phone, "Ks")
    assert burning["prompt"] == tr("yanik.prompt.would_burn")
    assert burning["buttons"]["discard"][2][:2] == ["asks", "Your melds will come back"]
    sit(yanik(**TABLE))
    assert lift(phone, "8h")["prompt"] == tr("yanik.prompt.wins_joker")


def test_a_plate_tells_the_whole_of_a_seats_last_turn(sit, phone):
    hands = ["Kd 9d", "Qs Qd Qh 2s 3s 4s 8h Tc Jc 5d"]
    turn = ["take", "meld Qs Qd Qh", "meld 2s 3s 4s", "swap 8h 1", "layoff Tc 0 right"]
    sit(
        positions.yanik(
            hands, ["draw", "discard Kd", *turn, "discard Jc"], **TABLE | {"stock": "Ah"}
        )
    )
    told = phone.page.locator(".top .tag i").all_inner_texts()
    assert [" ".join(it.replace("\ufe0e", "").split()) for it in told] == [
        "Took K♦",
        "Melded Q♠Q♦Q♥ 2♠3♠4♠",
        "Won a joker with 8♥",
        "Laid off 10♣",
        "Threw J♣",
        "Fined 10",
    ]


def test_a_table_with_no_aids_lights_nothing_and_finds_nothing(sit, phone):
    for aids in (True, False):
        sit(yanik(**TABLE, penalties=[5, 0]), aids)
        fitting, unlifted = lift(phone, "Tc"), lift(phone, "")
        assert fitting["lit"] == [0] * aids and ("layoff" in fitting["buttons"]) == aids
        assert fitting["buttons"]["discard"][2][0] == ("asks" if aids else "plays")
        assert unlifted["buttons"]["meld"][2][0] == ("lifts" if aids else "says")
        assert phone.page.locator(".playable, .few").count() == 3 * aids
        assert phone.page.locator(".readout .faint").count() == 1 - aids
        phone.page.evaluate("document.getElementById('announcer').replaceChildren()")
        phone.page.keyboard.press("o")
        assert ("You can meld" in phone.page.text_content("#announcer")) == aids


def test_with_no_aids_a_card_is_laid_off_by_pressing_its_meld(sit, phone):
    sit(yanik(**TABLE), aids=False)
    phone.page.evaluate("() => { WebSocket.prototype.send = it => { window.sent = it; }; }")
    phone.touch(f".hand [data-card='{parse_cards('8h')[0]}']")
    assert phone.page.locator(".meld[tabindex='0']").count() == 2
    phone.touch("#meld-1")
    assert "swap 8h 1" in phone.page.evaluate("window.sent")


def test_a_second_draw_is_left_to_the_rules_to_refuse(sit, phone):
    sit(yanik(**TABLE))
    phone.page.evaluate("() => { WebSocket.prototype.send = it => { window.sent = it; }; }")
    phone.touch(f".hand [data-card='{parse_cards('8h')[0]}']")
    assert not phone.page.locator("#stock.wanted").count()
    phone.touch("#stock")
    assert '"action":"draw"' in phone.page.evaluate("window.sent")


@pytest.mark.parametrize(
    ("record", "advised"),
    [
        (positions.poker(positions.FOUR_HANDS[:2], ["raise 10"], dealer=0), "pass"),
        (positions.yanik([HAND, "4c 9s"], **TABLE), "take"),
    ],
    ids=["poker", "yanik"],
)
def test_a_hints_button_is_the_only_gold_one(sit, phone, record, advised):
    def gold():
        return phone.page.eval_on_selector_all(".actions .primary", "all => all.map(it => it.id)")

    number = sit(record).number
    assert gold() in (["call"], ["draw"])
    phone.page.evaluate(_ADVISE, {"number": number, "actions": [advised], "text": "Do this."})
    assert gold() == [advised]


def test_five_lifted_cards_cannot_be_changed(sit, phone):
    sit(positions.poker(positions.FOUR_HANDS[:2], ["raise 10", "call"]))
    five, why = lift(phone, positions.FOUR_HANDS[0]), tr("poker.refused.too_many")
    assert five["prompt"] == why
    assert five["buttons"]["draw"] == ["Keep at least one", "", ["says", why]]


def test_a_hand_that_nobody_opened_does_not_lengthen_the_heading(sit, phone):
    sit(positions.poker(positions.FOUR_HANDS[:2], ["pass", "pass", "deal"] * 5, {"deals": 2}))
    assert phone.text(".heading").split("\n\n") == ["Poker · hand 1 of 2", "Ante 5"]


def test_the_sheet_shows_that_cards_counted_double(sit, phone):
    hands = ["4d 5d 6d 7d 8d 9d Qs Qd Qh Qc", "4c 9s"]
    actions = ["draw", "meld 4d 5d 6d 7d 8d 9d", "meld Qs Qd Qh Qc", "discard 3s"]
    sit(positions.yanik(hands, actions, {"finish": "double"}, stock="3s"))
    assert phone.page.locator(".scores small").all_inner_texts()[1] == "+13×2"


def test_a_card_that_has_lost_its_partner_is_no_longer_underlined(club, sit, phone):
    position = {"hand": "2c 2d 5s 8h Kd", "stock": "Js"}
    sit(yanik(**position))
    assert phone.page.locator(".hand .near-meld").count() == 2
    phone.page.evaluate(_FOLLOW, message(end_of(club, yanik("discard 2c", **position))))
    assert phone.page.locator(".hand .card").count() == 5
    assert phone.page.locator(".hand [data-group]").count() == 0
