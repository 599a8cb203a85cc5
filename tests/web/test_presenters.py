"""What the server words for the page, over whole matches. It needs no browser."""

import json
import re
from random import Random

import pytest

from game import registry
from game.club.career.rules.talk import PREFIXES
from game.core.text import LANGUAGES, catalogue
from game.net.server import page


def same(action):
    """A meld's cards in any order, and either end of a meld."""
    return tuple(sorted(action.removesuffix(" left").removesuffix(" right").split()))


def offers_in(board):
    def within(offers):
        for offer in offers:
            yield offer
            yield from within(offer.get("question", {}).get("answers", ()))

    for choices in board["choices"].values():
        yield from within(choices["offers"])
    yield from board["question"]["answers"] if board["question"] else ()


@pytest.mark.parametrize("game", registry.names())
def test_the_page_is_offered_just_the_legal_moves_in_finished_sentences(house, game):
    people = [house.join(code, client="page", language=code) for code in LANGUAGES]
    watcher = house.join("Watcher", client="page")
    rules = {"yanik": {"start": 50, "reentries": "once"}, "poker": {"deals": 8}}[game]
    people[0].do("create", game=game, room=1, seats=[None, None, "normal"], rules=rules)
    for other in people[1:]:
        other.do("sit", table=people[0].table["table"])
    people[0].do("start")
    watcher.do("watch", table=people[0].table["table"])
    house.play(people)

    tables = [
        table for each in (*people, watcher) for table in each.all("table") if "page" in table
    ]
    assert len(tables) > 100
    for table in tables:
        board = table["page"]["board"]
        offers = list(offers_in(board))
        words = {it["name"] for it in offers if "refusal" not in it and "action" not in it}
        allowed = {it["action"] for it in offers if "refusal" not in it and "action" in it}
        allowed.discard("layoff")  # It only leads to its places.
        for move in table["moves"]:
            assert move.split()[0] in {"raise", *words} or same(move) in map(same, allowed)
        assert set(map(same, allowed)) <= set(map(same, table["moves"]))
        assert all(bool(it["prompt"]) == bool(table["moves"]) for it in board["choices"].values())
        if sizing := board["felt"].get("sizing"):
            sizing["raises"] = []  # The page fills in their gaps.
        assert not re.search(r"None|\{\w+\}", json.dumps(table["page"]))
    assert not any(table["page"]["playing"] for table in watcher.all("table"))


def test_the_yanik_sheet_adds_up_across_reentries_and_a_newcomer(house):
    people = [house.join(code, client="page", language=code) for code in ("en", "tr")]
    others = [house.join(name) for name in ("Cem", "Deniz")]
    first, newcomer = people[0], house.join("Yeni")
    first.do("create", game="yanik", room=0, seats=[None] * 4, rules={"start": 50})
    for other in (people[1], *others):
        other.do("sit", table=first.table["table"])
    first.do("start")
    others.pop().do("leave")
    newcomer.do("sit", table=first.table["table"])

    def rows(reader):
        return reader.table["page"]["board"]["sheet"]

    def entries(reader):
        between = (row["entries"] for row in rows(reader)[:-1] if row["number"] is None)
        return {it["change"] for row in between for it in row if it}

    class Stayer(Random):
        def choice(self, moves):
            return "reenter" if "reenter" in moves else super().choice(moves)

    house.play([*people, *others, newcomer], lambda: len(rows(first)) > 6, Stayer(0))
    assert entries(first) == {"re-entered", "joined"}
    assert entries(people[1]) == {"tekrar girdi", "oturdu"}
    numbers = [row["number"] for row in rows(first) if row["number"]]
    assert numbers == list(range(1, len(numbers) + 1))
    totals = [50] * 4
    for row in rows(first):
        for seat, entry in enumerate(row["entries"]):
            if entry and row["number"]:
                added = sum(map(int, re.findall(r"\d+", entry["change"])))
                assert entry["total"] == totals[seat] + added
            totals[seat] = entry["total"] if entry else totals[seat]


def test_the_page_gets_each_language_whole_but_for_table_talk():
    documents = page.documents()
    for language in LANGUAGES:
        texts = {key: it for key, it in catalogue(language).items() if not key.startswith(PREFIXES)}
        assert json.loads(documents[f"texts/{language}.json"])["texts"] == texts


def test_pokers_pot_counts_the_bets_of_this_round(house):
    people = [house.join(name, client="page") for name in ("Ayşe", "Bora")]
    people[0].do("create", game="poker", room=0, seats=[None, None], rules={"deals": 8})
    people[1].do("sit", table=people[0].table["table"])
    people[0].do("start")
    house.play(people)
    boards = [table["page"]["board"] for table in people[0].all("table") if "page" in table]
    betting = [it for it in boards if any(plate.get("bet") for plate in it["plates"])]
    assert betting
    for board in betting:
        behind = sum(int(re.search(r"\d+", plate["score"])[0]) for plate in board["plates"])
        assert behind + sum(amount for _, amount in board["felt"]["pots"]) == 2 * 500


