// Coming into the club, and what each of the server's messages changes.

import { noteMissed, notePresence } from "./absence.js";
import { announce, notify } from "./announcer.js";
import { hear, overhear, resetChat, restoreDraft } from "./chat.js";
import { remember, settings } from "./settings.js";
import { connect, hangUp, send } from "./socket.js";
import { redraw, redrawSoon, state } from "./state.js";
import { advise, forgetTable, showTable } from "./table/following.js";
import { seen } from "./table/seen.js";
import { loadTexts, tr } from "./text.js";

const PROTOCOL = 1;
const PERSONAL = "#token=";

/** The club's key, from the link. */
export function linkKey() {
  return location.hash.startsWith(PERSONAL) ? "" : location.hash.slice(1);
}

/** Go straight in if this browser, or a personal link, knows the member. */
export function resume() {
  if (location.hash.startsWith(PERSONAL)) {
    remember({ token: location.hash.slice(PERSONAL.length) });
    history.replaceState(null, "", location.pathname);
  }
  if (settings.token) enter(null);
}

/** @param {{key: string, name: string, avatar: number} | null} newcomer */
export function enter(newcomer) {
  state.doorError = state.farewell = "";
  connect({
    hello: () => ({
      type: "hello",
      protocol: PROTOCOL,
      client: "page",
      language: settings.language,
      ...(settings.token ? { token: settings.token } : newcomer),
    }),
    receive,
    lost: () => {
      if (!settings.token) turnAway(tr("page.unreachable"));
    },
  });
}

/** @param {string} language */
export async function changeLanguage(language) {
  try {
    await loadTexts(language);
  } catch {
    notify(tr("page.unreachable"));
    return;
  }
  remember({ language });
  state.doorError = "";
  seen.log = [];
  if (state.link !== "none") enter(null); // All that the server has worded comes anew.
  redraw();
}

/** @param {string} why */
function turnAway(why) {
  hangUp();
  leaveTable();
  Object.assign(state, { you: null, lobby: null, doorError: why });
  announce(why);
}

function leaveTable() {
  Object.assign(state, { table: null, presence: null, tableExpected: false, dialogs: [] });
  forgetTable();
  resetChat([]);
}

/** @param {Message} message */
function receive(message) {
  switch (message.type) {
    case "welcome":
      remember({ token: message.token });
      if (state.table && state.table.table !== message.table) leaveTable();
      if (state.you && state.link === "lost") announce(tr("page.reconnected"));
      Object.assign(state, {
        link: "open",
        you: message.you,
        phrases: message.phrases,
        closed: "",
        halted: "",
        notice: "",
      });
      state.tableExpected = message.table !== null;
      seen.awaited = false;
      break;
    case "lobby":
      state.lobby = message;
      state.you = message.you;
      break;
    case "you":
      state.you = message.you;
      break;
    case "table":
      arriveAt(message);
      break;
    case "presence":
      notePresence(message);
      break;
    case "missed":
      noteMissed(message);
      break;
    case "left":
      leaveTable();
      if (message.text) notify(message.text);
      break;
    case "clock":
      seen.clocks = message;
      if (message.turn === 5 && state.table?.page && state.table.turn === state.table.seat) {
        announce(tr("page.seconds_left", { count: message.turn }));
      }
      break;
    case "advice":
      advise(message);
      break;
    case "said":
      hear(message);
      break;
    case "chat":
      resetChat(message.lines);
      break;
    case "refused":
      refuse(message);
      break;
    case "halted":
      state.halted = message.halted ? message.text : "";
      announce(state.halted);
      break;
    case "bye":
      handleBye(message);
      break;
    default:
      return;
  }
  redrawSoon();
}

/** @param {Table | WaitingTable} table */
function arriveAt(table) {
  if (table.table !== state.table?.table) leaveTable();
  if (table.page) {
    showTable(table);
    overhear(table);
  } else {
    const names = table.players.flatMap((player) => (player?.name ? [player.name] : []));
    announce(tr("page.seated", { names: names.join(", ") }));
    state.table = table;
    if (state.startAtOnce) send({ type: "start" });
  }
  state.startAtOnce = false;
}

/** @param {{code: string, text: string, of: string | null}} refusal */
function refuse({ code, text, of }) {
  if (state.link !== "open") {
    if (code === "net.unknown_token") remember({ token: "" });
    turnAway(text);
    state.farewell = settings.token ? text : "";
    return;
  }
  if (of === "say") restoreDraft();
  seen.awaited = state.startAtOnce = false;
  if (text === state.halted)
    announce(text); // It is on screen already.
  else notify(text);
}

/** @param {{code: string, text: string}} bye */
function handleBye({ code, text }) {
  if (code === "net.removed") {
    remember({ token: "" });
    turnAway(text);
  } else if (code === "net.replaced") {
    turnAway(text);
    state.farewell = text;
  } else if (code === "net.closing") {
    state.closed = text;
  }
}
