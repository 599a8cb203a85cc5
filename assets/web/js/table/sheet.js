// The score sheet, and the results of a match.

import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { liveTable } from "../state.js";
import { ratingText, tr } from "../text.js";
import { avatar, cardRow, unseen } from "../widgets.js";

const ROWS_BETWEEN_DEALS = 3;

export function openSheet() {
  const body = () => {
    const table = liveTable();
    return (
      table &&
      h(
        "div.lines",
        { tabindex: 0, role: "group", "aria-label": tr("sheet.title") },
        sheet(table, Infinity),
      )
    );
  };
  openDialog({ name: "sheet", title: () => tr("sheet.title"), body });
}

/**
 * @param {Table} table
 * @param {number} most how many of the last rows
 * @param {Child} [footer]
 */
function sheet({ players, page }, most, footer) {
  const rows = page.board.sheet.map(({ number, entries }) =>
    h(
      "tr",
      { class: number ? undefined : "entered" },
      h("th", { scope: "row" }, number ? String(number) : unseen(tr("page.entries"))),
      entries.map((entry) =>
        h(
          "td",
          { class: entry?.mark },
          entry && [h("small", null, entry.change), " ", h("b", null, String(entry.total))],
        ),
      ),
    ),
  );
  if (!rows.length) return h("p.muted", null, tr("sheet.empty"));
  const names = players.map((player) =>
    h("th", { scope: "col" }, avatar(player), h("bdi", null, player?.name ?? tr("page.free_seat"))),
  );
  return h(
    "table.scores",
    null,
    h("thead", null, h("tr", null, h("th", { scope: "col" }, unseen(tr("page.deal"))), names)),
    h("tbody", null, rows.slice(-most), footer),
  );
}

/**
 * The last deals, with what each seat was caught holding.
 * @param {Table} table
 */
function lastDeals(table) {
  const leftovers = table.page.board.plates.map(({ shown }) =>
    h("td", null, shown && cardRow(shown)),
  );
  return sheet(
    table,
    ROWS_BETWEEN_DEALS,
    h("tr.leftovers", null, h("th", { scope: "row" }, unseen(tr("page.leftovers"))), leftovers),
  );
}

/** @param {Table} table */
export function betweenDeals(table) {
  return h("div.last-deals", null, h("h2", null, tr("sheet.title")), lastDeals(table));
}

/**
 * @param {Table} table
 * @param {NonNullable<Page["result"]>} result
 */
export function results(table, { ranking, winnings, seed, ratings, former, rated_otherwise }) {
  const { players, page, room } = table;
  const { plates } = page.board;
  const places = ranking.map((seat) =>
    h(
      "li",
      { class: `colour-${seat}` },
      avatar(players[seat]),
      h("bdi", null, players[seat]?.name ?? tr("page.free_seat")),
      plates[seat].forfeited && h("small.muted", null, plates[seat].tag),
      h("span.muted", null, plates[seat].score),
      room > 0 &&
        h(
          "b",
          { class: winnings[seat] > 0 ? "good" : "bad" },
          tr("results.net", { net: winnings[seat] }),
        ),
    ),
  );
  const earlier = former.map(([{ name }, net]) =>
    tr(room > 0 ? "results.former.staked" : "results.former.free", { name: name ?? "", net }),
  );
  return [
    h(
      "div.victory",
      null,
      h("img", { src: "art/trophy.webp", alt: "" }),
      h("h2", null, victory(table)),
    ),
    h("ol.places", null, places),
    earlier.length > 0 &&
      h("p.former.muted", null, tr("results.former", { players: earlier.join(", ") })),
    ratings.map((change) => change && ratingChange(...change)),
    rated_otherwise && h("p.rating-change.muted", null, tr("rating.by_first_burn")),
    page.unrated && h("p.rating-change.muted", null, page.unrated),
    chart(table),
    plates.some((plate) => plate.shown) && lastDeals(table),
    h(
      "details.fine-print",
      null,
      h("summary", null, tr("page.record")),
      h("p.muted", null, tr("results.seed", { seed })),
      h("p.muted", null, tr("results.seal", { seal: table.page.seal })),
    ),
  ];
}

/**
 * @param {Rating} before
 * @param {Rating} after
 */
function ratingChange(before, after) {
  const change = after.points - before.points;
  return h(
    "p.rating-change",
    null,
    tr("page.rating_change", { before: ratingText(before), after: ratingText(after) }),
    " ",
    h("b", { class: change < 0 ? "bad" : "good" }, change < 0 ? String(change) : `+${change}`),
  );
}

/** @param {Table} table */
export function victory({ players, winner }) {
  return tr("results.winner", { name: players[winner ?? 0]?.name ?? "" });
}

/** @param {Table} table */
function chart({ game, players, page }) {
  const { sheet: rows, chart: scale } = page.board;
  const totals = rows.flatMap((row) => row.entries.map((entry) => entry?.total ?? 0));
  const top = Math.max(1, scale.start, scale.limit ?? 0, ...totals);
  const deals = rows.filter((row) => row.number).length;
  /**
   * @param {number} seat
   * @param {boolean} vacated whether to trace the seat's earlier players, or its last
   */
  function line(seat, vacated) {
    const points = [];
    let deal = 0;
    for (const [at, { number, entries }] of rows.entries()) {
      if (number) deal += 1;
      const entry = entries[seat];
      if (!entry || (entry.mark === "vacated") !== vacated) continue;
      if (at === 0) points.push(`0,${top - scale.start}`);
      points.push(`${deal},${top - entry.total}`);
    }
    const colour = vacated ? "vacated" : `colour-${seat}`;
    return points.length > 0 && h("polyline", { class: colour, points: points.join(" ") });
  }
  const lines = players.flatMap((_, seat) => [line(seat, true), line(seat, false)]);
  const marked = scale.limit ?? scale.start;
  const frame = { viewBox: `0 0 ${deals} ${top}`, preserveAspectRatio: "none" };
  return (
    deals > 0 &&
    h(
      "figure.chart",
      null,
      h("figcaption.muted.fine-print", null, tr(`results.chart.${game}`)),
      h(
        "div.plot",
        { "aria-hidden": true },
        h("small.level", { vars: { share: marked / top } }, String(marked)),
        h("svg", frame, lines),
      ),
    )
  );
}
