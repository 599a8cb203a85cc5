// Pieces that several of these sheets have.

import { h } from "../dom.js";

/**
 * Text with no control in it, which the keyboard must still be able to scroll.
 * @param {string} label
 * @param {Child} content
 */
export function readable(label, content) {
  return h("div.stack.readable", { tabindex: 0, role: "group", "aria-label": label }, content);
}

/** @param {string[]} lines */
export function paragraphs(lines) {
  return lines.map((line) => h("p", null, line));
}
