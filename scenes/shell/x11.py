"""What Linux needs and pygame does not offer, done by calling the SDL that pygame has loaded."""

import ctypes
import os

import pygame

_sdl = ctypes.CDLL(pygame.base.__file__)  # Its symbols include those of the libraries it needs.
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p
_SDL_GETEVENT = 2


class _DropEvent(ctypes.Structure):
    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("file", ctypes.c_void_p),
        ("rest_of_the_union", ctypes.c_uint8 * 48),
    )


def show(window: pygame.Window, areas: list[pygame.Rect]) -> None:
    """X11 copies every pixel that it is shown, and pygame's Window can only show them all."""
    numbers = [number for area in areas for number in area]
    rects = (ctypes.c_int * len(numbers))(*numbers)
    native = ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
    # This fails only just after a resize, and the resize's event then repaints everything.
    _sdl.SDL_UpdateWindowSurfaceRects(native, rects, len(areas))


def dropped_files() -> list[str]:
    """Take dropped files off the queue. A name here is any bytes, and pygame would raise on one
    that is not UTF-8."""
    names, event, kind = [], _DropEvent(), pygame.DROPFILE
    while _sdl.SDL_PeepEvents(ctypes.byref(event), 1, _SDL_GETEVENT, kind, kind) > 0:
        names.append(os.fsdecode(ctypes.string_at(event.file)))
        _sdl.SDL_free(ctypes.c_void_p(event.file))
    return names
