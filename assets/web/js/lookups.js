// Asking the club for what is not sent unasked, and loading the part of the page that shows it.

import { notify } from "./announcer.js";
import { send } from "./socket.js";
import { redraw, state } from "./state.js";
import { tr } from "./text.js";
import { whyOffline } from "./widgets.js";

/** @type {{message: Lookup, answer: (it: never) => void, refuse: (why: Error) => void}[]} */
let waiting = [];
/** @type {Promise<unknown> | undefined} */
let styled;
let studyFailed = false;

/**
 * One is on its way at a time. It fails with the club's refusal as its message.
 * @template {keyof Answers} T
 * @param {T} type
 * @param {object} [keys]
 * @returns {Promise<Answers[T]>}
 */
export function lookUp(type, keys) {
  return new Promise((answer, refuse) => {
    if (state.link !== "open") return refuse(new Error(whyOffline()));
    if (waiting.push({ message: { type, ...keys }, answer, refuse }) === 1) askAgain();
  });
}

/** After a lost connection. A lookup changes nothing, so it may be repeated. */
export function askAgain() {
  if (waiting.length) send(waiting[0].message);
}

export function dropLookups() {
  waiting = [];
}

/**
 * Whether the message was the awaited answer.
 * @param {{type: string, of?: string | null, text?: string, code?: string}} message
 */
export function takeAnswer(message) {
  const refused = message.type === "refused";
  const [first] = waiting;
  // A message that was dropped unread, as in a flood, may have been this one.
  const about = refused ? (message.of ?? first?.message.type) : message.type;
  if (!first || first.message.type !== about) return false;
  waiting.shift();
  askAgain();
  if (refused) first.refuse(Object.assign(new Error(message.text), { name: message.code }));
  else first.answer(/** @type {never} */ (message));
  return true;
}

function loadStyles() {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: "css/study.css",
  });
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(link, { onload, onerror })),
  );
}

/** @type {typeof import("./study/index.js") | undefined} */
let study;

/**
 * Nobody needs the lessons or the past to come in and play, so they are fetched on first use.
 * @param {(loaded: NonNullable<typeof study>) => void} use
 */
export function withStudy(use) {
  if (study) return use(study);
  if (styled) return; // The second of two taps
  styled = loadStyles();
  Promise.all([import("./study/index.js"), styled]).then(
    ([loaded]) => {
      use((study = loaded));
      redraw();
    },
    () => {
      // A browser never asks again for a module that it has once failed to get.
      if (studyFailed && state.link === "open") location.reload();
      [styled, studyFailed] = [undefined, true];
      notify(tr("page.unreachable"));
    },
  );
}
