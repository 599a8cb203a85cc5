"""Reading what a real screen says of a table, with some cards lifted, and pressing its buttons.

Both readers give a prompt, the melds that are lit, and for each button its words, whether it is
gold or red, and what a press brings: a refusal, a question, lifted cards or an action.
"""

import msgspec

from game.ai.worker import Worker
from game.net.server import page
from game.table.host import TableHost
from game.table.messages import Update
from scenes.shell.dialogs import Dialog

_SHOW = """async table => {
  const {forgetTable, showTable} = await import("./js/table/following.js");
  const {redraw, state} = await import("./js/state.js");
  forgetTable();
  state.table = null;
  showTable(table);
  redraw();
}"""
_READ = """async ([lifts, typed]) => {
  const {seen} = await import("./js/table/seen.js");
  const {redraw, state} = await import("./js/state.js");
  const all = selector => [...document.querySelectorAll(selector)];
  const words = element => element?.textContent.replaceAll("\\u00a0", " ").trim() ?? "";
  const lifted = () => all(".hand [aria-pressed=true]");
  let sent;
  const {send} = WebSocket.prototype;
  WebSocket.prototype.send = frame => { sent = JSON.parse(frame).action; };
  function lift(cards) {
    if (lifted().map(it => it.dataset.card).sort().join() === [...cards].sort().join()) return;
    lifted().forEach(it => it.click());
    for (const card of cards) all(`.hand [data-card="${card}"][aria-pressed=false]`)[0].click();
  }
  function press(id) {
    sent = state.notice = "";
    seen.awaited = false;
    document.getElementById(id).click();
    if (state.dialogs.length) {
      const [title, body] = all("#dialog-title, #question").map(words);
      const answers = all(".dialog-body button:not(#cancel) .label").map(words);
      document.getElementById("close").click();
      return ["asks", title, body, answers];
    }
    if (sent) return ["plays", ...sent.split(" ").sort()];
    return state.notice ? ["says", state.notice] : ["lifts"];
  }
  const amount = document.getElementById("amount");
  if (amount && typed) {
    amount.value = typed;
    amount.dispatchEvent(new Event("input"));
  }
  const found = lifts.map(cards => {
    lift(cards);
    const read = {
      prompt: words(all(".prompt p")[0].lastChild),
      lit: all(".meld.wanted").map(it => Number(it.dataset.meld)),
      odds: words(all(".odds")[0]),
      buttons: {},
    };
    for (const id of all(".actions .buttons button:not(#sort)").map(it => it.id)) {
      lift(cards);
      const button = document.getElementById(id);
      const look = ["primary", "danger"].find(it => button.classList.contains(it));
      read.buttons[id] = [
        [...button.querySelectorAll(".label, small")].map(words).join(""),
        (!button.ariaDisabled && look) || "",
        press(id),
      ];
    }
    lift([]);
    redraw();
    return read;
  });
  WebSocket.prototype.send = send;
  return found;
}"""


def show(phone, snapshot):
    phone.page.evaluate(_SHOW, message(snapshot))


def end_of(club, record):
    """The first seat's snapshot, after the record's last action."""
    told = []
    TableHost(club.practice(record, 0), Worker(inline=True)).connect(None, told.append)
    return told[-1].snapshot


def message(snapshot):
    """What the server would send to the page for this snapshot."""
    view = snapshot.view
    table = {
        "table": 1,
        "game": snapshot.setup.game,
        "room": snapshot.setup.room,
        "number": snapshot.number,
        "players": [
            {"name": it.name, "level": it.level, "avatar": it.avatar} for it in snapshot.occupants
        ],
        **{key: getattr(view, key) for key in ("seat", "phase", "turn", "winner")},
        "page": page.table(Update((), snapshot)),
    }
    return msgspec.json.decode(msgspec.json.encode(table))


def read_page(phone, lifts, typed=""):
    return phone.page.evaluate(_READ, [list(map(list, lifts)), typed])


class WindowReader:
    """It keeps the table's actions back, so that every button can be pressed."""

    def __init__(self, driver, table, monkeypatch):
        self.driver, self.table, self.looks, self.played = driver, table, {}, []
        plate = type(driver.ui).plate

        def note_look(ui, control, style):
            self.looks[control.id] = style
            plate(ui, control, style)

        monkeypatch.setattr(type(driver.ui), "plate", note_look)
        table.board.on_action = self.played.append

    def read(self, cards, names):
        driver, board = self.driver, self.table.board
        board.hand.sync(board.view.hand)
        board.hand.lift(cards)
        driver.ui.bubbles.warning = ""  # The answer to the last press may lie over the prompt.
        driver.tick()
        controls = {control.id: control for control in driver.ui.controls.all}
        prompt = board.prompt()
        assert prompt in driver.texts
        lit = {
            int(name.split(".")[1])
            for name, control in controls.items()
            if name.startswith(("layoff.", "swap.")) and control.refusal is None and board.aids
        }
        buttons = {name: self._button(controls[name], cards) for name in names}
        board.hand.lift(())
        return {"prompt": prompt, "lit": sorted(lit), "buttons": buttons}

    def _button(self, control, cards):
        look = self.looks[control.id] if control.refusal is None else ""
        return [
            control.label,
            look if look in ("primary", "danger") else "",
            self.press(control, cards),
        ]

    def press(self, control, cards):
        driver = self.driver
        self.table.board.hand.lift(cards)
        self.played.clear()
        driver.ui.bubbles.warning = ""
        driver.ui.controls.press(control)
        if isinstance(dialog := driver.top, Dialog):
            dialog.close()
            return ["asks", dialog.title, dialog.body, [it.label for it in dialog.answers[1:]]]
        if self.played:
            return ["plays", *sorted(str(self.played[0]).split())]
        return ["says", driver.ui.bubbles.warning] if driver.ui.bubbles.warning else ["lifts"]
