// Telling the player: a screen reader through the live region, and the eye through a notice.

import { byId } from "./dom.js";
import { redraw, state } from "./state.js";

const LINE_TIME = 15000; // Whoever reads through the page later must not meet it as news.
let noticeTimer = 0;

/** @param {(string | undefined | false)[]} lines */
export function announce(...lines) {
  const region = byId(state.dialogs.length ? "dialog-announcer" : "announcer");
  for (const line of lines) {
    if (!line) continue;
    const said = region.appendChild(document.createElement("p"));
    said.textContent = line;
    setTimeout(() => said.remove(), LINE_TIME);
  }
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
