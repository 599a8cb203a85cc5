import numpy as np
from PIL import Image

from build import export_web_art as export

ADVICE = "the art has changed: run python build/export_web_art.py"


def coarse(picture):
    """Blurred enough to hide the compression, and not enough to hide a changed pip."""
    flat = Image.alpha_composite(Image.new("RGBA", picture.size, "grey"), picture.convert("RGBA"))
    return np.asarray(flat.reduce(8), dtype=int)


def test_the_pages_art_is_the_games():
    pictures = dict(export.pictures())
    assert {path.name for path in export.FOLDER.iterdir()} == {*pictures, "icons.js"}
    for name, drawn in pictures.items():
        with Image.open(export.FOLDER / name) as saved:
            assert saved.size == drawn.size, ADVICE
            assert abs(coarse(saved) - coarse(drawn)).max() < 24, f"{name}: {ADVICE}"
    assert (export.FOLDER / "icons.js").read_text(encoding="utf-8") == export.icons_module(), ADVICE
