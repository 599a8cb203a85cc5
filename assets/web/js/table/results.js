// How a match ended.

import { h } from "../dom.js";
import { settings } from "../settings.js";
import { signed, tr } from "../text.js";
import { avatar } from "../widgets.js";
import { lastDeals } from "./sheet.js";

/**
 * @param {Table} table
 * @param {Results} results
 */
export function resultsPanel(table, results) {
  const { players, page } = table;
  const places = results.standings.map(({ seat, place, score, net, gained }) =>
    h(
      "li",
      { class: `colour-${seat}` },
      h("b.place", null, String(place)),
      avatar(players[seat]),
      h("div", null, h("bdi", null, players[seat]?.name), h("small.muted", null, score)),
      net && h("b", { class: gained ? "good" : "bad" }, net),
    ),
  );
  const proof = results.proof.map((line) => h("p.muted", null, line));
  return [
    h(
      "div.victory",
      null,
      h("img", { src: "art/trophy.webp", alt: "" }),
      h("h2", null, results.title),
      h("p.muted.fine-print", null, results.prize),
    ),
    h("ol.places", null, places),
    settings.remarks && page.tea_bill && h("p.former.muted", null, page.tea_bill),
    results.former && h("p.former.muted", null, results.former),
    results.earned.map(earnings),
    chart(results.chart),
    page.board.plates.some((plate) => plate.shown) && lastDeals(table),
    h("details.fine-print", null, h("summary", null, tr("page.record")), proof),
  ];
}

/** @param {Results["earned"][number]} earned */
function earnings({ rating, change, league, notes }) {
  const moved = h(change < 0 ? "b.bad" : "b.good", null, ` (${signed(change)})`);
  return [
    rating && h("p.rating-change", null, rating, change !== 0 && moved, league && ` · ${league}`),
    notes && h("p.rating-change.muted", null, notes),
  ];
}

/** @param {Results["chart"]} chart */
function chart({ title, lines, limit }) {
  const scores = lines.flatMap((line) => line.scores.map((score) => score ?? 0));
  const top = Math.max(1, limit ?? 0, ...scores);
  const deals = lines[0].scores.length - 1;
  const drawn = lines.map(({ seat, scores, restarts }) => {
    const again = new Map(restarts);
    const points = scores.flatMap((score, deal) =>
      [score, again.get(deal)].flatMap((it) =>
        typeof it === "number" ? `${deal},${top - it}` : [],
      ),
    );
    const colour = seat === null ? "vacated" : `colour-${seat}`;
    return h("polyline", { class: colour, points: points.join(" ") });
  });
  const marked = limit ?? scores[0];
  const frame = { viewBox: `0 0 ${deals} ${top}`, preserveAspectRatio: "none" };
  return (
    deals > 0 &&
    h(
      "figure.chart",
      null,
      h("figcaption.muted.fine-print", null, title),
      h(
        "div.plot",
        { "aria-hidden": true },
        h("small.level", { vars: { share: marked / top } }, String(marked)),
        h("svg", frame, drawn),
      ),
    )
  );
}
