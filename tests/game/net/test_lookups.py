"""What a member may look up and practise."""

import json
import pickle

import pytest

from game import registry
from game.ai.review import review_point
from game.ai.worker import Worker
from game.core.match import Match
from game.core.record import decode_record
from game.core.timeline import Timeline
from game.present.study.lessons import lessons
from game.table.lessons import lesson_record
from tests.game.net.support import House

BRIEF = {"yanik": {"reentries": "never", "start": 50}, "poker": {"deals": 3}}
OWN = ("record", "review", "deals", "retry")


def look_up(client, kind, **keys):
    client.do(kind, **keys)
    assert client.heard[-1]["type"] == kind
    return client.heard[-1]


def finish(house, game="poker", **keys):
    people = house.table(game, **{"rules": BRIEF[game], **keys})
    house.play(people)
    return people


def reviewed(client, match=1):
    while (review := look_up(client, "review", match=match))["progress"] < 1:
        assert not review["chances"]
    return review


class Apart(Worker):
    """It gets only what could be sent to another process."""

    def submit(self, *call):
        return super().submit(*pickle.loads(pickle.dumps(call)))


@pytest.fixture
def house(club):
    return House(club, background=Apart(inline=True))


class Later:
    """A worker that finishes when the test says so."""

    def __init__(self):
        self.jobs, self.finished = [], False

    def submit(self, function, *arguments):
        self.jobs.append(lambda: function(*arguments))
        return self

    def done(self):
        return self.finished

    def result(self):
        return self.jobs[-1]()


def test_a_member_finds_their_own_matches_points_and_record(house):
    first, second = finish(house)
    stranger, won = house.join("Cem"), first.table["winner"] == 0
    (match,) = look_up(first, "matches")["matches"]
    assert [each["won"] for each in match["players"]] == [won, not won]
    assert look_up(first, "matches", offset=1)["matches"] == []
    file = look_up(second, "record", match=match["match"])
    assert (file["name"], json.loads(file["text"])) == ("poker-1.json", second.table["record"])
    assert decode_record(file["text"].encode()).seed == int(second.table["seed"])
    for client, net in ((first, 2 * won - 1), (second, 1 - 2 * won), (stranger, 0)):
        lines = look_up(client, "ledger")["lines"]
        assert sum(line["amount"] for line in lines) == lines[0]["balance"] == 25 + net
        totals = dict(look_up(client, "statistics", game="poker")["totals"])
        assert (int(totals["Matches played"]), int(totals["Net Ödül Puanı"])) == (abs(net), net)
        played = [each["game"] for each in look_up(client, "lessons")["courses"] if each["played"]]
        assert played == ["poker"] * abs(net)
    assert look_up(stranger, "matches")["matches"] == []


def test_a_running_match_and_anothers_are_refused_like_one_that_never_was(house):
    finish(house)
    player, _ = house.table("poker", ("Cem", "Deniz"))
    watcher = house.join("Ece")
    watcher.do("watch", table=player.table["table"])
    for client in (player, watcher):
        for match in (1, 2, 3):
            refusals = {client.ask(kind, match=match, index=0) for kind in OWN}
            assert refusals == {"net.no_such_match"}
    player.do("leave")
    assert {watcher.ask(kind, match=2, index=0) for kind in OWN} == {"net.no_such_match"}
    assert house.connect().ask("ledger") == "net.hello_first"


@pytest.mark.parametrize("game", registry.names())
def test_the_deals_tell_every_line_that_the_page_heard(house, game):
    first, second = house.table(game, start=False, rules=BRIEF[game])
    first = house.join(token=first.token, client="page")
    first.do("start")
    house.play(sorted((first, second), key=lambda each: each.table["seat"]))
    pages = [each["page"] for each in first.all("table") if "page" in each]
    heard = [line for page in pages for line in page["lines"]]
    for asked in ({}, {"match": pages[0]["match"]}):
        deals = look_up(first, "deals", **asked)["deals"]
        assert [line for deal in deals for line in deal["lines"]] == heard
        assert len(deals) > 1 and all(len(deal["end"]["seats"]) == 2 for deal in deals)
    assert [deal["number"] for deal in look_up(first, "deals", last=1)["deals"]] == [1]


def test_a_newcomer_is_told_nothing_of_the_seats_earlier_cards(house):
    people = house.table("yanik", ("Ayşe", "Bora", "Cem"), rules={})
    house.play(people, until=lambda: any("draw" in each.table["moves"] for each in people))
    leaver = next(each for each in people if each.table["moves"])
    assert leaver.act("draw") is None
    name, own = leaver.last("welcome")["you"]["name"], look_up(leaver, "deals")["deals"][0]["lines"]
    leaver.do("leave")
    newcomer, others = house.join("Deniz"), [each for each in people if each is not leaver]
    newcomer.do("sit", table=1)
    house.play(others, until=lambda: newcomer.table["seat"] is not None)
    told = look_up(newcomer, "deals")["deals"][0]["lines"]
    assert own[-1].startswith(name) and told[len(own) - 1] == f"{name} draws from the stock."
    assert own[-1] not in told
    assert any("Deniz" in line for line in told[-2:])


