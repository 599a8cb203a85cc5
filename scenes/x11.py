"""Shows only parts of a window. X11 copies every pixel that it is shown, and pygame's Window can
only show them all, so this calls the SDL that pygame has loaded."""

import ctypes

import pygame

_sdl = ctypes.CDLL(pygame.base.__file__)  # Its symbols include those of the libraries it needs.
_sdl.SDL_GetWindowFromID.restype = ctypes.c_void_p


def show(window: pygame.Window, areas: list[pygame.Rect]) -> None:
    numbers = [number for area in areas for number in area]
    rects = (ctypes.c_int * len(numbers))(*numbers)
    native = ctypes.c_void_p(_sdl.SDL_GetWindowFromID(window.id))
    # This fails only just after a resize, and the resize's event then repaints everything.
    _sdl.SDL_UpdateWindowSurfaceRects(native, rects, len(areas))
