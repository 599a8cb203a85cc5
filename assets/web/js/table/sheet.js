// The score sheet.

import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { withStudy } from "../lookups.js";
import { liveTable, state } from "../state.js";
import { keepNumbers, tr } from "../text.js";
import { avatar, button, cardRow, fittedName, unseen } from "../widgets.js";
import { phrase } from "./seats.js";

const ROWS_BETWEEN_DEALS = 3;

export function openSheet() {
  const body = () => {
    const table = liveTable();
    const past = () => withStudy((study) => study.openDeal(null));
    return (
      table && [
        h(
          "div.lines",
          { tabindex: 0, role: "group", "aria-label": tr("sheet.title") },
          sheet(table, Infinity),
        ),
        !state.exercise &&
          table.page.board.sheet.length > 0 &&
          button("deals", tr("page.deals"), past, { icon: "eye" }),
      ]
    );
  };
  openDialog({ name: "sheet", title: () => tr("sheet.title"), body });
}

/**
 * One of each seat's things, but for the seats that have had nobody in them.
 * @template T
 * @param {Table} table
 * @param {T[]} bySeat
 */
function ofUsedSeats({ players, page }, bySeat) {
  return bySeat.filter(
    (_, seat) => players[seat] || page.board.sheet.some((it) => it.entries[seat]),
  );
}

/**
 * @param {Table} table
 * @param {number} most how many of the last rows
 * @param {Child} [footer]
 */
function sheet(table, most, footer) {
  const rows = table.page.board.sheet.map(({ number, entries }) =>
    h(
      "tr",
      { class: number ? undefined : "entered" },
      h("th", { scope: "row" }, number ? String(number) : unseen(tr("page.entries"))),
      ofUsedSeats(table, entries).map((entry) =>
        h(
          "td",
          { class: entry?.mark },
          entry && [
            h("small", null, keepNumbers(entry.change)),
            " ",
            h("b", null, String(entry.total)),
          ],
        ),
      ),
    ),
  );
  if (!rows.length) return h("p.muted", null, tr("sheet.empty"));
  const names = ofUsedSeats(table, table.players).map((player) =>
    h(
      "th",
      { scope: "col" },
      avatar(player),
      fittedName(player?.name ?? tr("together.free_seat"), { wraps: true }),
    ),
  );
  return h(
    "table.scores",
    null,
    h("thead", null, h("tr", null, h("th", { scope: "col" }, unseen(tr("page.deal"))), names)),
    h("tbody", null, rows.slice(-most), footer),
  );
}

/**
 * The last deals, with what each seat was caught holding and how the deal ended.
 * @param {Table} table
 */
export function lastDeals(table) {
  const leftovers = ofUsedSeats(table, table.page.board.plates).map(({ shown }) =>
    h("td", null, shown && cardRow(shown)),
  );
  const { ending } = table.page.board;
  return [
    sheet(
      table,
      ROWS_BETWEEN_DEALS,
      h("tr.leftovers", null, h("th", { scope: "row" }, unseen(tr("page.leftovers"))), leftovers),
    ),
    ending.length > 0 && h("p.ending", null, ending.map(phrase)),
  ];
}
