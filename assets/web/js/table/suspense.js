// Holding back how a hand ended: until the shared table has acted it out, or else for a moment.

import { liveTable, redrawSoon, state } from "../state.js";
import { seen } from "./seen.js";

const REVEAL_TIME = 900;
const LONGEST_SHOW = 30000; // after which the shared table is taken to stand still
/** @type {Shown | null} */
let shared = null;
let timer = 0;

/** @param {Shown | null} shown */
export function followSharedTable(shown) {
  const table = liveTable();
  shared = shown;
  if (seen.faceDown && !(table && isAhead(table))) endHold();
}

/** @param {Table} table */
function isAhead({ table, number }) {
  return !state.exercise && shared?.table === table && Number(shared.number) < number;
}

/**
 * @param {Table} table after a move
 * @param {Table} before
 */
export function holdEnding(table, before) {
  const has = (/** @type {string} */ kind) => table.page.cues.some((cue) => cue.kind === kind);
  if (seen.faceDown && !has("deal")) return; // A re-entry, say, does not end the wait.
  endHold();
  if ((has("reveal") || table.page.results) && isAhead(table)) {
    Object.assign(seen, { beforeReveal: before.page.board, faceDown: true });
    timer = setTimeout(() => followSharedTable(null), LONGEST_SHOW);
  } else if (has("reveal")) {
    seen.beforeReveal = before.page.board; // The cards are turned up first, and the scores follow.
    timer = setTimeout(endHold, REVEAL_TIME);
  }
}

export function endHold() {
  clearTimeout(timer);
  Object.assign(seen, { beforeReveal: null, faceDown: false });
  redrawSoon();
}
