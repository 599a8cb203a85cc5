"""Whether there is a sound device. pygame holds every thread still while it looks for one, which
takes a tenth of a second when there is none, and a call through ctypes does not."""

import ctypes
import struct
import sys

import pygame

# Elsewhere, a library's symbols include those of the libraries that it needs.
_sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.base.__file__)
_SDL_INIT_AUDIO, _AUDIO_S16 = 0x10, 0x8010


def answers(rate: int, buffer: int) -> bool:
    if _sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO):
        return False
    spec = struct.pack("iHBBHHIPP", rate, _AUDIO_S16, 2, 0, buffer, 0, 0, 0, 0)
    device: int = _sdl.SDL_OpenAudioDevice(None, 0, spec, None, 0)
    _sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)  # This closes the device too.
    return device > 0
