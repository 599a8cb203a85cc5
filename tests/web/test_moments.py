"""Crowded moments on a small phone. They are played without sockets, and shown to a real page."""

import json
from contextlib import closing
from functools import cache
from itertools import pairwise
from types import SimpleNamespace

import pytest

from game.club.hosting import HostingClub
from game.core.record import NAME_LENGTH
from game.core.text import catalogue
from tests.game.net.support import SHORT, House

NAMES = ("Muhammed Mustafa", "W" * NAME_LENGTH, "Babaanne Şükrüye", "Gülümser Çağlar")
_SHOW = """async ([table, advice]) => {
  const {forgetTable, showTable} = await import("./js/table/following.js");
  const {seen} = await import("./js/table/seen.js");
  const {redrawSoon, state} = await import("./js/state.js");
  forgetTable();
  state.table = null;
  showTable({...table, page: {...table.page, cues: []}});
  seen.advice = advice;
  redrawSoon();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}"""
_GO_ON = """async table => {
  (await import("./js/table/following.js")).showTable(table);
  (await import("./js/state.js")).redrawSoon();
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
}"""
_BOXES = "all => all.map(it => it.getBoundingClientRect().toJSON())"
# The words of an element, line by line.
_LINES = """element => {
  const lines = [], range = new Range();
  const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  let foot = -Infinity;
  while (texts.nextNode()) {
    for (const word of texts.currentNode.data.matchAll(/\\S+/g)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const {top, bottom} = range.getBoundingClientRect();
      if ((top + bottom) / 2 > foot) lines.push([]);
      lines.at(-1).push(word[0]);
      foot = bottom;
    }
  }
  return lines.map(words => words.join(" "));
}"""


def seat_four(house, language, game, pages=4, **choices):
    """Wording a table for a page is most of a move's cost, so a long match has only one."""
    clients = zip(NAMES, ["page"] * pages + [""] * (4 - pages), strict=True)
    first, *others = people = [house.join(it, client=by, language=language) for it, by in clients]
    first.do("create", game=game, room=1, seats=[None] * 4, **choices)
    for other in others:
        other.do("sit", table=first.table["table"])
    first.do("start")
    return people


def burning(language):
    """The tables around a question of re-entry, each for the test to change as it likes."""
    return SimpleNamespace(**json.loads(_burning(language)))


@cache
def _burning(language):
    with closing(HostingClub.in_memory()) as club:
        people = seat_four(house := House(club), language, "yanik", clock=60)
        house.play(people, lambda: people[0].table["phase"] == "reentry")
        assert people[0].table["phase"] == "reentry", "nobody was asked: pick another seed"
        asked, *others = sorted(people, key=lambda each: not each.table["moves"])
        *earlier, _ = (it for it in asked.all("table") if "page" in it)
        warning = catalogue(language)["yanik.table.would_burn"][:5]
        warned = next(it for it in earlier if warning in str(it["page"]["board"]["readout"]))
        tables = {"warned": warned, "before": earlier[-1]}
        tables |= {"asked": asked.table, "waiting": others[0].table}
        asked.act("reenter")
        tables["reentered"] = asked.table
        for other in others:
            other.do("leave")
        return json.dumps({**tables, "over": asked.table})


def show(phone, table, advice=""):
    phone.page.evaluate(_SHOW, [table, advice])
    phone.settle()


def boxes(phone, selector):
    found = phone.page.eval_on_selector_all(selector, _BOXES)
    assert found, selector
    return found


def overlap(phone, one, other):
    return any(
        min(a["right"], b["right"]) > max(a["left"], b["left"])
        and min(a["bottom"], b["bottom"]) > max(a["top"], b["top"])
        for a in boxes(phone, one)
        for b in boxes(phone, other)
    )


def lines(phone, selector):
    return phone.page.eval_on_selector(selector, _LINES)


