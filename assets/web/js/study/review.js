// The Master's review of the member's own decisions in a finished match.

import { announce } from "../announcer.js";
import { openDialog } from "../dialogs.js";
import { classes, h } from "../dom.js";
import { lookUp } from "../lookups.js";
import { redrawSoon, state } from "../state.js";
import { cardNames, keepNumbers, tr } from "../text.js";
import { button, cardRow, face } from "../widgets.js";
import { bar, lineChart } from "./charts.js";
import { loader } from "./loading.js";
import { readable } from "./parts.js";
import { beginRetry } from "./retry.js";

/** @param {number} match */
export function openReview(match) {
  const load = loader();
  /** @type {Answers["review"] | undefined} */
  let review;
  const body = () => load.failure() || (review ? findings(match, review) : working(0));
  const dialog = { name: "review", title: () => tr("review.title"), body };
  openDialog(dialog);
  void load.run(async () => {
    // Each question has the club weigh a few more decisions, so closing the sheet stops the work.
    while (state.dialogs.includes(dialog) && review?.progress !== 1) {
      review = await lookUp("review", { match });
      redrawSoon();
    }
    announce(review?.tally);
  });
}

/** @param {number} progress */
function working(progress) {
  const props = { role: "progressbar", "aria-label": tr("review.working") };
  return h(
    "div.stack.loading",
    { ...props, "aria-valuenow": Math.round(100 * progress) },
    tr("review.working"),
    bar(progress),
  );
}

/**
 * The mistakes fill in while the rest is weighed, and the chart comes last.
 * @param {number} match
 * @param {Answers["review"]} review
 */
function findings(match, { progress, tally, chart: title, mistakes, chances, marks, deals }) {
  const hand = (/** @type {number} */ number) => tr("sheet.hand", { number });
  const chart =
    chances.length > 1 &&
    lineChart(title, chances, {
      range: [0, 100],
      from: hand(deals[0]),
      to: hand(deals[deals.length - 1]),
      marks: mistakes.flatMap(({ index }, place) =>
        marks.includes(index) ? [[marks.indexOf(index), String(place + 1)]] : [],
      ),
    });
  const rows = mistakes.map((each, place) =>
    mistake(each, place, () => beginRetry(match, mistakes.slice(place))),
  );
  return [
    progress < 1
      ? working(progress)
      : readable(tr("review.title"), [h("p.tally", null, tally), chart]),
    h("p.fine-print.muted", null, tr("review.basis")),
    rows.length
      ? h("ol.mistakes", null, rows)
      : progress === 1 && h("p.good.tally", null, tr("review.clean")),
  ];
}

/**
 * The better move stays folded, so that it can be looked for first.
 * @param {Mistake} mistake
 * @param {number} place
 * @param {() => void} retry
 */
function mistake(
  { index, heading, played, cost, better, why, hand, raised, beside },
  place,
  retry,
) {
  const cards = hand.map((card, at) =>
    h("span.card", { class: classes({ raised: raised[at] }) }, face(card)),
  );
  return h(
    "li",
    { key: String(index) },
    h(
      "h3",
      { id: `mistake-${place}` },
      h("b.mark", null, String(place + 1)),
      h("span", null, heading),
      h("span.bad", null, `−${keepNumbers(cost)}`),
    ),
    h("p", null, played),
    h(
      "details",
      null,
      h("summary", { id: `why-${place}` }, tr("page.review.why")),
      h(
        "div.position",
        null,
        h("span.cards", { role: "img", "aria-label": cardNames(hand) }, cards),
        beside && h("p.beside", null, beside[0], cardRow(beside[1])),
      ),
      h("p.good", null, h("b", null, better)),
      why && h("p", null, why),
    ),
    button(`retry-${place}`, tr("review.retry"), retry, {
      icon: "undo",
      look: place ? "" : "primary",
      props: { "aria-describedby": `mistake-${place}` },
    }),
  );
}
