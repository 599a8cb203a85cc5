"""Every picture in the game, drawn from vectors at the size asked for.

Sizes are in pixels. `felt` and `backdrop` are opaque; the rest have straight alpha.
Nothing is cached here.
"""

from scenes.art.brand import app_icon, logo
from scenes.art.cards.backs import BACKS, card_back
from scenes.art.cards.blank import CARD_ASPECT
from scenes.art.cards.faces import card_face
from scenes.art.cards.suits import suit
from scenes.art.cups import tea_glass
from scenes.art.icons import ICONS, icon
from scenes.art.portraits.avatars import AVATAR_COUNT, PORTRAIT_COUNT, avatar
from scenes.art.room import backdrop
from scenes.art.table import FELTS, felt
from scenes.art.tokens import CHIP_VALUES, chip, chip_heap, coin, flame, trophy

__all__ = [
    "AVATAR_COUNT",
    "BACKS",
    "CARD_ASPECT",
    "CHIP_VALUES",
    "FELTS",
    "ICONS",
    "PORTRAIT_COUNT",
    "app_icon",
    "avatar",
    "backdrop",
    "card_back",
    "card_face",
    "chip",
    "chip_heap",
    "coin",
    "felt",
    "flame",
    "icon",
    "logo",
    "suit",
    "tea_glass",
    "trophy",
]
