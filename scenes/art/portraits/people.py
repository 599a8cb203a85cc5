"""Faces, hair and hats, for the court cards and the avatars.

A face is centred on the origin, 20 wide and 24 high, and every part is drawn to fit it.
"""

from scenes.art.motifs import CORAL, CREAM, GOLD, INK, petal
from scenes.art.portraits import moods
from scenes.art.portraits.moods import Mood
from scenes.art.svg import at, dot, edged, fill, line, mirrored, mix, oval

FAIR, WARM, OLIVE, BROWN = "#f8d9ba", "#f0c297", "#dba474", "#ad7248"
BLACK_HAIR, CHESTNUT, AUBURN, GREY, WHITE = "#2a2029", "#5b3524", "#a34a26", "#a7a5ab", "#f1eee8"
_LIPS = "#bf3b3b"


def neck(skin: str) -> str:
    return fill("M-4.4 6V14L-7 17L0 25L7 17L4.4 14V6Z", mix(skin, "#9c4f2e", 0.22))


def face(
    skin: str, brows: str, *, lashes: bool = False, aged: bool = False, mood: Mood = "calm"
) -> str:
    shade = mix(skin, "#8c3f22", 0.45)
    jaw = "C9.6 6.5 4.6 11.8 0 11.8C-4.6 11.8-9.6 6.5-9.6-1"
    if not lashes:
        jaw = "C9.6 8 5.6 12.2 0 12.2C-5.6 12.2-9.6 8-9.6-1"
    side = dot(5.9, 4.1, 2.2, "#ec6f5c", 0.7 if mood == "angry" else 0.3)
    weight = 0.7 if lashes else 1.2
    eyes = mirrored(
        fill("M2-.1C2.8-2.1 5.7-2.2 6.8-.3C5.6 1.1 3.2 1.2 2-.1Z", "#fffdf8")
        + dot(4.25, -0.45, 1.3, "#33201c")
        + dot(4.7, -0.9, 0.38, "#ffffff")
        + line("M2-.2C2.8-2.1 5.7-2.2 6.8-.4" + "l.9-.6" * lashes, "#33201c", 0.55)
        + line("M2.1-3.8Q4.6-5.3 7.2-3.5", brows, weight)
    )
    if aged:
        side += line("M7.3 .5l1 .6M3.3 1.9q1.4 .6 2.7-.1", shade, 0.3)
    mouth = line("M-3.2 7.1Q0 10.2 3.2 7.1", "#9a4233", 0.75)
    if lashes:
        mouth = fill("M-3.4 6.1Q-1 6.2 0 6.6Q1 6.2 3.4 6.1C2 9.6-2 9.6-3.4 6.1Z", _LIPS)
        mouth += fill("M-2.6 6.6Q0 7.3 2.6 6.6Q0 8.9-2.6 6.6Z", "#fffdf8")
    if mood != "calm":
        eyes = moods.eyes(mood, brows, weight)
        mouth = moods.mouth(mood, _LIPS if lashes else "#8a3528")
    return (
        mirrored(fill(oval(9.6, 1, 1.8, 2.6), mix(skin, shade, 0.3)))
        + fill(f"M-9.6-1C-9.6-15.5 9.6-15.5 9.6-1{jaw}Z", skin)
        + mirrored(side)
        + eyes
        + line("M-1.4 3.7Q0 4.9 1.4 3.7", shade, 0.6)
        + mouth
    )


def moustache(colour: str) -> str:
    """Waxed, with the tips turned up."""
    half = "M-.1 5.1C2.5 3.5 4.8 6.9 8 4C7.6 7.9 2.8 8 -.1 6.5Z"
    return mirrored(fill(half, colour))


def bushy_moustache(colour: str) -> str:
    return fill(
        "M0 4.8C3 3.8 4.8 5.4 6.6 6.2Q3.5 8.3 0 6.8Q-3.5 8.3-6.6 6.2C-4.8 5.4-3 3.8 0 4.8Z", colour
    )


def beard(colour: str, length: float = 18) -> str:
    return fill(
        f"M-9.7-1C-11.5 9-7 {length - 3} 0 {length}C7 {length - 3} 11.5 9 9.7-1"
        "C9 3.5 7.5 6 4.2 6.6C3.6 10.6-3.6 10.6-4.2 6.6"
        "C-7.5 6-9 3.5-9.7-1Z",
        colour,
    )