def test_the_question_of_reentry_shows_its_clock(phone, language):
    table = burning(language).asked
    for seconds, urgent in ((60, 0), (5, 1)):
        table["page"]["clocks"]["turn"] = seconds
        show(phone, table)
        assert phone.page.locator(".terms .clock").all_inner_texts() == [str(seconds)]
        assert phone.page.locator(".terms .clock.urgent").count() == urgent
        assert not overlap(phone, ".terms .clock", ".interlude, .terms > :not(.clock)")


def test_the_sheet_tells_the_turn_that_ended_the_hand(phone, language):
    table = burning(language).asked
    view = table["update"]["snapshot"]["view"]
    winner = table["players"][view["sheet"][-1]["went_out"]]["name"]
    show(phone, table)
    ending = phone.page.locator(".interlude .ending")
    assert ending.inner_text().startswith(winner) and ending.locator("b").count() >= 2
    assert not overlap(phone, ".ending", ".terms, .scores")


def test_the_smallest_phone_shows_the_ending_and_the_newest_line_of_a_full_sheet(phone, language):
    table = burning(language).asked
    board = table["page"]["board"]
    board["sheet"] *= 3
    board["plates"][0]["shown"] = list(range(10))
    phone.page.set_viewport_size({"width": 320, "height": 568})
    show(phone, table)
    (sheet,), (head,) = boxes(phone, ".interlude"), boxes(phone, ".interlude thead th:last-child")
    for part in boxes(phone, ".ending, .scores tr:has(+ .leftovers)"):
        assert head["bottom"] <= part["top"] + 1 and part["bottom"] <= sheet["bottom"]


def test_a_seat_says_once_how_many_cards_it_holds(house, phone, language):
    show(phone, seat_four(house, language, "yanik")[0].table)
    assert phone.page.locator(".held .count").count() == 3
    assert phone.page.locator(".tag span").count() == 0


def test_the_price_of_reentry_covers_nothing(phone, language):
    table = burning(language).asked
    for width, height in ((360, 640), (320, 568), (412, 915), (640, 360), (768, 1024), (1366, 680)):
        phone.page.set_viewport_size({"width": width, "height": height})
        show(phone, table)
        assert not overlap(phone, ".terms", ".hand .face, .interlude, .actions .button"), width
        if height > width:
            assert not overlap(phone, ".prompt p", ".terms, .interlude"), width


def test_the_others_are_told_who_is_deciding_on_reentry(phone, language):
    tables = burning(language)
    show(phone, tables.waiting)
    assert phone.choices()["buttons"] == [] and not phone.page.locator("#draw").count()
    name = tables.waiting["players"][tables.asked["seat"]]["name"]
    assert catalogue(language)["table.waiting_for_reentry"].format(name=name) in phone.text(
        ".prompt"
    )
    assert not overlap(phone, ".prompt p", ".interlude")


def test_a_number_stays_on_the_line_of_its_word(phone, language):
    show(phone, burning(language).asked)
    assert lines(phone, "#reenter")[-1].endswith("(2 ÖP)")
    show(phone, burning(language).warned)
    assert not any(line.isdecimal() for line in lines(phone, ".readout"))


def test_the_sheet_shows_every_card_left_and_nothing_behind_it(phone, language):
    table = burning(language).reentered
    board = table["page"]["board"]
    scored, entered = board["sheet"][-2:]
    board["sheet"] = [entered, entered, scored]
    board["plates"][0]["shown"] = list(range(10))
    show(phone, table)
    assert len(lines(phone, ".entered td:has(b)")) <= 2
    (sheet,), (head,) = boxes(phone, ".interlude"), boxes(phone, ".interlude thead th:last-child")
    assert head["top"] >= sheet["top"]
    for card in boxes(phone, ".leftovers .face"):
        assert head["bottom"] <= card["top"] and card["bottom"] <= sheet["bottom"]
    in_sight = "all => all.filter(it => it.checkVisibility({opacityProperty: true})).length"
    assert phone.page.eval_on_selector_all(".held .face, .meld, .bottom .plate", in_sight) == 0


