"""Names in any script are drawn, or refused with the reason, and are never boxes."""

import pygame
import pytest

from scenes.profiles import ProfileEditor
from scenes.ui import fonts

FACES = ["regular", "bold", "serif"]


@pytest.fixture(autouse=True)
def type_case():
    pygame.font.init()


def ink(text, face="bold"):
    return pygame.image.tobytes(fonts.draw_line(text, face, 24, (255, 255, 255)), "RGBA")


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("pair", ["عل", "אב", "აბ", "ЖЯ", "λξ", "ệữ", "əƏ"])
def test_letters_of_other_alphabets_are_not_all_one_box(face, pair):
    assert fonts.can_draw(pair)
    assert len({ink(letter, face) for letter in (*pair, fonts.STAND_IN)}) == 3


@pytest.mark.parametrize("face", FACES)
def test_every_face_has_the_characters_that_are_taken_on_trust(face):
    plain = [c for c in map(chr, range(0x2300)) if fonts._PLAIN.fullmatch(c)]
    assert [c for c in plain if not fonts._has(fonts._MAIN[face], c)] == []


def test_arabic_is_joined_and_runs_from_the_right_inside_a_sentence():
    apart = sum(fonts.line_width(letter, "bold", 24) for letter in "بيت")
    assert fonts.line_width("بيت", "bold", 24) < 0.9 * apart
    runs = [run.text for run in fonts._runs("Sıra: علي حسن ١٢, 20 puan", "bold")]
    assert runs == ["Sıra: ", "١٢", " ", "حسن", " ", "علي", ", 20 puan"]


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("missing", ["😀", "中", "\0", "\udcff"])
def test_a_character_that_no_font_has_is_a_dot(face, missing):
    assert ink(f"Ali{missing}", face) == ink("Ali•", face)


def edit(driver, profile, name):
    driver.app.stack.push(ProfileEditor(driver.app, profile, lambda saved: None))
    driver.tick()
    driver.tick()
    driver.type(name)
    driver.click("avatar.5", "save")
    return [(profile.name, profile.avatar) for profile in driver.club.profiles()]


def test_a_new_name_in_arabic_is_taken_and_one_with_emoji_is_refused_with_the_reason(driver):
    assert edit(driver, None, "علي") == [("علي", 5)]
    assert edit(driver, None, "Ali 😀") == [("علي", 5)]
    assert any("no font" in text for text in driver.texts)
    assert driver.flaws() == []


def test_a_stored_name_with_emoji_may_be_kept(driver):
    stored = driver.club.create_profile("Ali 😀", 0)
    assert edit(driver, stored, stored.name) == [("Ali 😀", 5)]
