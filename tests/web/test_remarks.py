from msgspec.structs import replace

from game.club.career.rules import talk
from game.club.career.rules.regulars import REGULARS


def test_a_regulars_greeting_reaches_the_page(open_page, monkeypatch):
    monkeypatch.setattr(talk, "TOPICS", [replace(topic, chance=1) for topic in talk.TOPICS])
    phone = open_page().enter("Bora")
    phone.tap("#play-yanik")
    assert phone.text(".bubbles b") in {regular.name for regular in REGULARS}
    assert not phone.page.locator(".unread").count()
    bubble = phone.page.locator(".bubbles p").bounding_box()
    assert bubble["y"] + bubble["height"] <= phone.page.locator(".felt").bounding_box()["y"]