def test_banners_are_gone_when_the_sheet_shows(open_page):
    before, burned = burning("en").before, burning("en").asked
    news = [cue["text"] for cue in burned["page"]["cues"] if cue["kind"] == "banner"]
    phone = open_page().enter("Deniz")
    show(phone, before)
    phone.animate_at(0)
    phone.page.evaluate("() => { window.setTimeout = () => 0; }")  # No banner ends by itself.
    phone.page.evaluate(_GO_ON, {**burned, "page": {**burned["page"], "cues": banners(*news)}})
    assert len(news) > 1 and phone.text(".banner").splitlines() == news
    phone.animate_at(10)
    phone.page.wait_for_selector(".banner", state="detached")
    phone.page.evaluate(_GO_ON, {**burned, "page": {**burned["page"], "cues": banners("Late")}})
    assert phone.page.is_visible(".interlude") and not phone.page.locator(".banner").count()


def banners(*texts):
    return [{"kind": "banner", "text": text} for text in texts]


def test_a_long_hint_leaves_the_piles_in_sight(house, phone, language):
    people = seat_four(house, language, "yanik")
    hint = "Desteden çekin: Kupa Papaz per yapmıyor; görmediğiniz 16 kağıt işinize yarar."
    for text in (f"{hint} Şansınız %29.", f"{hint} {hint[:60]}"):
        show(phone, next(each.table for each in people if each.table["moves"]), text)
        assert not overlap(phone, ".prompt p", ".pile, .hand")


def test_a_showdowns_result_covers_no_seat(house, phone, language):
    people = seat_four(house, language, "poker")
    while people[0].table["phase"] != "between":
        mover = next(each for each in people if each.table["moves"])
        moves = mover.table["moves"]
        mover.act(
            min(moves, key=lambda move: move.split()[0] not in ("call", "bob", "raise", "draw"))
        )
    table = people[0].table
    verdict = table["page"]["board"]["felt"]["verdict"]
    for _ in range(3):
        show(phone, table)
        assert phone.page.locator(".held.shown").count() == 3
        assert not overlap(phone, ".verdict", ".badges span, .held, .plate, .prompt p, #ready")
        verdict.append(verdict[0])


def test_who_took_an_unseen_pot_stays_a_moment_into_the_next_hand(house, phone, language):
    people = seat_four(house, language, "poker")
    for _ in range(12):
        house.play(people, lambda: people[0].table["turn"] is not None)
        mover = next(each for each in people if each.table["moves"])
        moves = mover.table["moves"]
        opening = [it for it in moves if it.startswith("raise") and "call" not in moves]
        mover.act(opening[0] if opening else "pass")
    told = [it for it in people[0].all("table") if "page" in it]
    ended, dealt = next(two for two in pairwise(told) if two[0]["page"]["board"]["felt"]["verdict"])
    verdict = ended["page"]["board"]["felt"]["verdict"]
    show(phone, ended)
    # The page's timers wait for the test, however busy the machine is.
    phone.page.evaluate("() => { window.due = []; window.setTimeout = (it) => due.push(it); }")
    phone.page.evaluate(_GO_ON, dealt)
    assert phone.page.locator(".last-verdict").all_inner_texts() == verdict[:1]
    assert not overlap(phone, ".last-verdict", ".plate, .hand, .prompt p, .actions")
    phone.page.evaluate("due.forEach(it => it())")
    phone.page.wait_for_selector(".last-verdict", state="detached")


def test_the_results_say_what_a_hint_cost_and_whether_a_rematch_waits(house, phone, language):
    people = seat_four(house, language, "poker", rules={"deals": 1})
    mover = next(each for each in people if each.table["moves"])
    mover.do("hint", number=mover.table["number"])
    house.play(people)
    last, texts = people.pop(people.index(mover)), catalogue(language)
    people[0].do("rematch")
    show(phone, last.table)
    assert texts["rating.hinted"] in phone.text(".rating-change.muted")
    assert texts["page.rematch_note"] in phone.text("#rematch")
    house.wait(60)
    for name in "ABC":
        house.join(name).do("sit", table=last.table["rematch"])
    show(phone, last.table)
    assert phone.text("#rematch") == f"{texts['results.rematch']}\n1 ÖP"


