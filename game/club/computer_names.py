"""Names for the computer opponents who fill a room when its regulars cannot pay."""

from collections.abc import Iterable, Iterator
from itertools import chain, count

from game.club.names import name_keys
from game.core.record import NAME_LENGTH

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


def free_names(taken: Iterable[str]) -> Iterator[tuple[str, int]]:
    """Names that nobody has, each with its portrait. They never run out."""
    keys = name_keys(*taken)
    return ((name, avatar) for name, avatar in _all_names() if keys.isdisjoint(name_keys(name)))


def another_name(name: str, taken: Iterable[str]) -> str:
    """For a computer opponent whose name a player has. It keeps its nickname if it can."""
    nickname, keys = name.partition(" ")[0], name_keys(*taken)
    group = _WOMEN if any(nickname in woman for woman in _WOMEN) else _MEN
    named = (f"{nickname} {first}" for _, first, _ in group)
    numbered = (f"{group[0][1]} {number}" for number in count(2))
    fitting = (each for each in chain(named, numbered) if len(each) <= NAME_LENGTH)
    return next(each for each in fitting if keys.isdisjoint(name_keys(each)))


def _all_names() -> Iterator[tuple[str, int]]:
    for shift in range(len(_WOMEN)):
        for index in range(len(_MEN)):
            for group in (_MEN, _WOMEN):
                if index < len(group):
                    nickname, _, avatar = group[index]
                    yield f"{nickname} {group[(index + shift) % len(group)][1]}", avatar
    for number in count(2):
        for _, name, avatar in _MEN + _WOMEN:
            yield f"{name} {number}", avatar
