import array
import wave
from importlib import resources

import pygame
import pytest

from scenes.ui.sound import SOUNDS, Sounds


@pytest.fixture(autouse=True)
def closed_mixer(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    pygame.mixer.quit()
    yield
    pygame.mixer.quit()


@pytest.mark.parametrize("name", SOUNDS)
def test_an_effect_is_short_quiet_and_begins_and_ends_in_silence(name):
    path = resources.files("assets") / "sounds" / f"{name}.wav"
    with path.open("rb") as file, wave.open(file) as sound:
        samples = array.array("h", sound.readframes(sound.getnframes()))
    assert len(samples) / sound.getframerate() < 2.5
    assert 0.1 < max(map(abs, samples)) / 32768 < 0.5
    assert abs(samples[0]) <= 2 and abs(samples[-1]) <= 2


def test_the_mixer_opens_for_a_sound_and_closes_after_it():
    sounds = Sounds()
    assert not sounds.busy
    for _ in range(2):
        sounds.play("win")
        sounds.rest()
        assert sounds.busy
        pygame.mixer.stop()
        sounds.rest()
        assert not sounds.busy


def test_a_change_of_volume_reaches_the_next_sound():
    sounds = Sounds()
    sounds.play("win")
    sounds.volume = 0.25
    sounds.play("win")
    assert pygame.mixer.Channel(1).get_sound().get_volume() == 0.25


@pytest.mark.parametrize("setting", [{"muted": True}, {"volume": 0}])
def test_silence_leaves_the_mixer_closed(setting):
    sounds = Sounds(**setting)
    sounds.play("card")
    assert not sounds.busy


def test_with_no_sound_device_the_game_is_silent(monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sounds = Sounds()
    sounds.play("card")
    sounds.play("card")
    sounds.rest()
    assert not sounds.busy


def test_sound_comes_back_with_the_device_which_is_not_looked_for_at_every_sound(monkeypatch):
    now = [100.0]
    monkeypatch.setattr("scenes.ui.sound.time.monotonic", lambda: now[0])
    monkeypatch.setenv("SDL_AUDIODRIVER", "no-such-driver")
    sounds = Sounds()
    sounds.play("card")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    sounds.play("card")
    assert not sounds.busy
    now[0] += 3
    sounds.play("card")
    assert sounds.busy
