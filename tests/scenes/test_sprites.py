"""Cards, chips and effects: what their groups show, in what order, and for how long."""

import gc
import weakref

import pygame
import pytest

from game.club.settings import Settings
from scenes.table.motion import effects
from scenes.table.motion.sprites import FLIGHT, Slot, Sprite, Sprites
from scenes.ui.drawing.layers import Layers
from scenes.ui.widgets import Ui


@pytest.fixture
def ui():
    pygame.font.init()
    return Ui((1280, 800), lambda sound: None)


def lying(*cards, zone="hand"):
    return [Slot(zone, card, 100 + 100 * card, 300, 60) for card in cards]


def shown(ui, sprites, airborne):
    """The places of the cards drawn, lowest first, as `lying` numbers them."""
    ui.clear()
    sprites.draw(ui, Settings(), airborne=airborne)
    return [round((x + image.width / 2 - 100) / 100) for image, x, _ in ui.items]


def test_cards_lie_in_the_order_of_their_slots(ui):
    sprites = Sprites()
    for order in ([0, 1, 2], [2, 0, 1], [1, 2, 0]):
        sprites.arrange(lying(*order))
        assert shown(ui, sprites, False) == order


def test_a_card_flies_above_the_rest_and_lands_in_its_layer(ui):
    sprites = Sprites()
    sprites.arrange(lying(0, 1, 2))
    sprites.arrange([*lying(0), *lying(1, zone="meld"), *lying(2)])
    assert (shown(ui, sprites, False), shown(ui, sprites, True)) == ([0, 2], [1])
    sprites.update(FLIGHT)
    assert (shown(ui, sprites, False), shown(ui, sprites, True)) == ([0, 1, 2], [])
    assert not sprites.moving


@pytest.mark.parametrize("snap", [False, True])
def test_a_card_with_no_slot_goes_and_nothing_keeps_it(ui, snap, monkeypatch):
    made, begin = [], Sprite.__post_init__
    monkeypatch.setattr(Sprite, "__post_init__", lambda it: (made.append(it), begin(it)))
    sprites = Sprites()
    sprites.sink = Slot("sink", None, 900, 0, 60)
    sprites.arrange(lying(0, 1))
    (going,) = (weakref.ref(each) for each in made if each.goal.card == 1)
    made.clear()
    assert isinstance(going(), pygame.sprite.Sprite)
    sprites.arrange(lying(0))
    assert sprites.moving
    if snap:
        sprites.snap()
        sprites.arrange(lying(0))
    else:
        sprites.update(FLIGHT)
    gc.collect()
    assert going() is None
    assert shown(ui, sprites, False) == [0]


def test_a_group_keeps_no_note_of_the_sprites_that_left_it():
    group, sprite = Layers(), pygame.sprite.Sprite()
    sprite.rect = pygame.Rect(0, 0, 10, 10)
    group.add(sprite)
    sprite.kill()
    assert not group.lostsprites


def test_effects_are_drawn_in_order_until_each_ends(ui):
    running, drawn = effects.Effects(), []
    for name, duration in (("long", 2), ("short", 1)):
        running.add(lambda ui, through, name=name: drawn.append((name, through)), duration)
    for _ in range(4):
        running.update(0.5)
        running.draw(ui)
    assert drawn == [("long", 0.25), ("short", 0.5), ("long", 0.5), ("long", 0.75)]
    assert not running.active


def test_chips_follow_the_amount_and_the_size_of_the_window(ui):
    def chips(amount):
        ui.clear()
        effects.chip_stacks(ui, amount, (300, 300))
        return ui.items

    assert [len(chips(amount)) for amount in (1, 3, 3, 0)] == [1, 3, 3, 0]
    small = chips(3)[0][0].width
    ui.resize((2560, 1600))
    assert chips(3)[0][0].width == pytest.approx(2 * small, abs=2)
