// Starts the page, and draws whichever screen the state calls for.

import { missedCard } from "./absence.js";
import { keepAwake } from "./awake.js";
import { keepHistory } from "./back.js";
import { chatBubbles } from "./chat.js";
import { claimWait, door, farewell, connecting, whichMember } from "./club/door.js";
import { lobby } from "./club/lobby.js";
import { waitingRoom } from "./club/waiting.js";
import { drawDialog } from "./dialogs.js";
import { all, byId, classes, h, patch } from "./dom.js";
import { textsArrived } from "./first-texts.js";
import { resume } from "./session.js";
import { motionWanted } from "./settings.js";
import { liveTable, paintWith, redraw, state } from "./state.js";
import { fetchCards } from "./table/card-sheet.js";
import { withFlights } from "./table/flights.js";
import { onKey } from "./table/keys.js";
import { afterDrawing, tableScreen } from "./table/screen.js";
import { noteButtons } from "./taps.js";
import { whyOffline } from "./widgets.js";

/** @param {Child} notice */
function screen(notice) {
  const table = liveTable();
  const isShownOut = state.farewell || state.twoMembers || state.claim;
  return table && !isShownOut ? [tableScreen(table, notice), null] : [room(), notice];
}

function room() {
  if (state.farewell) return farewell();
  if (state.twoMembers) return whichMember(state.twoMembers);
  if (state.claim) return claimWait(state.claim);
  if (state.table && !state.table.page) return waitingRoom(state.table);
  if (state.lobby && state.you && !state.tableExpected) return lobby(state.lobby, state.you);
  return state.returning ? connecting() : door();
}

function paint() {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const placeInHand = focused ? all(".hand .card").indexOf(focused) : -1;
  const trouble = state.link === "lost" && state.you ? whyOffline() : state.halted;
  const notice = !state.dialogs.length && state.notice !== trouble && state.notice;
  document.body.className = classes({ calm: !motionWanted() });
  withFlights(() =>
    patch(byId("app"), [
      ...screen(notice && h("p.notice", { "aria-hidden": true }, notice)),
      missedCard(),
      chatBubbles(),
      h("div.trouble", { role: "status" }, trouble && h("p", null, trouble)),
    ]),
  );
  drawDialog();
  noteButtons();
  keepHistory();
  keepAwake();
  fetchCards();
  const table = liveTable();
  if (table) afterDrawing(table);
  else document.title = "Kıraathane";
  if (document.activeElement === document.body) keepFocus(focused, placeInHand);
}

/**
 * When the focused card has been played, its neighbour takes the focus.
 * @param {HTMLElement | null} lost
 * @param {number} placeInHand
 */
function keepFocus(lost, placeInHand) {
  const neighbour = all(".hand .card")
    .slice(0, placeInHand + 1)
    .pop();
  const next =
    lost?.isConnected && lost !== document.body ? lost : (neighbour ?? all("#app h1")[0]);
  next?.focus({ preventScroll: true });
}

function start() {
  if (document.documentElement.hasAttribute("data-stopped")) return; // by guard.js
  dispatchEvent(new Event("started"));
  byId("app").replaceChildren();
  paintWith(paint);
  addEventListener("keydown", onKey);
  addEventListener("resize", redraw);
  addEventListener("hashchange", () => {
    resume();
    redraw();
  });
  resume();
  redraw();
}

dispatchEvent(new Event("linked")); // for guard.js
void textsArrived.then((arrived) => (arrived ? start() : dispatchEvent(new Event("unstarted"))));
