// Coming into the club, and what each of the server's messages changes.

import { noteMissed, notePresence } from "./absence.js";
import { announce, notify } from "./announcer.js";
import { catchUp, hear, overhear, resetChat, restoreDraft } from "./chat.js";
import { offerCheaperTable } from "./club/founding.js";
import * as membership from "./club/membership.js";
import { byId } from "./dom.js";
import { askAgain, dropLookups, takeAnswer } from "./lookups.js";
import { remember, settings } from "./settings.js";
import { connect, hangUp, send } from "./socket.js";
import { redraw, redrawSoon, state } from "./state.js";
import { advise, forgetTable, showTable } from "./table/following.js";
import { seeGesture } from "./table/gestures.js";
import { seen } from "./table/seen.js";
import { followSharedTable } from "./table/suspense.js";
import { loadTexts, nameList, tr } from "./text.js";

const PROTOCOL = 1;
const KNOCKS = 3; // How often a newcomer's socket is tried, before the door says that it failed.

/** @type {Newcomer | null} What was typed at the door, until the club has answered it. */
let newcomer = null;
/** Whether the member has agreed to become the one whose personal link was opened. */
let switching = false;
let linkOutdated = false;
/** Whether the page has come back on a new connection to the table, or the lobby, where it was. */
let stayedPut = false;

/** The club's key, from the link. */
export function linkKey() {
  return location.hash.startsWith(membership.PERSONAL) ? "" : location.hash.slice(1);
}

/** Go straight in if this browser, or a personal link, knows the member. */
export function resume() {
  switching = false;
  if (location.hash.startsWith(membership.PERSONAL)) {
    membership.offer(location.hash.slice(membership.PERSONAL.length));
    history.replaceState(null, "", location.pathname);
  }
  newcomer = membership.keptClaim();
  Object.assign(state, { doorError: "", nameTaken: false });
  if (newcomer || membership.allTokens().length) comeBack();
}

export function comeBack() {
  state.returning = true;
  enter();
}

/** @param {Newcomer} typed */
export function knock(typed) {
  if (state.link !== "none") return; // The second of two taps
  newcomer = typed;
  if (typed.claim) membership.keepClaim(typed);
  enter();
}

/** @param {boolean} other whether to become the one whose personal link was opened */
export function chooseMember(other) {
  switching = other;
  if (!other) membership.offer("");
  comeBack();
}

export function withdrawClaim() {
  send({ type: "withdraw" });
  turnAway("");
}

function enter() {
  Object.assign(state, { doorError: "", farewell: "", nameTaken: false, twoMembers: null });
  connect({
    hello() {
      const prints = membership.prints();
      return prints.length ? { type: "recognize", prints } : hello();
    },
    receive,
    lost(failures) {
      if (!state.returning && !state.claim && failures >= KNOCKS) turnAway(tr("page.unreachable"));
    },
  });
}

/** @param {string} [token] */
function hello(token) {
  const who = token ? { token, key: linkKey() } : { ...newcomer, secret: membership.entrySecret() };
  const page = { client: "page", edition: byId("edition").getAttribute("content") };
  return { type: "hello", protocol: PROTOCOL, ...page, language: settings.language, ...who };
}

/** @param {Holder[]} holders those of this browser's tokens that the club knows */
function greet(holders) {
  const { own, linked, outdated, wasMember } = membership.recognize(holders);
  linkOutdated = outdated;
  if (own && linked && own.token !== linked.token && !switching) {
    turnAway("");
    Object.assign(state, { notice: "", twoMembers: { own: own.name, other: linked.name } });
  } else if (own || linked || newcomer) {
    send(hello((linked ?? own)?.token));
  } else {
    membership.offer("");
    turnAway(outdated ? tr("member.dead_link") : wasMember ? tr("net.unknown_token") : "");
  }
}

/** @param {Message & {type: "welcome"}} welcome */
function beWelcomed({ token, you, table, phrases }) {
  membership.keep(token);
  send({ type: "ping" }); // Now the club knows that the token has arrived.
  askAgain();
  followSharedTable(null); // Its news may have been missed.
  stayedPut = state.you?.id === you.id;
  const unseated = state.table && table === null && state.you?.id === you.id;
  if (state.table && (state.table.table !== table || state.you?.id !== you.id)) leaveTable();
  if (state.you && state.link === "lost") announce(tr("page.reconnected"));
  Object.assign(state, { link: "open", returning: true, claim: null, you, phrases });
  Object.assign(state, { closed: "", halted: "", notice: "", tableExpected: table !== null });
  if (unseated) notify(tr("absence.back_in_lobby"));
  if (linkOutdated) notify(tr("member.outdated_link", { name: you.name }));
  seen.awaited = switching = linkOutdated = false;
  newcomer = null;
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
  state.exercise?.leave();
  seen.log = [];
  if (state.link !== "none") enter(); // All that the server has worded comes anew.
  redraw();
}

