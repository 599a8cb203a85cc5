"""A small vocabulary for writing SVG, limited to what pygame's loader draws.

The loader has no text, clipping, masks or `use`, and its gradients need user-space coordinates.
"""

import io
import math
from collections.abc import Sequence

import pygame

Box = tuple[float, float, float, float]
Point = tuple[float, float]
Size = tuple[int, int]
Stop = tuple[float, str] | tuple[float, str, float]


def fill(path: str, colour: str, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{colour}" fill-opacity="{opacity}"/>'


def line(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-opacity="{opacity}"/>'
    )


def dashed(path: str, colour: str, width: float, dash: float, gap: float) -> str:
    return (
        f'<g stroke-linecap="butt" stroke-dasharray="{dash} {gap}">{line(path, colour, width)}</g>'
    )


def edged(path: str, colour: str, edge: str, width: float) -> str:
    return f'<path d="{path}" fill="{colour}" stroke="{edge}" stroke-width="{width}"/>'


def oval(x: float, y: float, across: float, down: float | None = None) -> str:
    """The path of an ellipse with these radii, or of a circle."""
    down = across if down is None else down
    arc = f"a{across:.2f} {down:.2f} 0 0 1 "
    return f"M{x - across:.2f} {y:.2f}{arc}{2 * across:.2f} 0{arc}{-2 * across:.2f} 0Z"


def dot(x: float, y: float, radius: float, colour: str, opacity: float = 1) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}" fill-opacity="{opacity}"/>'


def block(x: float, y: float, width: float, height: float) -> str:
    """The path of a rectangle."""
    return f"M{x:.1f} {y:.1f}h{width:.1f}v{height:.1f}h{-width:.1f}Z"


def rounded(x: float, y: float, width: float, height: float, radius: float) -> str:
    """The path of a rectangle with round corners."""
    arc = f"A{radius} {radius} 0 0 1 "
    right, bottom = x + width, y + height
    return (
        f"M{x + radius} {y}H{right - radius}{arc}{right} {y + radius}V{bottom - radius}"
        f"{arc}{right - radius} {bottom}H{x + radius}{arc}{x} {bottom - radius}"
        f"V{y + radius}{arc}{x + radius} {y}Z"
    )


def polar(radius: float, degrees: float) -> tuple[float, float]:
    """The point at a bearing, clockwise from straight up."""
    angle = math.radians(degrees)
    return radius * math.sin(angle), -radius * math.cos(angle)


def on_curve(controls: Sequence[Point], share: float) -> Point:
    """The point at this share of the way along a cubic Bézier curve."""
    rest = 1 - share
    weights = rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3
    pairs = list(zip(weights, controls, strict=True))
    return sum(w * x for w, (x, _) in pairs), sum(w * y for w, (_, y) in pairs)


def polygon(points: list[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def at(x: float, y: float, body: str, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{body}</g>'


def stretched(across: float, down: float, body: str) -> str:
    return f'<g transform="scale({across} {down})">{body}</g>'


def mirrored(body: str) -> str:
    """`body` and its reflection in the line x = 0."""
    return body + stretched(-1, 1, body)


def around(count: int, body: str, start: float = 0) -> str:
    return "".join(at(0, 0, body, turn=start + 360 * step / count) for step in range(count))


def square_ended(body: str) -> str:
    return f'<g stroke-linecap="butt">{body}</g>'


def bevelled(body: str) -> str:
    """Cut the corners of thin outlines flat, which is quicker than rounding them."""
    return f'<g stroke-linejoin="bevel">{body}</g>'


def _stops(stops: tuple[Stop, ...]) -> str:
    return "".join(
        f'<stop offset="{offset}" stop-color="{colour}" stop-opacity="{rest[0] if rest else 1}"/>'
        for offset, colour, *rest in stops
    )


def linear(name: str, span: Box, *stops: Stop) -> str:
    """Define the paint `url(#name)`, which runs along `span` = (x1, y1, x2, y2)."""
    x1, y1, x2, y2 = span
    return (
        f'<linearGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'x1="{x1}" y1="{y1}" x2="{x2}" y2="{y2}">{_stops(stops)}</linearGradient>'
    )


def radial(name: str, x: float, y: float, radius: float, *stops: Stop) -> str:
    return (
        f'<radialGradient id="{name}" gradientUnits="userSpaceOnUse" '
        f'cx="{x}" cy="{y}" fx="{x}" fy="{y}" r="{radius}">{_stops(stops)}</radialGradient>'
    )


def mix(first: str, second: str, amount: float) -> str:
    red, green, blue, _ = pygame.Color(first).lerp(second, amount)
    return f"#{red:02x}{green:02x}{blue:02x}"


def render(body: str, box: Box, size: Size, oversample: int = 1) -> pygame.Surface:
    """Rasterise the `box` = (x, y, width, height) of a drawing to exactly `size` pixels.

    The loader flattens curves to half a pixel, so small round things need `oversample`.
    """
    x, y, across, down = box
    width, height = max(1, size[0]) * oversample, max(1, size[1]) * oversample
    document = (
        f'<svg width="{width}" height="{height}"><g stroke-linecap="round" '
        f'stroke-linejoin="round" fill-rule="nonzero" '
        f'transform="scale({width / across} {height / down}) translate({-x} {-y})">{body}</g></svg>'
    )
    drawn = pygame.image.load_sized_svg(io.BytesIO(document.encode()), (width, height))
    if oversample > 1:
        drawn = pygame.transform.smoothscale(drawn, (width // oversample, height // oversample))
    # Copy into the screen's channel order, which blits several times faster than the loader's.
    drawn.set_alpha(None)
    surface = pygame.Surface(drawn.size, pygame.SRCALPHA)
    surface.blit(drawn)
    return surface


def render_square(body: str, radius: float, size: int) -> pygame.Surface:
    """Rasterise a drawing that is centred on the origin."""
    box = (-radius, -radius, 2 * radius, 2 * radius)
    return render(body, box, (size, size), 4 if size <= 48 else 2 if size <= 256 else 1)


def render_glyph(
    body: str, radius: float, size: int, colour: tuple[int, int, int]
) -> pygame.Surface:
    """Rasterise a black drawing in one colour, which then holds out to its faintest edge."""
    glyph = render_square(body, radius, size)
    glyph.fill(colour, special_flags=pygame.BLEND_RGB_MAX)
    return glyph
