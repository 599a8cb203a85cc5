"""Portraits in a mood. Drawing one is slow, so each is drawn once and shrunk to the size wanted."""

import pygame

from scenes import art
from scenes.art.portraits.moods import MOODS, Mood
from scenes.ui.drawing.canvas import Canvas
from scenes.ui.layout import Point

LARGEST = 78


def draw_face(ui: Canvas, avatar: int, mood: Mood, centre: Point, size: float) -> None:
    face = ui.cache.get(art.avatar, avatar, ui.px(LARGEST), mood)
    ui.art(centre, pygame.transform.smoothscale, face, (ui.px(size),) * 2)


def prepare_faces(ui: Canvas, avatar: int) -> None:
    for mood in MOODS:
        ui.cache.later(art.avatar, avatar, ui.px(LARGEST), mood)
