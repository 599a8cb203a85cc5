import ast
import re
from pathlib import Path
from string import Formatter

import pytest

from game.core.text import LANGUAGES, catalogue, percent, set_language, tr

ROOT = Path(__file__).parents[2]


def fields(text):
    # English names some hands by the plural of their rank.
    names = (name.partition(".")[0] for _, name, _, _ in Formatter().parse(text) if name)
    return {name.removesuffix("s") for name in names}


def test_every_text_exists_in_both_languages_with_the_same_details():
    turkish, english = (
        {k: v for k, v in catalogue(code).items() if not k.endswith(".one")} for code in LANGUAGES
    )
    assert turkish.keys() == english.keys()
    assert [key for key in turkish if fields(turkish[key]) != fields(english[key])] == []


def test_every_key_that_the_code_spells_out_has_a_text():
    askers = {"tr", "Problem", "Refusal", "InvalidRecord"}
    keys = {
        node.args[0].value
        for folder in ("game", "scenes")
        for path in (ROOT / folder).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in askers
        and isinstance(node.args[0], ast.Constant)
    }
    assert len(keys) > 200
    assert keys - catalogue("tr").keys() == set()


NEVER_ONE = {
    *("lobby.players", "review.repeats", "club.ledger.weeks", "page.seconds_left"),
    *("yanik.event.reentered", "sheet.reentered", "yanik.event.won", "yanik.moment.won.detail"),
    *("yanik.table.pot", "yanik.hint.hold.helps", "yanik.review.hold.helps"),
    *("yanik.hint.keep.helps", "yanik.review.keep.helps", "yanik.review.arrange.helps"),
    *("yanik.review.throw.higher", "puzzles.rating.uncertain", "stats.most.pot"),
}


def test_an_english_count_that_can_be_one_has_a_singular():
    """A text with a `.first` beside it compares its count with a smaller one that is not nought."""
    texts = catalogue("en")
    counted = {key for key, text in texts.items() if re.search(r"\{count\} (\w+ )?\w+s\b", text)}
    plural = {key for key in counted if not {f"{key}.one", f"{key}.first"} & texts.keys()}
    assert plural - NEVER_ONE == set()
    assert tr("house.deals.is", value=1, count=1) == "one hand"


def test_details_are_never_looked_up_or_formatted():
    assert tr("results.winner", name="menu.play {name}") == "menu.play {name} wins!"


def test_numbers_are_written_each_languages_way():
    assert percent(0.125) == "12.5%"
    set_language("tr")
    assert percent(0.125) == "%12,5"


@pytest.mark.parametrize(
    ("keys", "wrong"),
    [
        (("net.", "table.", "together.", "page."), r"koltu[kğ]"),  # A seat is "yer".
        ("", r"\bresim"),  # "portre"
        ("", r"bloke|bakiye"),  # A coffeehouse is no bank.
        ("", r"yeniden gir(er|iyor)"),  # "tekrar girmek"
        ("", r"yerden (bir )?joker al|yerdeki per"),  # Melds lie on "masa", discards on "yer".
        ("", r"(kupa|karo|maça|sinek) (papazı|kızı) at"),  # "Sinek Papazını atın"
        (("poker.", "feat."), r"(?<!masa )\bpot"),  # In poker, "pot" is only the ante.
    ],
)
def test_turkish_has_one_word_for_each_thing(keys, wrong):
    words = {key: re.sub(r"\{.*?\}", "", text) for key, text in catalogue("tr").items()}
    found = [key for key, text in words.items() if re.search(wrong, text, re.IGNORECASE)]
    assert [key for key in found if key.startswith(keys)] == []


def test_no_turkish_hint_seems_to_say_how_a_card_is_thrown():
    # "Masaya koymadan Maça Valesini atın" reads as: throw the jack, but not onto the table.
    muddled = re.compile(r"m[ae]d[ae]n \{\w+:object\}")
    assert [key for key, text in catalogue("tr").items() if muddled.search(text)] == []
