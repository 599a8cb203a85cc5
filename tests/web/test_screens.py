"""Every screen in a real browser: what axe-core finds, what is typed, and what fingers do."""

from itertools import chain

import pytest

from game import registry
from game.club.career.career import Career
from game.club.career.rules import ratings
from game.club.store.database import Store
from game.club.store.errors import StoreProblem
from game.core.cards import without
from game.core.text import LANGUAGES
from game.net.protocol import incoming
from game.net.protocol.links import Link
from game.yanik.ai.sorting import by_melds
from tests.web.company import found_table, play, start_with
from tests.web.stacked import HIGH, LOW, NEARLY_OUT, stack_the_pack

MARKUP = "<img src=x>"
_STRAYS = """() => [...document.querySelectorAll("#app button, #app .face, #app .plate")]
  .filter(it => !it.closest(".lobby, .interlude"))
  .filter(it => {
    const {left, right, top, bottom} = it.getBoundingClientRect();
    return left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  }).map(it => it.outerHTML)"""
# A rising number lasts a moment, which a slow machine would miss.
_KEEP_PAYMENTS = """() => {
  const wait = setTimeout;
  window.setTimeout = (it, time) => (time === 1600 ? 0 : wait(it, time));
}"""


def inspect(phone):
    assert phone.serious_faults() == []
    assert phone.page.evaluate(_STRAYS) == []
    assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert phone.page.locator("img[src=x]").count() == 0


def inspect_dialog(phone, *buttons):
    for button in buttons:
        phone.tap(button)
    inspect(phone)
    while phone.page.locator("dialog[open]").count():
        phone.tap("#close")


@pytest.mark.usefixtures("axe")
def test_the_screens_of_the_club_and_of_yanik(open_page, windows, hosting, monkeypatch):
    stack_the_pack(monkeypatch, NEARLY_OUT, LOW, LOW, HIGH)  # The phone burns at once.
    phone = open_page(locale="tr", reduced_motion="reduce")
    page = phone.page
    inspect(phone)
    host = found_table(windows, hosting, "yanik", seats=4)
    phone.enter(MARKUP)
    inspect(phone)
    inspect_dialog(phone, "#found", "#house-rules")
    leaver, _ = others = [windows.open(hosting.link(), name) for name in ("Bora", "Cem")]
    for other in others:
        other.send(incoming.Sit(host.table.table))
        windows.until(lambda other=other: other.table)  # The order of sitting decides the hands.
    phone.tap("[id^=sit-]")
    page.wait_for_selector(".waiting")
    inspect(phone)
    windows.until(lambda: all(host.table.players))
    host.send(incoming.Start())
    page.wait_for_selector(".hand .card")

    host.send(incoming.Say(MARKUP))
    assert phone.text(".bubbles p") == f"Ayşe {MARKUP}"
    phone.tap("#chat")
    page.fill("#say", f"<b>{MARKUP}</b>")
    phone.tap("#send")
    assert phone.text(".lines p:nth-child(2)") == f"{MARKUP} <b>{MARKUP}</b>"
    inspect_dialog(phone)
    inspect_dialog(phone, "#menu")
    inspect_dialog(phone, "#menu", "#rules", "summary >> nth=0")
    page.keyboard.press("k")  # The menu of a phone does not offer the keys.
    page.wait_for_selector("dialog.keys")
    inspect_dialog(phone)
    inspect_dialog(phone, "#menu", "#away")

    leaver.send(incoming.Leave())
    newcomer = open_page(reduced_motion="reduce").enter("Yeni")
    newcomer.tap("[id^=watch-]")
    newcomer.tap("#join")
    assert newcomer.hand() == []
    assert "1 pot (1 ÖP)" in " ".join(newcomer.text("#question").split())
    inspect(newcomer)
    newcomer.tap("#agree")

    play(windows, phone, lambda shown: shown["melds"])
    inspect(phone)
    inspect_dialog(phone, "#menu", "#log")
    play(windows, phone, lambda shown: {"reenter", "ready"} & {*shown["buttons"]})
    assert page.locator("#reenter").count()
    page.wait_for_selector(".interlude")
    inspect(phone)
    inspect_dialog(phone, "#sheet")
    assert page.locator("#announcer p", has_text="R: Tekrar gir").count() == 1
    page.keyboard.press("r")
    page.wait_for_selector("#reenter", state="detached")
    play(windows, phone, lambda _: newcomer.hand())
    assert newcomer.text(".seat.bottom .name") == "Yeni"
    assert phone.hand()
    phone.tap("#sheet")
    entered = " ".join(page.locator("dialog .entered").all_inner_texts())
    assert "potla girdi" in entered and "potla oturdu" in entered
    inspect_dialog(phone)
    for window in windows.clubs:
        window.send(incoming.Leave())
    for button in ("#menu", "#forfeit", "#agree"):
        newcomer.tap(button)
    assert "Bora (-1" in phone.text(".interlude")
    inspect(phone)


