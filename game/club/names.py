"""What a member may be called."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, count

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

# Nickname, first name, and the portrait that suits them.
_MEN = (
    ("Çaycı", "Rıza", 0),
    ("Köylü", "Hasan", 2),
    ("Fesli", "Cemil", 4),
    ("Kaptan", "Nuri", 6),
    ("Şair", "Orhan", 8),
    ("Muhtar", "Kemal", 10),
    ("Pehlivan", "Yusuf", 12),
    ("Çırak", "Emre", 14),
    ("Berber", "Sabri", 0),
    ("Bakkal", "Hayri", 2),
    ("Şerbetçi", "Arif", 4),
    ("Balıkçı", "Temel", 6),
    ("Sahaf", "Metin", 8),
    ("Saatçi", "Vehbi", 10),
    ("Fırıncı", "Bekir", 12),
    ("Simitçi", "Cafer", 14),
)
_WOMEN = (
    ("Terzi", "Nermin", 1),
    ("Ebe", "Zehra", 3),
    ("Falcı", "Şükran", 5),
    ("Çiçekçi", "Gül", 7),
    ("Öğretmen", "Suna", 9),
    ("Eczacı", "Leyla", 11),
    ("Aşçı", "Emine", 13),
    ("Ressam", "Belgin", 1),
    ("Börekçi", "Saniye", 3),
    ("Udi", "Melek", 5),
    ("Kuaför", "Filiz", 7),
    ("Noter", "Mediha", 9),
    ("Postacı", "Aysel", 11),
    ("Halıcı", "Fadime", 13),
)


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


def free_regulars(taken: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Names that nobody has, each with its portrait, for computer opponents; without end."""
    keys = name_keys(*taken)
    return (regular for regular in _regulars() if keys.isdisjoint(name_keys(regular[0])))


def another_name(name: str, taken: Iterable[str]) -> str:
    """For a computer opponent whose name a player has. It keeps its nickname if it can."""
    nickname, keys = name.partition(" ")[0], name_keys(*taken)
    group = _WOMEN if any(nickname in woman for woman in _WOMEN) else _MEN
    named = (f"{nickname} {first}" for _, first, _ in group)
    numbered = (f"{group[0][1]} {number}" for number in count(2))
    fitting = (each for each in chain(named, numbered) if len(each) <= NAME_LENGTH)
    return next(each for each in fitting if keys.isdisjoint(name_keys(each)))


def _regulars() -> Iterator[tuple[str, int]]:
    for shift in range(len(_WOMEN)):
        for index in range(len(_MEN)):
            for group in (_MEN, _WOMEN):
                if index < len(group):
                    nickname, _, avatar = group[index]
                    yield f"{nickname} {group[(index + shift) % len(group)][1]}", avatar
    for number in count(2):
        for _, name, avatar in _MEN + _WOMEN:
            yield f"{name} {number}", avatar
