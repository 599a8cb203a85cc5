import subprocess
import sys
from importlib import resources
from pathlib import Path

import pygame
import pytest
from PIL import Image

from game.core.cards import CLUBS, DIAMONDS, HEARTS, JACK, JOKER, KING, SPADES, card_of, parse_card
from scenes import art

DECK = range(JOKER + 1)
WINDOWS = [(1024, 640), (1366, 768), (1025, 1301), (2560, 700)]


def pixels(surface):
    return pygame.image.tobytes(surface, "RGBA")


def all_different(surfaces):
    pictures = [pixels(surface) for surface in surfaces]
    return len(set(pictures)) == len(pictures)


def ink_marks(face):
    """The bounds of each patch of black ink."""
    ink = pygame.mask.from_threshold(face, (28, 27, 41), (60, 60, 60))
    return [patch.get_bounding_rects()[0] for patch in ink.connected_components(20)]


def brightness(surface):
    return sum(pygame.transform.average_color(surface)[:3]) / 3


@pytest.mark.parametrize("width", [40, 47, 99, 131, 380])
def test_cards_are_solid_with_round_corners(width):
    cards = [art.card_face(card, width) for card in (0, 10, 12, JOKER)]
    for card in cards + [art.card_back(style, width) for style in art.BACKS]:
        assert card.size == (width, round(width * art.CARD_ASPECT))
        assert card.get_at((0, 0)).a < 40
        inside = card.subsurface(card.get_rect().inflate(-width // 8, -width // 8))
        assert min(pixels(inside)[3::4]) == 255


def test_the_top_of_the_left_quarter_tells_every_small_card_apart():
    assert all_different(art.card_face(card, 46).subsurface(0, 0, 11, 24) for card in DECK)


@pytest.mark.parametrize("rank", range(2, 11))
@pytest.mark.parametrize("suit", [CLUBS, SPADES])
def test_a_card_has_as_many_separate_pips_as_its_rank(rank, suit):
    marks = ink_marks(art.card_face(card_of(rank, suit), 200))
    assert sum(50 < mark.centerx < 150 for mark in marks) == rank


@pytest.mark.parametrize("width", [46, 80, 200])
@pytest.mark.parametrize("rank", range(2, 11))
def test_no_ink_crosses_the_line_between_index_and_pips(rank, width):
    face = art.card_face(card_of(rank, SPADES), width)
    boundary = face.subsurface(width // 4, 2, 1, face.height - 4)
    assert min(pixels(boundary)[0::4]) > 120


@pytest.mark.parametrize("rank", range(JACK, KING + 1))
def test_court_cards_are_double_ended(rank):
    face = art.card_face(card_of(rank, HEARTS), 200)
    head = (20, 20, 160, 100)
    turned = pygame.transform.flip(face, True, True)
    assert pixels(face.subsurface(head)) == pixels(turned.subsurface(head))


def test_the_four_colour_deck_has_a_colour_for_each_suit():
    def colours(four_colour):
        threes = (card_of(3, suit) for suit in (CLUBS, DIAMONDS, HEARTS, SPADES))
        return {tuple(art.card_face(card, 200, four_colour).get_at((100, 140))) for card in threes}

    assert (len(colours(False)), len(colours(True))) == (2, 4)
    assert art.card_face(parse_card("3d"), 200, True).get_at((100, 140)).b > 150


@pytest.mark.parametrize("size", WINDOWS)
def test_backgrounds_fill_the_window(size):
    for surface in (art.backdrop(size), art.felt("green", size, 20)):
        assert surface.size == size
        assert not surface.get_flags() & pygame.SRCALPHA
        assert pygame.mask.from_threshold(surface, (0, 0, 0), (1, 1, 1)).count() == 0


@pytest.mark.parametrize("size", WINDOWS)
def test_the_backdrop_is_dark_behind_the_menu(size):
    room = art.backdrop(size)
    edge = round(size[0] * 0.42)
    assert brightness(room.subsurface(0, 0, edge, size[1])) < 32
    assert brightness(room.subsurface(edge, 0, size[0] - edge, size[1])) > 40


@pytest.mark.parametrize("rim", [12, 25, 60])
def test_the_rim_is_as_wide_as_asked(rim):
    table = art.felt("green", (1024, 640), rim)
    for wood, cloth in (((500, rim - 2), (500, rim + 1)), ((1025 - rim, 300), (1022 - rim, 300))):
        assert table.get_at(wood).r > table.get_at(wood).g
        assert table.get_at(cloth).g > table.get_at(cloth).r


@pytest.mark.parametrize("size", [24, 36, 101, 300])
def test_each_small_picture_is_its_own_and_has_its_size(size):
    white = (255, 255, 255)
    pictures = [
        *(art.avatar(index, size) for index in range(art.PORTRAIT_COUNT)),
        *(art.icon(name, size, white) for name in art.ICONS),
        *(art.suit(suit, size, white) for suit in range(4)),
        *(art.flame(size, variant) for variant in range(4)),
        art.coin(size),
        art.trophy(size),
        art.app_icon(size),
    ]
    assert all_different(pictures)
    for picture in pictures:
        assert picture.size == (size, size)
        assert picture.get_at((0, 0)).a == 0
        assert max(picture.get_bounding_rect().size) > size / 2


def test_an_icon_keeps_its_colour_at_its_soft_edges():
    picture = art.icon("clock", 20, (250, 200, 100))
    colours = [picture.get_at((x, y)) for x in range(20) for y in range(20)]
    assert min(colour.r for colour in colours if colour.a > 20) >= 245


def test_styles_and_chips_differ():
    assert all_different(art.card_back(style, 60) for style in art.BACKS)
    assert all_different(art.felt(style, (320, 200), 8) for style in art.FELTS)
    assert all_different(art.chip(value, 50) for value in art.CHIP_VALUES)
    assert art.chip(5, 50).size == (50, 31)


@pytest.mark.parametrize("width", [200, 480, 1400])
def test_the_logo_is_not_clipped(width):
    logo = art.logo(width)
    assert logo.size == (width, round(width / 3.4))
    ink = logo.get_bounding_rect()
    assert ink.left > 0 and ink.top > 0 and width * 0.9 < ink.right < width


@pytest.mark.parametrize(("suffix", "size"), [("png", 512), ("ico", 256), ("icns", 1024)])
def test_the_icon_files_are_shipped(suffix, size):
    with (resources.files("assets") / f"icon.{suffix}").open("rb") as file:
        assert Image.open(file).size == (size, size)


def test_drawing_does_not_need_numpy():
    code = "import sys; sys.modules['numpy'] = None; from scenes import art; art.backdrop((99, 64))"
    subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2], check=True)
