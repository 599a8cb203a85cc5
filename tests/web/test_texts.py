import re
from pathlib import Path

from game.core.text import catalogue

SCRIPTS = Path(__file__).parents[2] / "assets"


def test_every_key_that_the_page_spells_out_has_a_text():
    texts = catalogue("tr")
    families = "|".join({key.partition(".")[0] for key in texts} - {"table", "form"})
    source = "".join(path.read_text(encoding="utf-8") for path in SCRIPTS.rglob("*.js"))
    keys = {*re.findall(r'tr\(\s*"([\w.]+)"', source)}
    keys |= {*re.findall(rf'"((?:{families})\.[\w.]+)"', source)}
    assert len(keys) > 120
    assert keys - texts.keys() == set()
