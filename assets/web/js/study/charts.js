// A line and a bar, which say nothing that the words beside them do not.

import { h } from "../dom.js";

/**
 * @param {string} title
 * @param {number[]} values
 * @param {{range?: number[], from: string, to: string, marks?: [number, string][]}} frame
 *   a mark is a place among the values, and its label, which gives way to an earlier one
 */
export function lineChart(title, values, { range, from, to, marks = [] }) {
  const [low, high] = range ?? [Math.min(...values), Math.max(...values)];
  const x = (/** @type {number} */ place) => place / Math.max(1, values.length - 1);
  const y = (/** @type {number} */ value) => (value - low) / Math.max(1, high - low);
  const points = values.map((value, place) => `${x(place)},${1 - y(value)}`).join(" ");
  /** @type {number[]} */
  const labelled = [];
  const dots = marks
    .map(([place, label]) => {
      const crowded = labelled.some(
        (other) =>
          Math.abs(x(other) - x(place)) < 0.08 &&
          Math.abs(y(values[other]) - y(values[place])) < 0.2,
      );
      if (!crowded) labelled.push(place);
      return h("b.mark", { vars: { x: x(place), y: y(values[place]) } }, !crowded && label);
    })
    .reverse();
  return h(
    "figure.curve",
    null,
    h("figcaption.muted.fine-print", null, title),
    h(
      "div.axes",
      { "aria-hidden": true },
      h("div.heights", null, h("small", null, String(high)), h("small", null, String(low))),
      h(
        "div.drawn",
        null,
        h("svg", { viewBox: "0 0 1 1", preserveAspectRatio: "none" }, h("polyline", { points })),
        dots,
      ),
      h("div.span", null, h("small", null, from), h("small", null, to)),
    ),
  );
}

/** @param {number} share */
export function bar(share) {
  return h("span.share", { vars: { share } });
}
