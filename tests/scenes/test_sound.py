import array
import math
import threading
import time
import wave
from importlib import resources
from pathlib import Path

import pygame
import pytest

from build.assets.music.arranging import Performance
from build.assets.music.scores import PIECES
from game.club.career.rules.tour import HOUSES
from scenes.ui.sound import device, music
from scenes.ui.sound.mixer import Mixer
from scenes.ui.sound.soundscape import Ambience, Soundscape
from scenes.ui.sound.speaker import Speaker
from tests.scenes.positions import CLIMAX

ASSETS = Path(str(resources.files("assets")))
EFFECTS = Soundscape(effects=0.7)


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    """The tests' clock runs ahead of the device's, so a fade is over at once."""
    monkeypatch.setattr(pygame.mixer.music, "fadeout", lambda _: pygame.mixer.music.stop())
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


def is_open():
    return pygame.mixer.get_init() is not None


def at(house=None, tight=False):
    return Soundscape(music=0.5, ambience=Ambience(house, tight))


@pytest.mark.parametrize("path", sorted((ASSETS / "sounds").iterdir()), ids=lambda it: it.stem)
def test_an_effect_is_short_quiet_and_begins_and_ends_in_silence(path):
    with path.open("rb") as file, wave.open(file) as sound:
        samples = array.array("h", sound.readframes(sound.getnframes()))
    assert len(samples) / sound.getframerate() < 2.5
    assert 0.1 < max(map(abs, samples)) / 32768 < 0.5
    assert abs(samples[0]) <= 2 and abs(samples[-1]) <= 2


def test_every_house_has_a_piece_as_long_as_its_score_and_they_last_eight_minutes():
    assert [house.id for house in HOUSES] == music.PIECES
    played = [Performance(piece, tight) for piece in PIECES for tight in (False, True)]
    assert pytest.approx({it.name: it.seconds for it in played}, abs=0.01) == music.SECONDS
    assert sum(music.SECONDS[name] for name in music.PIECES) >= 8 * 60


@pytest.mark.parametrize("piece", PIECES, ids=lambda piece: piece.makam.name)
def test_a_piece_rests_on_its_makams_dominant_and_ends_on_its_final(piece):
    cadences = [piece.bars(section)[-1][-1].commas for section in piece.calm]
    makam = piece.makam
    assert makam.pitches[makam.dominant] in cadences
    assert cadences[-1] == makam.pitches[makam.final] and piece.tight[-1] == piece.calm[-1]


def test_the_mixer_opens_for_an_effect_at_its_volume_and_closes_after_it():
    mixer = Mixer()
    assert mixer.step(EFFECTS, 0) == math.inf and not is_open()
    for now, volume in ((10, 0.5), (20, 0.25)):
        due = mixer.step(Soundscape(volume), now, "win")
        assert pygame.mixer.Channel(1).get_sound().get_volume() == volume
        assert mixer.step(EFFECTS, now + 2.5) == due and is_open()
        assert mixer.step(EFFECTS, due) == math.inf and not is_open()
    mixer.step(Soundscape(), 30, "card")
    assert not is_open()


def test_a_houses_piece_goes_round_twice_and_the_others_follow_it():
    mixer, now, heard = Mixer(1), 0, []
    for _ in range(7):
        due = mixer.step(at("balat"), now)
        assert pygame.mixer.music.get_busy()
        heard.append((mixer.music.playing, round((due - now) / music.SECONDS[mixer.music.playing])))
        now = due
    assert heard[0] == heard[6] == ("balat", 2)
    assert sorted(heard[1:6]) == sorted((name, 1) for name in music.PIECES if name != "balat")


def test_the_music_tightens_at_once_and_slackens_only_after_a_while_where_it_left_off():
    mixer = Mixer(1)
    ends = mixer.step(at("eyup"), 0)
    mixer.step(at("eyup", tight=True), 30)
    slackens = mixer.step(at("eyup"), 40)
    assert mixer.music.playing == "eyup-tight" and 45 < slackens < 60
    assert mixer.step(at("eyup"), slackens) == pytest.approx(ends + slackens - 30)
    assert mixer.music.playing == "eyup"


