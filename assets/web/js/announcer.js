// Telling the player: a screen reader through the live region, and the eye through a notice.

import { byId } from "./dom.js";
import { redraw, state } from "./state.js";

const KEPT_LINES = 30;
let noticeTimer = 0;

/** @param {(string | undefined | false)[]} lines */
export function announce(...lines) {
  const region = byId(state.dialogs.length ? "dialog-announcer" : "announcer");
  for (const line of lines) {
    if (line) region.appendChild(document.createElement("p")).textContent = line;
  }
  while (region.childElementCount > KEPT_LINES) region.firstElementChild?.remove();
}

/** @param {string} text */
export function notify(text) {
  state.notice = text;
  announce(text);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(
    () => {
      state.notice = "";
      redraw();
    },
    2000 + 45 * text.length,
  );
  redraw();
}
