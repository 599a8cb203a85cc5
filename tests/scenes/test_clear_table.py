"""A table shows what the next decision needs, and raises no false hope or alarm."""

from collections import Counter

import pygame
import pytest
from msgspec.structs import replace

from game.club.career.rules.talk import Remark
from game.core.cards import parse_card, parse_cards
from game.core.match import Match
from game.core.text import tr
from game.yanik.presenter import offers, plates
from game.yanik.rules.actions import Discard, Draw
from game.yanik.rules.memory import last_turns
from scenes.table.motion import effects
from scenes.ui import theme
from tests.scenes import positions
from tests.scenes.backstage import force
from tests.scenes.test_yanik_table import OTHER, card, sit

TEN = "2c 3c 5s 6s 8d 9d Jh Qh Kc Ks"
RUN = ["7c 8c 9c"]


def view_of(hand, other=TEN, actions=(), **position):
    record = positions.yanik([hand, other], ("draw", *actions), stock="2s", **position)
    return Match.load(record).view(0)


@pytest.mark.parametrize("aids", [True, False])
def test_a_meld_in_the_hand_lies_on_gold_and_a_hope_does_not(driver, aids):
    table = sit(driver, "7h 8h 9h 4c 4d 5d")
    table.board.aids = aids
    driver.key(pygame.K_3)
    driver.settle()
    driver.pixels()

    def is_on_gold(name):
        rect = driver.control(card(table, name)).rect
        under = driver.app.window.surface.get_at(driver.point((rect.centerx, rect.bottom + 7)))
        return under.r > 150 and under.r > under.b

    assert (is_on_gold("8h"), is_on_gold("4d")) == (aids, False)


@pytest.mark.parametrize(
    ("other", "actions", "aids", "alarm"),
    [
        (TEN, (), True, False),
        (OTHER, (), True, True),
        (OTHER, (), False, False),
        (TEN, ("meld 2h 3h 4h",), True, True),
    ],
)
def test_the_alarm_waits_until_burning_is_a_danger(other, actions, aids, alarm):
    view = view_of("2h 3h 4h Kd Qd Js Ts Ah Kh Qc", other, actions, penalties=[50, 50])
    tones = [tone for _, tone in plates.readout(view, view.hand, aids)]
    assert ("alarm" in tones) == alarm


def test_nobody_is_told_to_shed_more_than_the_hand_holds():
    view = view_of(TEN, OTHER)
    fined = replace(view, penalties=(101, 50))
    assert "alarm" not in [tone for _, tone in plates.readout(fined, view.hand, aids=True)]


@pytest.mark.parametrize(
    ("hand", "position", "is_gold"),
    [
        ("7h 8h 9h Kd Qc", {}, False),
        ("7h 8h 9h 4s 4d 4c", {}, True),
        ("7h 8h 9h 7d 7s", {}, False),  # Both melds need the same seven.
        ("7h 8h 9h Kd Qc", {"melds": RUN}, True),
        ("7h 8h 9h Kd Qc", {"melds": RUN, "penalties": [90, 0]}, False),
        ("7h 8h 9h Kd Tc", {"melds": RUN, "penalties": [90, 0]}, True),  # The ten is laid off.
    ],
)
def test_the_meld_button_is_gold_only_for_a_meld_that_can_stand(hand, position, is_gold):
    view, lifted = view_of(hand, **position), parse_cards("7h 8h 9h")
    offer = offers.choices(view, lifted, True).offer("meld")
    assert offer.action and (offer.look == "primary") == is_gold == (not offer.note)
    assert offers.choices(view, lifted, False).offer("meld").look == "normal"


def test_the_seal_is_behind_the_fair_deal_button(driver):
    seal = driver.seat_people("poker", ["Ayşe"]).snapshot.seal
    for name in ("pause", "fair"):
        assert not any(seal[:8] in text for text in driver.texts)
        driver.click(name)
    assert any(seal in text for text in driver.texts)
    assert not driver.has("copy") and not driver.flaws()


CALLED = ("raise 5", "call", "call", "call")
CROWDED = {
    "yanik in play": positions.WHOLE_TURNS,
    "yanik counted": positions.yanik(
        ["Tc", TEN, "5d Js", "3h Qc"],
        ["draw", "layoff Tc 0 right", "discard 2s"],
        {"start": 50, "finish": "double"},
        stock="2s",
        melds=RUN,
    ),
    "poker in play": positions.poker(positions.FOUR_HANDS, CALLED),
    "poker showdown": positions.poker(positions.FOUR_HANDS, [*CALLED, *["draw"] * 4, *["bob"] * 4]),
}


@pytest.fixture(params=CROWDED)
def crowded(request, driver):
    table = driver.sit_at(CROWDED[request.param])
    driver.settle()
    if driver.has("aside"):
        driver.click("aside")
    return table


def test_no_bubble_hides_a_label(driver, crowded):
    labels = Counter(driver.texts)
    for seat in range(4):
        crowded.remarks.say(Remark(seat, "talk.muse.22", "calm"))
    driver.tick()
    assert driver.texts.count(tr("talk.muse.22")) == 4
    assert not labels - Counter(driver.texts)


def test_no_rising_number_hides_a_label(driver, crowded):
    board, labels = crowded.board, Counter(driver.texts)
    for seat in range(4):
        board.effect(effects.rising_on(board.place(seat).plate, "+1040", theme.CORAL), 1.4)
    for seconds in (0, 0.3, 1):
        driver.tick(seconds)
        assert driver.texts.count("+1040") == 4 and not driver.flaws()
        assert not labels - Counter(driver.texts)


def test_a_last_turn_is_told_in_the_order_of_play():
    turn = last_turns(Match.load(positions.WHOLE_TURNS).view(0).log)[1]
    words = [phrase.parts[0] for phrase in plates.at_a_glance(turn)]
    assert words == ["Took", "Laid a meld", "Won a joker with", "Laid off", "Threw", "Fined 10"]


def test_the_meld_button_is_grey_while_the_hand_has_no_meld():
    assert offers.choices(view_of(TEN), (), True).offer("meld").refusal
    assert not offers.choices(view_of(TEN), (), False).offer("meld").refusal


def test_a_hint_to_discard_does_not_gild_a_fined_card(driver):
    table = sit(driver, "Tc Kd 4h", melds=RUN)
    board = table.board
    board.advise([Discard(parse_card("Kd"))])
    looks = [board.look_of(board.choices(parse_cards(it)).offer("discard")) for it in ("Kd", "Tc")]
    assert looks == ["primary", "danger"]


def test_not_your_turn_is_unsaid_when_the_turn_comes(driver):
    table = sit(driver, "Tc Kd 4h")
    force(table, Discard(parse_card("Kd")))
    driver.key(pygame.K_d)
    assert tr("table.refused.not_your_turn") in driver.texts
    force(table, Draw())
    force(table, Discard(parse_card("9s")))
    driver.until(lambda: table.board.my_turn, 0.01)
    driver.tick()
    assert tr("table.refused.not_your_turn") not in driver.texts
