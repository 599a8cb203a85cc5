"""Chat: the lines so far, a line to type in, and quick phrases."""

from functools import partial

from pygame import FRect

from game.core.text import tr
from game.net.client.remote import RemoteClub
from game.net.protocol import incoming
from game.net.protocol.limits import Limits
from game.net.protocol.outgoing import Said
from scenes.ui import theme
from scenes.ui.layout import columns, cut_bottom, cut_right, cut_top, rows
from scenes.ui.log import Line, scrolling_log
from scenes.ui.widgets import Ui

_LONGEST_LINE = Limits().chat_characters


def words_of(said: Said, remote: RemoteClub) -> str:
    return tr(f"net.phrase.{said.phrase}") if said.phrase in remote.phrases else said.text


class ChatPanel:
    def __init__(self, remote: RemoteClub) -> None:
        self._remote = remote
        self.typed = ""
        self._sent = ""  # comes back into the line if it is refused

    def draw(self, ui: Ui, area: FRect) -> None:
        remote = self._remote
        ui.text(tr("together.chat"), cut_top(area, 28, 4), 16, theme.BRASS, "bold")
        line = cut_bottom(area, 42, 8)
        tip = tr("together.send")
        ui.button("say", cut_right(line, 46, 6), "", self._say, icon="forward", tip=tip)
        ui.entry("line", line, self.typed, self._type, self._say, limit=_LONGEST_LINE)
        if not self.typed and ui.controls.focus_id != "line":
            ui.text(tr("together.type_here"), line.inflate(-24, 0), 15, theme.FAINT)
        cells = [
            cell for row in rows(cut_bottom(area, 137, 8), 3, 4) for cell in columns(row, 3, 4)
        ]
        for phrase, cell in zip(remote.phrases, cells, strict=False):
            press = partial(self._say_phrase, phrase)
            ui.button(f"phrase.{phrase}", cell, "", press, "quiet")
            text = tr(f"net.phrase.{phrase}")
            ui.text(text, cell.inflate(-6, -2), 13, align="centre", smallest=8)
        ui.box(area, theme.WELL, theme.GLASS_EDGE, 10)
        scrolling_log(ui, "chat.log", area.inflate(-16, -12), [*map(self._line, remote.chat)], 15)

    def _line(self, said: Said) -> Line:
        own = self._remote.you is not None and said.name == self._remote.you.name
        text = f"{said.name}: {words_of(said, self._remote)}"
        return text, theme.TURQUOISE if own else theme.CREAM

    def _type(self, text: str) -> None:
        self.typed = text

    def _say(self) -> None:
        if self.typed.strip():
            self._remote.send(incoming.Say(self.typed))
            self._sent, self.typed = self.typed, ""

    def _say_phrase(self, phrase: str) -> None:
        self._sent = ""
        self._remote.send(incoming.Say(phrase=phrase))

    def take_back(self) -> None:
        self.typed, self._sent = self.typed or self._sent, ""
