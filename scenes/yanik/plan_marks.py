"""A hint's turn on the table: numbers on its cards and their places, and a line of its steps."""

from collections.abc import Sequence

from pygame import FRect

from game.core.entry import first_word
from game.core.text import tr
from game.yanik.presenter.plates import with_cards
from game.yanik.rules import actions as act
from game.yanik.rules.melds import openings
from game.yanik.rules.view import View
from scenes.table.motion.sprites import Slot
from scenes.table.seats import COLUMN, MARGIN
from scenes.ui import theme
from scenes.ui.layout import Point, centred, cut_right
from scenes.ui.widgets import Ui
from scenes.yanik.base import YanikBoardBase
from scenes.yanik.panels import phrases
from scenes.yanik.panels.phrases import Phrase
from scenes.yanik.plan import Plan, Step

_NUMBER = 26
_SMALLEST_SCALE = 0.8
_MORE = Phrase(("…",))


def draw_glows(ui: Ui, board: YanikBoardBase) -> None:
    """Under the melds that the plan adds to."""
    actions = [step.action for step in board.plan.steps]
    targets = {action.meld for action in actions if isinstance(action, act.LayOff | act.Swap)}
    for number, place in enumerate(board.meld_places):
        if number in targets:
            ui.rim(place.rect.inflate(8, 8), theme.TURQUOISE, 8)


def draw_marks(ui: Ui, board: YanikBoardBase, hand: Sequence[Slot]) -> None:
    spare = sorted(hand, key=lambda slot: slot.y)  # Of two twins, the lifted one is meant.
    taken: list[Point] = []
    for number, step in enumerate(board.plan.steps, board.plan.done + 1):
        for card in step.cards:
            if slot := next((slot for slot in spare if slot.card == card), None):
                spare.remove(slot)
                centre = (slot.x - slot.width / 2 + 17, slot.y + 14)
                phrases.draw_number(ui, centred(*centre, _NUMBER, _NUMBER), number)
        if target := _target(board, step.action):
            rect = centred(*target, _NUMBER, _NUMBER).move(0, _NUMBER * taken.count(target))
            taken.append(target)
            phrases.draw_number(ui, rect, number)


def _target(board: YanikBoardBase, action: act.Action) -> Point | None:
    places = board.meld_places
    match action:
        case act.Draw():
            return _in_corner(board.stock_rect)
        case act.Take() | act.Discard():
            return _in_corner(board.pile_rect)
        case act.LayOff(_, meld, side) if meld < len(places):
            return places[meld].button(side).move(0, _NUMBER / 2).midtop
        case act.Swap(card, meld) if meld < len(places):
            joker = openings(board.view.melds[meld]).swaps.get(card, 0)
            x, _ = places[meld].card(joker)
            return x - places[meld].width / 3, places[meld].rect.top + _NUMBER / 2
    return None


def _in_corner(card: FRect) -> Point:
    """Inside the focus ring, and clear of the melds above."""
    return card.right - 0.6 * _NUMBER, card.top + 0.8 * _NUMBER


def draw_steps(ui: Ui, board: YanikBoardBase) -> None:
    """In place of the sorts, until the turn is played or the line is closed."""
    plan, four_colour = board.plan, board.app.settings.four_colour
    room = centred(ui.width / 2, ui.height - 43, ui.width - 2 * (COLUMN + MARGIN + 10), 42)
    steps = list(enumerate(plan.steps, plan.done + 1))
    wordings = (tuple(_in_words(*step, whole) for step in steps) for whole in (True, False))
    text = ui.retained(_fitting, ui, tuple(room.inflate(-66, -2)), ui.large_text, *wordings)
    rect = centred(*room.center, text.width + 66, room.h)
    ui.box(rect, theme.NOTE, theme.TURQUOISE, 12)
    phrases.draw(ui, text, (rect.x + 12, rect.centery - text.height / 2), four_colour)
    close, tip = cut_right(rect, 42).inflate(-10, -10), tr("yanik.plan.close")
    ui.button("plan.close", close, "", plan.clear, "quiet", icon="close", tip=tip)


def draw_turn(
    ui: Ui, area: FRect, view: View, actions: Sequence[act.Action], four_colour: bool
) -> None:
    """A whole turn in numbered steps, away from the table."""
    plan = Plan()
    plan.lay_out(view, actions)
    steps = [_in_words(*step, whole=True) for step in enumerate(plan.steps, 1)]
    text = phrases.fit(ui, [Phrase((tr("review.better.steps"),), theme.TURQUOISE), *steps], area)
    phrases.draw(ui, text, (area.x, area.centery - text.height / 2), four_colour)


def _fitting(
    ui: Ui,
    room: tuple[float, ...],
    large_text: bool,
    whole: tuple[Phrase, ...],
    short: tuple[Phrase, ...],
) -> phrases.Setting:
    """A long plan shows its next steps, and the later ones as those are played."""
    first_steps = ((*short[:shown], _MORE) for shown in range(len(short) - 1, 0, -1))
    for wording in (whole, short, *first_steps):
        if (setting := phrases.fit(ui, wording, FRect(room))).scale > _SMALLEST_SCALE:
            break
    return setting


def _in_words(number: int, step: Step, whole: bool) -> Phrase:
    """`whole` also names a meld that lies on the table, where its number marks it anyway."""
    action, cards = step.action, [step.cards] if step.cards else []
    if isinstance(action, act.Take):
        cards = [step.before.discards[:1]]
    words = with_cards(f"yanik.plan.{first_word(action)}", cards)
    if whole and isinstance(action, act.LayOff | act.Swap):
        return Phrase((number, *words, "›", step.before.melds[action.meld]))
    return Phrase((number, *words))
