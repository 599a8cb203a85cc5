// For whom the table waits, and what this player missed. Neither covers the hand or its buttons.

import { announce } from "./announcer.js";
import { h } from "./dom.js";
import { liveTable, state } from "./state.js";
import { tr } from "./text.js";
import { button, request, scrollBox } from "./widgets.js";

/** @param {Presence} presence */
export function notePresence(presence) {
  if (presence.text !== state.presence?.text) announce(presence.text);
  state.presence = presence;
}

/** @param {Missed} missed */
export function noteMissed(missed) {
  Object.assign(state, { missed, notice: "" });
  announce(tr("absence.title"), missed.text, ...missed.turns);
}

export function absenceCard() {
  if (state.link !== "open" || state.halted) return null;
  return state.missed ? missedCard(state.missed) : waitingCard();
}

/** @param {Missed} missed */
function missedCard({ text, turns }) {
  const title = tr("absence.title");
  const lines = turns.map((turn) => h("p", null, turn));
  return h(
    "section.absence.missed.panel",
    { key: "missed", "aria-label": title },
    h("h2", null, title),
    h("p", null, text),
    lines.length > 0 && scrollBox(title, lines),
    button("understood", tr("ui.ok"), () => (state.missed = null), {
      look: "primary",
    }),
  );
}

/**
 * Whether play has stopped for someone who is missing.
 * @param {Table} table
 */
export function isHeldUp({ turn }) {
  const { presence, exercise } = state;
  return !!presence && !exercise && (presence.paused || presence.awaited.includes(turn ?? -1));
}

function waitingCard() {
  const { presence } = state;
  const table = liveTable();
  if (!table || !presence || !isHeldUp(table)) return null;
  return h(
    "section.absence.awaiting.panel",
    { key: "awaiting", "aria-label": presence.text },
    h("p", null, presence.text),
    presence.may_proceed &&
      button("proceed", tr("absence.proceed"), () => request({ type: "proceed" })),
  );
}