def test_silence_closes_the_mixer_and_the_music_comes_back_where_it_stopped():
    mixer = Mixer(1)
    ends = mixer.step(at(), 0)
    closes = mixer.step(Soundscape(), 20)
    assert not pygame.mixer.music.get_busy()
    assert mixer.step(Soundscape(), closes) == math.inf and not is_open()
    assert mixer.step(at(), 1020) == pytest.approx(ends + 1000)


def test_the_room_is_heard_without_music_and_each_of_its_sounds_somewhere():
    mixer, now, heard = Mixer(1), 0, {}
    for house in (None, *(house.id for house in HOUSES)):
        for _ in range(14):
            now = mixer.step(Soundscape(room=0.5, ambience=Ambience(house)), now)
            heard.setdefault(mixer.room.last, set()).add(house)
    assert pygame.mixer.Channel(0).get_busy() and not pygame.mixer.music.get_busy()
    assert heard.keys() - {""} == {it.stem[:-2] for it in (ASSETS / "room").iterdir()}
    assert heard["nargile"] == {"tophane"}


def test_a_missing_device_is_looked_for_ever_more_seldom_and_never_by_pygame(monkeypatch):
    mixer, looks = Mixer(), [0]
    with monkeypatch.context() as patch:
        patch.setenv("SDL_AUDIODRIVER", "no-such-driver")
        patch.delattr(pygame.mixer, "init")
        for _ in range(7):
            looks.append(mixer.step(at(), looks[-1], "card"))
    assert looks == [0, 2, 6, 14, 30, 62, 122, 182]
    mixer.step(at(), 181, "card")
    assert not is_open()
    mixer.step(at(), 182)
    assert pygame.mixer.music.get_busy()


def test_no_frame_waits_for_the_device(monkeypatch):
    asked, found = threading.Event(), threading.Event()
    monkeypatch.setattr(device, "answers", lambda *_: asked.set() or found.wait(10))
    speaker = Speaker()
    speaker.set(at())
    speaker.start()
    assert asked.wait(10)
    speaker.play("card")
    assert not is_open()
    found.set()
    give_up = time.monotonic() + 10
    while not (is_open() and pygame.mixer.music.get_busy()):
        assert time.monotonic() < give_up
        time.sleep(0.005)
    speaker.close()
    assert not is_open()


@pytest.fixture
def in_front(driver, monkeypatch):
    window = driver.app.window
    monkeypatch.setattr(window, "in_front", lambda: True)
    driver.app.change_settings(muted=False, volume=0.5, music_volume=0.5, room_volume=0.2)
    return driver


def test_each_slider_sets_its_own_sound_and_behind_another_window_only_effects_go_on(in_front):
    driver, speaker = in_front, in_front.app.speaker
    assert speaker.soundscape[:3] == (0.5, 0.25, 0.1)
    driver.click("settings")
    for name in ("music_volume", "room_volume"):
        driver.tab_to(name)
        driver.key(pygame.K_RIGHT)
    assert speaker.soundscape[:3] == (0.5, 0.3, 0.15)
    driver.app.window.in_front = lambda: False
    driver.send(pygame.WINDOWFOCUSLOST)
    assert speaker.soundscape[:3] == (0.5, 0, 0)
    driver.app.window.in_front = lambda: True
    driver.key(pygame.K_m)
    assert speaker.soundscape[:3] == (0, 0, 0)


def test_the_music_stays_tight_until_the_showdown_has_been_seen(in_front, blank_art):
    driver, speaker = in_front, in_front.app.speaker
    assert not speaker.soundscape.ambience.tight
    table = driver.sit_at(CLIMAX)
    for action in ("call", "draw 7s 9d"):
        driver.until(lambda: table.board.my_turn)
        table.submit(table.game.parse_action(action))
    driver.until(lambda: table.snapshot.view.turn is None)
    assert table.board.director.busy and speaker.soundscape.ambience.tight
    driver.until(lambda: not speaker.soundscape.ambience.tight)
    assert table.settled.view.turn is None