def test_the_review_finds_what_the_coach_does_and_a_retry_can_be_solved(house, monkeypatch):
    monkeypatch.setattr("game.net.server.lookups.reviews._STRETCH", 0)
    client, _ = finish(house, rules={"deals": 6})
    review = reviewed(client)
    timeline = Timeline(decode_record(json.dumps(client.table["record"]).encode()))
    judged = [review_point("poker", *at, [None, None]) for at in timeline.decisions([0])]
    worst = max(filter(None, judged), key=lambda each: each.cost)
    assert len(client.all("review")) >= len(judged)
    assert review["mistakes"][0]["index"] == worst.index
    assert review["mistakes"][0]["why"]
    assert any(each["mistakes"] for each in client.all("review") if each["progress"] < 1)

    def retry(*actions, **keys):
        return look_up(client, "retry", match=1, index=worst.index, actions=actions, **keys)

    again = retry(worst.played)
    assert (again["actions"], again["step"]["done"]) == ([], False)
    assert "would cost" in again["step"]["speech"]
    assert retry(answer=True)["step"]["advice"] == worst.best
    assert retry(worst.best)["step"]["done"]
    others = next(timeline.decisions([1]))[0]
    assert client.ask("retry", match=1, index=others) == "net.no_such_decision"
    assert client.ask("retry", match=1, index=10**9) == "net.no_such_decision"
    for action in ("deal", "leave 1", "what", "draw * * * * * *"):
        assert client.ask("retry", match=1, index=worst.index, actions=[action])


class Counting(Apart):
    def __init__(self):
        super().__init__(inline=True)
        self.calls = 0

    def submit(self, *call):
        self.calls += 1
        return super().submit(*call)


@pytest.mark.parametrize("game", registry.names())
def test_only_a_page_has_its_decisions_judged_as_it_plays(club, game, monkeypatch):
    monkeypatch.setattr("game.net.server.lookups.reviews._STRETCH", 0)
    house = House(club, background=(worker := Counting()))
    finish(house, game)
    house.wait(1)
    assert worker.calls == 0
    page, other = house.join("Cem", client="page"), house.join("Deniz")
    page.do("create", game=game, room=0, seats=[None, None], rules=BRIEF[game])
    other.do("sit", table=page.table["table"])
    page.do("start")
    house.play([page, other], lambda: page.table["number"] > 12)
    heard = len(page.heard)
    house.wait(0.3)
    assert worker.calls and len(page.heard) == heard
    assert page.ask("review", match=2) == "net.no_such_match"
    page.do("leave")
    house.wait(1)
    at_once = look_up(page, "review", match=2)
    assert at_once["progress"] == 1 > look_up(other, "review", match=2)["progress"]
    house.service.close()
    assert reviewed(House(club).join(token=page.token), 2) == at_once


def test_moves_go_on_while_lookups_wait_and_only_four_may_wait(club):
    house = House(club, background=(worker := Later()))
    people = house.table("poker")
    kinds = ["deals", "ledger", "lessons", "matches"]
    assert [people[0].ask(kind) for kind in (*kinds, "ledger")] == [None] * 4 + ["net.too_fast"]
    assert look_up(people[1], "ledger")
    assert next(each for each in people if each.table["moves"]).move() is None
    assert not any(people[0].all(kind) for kind in kinds) and len(worker.jobs) == 1
    worker.finished = True
    house.wake_background()
    assert [message["type"] for message in people[0].heard[-4:]] == kinds


def test_lookups_are_held_to_five_a_second(club):
    client = (house := House(club, pace=1)).join("Ayşe")
    assert [client.ask("lessons") for _ in range(21)] == [None] * 20 + ["net.too_fast"]
    house.wait(1)
    assert [client.ask("lessons") for _ in range(6)] == [None] * 5 + ["net.too_fast"]


@pytest.mark.parametrize("game", registry.names())
def test_every_lesson_is_taken_to_its_end_and_no_other_move_is(house, game):
    client = house.join("Ayşe", language="tr")
    for name in lessons()[game]:
        step = look_up(client, "lesson", name=name)["steps"][-1]
        while not step["done"]:
            at = {"name": name, "number": step["table"]["number"]}
            assert client.ask("lesson", **at, action="timeout") == "table.refused.off_script"
            step = look_up(client, "lesson", **at, action=step["advice"])["steps"][-1]
        assert step["table"]["number"] == len(Match.load(lesson_record(game, name)).actions)
    assert client.ask("lesson", name="../career") == "net.no_such_lesson"
    assert client.ask("lesson", name=name, number=99) == "net.no_such_lesson"
    assert client.table is None


def test_the_lobbys_chat_outlasts_a_reload_and_a_rematch_keeps_the_tables(house):
    first, second = finish(house)
    watcher, idler = house.join("Cem"), house.join("Deniz")
    idler.do("say", text="Kimse yok mu?")
    assert [line["text"] for line in idler.again().last("chat")["lines"]] == ["Kimse yok mu?"]
    watcher.do("watch", table=1)
    first.do("say", text="Bir daha?")
    first.do("rematch")
    assert [line["text"] for line in first.last("chat")["lines"]] == ["Bir daha?"]
    first.do("say", text="Gel")
    second.do("say", text="Geldim")
    for each in (first, second, watcher):
        assert [said["text"] for said in each.all("said")][-2:] == ["Gel", "Geldim"]
    assert watcher.all("said")[-2]["seat"] is None
    watcher.do("leave")
    assert [line["text"] for line in watcher.last("chat")["lines"]] == ["Kimse yok mu?"]