@pytest.mark.parametrize("game", registry.names())
def test_a_page_gets_no_view_and_a_recap_only_when_it_has_no_news(house, game):
    house.view = "none"
    people = [house.join(name, client="page") for name in ("Ayşe", "Bora")]
    people[0].do("create", game=game, room=0, seats=[None, None])
    people[1].do("sit", table=people[0].table["table"])
    people[0].do("start")
    mover = next(each for each in people if each.table["moves"])
    mover.act(mover.table["moves"][0])
    told = mover.table
    assert told["update"] is None
    assert told["page"]["lines"] and not told["page"]["recap"]
    assert house.join(token=mover.token, client="page").table["page"]["recap"]


def seat_pages(house, game, count, **rules):
    """The first is a page. The others are programs, which cost less."""
    people = [house.join(f"P{n}", client="" if n else "page") for n in range(count)]
    first, *others = people
    first.do("create", game=game, room=0, seats=[None] * count, rules=rules)
    for other in others:
        other.do("sit", table=first.table["table"])
    first.do("start")
    return people


def reloaded(house, reader):
    return house.join(token=reader.token, client="page").table["page"]


def told(reader):
    return [line for it in reader.all("table") if "page" in it for line in it["page"]["lines"]]


@pytest.mark.parametrize(("game", "rules"), [("yanik", {"start": 50}), ("poker", {"deals": 8})])
@pytest.mark.parametrize("phase", ["between", "over"])
def test_a_reload_keeps_how_the_hand_ended(house, game, rules, phase):
    people, watcher = seat_pages(house, game, 4, **rules), house.join("Watcher", client="page")
    watcher.do("watch", table=people[0].table["table"])
    house.play(people, lambda: watcher.table["phase"] == phase)
    lines, recap = told(watcher), reloaded(house, watcher)["recap"]
    assert recap[-5:] == lines[-5:]
    if game == "yanik":
        assert any("Penalties:" in line for line in recap)
    if game == "yanik" and phase == "between":
        assert [it for it in recap if "discards the" in it] == [
            it for it in lines if "discards the" in it
        ]


def test_a_recap_does_not_give_a_newcomer_the_past_of_their_seat(house):
    people, newcomer = seat_pages(house, "yanik", 4), house.join("Yeni", client="page")
    people.pop().do("leave")
    newcomer.do("sit", table=people[0].table["table"])
    house.play(people, lambda: newcomer.table["seat"] is not None)
    (line,) = [it for it in reloaded(house, newcomer)["recap"] if "Yeni" in it]
    assert line.startswith("Yeni joins")


def test_a_reader_who_has_missed_nothing_gets_no_recap(house):
    first, second = people = seat_pages(house, "yanik", 2)
    house.play(people, lambda: first.table["phase"] == "between")
    second.do("ready")
    assert first.table["page"]["unready"] == [first.table["seat"]]
    assert first.table["page"]["recap"] == []


@pytest.mark.parametrize("rules", [{"deals": 1}, {}])
def test_a_finished_poker_match_promises_no_doubling(house, rules):
    first, second = seat_pages(house, "poker", 2, **rules)
    second.do("leave")
    assert first.table["page"]["board"]["detail"] == "Ante 5"
    assert first.table["page"]["results"]["earned"][0]["notes"].startswith("The ? means")


def test_a_first_rating_that_moves_steeply_is_shown_without_its_change(house):
    people = seat_pages(house, "poker", 2, deals=1)
    house.play(people, lambda: people[0].table["phase"] == "over")
    earned = (reloaded(house, each)["results"]["earned"][0] for each in people)
    assert [("?" in it["rating"], it["change"]) for it in earned] == [(True, 0)] * 2


def test_the_sheet_does_not_give_a_newcomer_the_hands_before_their_coming(house):
    people, newcomer = seat_pages(house, "yanik", 4), house.join("Yeni", client="page")
    house.play(people, lambda: people[0].table["turn"] is None)
    leaver = people.pop()
    seat = leaver.table["seat"]
    leaver.do("leave")
    newcomer.do("sit", table=people[0].table["table"])
    house.play(people, lambda: newcomer.table["seat"] is not None)
    first, joined = (row["entries"] for row in newcomer.table["page"]["board"]["sheet"])
    assert [at for at, it in enumerate(first) if it["change"] == "previous player"] == [seat]
    assert joined[seat]["change"].startswith("joined")


def test_whoever_burns_out_is_said_to_have_and_their_last_cards_are_shown(house, monkeypatch):
    monkeypatch.setattr("game.club.hosting.fresh_seed", lambda: 1)  # Not all three burn at once.
    people = seat_pages(house, "yanik", 4, start=50, reentries="never")

    def gone():
        return [it for it in people[0].table["page"]["board"]["plates"] if it.get("gone")]

    house.play(people, gone)
    assert gone() and all(it["tag"] == "Burned, and out" and it["shown"] for it in gone())