@pytest.mark.usefixtures("axe")
def test_the_screens_of_poker(open_page, windows, hosting, home):
    host = found_table(windows, hosting, "poker", clock=60)
    phone = open_page(reduced_motion="reduce").enter(MARKUP)
    page = phone.page
    start_with(windows, host, phone)
    play(windows, phone, lambda shown: "preset-0" in shown["buttons"])
    inspect(phone)
    page.fill("#amount", "1")
    phone.tap("#raise")
    assert phone.text(".notice").startswith("Too small")
    inspect_dialog(phone, "#rest")

    phone.tap("#menu")
    phone.tap("#language-tr")
    page.wait_for_selector("#raise >> text=ARTIR")
    phone.tap("#forfeit")
    assert phone.text("#dialog-title") == "Maçtan çekiliyor musunuz?"
    phone.tap("#cancel")
    phone.tap("#close")
    host.send(incoming.Leave())
    assert phone.text(".victory h2") == f"{MARKUP} kazandı!"
    (winner, _) = Career(home).league("poker").lines
    points = Career(home).rating(winner.member, "poker").points
    assert phone.text(".rating-change") == f"Derece {points}? · Ligde +1 puan"
    inspect(phone)


def test_the_door_says_what_is_wrong_and_a_second_tab_takes_over(open_page, windows, hosting):
    windows.open(hosting.link(), "Ayşe")
    phone = open_page(link=str(Link(hosting.link().base, "WRONGKEY")))
    page = phone.page
    page.fill("#name", "Ayşe")
    phone.tap("#enter")
    page.wait_for_selector("#door-error >> text=key")
    page.goto(str(hosting.link()))
    phone.tap("#enter")
    page.wait_for_selector("#door-error >> text=Ayşe")
    phone.enter("Deniz")

    second = phone.context.new_page()
    second.goto(hosting.link().base)
    assert second.inner_text(".you bdi") == "Deniz"
    phone.tap("#here")
    page.wait_for_selector(".lobby")
    second.wait_for_selector("#here")

    hosting.stop()
    assert phone.text(".trouble p").startswith("The host has closed the club.")


@pytest.mark.usefixtures("axe")
@pytest.mark.parametrize(
    ("language", "free_space", "check", "trying"),
    [
        ("en", "free some disk space", "Check that you are on the same Wi-Fi", "keeps trying"),
        ("tr", "diskte yer açmasını isteyin", "aynı Wi-Fi ağında", "denemeyi sürdürüyor"),
    ],
    ids=["en", "tr"],
)
def test_a_full_disk_and_a_host_out_of_reach_say_what_to_do(
    open_page, windows, hosting, monkeypatch, language, free_space, check, trying
):
    def full(store):
        raise StoreProblem("club.store.full", store.path)

    phone = open_page(locale=language, reduced_motion="reduce")
    page = phone.page
    page.wait_for_load_state("networkidle")
    phone.context.set_offline(True)
    page.fill("#name", "Deniz")
    phone.tap("#enter")
    page.wait_for_selector(f"#door-error >> text={check}")
    inspect(phone)
    phone.context.set_offline(False)
    host = found_table(windows, hosting, "yanik")
    start_with(windows, host, phone.enter("Deniz"))
    play(windows, phone, lambda shown: "draw" in shown["buttons"])

    with monkeypatch.context() as disk:
        disk.setattr(Store, "require_writable", full)
        phone.tap("#draw")
        page.wait_for_selector(f".trouble >> text={free_space}")
        inspect(phone)
    page.wait_for_selector(".trouble p", state="detached")
    assert page.locator(".notice").count() == 0
    phone.tap("#draw")
    page.wait_for_selector(".hand .card:nth-child(11)")

    phone.context.set_offline(True)
    page.wait_for_selector(f".trouble >> text={check}")
    assert trying in phone.text(".trouble")
    inspect(phone)
    phone.context.set_offline(False)
    page.wait_for_selector(".trouble p", state="detached")


