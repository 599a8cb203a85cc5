// The keyboard. A letter presses the button that names it as its shortcut.

import { announce } from "../announcer.js";
import { all, byId } from "../dom.js";
import { liveTable, redraw, state } from "../state.js";
import { tr } from "../text.js";
import { readTable } from "./following.js";
import { held, moveTo } from "./hand.js";
import { openKeys, openLog } from "./reference.js";

/** @type {Record<string, (table: Table) => void>} */
const COMMANDS = { O: readTable, K: openKeys, L: openLog };
/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/** @param {KeyboardEvent} event */
export function onKey(event) {
  const table = liveTable();
  const typing =
    event.target instanceof HTMLInputElement &&
    (event.target.type === "text" || event.key in STEPS);
  if (!table || typing || state.dialogs.length || event.ctrlKey || event.metaKey || event.altKey)
    return;
  redraw(); // The buttons may be a frame behind what was announced.
  const letter = event.key.toUpperCase();
  const named = all("[aria-keyshortcuts]").find(
    (each) => each.getAttribute("aria-keyshortcuts") === letter,
  );
  if (event.key in STEPS) stepAlongHand(STEPS[event.key], event.shiftKey);
  else if (event.repeat) return;
  else if (letter in COMMANDS) COMMANDS[letter](table);
  else if (named) named.click();
  else return;
  event.preventDefault();
  redraw();
}

/**
 * @param {number} step
 * @param {boolean} carrying whether the focused card goes along
 */
function stepAlongHand(step, carrying) {
  const index = held.findIndex((each) => `card-${each.id}` === document.activeElement?.id);
  const place =
    index < 0 ? (step > 0 ? 0 : held.length - 1) : (index + step + held.length) % held.length;
  if (carrying && index >= 0) {
    moveTo(held[index], place);
    announce(tr("page.moved", { place: place + 1, count: held.length }));
  } else if (held.length) {
    byId(`card-${held[place].id}`)?.focus();
  }
}
