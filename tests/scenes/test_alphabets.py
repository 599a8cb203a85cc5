"""Names in any script are drawn, or refused with the reason, and are never boxes."""

import pygame
import pytest

from scenes.poker.panels.log import LogScene
from scenes.screens.profile_editor import ProfileEditor
from scenes.ui.drawing import fonts, typeset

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
@pytest.mark.parametrize("missing", ["🦄", "👩🏽‍🍳", "🇯🇵", "✈️"])
def test_an_emoji_with_no_picture_is_one_sparkle(face, missing):
    assert ink(f"Ali{missing}", face) == ink("Ali✨", face) != ink("Ali\ufffd", face)


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("missing", ["中", "\0", "\udcff"])
def test_what_cannot_be_drawn_is_one_replacement_mark(face, missing):
    assert ink(f"Ali{missing}", face) == ink("Ali\ufffd", face) != ink("Ali•", face)


@pytest.mark.parametrize("face", FACES)
def test_common_emoji_have_pictures_of_their_own(face):
    common = [*"🙂😀😂😉😍😘😎🙁😭😡😮🤔😛😐😴👍👎👏🙏❤🔥☕🎉⭐♠♦♣", "🇹🇷"]
    assert fonts.can_draw("".join(common))
    assert len({ink(each, face) for each in (*common, fonts.STAND_IN)}) == len(common) + 1


@pytest.mark.parametrize(
    ("typed", "plain"), [("👍🏽", "👍"), ("❤️", "❤"), ("❤️‍🔥", "❤"), ("1️⃣", "1"), ("a️", "a")]
)
def test_what_a_phone_adds_to_an_emoji_is_not_drawn(typed, plain):
    assert ink(f"{typed} {typed}!") == ink(f"{plain} {plain}!")


def edit(driver, profile, name):
    driver.app.stack.push(ProfileEditor(driver.app, profile, lambda saved: None))
    driver.tick()
    driver.tick()
    driver.type(name)
    driver.click("avatar.5", "save")
    return [(profile.name, profile.avatar) for profile in driver.club.profiles()]


def test_a_new_name_in_arabic_is_taken_and_one_in_chinese_is_refused_with_the_reason(driver):
    assert edit(driver, None, "علي") == [("علي", 5)]
    assert edit(driver, None, "Ali 中") == [("علي", 5)]
    assert any("no font" in text for text in driver.texts)
    assert driver.flaws() == []


def test_a_stored_name_with_emoji_may_be_kept(driver):
    stored = driver.club.create_profile("Ali 🦄", 0)
    assert edit(driver, stored, stored.name) == [("Ali 🦄", 5)]


def test_a_log_draws_emoji_and_other_alphabets_and_wraps_them(driver):
    def show(line):
        driver.app.stack.push(LogScene(driver.app, [line]))
        driver.settle()
        assert driver.flaws() == []
        return driver.pixels()

    assert len({show(line) for line in ("😀", "😡", "🦄", "ع", "ل")}) == 5
    assert show("👩🏽‍🍳") == show("🦄")
    show("😂" * 24)
    show("👍🏽" * 100)
    rows = typeset.wrap("👍🏽" * 12, "regular", 16, 100)
    assert all(row and not row.replace("👍🏽", "") for row in rows) and len(rows) > 2
