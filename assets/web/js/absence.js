// For whom the table waits, and what this player missed. Neither covers the hand or its buttons.

import { announce } from "./announcer.js";
import { confirm } from "./dialogs.js";
import { h } from "./dom.js";
import { state } from "./state.js";
import { nameList, tr } from "./text.js";
import { button, request, scrollBox } from "./widgets.js";

/** @type {Dialog | undefined} Whether to go on, which lapses when others are missing, or none. */
let question;

/** @param {Presence} presence */
export function notePresence(presence) {
  if (presence.text !== state.presence?.text) {
    state.dialogs = state.dialogs.filter((each) => each !== question);
    announce(presence.text);
  }
  state.presence = presence;
}

/** @param {Missed} missed */
export function noteMissed(missed) {
  Object.assign(state, { missed, notice: "" });
  announce(tr("absence.title"), missed.text, ...missed.turns);
}

export function missedCard() {
  if (!state.missed || state.link !== "open" || state.halted) return null;
  const { text, turns } = state.missed;
  const title = tr("absence.title");
  const lines = turns.map((turn) => h("p", null, turn));
  return h(
    "section.missed.panel",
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

/**
 * For the prompt's place. What going on would cost is told to whoever asks to.
 * @param {Table} table
 */
export function heldUpText({ players }) {
  const { awaited = [], may_proceed: hasTerms, text = "" } = state.presence ?? {};
  const names = nameList(awaited.map((seat) => players[seat]?.name ?? ""));
  return hasTerms ? tr("absence.waiting", { names }) : text;
}

/** @param {Table} table */
export function proceedButton(table) {
  const { presence } = state;
  if (!presence?.may_proceed || !isHeldUp(table)) return null;
  const ask = () => {
    const words = { title: tr("absence.ask"), body: presence.text, yes: tr("absence.go_on") };
    confirm(words, () => request({ type: "proceed" }), { passing: true, look: "primary" });
    question = state.dialogs.at(-1);
  };
  return button("proceed", tr("absence.go_on"), ask);
}
