from game.core.text import tr
from game.present.model import Board, Presenter
from game.present.results import Line, Scorecard
from game.present.rules import topic
from game.present.shapes import Choices, Offer, Plate


def heading(view):
    return tr("game.toy"), tr("toy.aim")


def score(view, seat):
    return tr("toy.points", count=view.points[seat])


def plate(view, seat):
    return Plate(score(view, seat), gone=not view.seated[seat])


def choices(view, lifted):
    if view.turn != view.seat or view.turn is None:
        return Choices("", ())
    offers = (Offer(word, tr(f"toy.{word}"), word) for word in ("keep", "swap"))
    return Choices(tr("toy.prompt"), tuple(offers))


def _board(snapshot, names):
    view = snapshot.view
    return Board(
        *heading(view),
        plates=tuple(plate(view, seat) for seat in range(len(names))),
        orders={"only": [view.hand] if view.hand else []},
        readout=(),
        choices={"*": choices(view, ())},
        sheet=[],
        felt={},
    )


PRESENTER = Presenter(
    board=_board,
    recap=lambda view, names: [],
    cues=lambda event, names: [],
    topics=lambda rules: [topic("toy", "aim", rules, "Ac")],
    scorecard=Scorecard(score, lambda view, seat: [Line(seat, (0, view.points[seat]))]),
)