@pytest.mark.usefixtures("axe")
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rooms_list_is_ranked_in_the_chosen_game(open_page, language):
    phone = open_page(locale=language).enter("Deniz")
    phone.tap("label:has(#lobby-room-1)")
    for index, game in enumerate(registry.names()):
        phone.tap(f"label:has(#lobby-game-{index})")
        shown = [it.split()[-1] for it in phone.page.locator(".members .rating").all_inner_texts()]
        points = [int(each.removesuffix("?")) for each in shown]
        assert points == sorted(points, reverse=True)
        assert {*shown} - {*map(str, ratings.scale(game).levels.values())} == {"1100?"}
    row, pots = (phone.spot(f".members li:last-child {part}") for part in ("", ".means"))
    assert pots[1] == pytest.approx(row[1], abs=2)
    inspect(phone)


def test_cards_are_arranged_and_thrown_by_dragging(open_page, windows, hosting):
    host = found_table(windows, hosting, "yanik")
    phone = open_page().enter("Deniz")
    start_with(windows, host, phone)
    play(windows, phone, lambda shown: "meld" in shown["buttons"])
    phone.settle()
    first, *rest = phone.hand()
    phone.drag(phone.spot(".hand .card"), phone.spot(".hand .card:last-child"))
    assert phone.hand() == [*rest, first]
    assert phone.choices()["lifted"] == []
    phone.page.reload()
    phone.page.wait_for_selector(".hand .card")
    assert phone.hand() == [*rest, first]

    phone.settle()
    phone.drag(phone.spot(".hand .card"), phone.spot("#pile"))
    phone.page.wait_for_selector(".hand .card:nth-child(11)", state="detached")
    assert phone.hand() == [*rest[1:], first]
    windows.until(lambda: host.table.moves)
    assert host.client.snapshot.view.discards[0] == rest[0]

    phone.tap("#menu")
    phone.tap("#away")
    phone.tap("#agree")
    windows.until(lambda: host.client.snapshot.clocks.away)
    phone.tap("#back")
    windows.until(lambda: not host.client.snapshot.clocks.away)


def test_a_card_that_is_played_leaves_the_others_in_their_order(open_page, windows, hosting):
    host = found_table(windows, hosting, "yanik")
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, host, phone)
    play(windows, phone, lambda shown: "meld" in shown["buttons"])
    hand = phone.hand()
    rests = {card: [*without(hand, [card])] for card in hand if hand.count(card) == 1}
    card, rest = next(
        (card, rest)
        for card, rest in rests.items()
        if [*chain(*by_melds(tuple(sorted(rest))))] != rest
    )
    phone.touch(f".hand [data-card='{card}']")
    phone.tap("#discard")
    phone.page.wait_for_selector(".hand .card:nth-child(11)", state="detached")
    assert phone.hand() == rest


def test_with_reduced_motion_nothing_covers_the_results(open_page, windows, hosting):
    host = found_table(windows, hosting, "poker")
    phone = open_page(reduced_motion="reduce").enter("Deniz")
    start_with(windows, host, phone)
    phone.page.evaluate(_KEEP_PAYMENTS)
    play(windows, phone, lambda _: phone.page.locator(".pay").count())
    play(windows, phone, lambda shown: shown["phase"] == "over")
    assert phone.page.locator(".pay").count() == 0
