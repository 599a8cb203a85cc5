"""What a member may be called."""

import re
import unicodedata

from game.core.errors import Problem
from game.core.record import NAME_LENGTH

UNNAMED = {"tr": "Misafir", "en": "Guest"}  # the first profile, until its player gives a name

# Printable to Python, but nothing to the eye: spaces, Unicode's default-ignorable letters and
# marks, and the blank symbols. The other default-ignorable characters are refused as unprintable.
_UNSEEN = re.compile(
    "[ \u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u3164\ufe00-\ufe0f\uffa0\U000e0100-\U000e01ef"
    "\u2800\ufffc\U00013441\U00013442\U00016fe4\U0001d159]"
)
# Cyrillic and Greek letters of which one case or both pass for a Latin letter.
_FOREIGN, _LATIN = "АВСԀЕНҺІЈКМОРԚЅТԜХУҮΑΒΕΗΙΚΜΝΟΡΤΧΥΖ", "ABCDEHHIJKMOPQSTWXYYABEHIKMNOPTXYZ"
_LOOK_ALIKES = str.maketrans(
    _FOREIGN + _FOREIGN.lower() + "ɑɡ\u0326", _LATIN + _LATIN.lower() + "ag\u0327"
)
# Once decomposed: the ǧ that stands in for ğ, and an i that was given its dot separately.
_MISWRITTEN = {"g\u030c": "g\u0306", "G\u030c": "G\u0306", "ı\u0307": "i", "i\u0307": "i"}
_TURKISH_LOWER = str.maketrans("Iİ", "ıi")


def clean_name(text: str) -> str:
    """The name as it is stored: composed, and without stray spaces. Raises Problem."""
    if len(text) > NAME_LENGTH * 16:
        raise Problem("club.name.too_long", longest=NAME_LENGTH)
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if not name.isprintable() or any(unicodedata.category(c) == "Cc" for c in text.strip()):
        raise Problem("club.name.unprintable")
    if not any(unicodedata.category(c)[0] in "LNPS" for c in _UNSEEN.sub("", name)):
        raise Problem("club.name.empty")
    if len(name) > NAME_LENGTH:
        raise Problem("club.name.too_long", longest=NAME_LENGTH)
    return name


def is_unnamed(name: str) -> bool:
    return name in UNNAMED.values()


def name_keys(*names: str) -> set[tuple[bool, str]]:
    """Names are the same if they share a key: if they look alike, or differ only in Turkish case
    (IŞIK and ışık) or only in English case (IRIS and iris). Sıla and Sila are different names."""
    return {
        (turkish, (look.translate(_TURKISH_LOWER) if turkish else look).casefold())
        for look in map(_look, names)
        for turkish in (False, True)
    }


def _look(name: str) -> str:
    """One spelling for all that the eye takes for this name."""
    letters = _UNSEEN.sub("", unicodedata.normalize("NFKD", name)).translate(_LOOK_ALIKES)
    for wrong, right in _MISWRITTEN.items():
        letters = letters.replace(wrong, right)
    return unicodedata.normalize("NFC", letters)
