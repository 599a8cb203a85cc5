// The connection to the club. A phone often loses it without a word, so silence is a loss too.

import { redrawSoon, state } from "./state.js";

const PING_EVERY = 4000;
const ANSWER_WITHIN = 4000;
const ANSWER_ON_WAKING = 1500;
const FIRST_OPENING = 2500; // Safari may leave a first socket hanging, and open the second.
const LONGEST_RETRY = 4000;
const PASSING_FAILURES = 3; // More in a row are no hiccup.

/** @type {WebSocket | null} */
let socket = null;
/** @type {{hello: () => object, receive: (message: Message) => void, lost: (failures: number) => void} | null} */
let client = null;
/** @type {AbortController | null} */
let asking = null;
let deadline = 0;
let retry = 0;
let failures = 0;

/**
 * Connect, and stay connected until `hangUp`.
 * @param {NonNullable<typeof client>} wanted
 */
export function connect(wanted) {
  client = wanted;
  state.link = "connecting";
  failures = 0;
  dial();
}

export function hangUp() {
  client = null;
  state.link = "none";
  discard();
}

/** @param {object} message */
export function send(message) {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(JSON.stringify(message));
  return true;
}

export function keepsFailing() {
  return failures > PASSING_FAILURES;
}

function dial() {
  discard();
  const address = new URL("ws", location.href);
  address.protocol = address.protocol.replace("http", "ws");
  socket = new WebSocket(address);
  socket.onopen = () => {
    allow(2 * ANSWER_WITHIN);
    if (client) send(client.hello());
  };
  socket.onclose = lose;
  socket.onmessage = (event) => {
    const message = JSON.parse(event.data);
    // The answer to `hello` is still to come after this one.
    if (message.type !== "recognized") {
      clearTimeout(deadline);
      deadline = failures = 0;
    }
    client?.receive(message);
  };
  allow(failures ? 2 * ANSWER_WITHIN : FIRST_OPENING);
}

/**
 * Firefox holds each socket back for longer after every failed one, up to a minute. So while the
 * host is down, a plain request finds out when it is back.
 */
async function redial() {
  if (!keepsFailing()) return dial();
  discard();
  const { signal } = (asking = new AbortController());
  allow(2 * ANSWER_WITHIN);
  const answer = await fetch(".", { method: "HEAD", cache: "no-store", signal }).catch(() => null);
  if (signal.aborted) return;
  if (answer?.ok) dial();
  else lose();
}

/** @param {number} patience in milliseconds */
function allow(patience) {
  clearTimeout(deadline);
  deadline = setTimeout(lose, patience);
}

function discard() {
  clearTimeout(deadline);
  clearTimeout(retry);
  deadline = 0;
  asking?.abort();
  if (!socket) return;
  socket.onopen = socket.onclose = socket.onmessage = null;
  socket.close();
  socket = null;
}

function lose() {
  discard();
  state.link = "lost";
  // The chance keeps a whole club from returning in the same instant.
  retry = setTimeout(
    redial,
    Math.min(LONGEST_RETRY, 250 * 2 ** failures++) * (0.5 + Math.random() / 2),
  );
  client?.lost(failures);
  redrawSoon();
}

/** @param {number} patience in milliseconds */
function probe(patience) {
  const heeded = state.link === "open" || state.link === "waiting";
  if (!deadline && heeded && send({ type: "ping" })) allow(patience);
}

function wake() {
  if (!client || document.hidden) return;
  if (state.link === "lost") void redial();
  else probe(ANSWER_ON_WAKING);
}

setInterval(() => probe(ANSWER_WITHIN), PING_EVERY);
document.addEventListener("visibilitychange", wake);
for (const name of ["online", "offline", "pageshow"]) addEventListener(name, wake);
