"""The colours. The buttons' are in skin.py, and pygame-gui's in assets/theme.json."""

Colour = tuple[int, int, int] | tuple[int, int, int, int]

CREAM = (246, 236, 212)
MUTED = (196, 180, 148)
FAINT = (146, 133, 110)
INK = (43, 27, 12)
BRASS = (230, 192, 106)
COBALT = (33, 97, 168)
TURQUOISE = (95, 208, 204)
CORAL = (247, 125, 98)
EMBER = (150, 42, 28)

PANEL = (27, 19, 14)
PANEL_EDGE = (148, 113, 58)
GLASS = (8, 14, 12, 165)
GLASS_EDGE = (230, 192, 106, 70)
NOTE = (16, 48, 92)
WELL = (15, 12, 9)
STRIPE = (255, 236, 190, 14)

SEAT_COLOURS = (BRASS, TURQUOISE, CORAL, (165, 170, 255))
