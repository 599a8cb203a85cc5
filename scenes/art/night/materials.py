"""What the night's small things are made of. Each is drawn within 50 of the origin."""

from scenes.art.motifs import GOLD, brass
from scenes.art.svg import dot, edged, fill, line, linear, oval, polar

OUTLINE = "#2a1608"
WHITE, RED, LEAF, SKY, AMBER = "#ffffff", "#d8352b", "#3f9b4f", "#8fd3f0", "#f0961e"
BRASS, COPPER, SILVER, WOOD = "url(#brass)", "url(#copper)", "url(#silver)", "url(#wood)"
TEA, GLASS = "#c2400f", "#cfe0e6"
_ACROSS = (-32, -10, 32, 10)
_SAUCER_MARKS = ((-0.84, 0), (-0.56, 0.15), (-0.04, 0.21), (0.48, 0.15), (0.76, 0))
PAINTS = (
    brass("brass", (-34, -30, 34, 36))
    + linear("copper", _ACROSS, (0, "#8f3f1c"), (0.35, "#ffb888"), (0.7, "#c9683a"), (1, "#7a3216"))
    + linear("silver", _ACROSS, (0, "#8d99a8"), (0.35, "#ffffff"), (0.7, "#b9c3cf"), (1, "#717d8d"))
    + linear("wood", _ACROSS, (0, "#8a4d22"), (0.4, "#c98545"), (1, "#6e3a18"))
)


def solid(path: str, paint: str) -> str:
    return edged(path, paint, OUTLINE, 1.6)


def rod(path: str, paint: str, width: float) -> str:
    """A line with an outline."""
    return line(path, OUTLINE, width + 3) + line(path, paint, width)


def ball(x: float, y: float, radius: float, paint: str) -> str:
    gleam = dot(x - radius * 0.3, y - radius * 0.35, radius * 0.28, WHITE, 0.7)
    return edged(oval(x, y, radius), paint, OUTLINE, 1.1) + gleam


def gleam(path: str, width: float = 2.4) -> str:
    return line(path, WHITE, width, 0.6)


def dots(radius: float, colour: str, *places: tuple[float, float]) -> str:
    return fill("".join(oval(x, y, radius) for x, y in places), colour)


def ring_of(count: int, reach: float) -> list[tuple[float, float]]:
    return [polar(reach, 360 * step / count) for step in range(count)]


def steam(x: float, y: float) -> str:
    return line(f"M{x - 5} {y}q-5-5 0-9t0-9M{x + 5} {y - 2}q-5-5 0-9t0-9", WHITE, 2.2, 0.6)


def tulip_glass(drink: str) -> str:
    """56 high, standing at the origin."""
    belly = "C-17-14-15-3-9 0H9C15-3 17-14 12-26"
    return (
        edged(f"M-15-56C-10-40-9-34-12-26{belly}C9-34 10-40 15-56Z", GLASS, OUTLINE, 1.5)
        + fill(f"M-11.5-46C-9-37-9.5-32-12-26{belly}C9.5-32 9-37 11.5-46Z", drink)
        + line("M-15-55.5H15", GOLD, 2.4)
        + gleam("M-7-44Q-5-34-8-25Q-11-15-8-8")
    )


def saucer(y: float, radius: float, marks: str = RED) -> str:
    dashes = "".join(f"M{radius * x:.1f} {y + radius * d:.1f}h3" for x, d in _SAUCER_MARKS)
    return solid(oval(0, y, radius, radius * 0.3), "#f7efdc") + line(dashes, marks, 3)
