from game.club.career.rules.regulars import REGULARS
from tests.game.career.support import always_talk


def test_a_regulars_greeting_reaches_the_page(open_page, monkeypatch):
    always_talk(monkeypatch)
    phone = open_page().enter("Bora")
    phone.tap("#play-yanik")
    assert phone.text(".bubbles b") in {regular.name for regular in REGULARS}
    assert not phone.page.locator(".unread").count()
    bubble = phone.page.locator(".bubbles p").bounding_box()
    assert bubble["y"] + bubble["height"] <= phone.page.locator(".felt").bounding_box()["y"]
