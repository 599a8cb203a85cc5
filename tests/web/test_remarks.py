from game.club.career.rules.regulars import REGULARS
from game.table.requests import Gesture
from tests.game.career.support import always_talk
from tests.web.company import found_table, play, start_with
from tests.web.phone import PHONE


def test_a_regulars_greeting_reaches_the_page(open_page, monkeypatch):
    always_talk(monkeypatch)
    phone = open_page().enter("Bora")
    phone.tap("#play-yanik")
    assert phone.text(".bubbles b") in {regular.name for regular in REGULARS}
    assert not phone.page.locator(".unread").count()
    bubble = phone.page.locator(".bubbles p").bounding_box()
    assert bubble["y"] + bubble["height"] <= phone.page.locator(".felt").bounding_box()["y"]


def test_a_tea_goes_from_the_smallest_phone_to_a_window_and_back(open_page, hosting, windows):
    host = found_table(windows, hosting, "poker")
    phone = open_page({**PHONE, "viewport": {"width": 320, "height": 568}}).enter("Bora")
    start_with(windows, host, phone)
    (own,) = host.client.snapshot.seats
    host.client.send(Gesture(own, "sip"))
    windows.until(lambda: host.client.snapshot.tea.sips[own] == 1)
    phone.tap(f"#portrait-{own}")
    phone.tap("#gesture-tea")
    windows.until(lambda: host.client.snapshot.tea.sips[own] == 0)
    host.client.send(Gesture(own, "tea", 1 - own))
    phone.page.wait_for_selector(".bottom .tray", state="attached")
    assert phone.text(".bubbles b") == "Ayşe" and "Bora" in phone.text(".bubbles p")
    phone.page.eval_on_selector(".bubbles p", "it => it.getAnimations().map(it => it.finish())")
    bubble = phone.page.locator(".bubbles p").bounding_box()
    assert bubble["y"] + bubble["height"] <= phone.page.locator(".seat.top").bounding_box()["y"]
    phone.page.wait_for_selector(".tray", state="detached")
    phone.tap("#glass")
    windows.until(lambda: host.client.snapshot.tea.sips[1 - own] == 1)
    play(windows, phone, lambda offered: offered["phase"] == "over")
    host.client.send(Gesture(own, "console", 1 - own))
    phone.page.wait_for_selector(".bubbles .talk")
    phone.settle()
    bubble = phone.page.locator(".bubbles p").bounding_box()
    assert bubble["y"] + bubble["height"] <= phone.page.locator(".interlude").bounding_box()["y"]
    assert "pays for the tea." in phone.text(".interlude")
