import ast
from pathlib import Path
from string import Formatter

from game.text import LANGUAGES, catalogue, percent, set_language, tr

ROOT = Path(__file__).parents[2]


def fields(text):
    # English names some hands by the plural of their rank.
    return {name.removesuffix("s") for _, name, _, _ in Formatter().parse(text) if name}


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


def test_details_are_never_looked_up_or_formatted():
    assert tr("results.winner", name="menu.play {name}") == "menu.play {name} wins!"


def test_numbers_are_written_each_languages_way():
    assert percent(0.125) == "12.5%"
    set_language("tr")
    assert percent(0.125) == "%12,5"