def glasses(colour: str) -> str:
    return mirrored(line(oval(4.6, -0.3, 3.5) + "M0-1.2L1.1-.9M8.1-.9L9.7-1.5", colour, 0.7))


def short_hair(colour: str) -> str:
    return fill(
        "M-9.5 1C-12.5-7-10-12-6.5-12.6C-2-17.5 13.5-15.5 9.5 1L8.3-3.5"
        "L7.5-7C3-6-2-7-4.8-9C-6-7-8-6-8.4-3.5Z",
        colour,
    )


def temples(colour: str) -> str:
    return mirrored(fill("M9.3 2L8.2-3L7.6-8.5C11-8 11.8-3 9.3 2Z", colour))


def parted_hair(colour: str) -> str:
    half = "M-.1-14C8-14.2 12.5-8 10.2 2.5C9.2-4 3.5-5.5-.1-9.6Z"
    return mirrored(fill(half, colour))


def long_hair(colour: str, length: float = 20) -> str:
    """Falls behind the head and the neck."""
    return fill(
        f"M0-14C12-14 13-4 13 3C13 9 17 {length - 5} 12 {length}H-12"
        f"C-17 {length - 5}-13 9-13 3C-13-4-12-14 0-14Z",
        colour,
    )


def fez(colour: str) -> str:
    return (
        fill("M-9.8-6.4L-7.4-19Q0-21 7.4-19L9.8-6.4Q0-8.8-9.8-6.4Z", colour)
        + fill("M-9.8-6.4L-7.4-19L-4.5-19.6L-6-7.2Z", INK, 0.16)
        + line("M0-20Q9.6-21 10.6-13", INK, 0.7)
        + fill("M10.6-14.5L12.8-7H9.8Z", INK)
    )


def plume(colour: str, jewel: str) -> str:
    """An aigrette pinned at the origin."""
    feather = edged(petal(0, 12, 1.9), colour, INK, 0.3)
    return (
        mirrored(at(0, 0, feather, 0.78, 27))
        + feather
        + edged(oval(0, 0, 2.5, 3), GOLD, INK, 0.3)
        + fill(oval(0, 0, 1.3, 1.7), jewel)
    )


def turban(cap: str, feather: str) -> str:
    fold = "#b7a585"
    return (
        edged("M-6-18C-6-27 6-27 6-18Z", cap, INK, 0.4)
        + edged(
            "M0-7.8Q-5-5-9.8-3C-20-7-19-21-5-21.5Q0-22 5-21.5C19-21 20-7 9.8-3Q5-5 0-7.8Z",
            "#fffdf7",
            INK,
            0.45,
        )
        + fill("M0-7.8Q9-12 14.5-17C18.5-12 16-5.5 9.8-3.3Z", fold, 0.28)
        + line(
            "M0-7.8Q9-12 14-17.5M-13.5-5.5Q1-11 9.5-20.5M-16-9.5Q-4-13 3-21.5"
            "M-16-14Q-9-16-4.5-21.3M5-5.3Q12-8 16.3-13",
            fold,
            0.45,
        )
        + at(0, -12, plume(feather, CORAL))
    )


def crown(velvet: str, jewel: str) -> str:
    return (
        edged("M-8.5-10L-7-21Q0-25 7-21L8.5-10Z", velvet, INK, 0.4)
        + edged(
            "M-10-7.5L-12.8-17.5Q-9-17-7.4-13.6Q-7.6-17-5.8-19.6Q-3.4-17.5-3-14.5"
            "Q-3.2-19 0-23Q3.2-19 3-14.5Q3.4-17.5 5.8-19.6Q7.6-17 7.4-13.6"
            "Q9-17 12.8-17.5L10-7.5Q0-11.5-10-7.5Z",
            GOLD,
            INK,
            0.4,
        )
        + mirrored(dot(4.8, -11.4, 1, jewel) + dot(8.6, -10.4, 0.8, velvet))
        + at(0, -10.6, fill(petal(0, 7, 1.7), velvet))
        + edged(oval(0, -24, 1.2) + oval(-13, -18.2, 1) + oval(13, -18.2, 1), CREAM, INK, 0.3)
    )


def earrings(colour: str) -> str:
    return mirrored(dot(10, 4, 0.7, GOLD) + at(10, 9, fill(petal(0, 4.6, 1.4), colour)))
