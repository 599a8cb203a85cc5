"""A table shows what the next decision needs, and raises no false hope or alarm."""

import pygame
import pytest

from game.core.cards import parse_cards
from game.core.match import Match
from game.yanik.presenter import offers, plates
from scenes.table.motion import effects
from scenes.ui import theme
from tests.scenes import positions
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


def test_a_rising_number_never_covers_the_penalty(driver):
    board = sit(driver, "Tc", penalties=[100, 100]).board
    plate = board.place(1).plate
    board.effect(effects.rising_on(plate, "+53", theme.CORAL), 1.4)
    for _ in range(4):
        driver.tick(0.34)
        assert "+53" in driver.texts and driver.texts.count("Penalty 100") == 2
        assert not driver.flaws()


def test_the_seal_is_behind_the_fair_deal_button(driver):
    seal = driver.seat_people("poker", ["Ayşe"]).snapshot.seal
    for name in ("pause", "fair"):
        assert not any(seal[:8] in text for text in driver.texts)
        driver.click(name)
    assert any(seal in text for text in driver.texts)
    assert not driver.has("copy") and not driver.flaws()