def call_a_rest_with_unequal_stacks(house, language):
    people = seat_four(house, language, "poker")
    for wanted in (("draw", "call", "raise"), ("draw", "raise", "pass")):
        play_to_a_showdown(house, people, wanted)
    play_to_a_showdown(house, people, ("draw", "call", "rest"))
    return people


def play_to_a_showdown(house, people, wanted):
    house.play(people, lambda: people[0].table["turn"] is not None)
    while mover := next((each for each in people if each.table["moves"]), None):
        moves = mover.table["moves"]
        words = [word for word in (*wanted, "pass") if word != "raise" or "call" not in moves]
        mover.act(next(it for word in words for it in moves if it.startswith(word)))


def test_a_knockout_is_told_and_its_pots_cover_no_card(house, phone, language, monkeypatch):
    monkeypatch.setattr("game.club.hosting.fresh_seed", lambda: 13)
    people, texts = call_a_rest_with_unequal_stacks(house, language), catalogue(language)
    out = people[-1].table
    assert not out["page"]["playing"], "the last seat is still in: pick another seed"
    verdict = out["page"]["board"]["felt"]["verdict"]
    assert len(verdict) >= 3, "there is no side pot: pick another seed"
    verdict.append(verdict[1])
    show(phone, out)
    assert phone.text(".bottom .tag") == texts["poker.tag.out"]
    assert phone.text(".prompt").startswith(texts["page.out"])
    assert not overlap(phone, ".verdict", ".hand .face")
    phone.page.set_viewport_size({"width": 320, "height": 568})
    for count in range(1, 8):
        out["page"]["board"]["felt"]["verdict"] = [max(verdict, key=len)] * count
        show(phone, out)
        assert not overlap(phone, ".verdict", ".hand .face, .held, .plate, .actions .button"), count
        assert all(it["bottom"] <= 568 for it in boxes(phone, ".actions .button")), count
    phone.page.set_viewport_size({"width": 640, "height": 360})
    assert not overlap(phone, ".seat:not(.bottom) .badges span", ".held .face")


@pytest.mark.parametrize("language", ["en"])
def test_the_results_chart_begins_a_newcomers_line_at_their_coming(house, phone, language):
    first, *_, leaver = people = seat_four(house, language, "yanik", 1)
    newcomer = house.join("Yeni")
    house.play(people, lambda: first.table["turn"] is None)
    seat = leaver.table["seat"]
    leaver.do("leave")
    newcomer.do("sit", table=first.table["table"])
    playing = [*people[:-1], newcomer]
    house.play(playing, lambda: len(first.table["page"]["board"]["sheet"]) > 2)
    for other in playing[1:]:
        other.do("leave")
    show(phone, first.table)
    own, earlier = (
        [point.split(",")[0] for point in phone.page.get_attribute(line, "points").split()]
        for line in (f"polyline.colour-{seat}", "polyline.vacated")
    )
    assert (earlier, own[:2]) == (["0", "1"], ["1", "2"])


def test_the_results_chart_starts_with_the_match_and_names_who_left(house, phone, language):
    first, *_, leaver = people = seat_four(house, language, "yanik", 1, rules=SHORT["yanik"])
    seat = leaver.table["seat"]
    leaver.do("leave")
    house.play(people[:-1])
    show(phone, first.table)
    left = catalogue(language)["results.left"]
    scores = phone.page.locator(".places small").all_inner_texts()
    assert [score.endswith(left) for score in scores] == [False, False, False, True]
    assert left in phone.text(f".places .colour-{seat}")
    assert phone.text(".plot .level") == "101"
    line = phone.page.get_attribute(f"polyline.colour-{first.table['seat']}", "points")
    top = int(phone.page.get_attribute(".plot svg", "viewBox").split()[-1])
    assert line.split()[0] == f"0,{top - 50}"