/** @param {string} why */
function turnAway(why) {
  hangUp();
  dropLookups();
  leaveTable();
  if (newcomer?.claim) membership.keepClaim(null);
  newcomer = null;
  Object.assign(state, { you: null, lobby: null, returning: false, claim: null, doorError: why });
  announce(why);
}

function leaveTable() {
  Object.assign(state, { table: null, presence: null, tableExpected: false, dialogs: [] });
  state.exercise = null;
  stayedPut = false;
  forgetTable();
  resetChat([]);
}

/** @param {Message} message */
function receive(message) {
  if (takeAnswer(message)) return;
  switch (message.type) {
    case "recognized":
      greet(message.members);
      break;
    case "claimed":
      Object.assign(state, { link: "waiting", claim: message });
      announce(`${tr("member.waiting", { name: message.name })} ${message.number}`);
      break;
    case "welcome":
      beWelcomed(message);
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
    case "shown":
      followSharedTable(message);
      return;
    case "said":
      hear(message);
      break;
    case "gesture":
      seeGesture(message);
      break;
    case "chat":
      if (stayedPut) catchUp(message.lines);
      else resetChat(message.lines);
      break;
    case "refused":
      refuse(message);
      break;
    case "halted":
      state.halted = message.halted ? message.text : "";
      announce(state.halted);
      break;
    case "oldkey": // So that nobody copies a dead link, from the page or from the address bar.
      history.replaceState(null, "", location.pathname);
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
  // A match that begins must not lie under a sheet that was opened to pass the time.
  if (table.page && state.table && !state.table.page) {
    const { exercise } = state;
    exercise?.leave();
    if (exercise) notify(tr("page.lesson.match_begins"));
    state.dialogs = state.dialogs.filter((dialog) => dialog.name === "chat");
  }
  const before = state.table?.page ? state.table : null;
  state.table = table;
  if (table.page) {
    if (!state.exercise) showTable(table, before);
    if (!seen.faceDown) overhear(table.page.talk); // The shared table says it, in its time.
    followRematch(table, before);
  } else {
    const names = table.players.flatMap((player) => (player?.name ? [player.name] : []));
    announce(tr("page.seated", { names: nameList(names) }));
    if (state.startAtOnce) send({ type: "start" });
  }
  state.startAtOnce = false;
}

/**
 * A watcher goes where the players have gone, once they all have.
 * @param {Table} table
 * @param {Table | null} before
 */
function followRematch({ seat, rematch, rematch_waits }, before) {
  const gone = rematch_waits === false && before && before.rematch_waits !== false;
  if (!gone || seat !== null || state.exercise || state.dialogs.length) return;
  send({ type: "watch", table: rematch });
  notify(tr("page.followed_rematch"));
}

/** @param {Refusal} refusal */
function refuse({ code, details, text, of }) {
  if (code === "net.page_outdated" && state.you) {
    // Only a page that was in the club reloads by itself, so a stale cache cannot make a loop.
    hangUp();
    location.reload();
    return;
  }
  if (state.link !== "open") {
    const mayTryAgain = state.returning && !newcomer && code !== "net.unknown_token";
    // The same secret would meet the same answer.
    if (code === "net.claim_declined") membership.dropSecret();
    turnAway(text);
    state.farewell = mayTryAgain ? text : "";
    state.nameTaken = code === "net.name_taken";
    return;
  }
  if (of === "say") restoreDraft();
  seen.awaited = state.startAtOnce = false;
  if (code === "club.cannot_sit" && state.lobby)
    offerCheaperTable(state.lobby, text, Number(details.balance));
  else if (text === state.halted)
    announce(text); // It is on screen already.
  else notify(text);
}

/** @param {{code: string, text: string}} bye */
function handleBye({ code, text }) {
  if (code === "net.removed") {
    membership.forgetToken();
    turnAway(text);
  } else if (code === "net.replaced") {
    turnAway(text);
    state.farewell = text;
  } else if (code === "net.closing") {
    state.closed = text;
  }
}
