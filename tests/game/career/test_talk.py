import dataclasses
from random import Random

import pytest

from game import registry
from game.ai.worker import Worker
from game.club.career.rules import talk
from game.club.career.rules.regulars import REGULARS
from game.club.club import Club
from game.club.matches.seating import SeatChoice, Setup
from game.core.entry import Cue, GameEntry
from game.core.text import LANGUAGES, catalogue
from game.table.host import TableHost
from game.table.local import LocalClient
from game.table.requests import TO_ANOTHER, Gesture
from scenes.art.portraits.moods import MOODS
from tests.game.career.support import TOPICS, against, always_talk, finish
from tests.game.secrecy.games import SECRETS
from tests.game.secrecy.twins import playout, twin_of

GAMES = registry.names()
COMPANY = dict(enumerate(REGULARS[:3], 1))


@pytest.fixture
def talkative(monkeypatch):
    always_talk(monkeypatch)


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_remark_exists_in_both_languages_and_none_is_unused(code):
    own = {topic.own_line for topic in TOPICS if topic.own_line} | {*TO_ANOTHER, "muse", "asked"}
    own |= {"your_tea", "losing_run", "beat_you", "lost_to_you"}
    kinds = {topic.id for topic in TOPICS} | {"muse", "chat", "said.order", "answer.ahead"}
    kinds |= {f"{who}.{kind}" for who in ("said", "answer") for kind in TO_ANOTHER}
    kinds |= {f"{who.id}.{kind}" for who in REGULARS for kind in own}
    keys = {key for kind in kinds for key in talk.lines(kind)}
    keys |= {f"{key}.reply" for key in keys if ".asked." in key or ".chat." in key}
    texts = {key: text for key, text in catalogue(code).items() if key.startswith(talk.PREFIXES)}
    assert texts.keys() == keys and len(set(texts.values())) == len(keys)
    assert {topic.mood for topic in TOPICS} <= set(MOODS)


def told(name, steps):
    """The cues, the remark with its face, the pause, and the answer to a gesture with the
    tea, that the host gives after each step."""
    club, entry = Club.in_memory(), registry.entry(name)
    host = TableHost(club.start(against(club.ensure_profile(), game=name), 1), Worker())
    inbox = []
    screen = host.connect(None, inbox.append)
    for number, (action, state, events) in enumerate(steps):
        host.sitting.match.advance(action, state)
        host.announce(events)
        update = inbox[-1]
        inbox.clear()
        if number % 5 == 0:
            host.handle(screen, Gesture(0, TO_ANOTHER[number % 4], 1 + number % 3))
        yield entry.public_cues(state, events), update.remark, host.pacer.pause, [*inbox]
    club.close()


def real_and_twin(name):
    game, secrets, chance = registry.entry(name).rules, SECRETS[name], Random(0)
    tables = [number for number, (_, seats, _) in enumerate(secrets.tables) if seats == 4]
    real, other = [], []
    for number in tables:
        if len(real) < 250:
            steps = playout(game, secrets, number)[1:400]
            real += told(name, [(it.action, it.after, it.events) for it in steps])
            twins = [(it.action, *twin_of(game, secrets, it, None, chance)) for it in steps]
            other += told(name, twins)
    return real, other


@pytest.mark.parametrize("name", GAMES)
def test_hidden_cards_change_no_remark_face_or_pause(name, talkative):
    real, other = real_and_twin(name)
    assert real == other
    assert sum(remark is not None for _, remark, *_ in real) >= 2
    small_talk = {"muse", "chat", "asked"}
    assert any(remark and small_talk & set(remark.key.split(".")) for _, remark, *_ in real)
    assert all(answer.remark.reply for *_, answers in real for answer in answers)


def test_a_remark_on_a_hidden_card_would_be_found(talkative, monkeypatch):
    def peeking(self, state, events):
        return [Cue(seat, "bluff") for seat, hand in enumerate(state.hands) if hand and hand[0] % 2]

    monkeypatch.setattr(GameEntry, "public_cues", peeking)
    real, other = real_and_twin("poker")
    assert [remark for _, remark, *_ in real] != [remark for _, remark, *_ in other]


def test_an_answer_that_tells_of_a_hidden_card_would_be_found(monkeypatch):
    entry = registry.entry("poker")
    peeking = dataclasses.replace(
        entry.scoring, standing=lambda state, seat: sum(state.hands[seat] or ())
    )
    monkeypatch.setattr(registry, "entry", lambda name: dataclasses.replace(entry, scoring=peeking))
    real, other = real_and_twin("poker")
    assert [answers for *_, answers in real] != [answers for *_, answers in other]


def test_a_deal_has_one_remark_at_most_and_a_match_repeats_none(talkative):
    table, cues = talk.Talk("yanik", 1), [Cue(0, "fine")]
    said = [(n // 5, table.remark(cues, COMPANY, 1 + n // 5, n)) for n in range(100)]
    said = [(deal, remark.key) for deal, remark in said if remark]
    assert len(said) == len(dict(said)) == len({key for _, key in said}) == 5


def test_the_next_match_has_other_words_for_the_same_thing(talkative):
    keys = [
        talk.Talk("yanik", match).remark([Cue(0, "fine")], COMPANY, 1, 9).key for match in range(5)
    ]
    assert len(set(keys)) == 5


def test_a_regular_speaks_of_their_own_luck_or_anothers_and_a_person_says_nothing(talkative):
    for number in range(20):
        own = talk.Talk("yanik", 1).remark([Cue(2, "burn")], COMPANY, 1, number)
        other = talk.Talk("yanik", 1).remark([Cue(0, "burn")], COMPANY, 1, number)
        assert (own.seat, own.mood) == (2, "sad") and other.seat in COMPANY
        assert own.key == "remark.nermin.woe" or own.key in talk.lines("own_burn")
        assert other.key in talk.lines("burn")
    assert talk.Talk("yanik", 1).remark([Cue(0, "burn")], {}, 1, 1) is None


def test_a_table_is_greeted_once_and_a_rematch_is_noticed(club, me, talkative):
    def first_remark(sitting):
        (update,) = LocalClient(TableHost(sitting, Worker())).receive()
        return update.remark

    sitting = club.start(against(me))
    assert "rematch" not in first_remark(sitting).key
    again = club.start(club.rematch_setup(finish(sitting, 1).setup), by_lot=True)
    greetings = [first_remark(again).key for _ in range(4)]  # Each regular's memory comes first.
    assert greetings[-1] in talk.lines("rematch")
    again.submit(again.match.game.parse_action("timeout"))
    assert first_remark(again) is None


def test_each_regular_keeps_their_own_pace(club, career, me):
    def pause(regular_id):
        (who,) = [
            it.member for it in career.regulars(me.id, "yanik") if it.regular.id == regular_id
        ]
        sitting = club.start(Setup("yanik", 0, (SeatChoice(me.id), SeatChoice(who.id, "easy"))))
        host = TableHost(sitting, Worker())
        host.announce(sitting.submit(sitting.match.game.parse_action("timeout")))
        return host.pacer.pause

    assert pause("emre") / pause("orhan") == pytest.approx(0.75 / 1.15)
