"""What the server sends for the browser's page alone.

The server calls `table` inside `game.core.text.speaking`, so `tr` is in the reader's language.
"""

from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from msgspec.json import encode

from game import registry
from game.club.career.rules import talk
from game.core.cards import JOKER, format_card
from game.core.text import LANGUAGES, cached_in_each_language, card_name, catalogue, speaking
from game.present.hints import hint_question
from game.present.model import Cue, Guide, Page, presenter_of, rules_pages
from game.present.prompts import waiting_for
from game.present.results import results_of
from game.present.rules import rule_fields
from game.present.talk import spoken, tea_bill
from game.present.terms import describe_terms, forfeit_warning
from game.table.messages import AnySnapshot, Update

_FONTS = {
    "SourceSerifPro-Bold": ("font_source_serif_pro", "files"),
    "NotoSans-Regular": ("pygame_gui", "data"),
    "NotoSans-Bold": ("pygame_gui", "data"),
}
# In the order of the cascade. Each game's own comes between the two.
_EARLY_STYLES = (
    *("base", "controls", "dialog", "notices", "club"),
    *("cards", "effects", "table", "seats", "sheet", "results"),
)
_LATE_STYLES = ("table-wide", "absence", "gestures", "talk", "exercise")
_SOUNDS = ("turn", "card", "chips", "burn", "win", "stir")


def documents() -> dict[str, bytes]:
    """Files that are served beside those of assets/web/, by path."""
    sounds = (f"sounds/{name}.wav" for name in _SOUNDS)
    return {
        **{f"fonts/{name}.ttf": _font(name, *place) for name, place in _FONTS.items()},
        **{path: files("assets").joinpath(path).read_bytes() for path in sounds},
        **{f"texts/{code}.json": _texts(code) for code in LANGUAGES},
        **_lists_of_games(),
    }


def _lists_of_games() -> dict[str, bytes]:
    """The script that brings in each game's table, and the style sheets as one."""
    games = registry.names()
    script = [
        f'import {{ gameTable as {game} }} from "../../{game}/web/table.js";' for game in games
    ]
    script.append(f"export const GAMES = {{ {', '.join(games)} }};")
    early = [files("assets") / f"web/css/{name}.css" for name in _EARLY_STYLES]
    late = [files("assets") / f"web/css/{name}.css" for name in _LATE_STYLES]
    styles = [*early, *(registry.folder(game) / "web" / "table.css" for game in games), *late]
    return {
        "js/table/games.js": "\n".join(script).encode(),
        "css/page.css": b"\n".join(each.read_bytes() for each in styles),
    }


def _font(name: str, package: str, folder: str) -> bytes:
    spec = find_spec(package)  # importlib.resources would import it, and pygame with it.
    assert spec and spec.origin
    return (Path(spec.origin).parent / folder / f"{name}.ttf").read_bytes()


def _texts(code: str) -> bytes:
    with speaking(code):
        cards = [{"code": format_card(card), "name": card_name(card)} for card in range(JOKER + 1)]
        forms = {game: rule_fields(game) for game in registry.names()}
    # Table talk is long, and reaches the page in words.
    texts = {key: it for key, it in catalogue(code).items() if not key.startswith(talk.PREFIXES)}
    short = {game: dict(registry.entry(game).short_rules) for game in registry.names()}
    return encode({"texts": texts, "cards": cards, "house_rules": forms, "short_rules": short})


@cached_in_each_language
def _told(
    game: str, events: tuple[Any, ...], names: tuple[str, ...]
) -> tuple[list[str], list[Cue]]:
    """Most events are the same for all at a table."""
    narrate, cues = registry.entry(game).rules.narrate, presenter_of(game).cues
    lines = [line for event in events if (line := narrate(event, names))]
    return lines, [cue for event in events for cue in cues(event, names)]


def _guide(snapshot: AnySnapshot) -> Guide:
    setup, name = snapshot.setup, snapshot.occupants[snapshot.view.seat or 0].name
    topics = rules_pages(setup.game, setup.rules)
    return Guide(describe_terms(setup), topics, forfeit_warning(setup, name))


def table(update: Update[Any, Any], *, first: bool = True, up_to_date: bool = False) -> Page:
    """The `page` key of a `table` message, from one reader's update."""
    snapshot, events, setup = update.snapshot, update.events, update.snapshot.setup
    presenter = presenter_of(setup.game)
    view, names = snapshot.view, tuple([occupant.name for occupant in snapshot.occupants])
    lines, cues = _told(setup.game, events, names)
    return Page(
        board=presenter.board(snapshot, names),
        lines=lines,
        recap=[] if lines or up_to_date else presenter.recap(view, names),
        waiting=waiting_for(view, names),
        cues=cues,
        playing=bool(snapshot.seats) and not snapshot.result,
        talk=spoken(update.remark, names),
        tea=snapshot.tea,
        tea_bill=tea_bill(snapshot),
        clocks=snapshot.clocks,
        unready=snapshot.unready,
        pot=snapshot.pot,
        results=results_of(snapshot, presenter.scorecard) if snapshot.result else None,
        match=snapshot.match_id,
        seal=snapshot.seal,
        guide=_guide(snapshot) if first else None,
        hints=setup.help and setup.aids,
        hint_question=hint_question(snapshot, view.turn),
        away_seconds=setup.away_seconds,
    )
