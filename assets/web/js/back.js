// The browser's Back takes away what lies on top: a sheet, a lesson, and last the table.

import { closeDialog } from "./dialogs.js";
import { askToLeave } from "./menu.js";
import { redraw, state } from "./state.js";

/** How many of this page's history entries lie behind the present one. */
let depth = history.state?.depth ?? 0;
let address = location.href;

const SWIPE_WITHIN = 2000; // milliseconds
let cardTakenAt = -Infinity;

// A phone takes a drag of an outer card for its swipe from the edge, and goes back.
addEventListener("pointercancel", ({ target }) => {
  if (target instanceof Element && target.closest(".hand")) cardTakenAt = performance.now();
});

/** How to take each layer away, from the lowest. */
function layers() {
  const { table, missed, exercise, dialogs } = state;
  return [
    table && askToLeave,
    missed && (() => (state.missed = null)),
    exercise?.leave,
    ...dialogs.map(() => closeDialog),
  ].filter((layer) => !!layer);
}

/**
 * After each drawing. Each layer gets its entry as it opens, since a browser may skip an entry
 * that no tap led to. A table has two more, for a Back that is taken back by another.
 */
export function keepHistory() {
  const wanted = layers().length + (state.table ? 2 : 0);
  if (!history.state) history.replaceState({ depth }, "");
  while (depth < wanted) history.pushState({ depth: ++depth }, "");
  address = location.href;
}

addEventListener("popstate", ({ state: entry }) => {
  const from = depth;
  depth = entry?.depth ?? 0;
  if (!entry) return; // Another link was opened in this tab.
  history.replaceState(entry, "", address); // The entry may hold a key that is dead by now.
  if (depth >= from) return;
  const top = layers().pop();
  if (!top) return history.back(); // Entries outlast their layers, and nobody stops at those.
  if (performance.now() - cardTakenAt > SWIPE_WITHIN) top();
  cardTakenAt = -Infinity;
  redraw();
});
