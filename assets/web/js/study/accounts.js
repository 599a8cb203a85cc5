// The member's own ledger and statistics.

import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { lookUp } from "../lookups.js";
import { signed, tr } from "../text.js";
import { choice, unseen } from "../widgets.js";
import { bar, lineChart } from "./charts.js";
import { loader, pagedList } from "./loading.js";
import { readable } from "./parts.js";

/** @type {{game: string, level: string | null}} */
const shown = { game: "", level: null };

export function openLedger() {
  let summary = "";
  const list = pagedList(async (offset) => {
    const ledger = await lookUp("ledger", { offset });
    summary = ledger.summary;
    return [ledger.lines, ledger.more];
  });
  const title = () => tr("profile.ledger");
  const body = () => [
    summary &&
      h("div", null, h("p.balance", null, summary), h("p.muted", null, tr("profile.weekly"))),
    readable(title(), h("ol.striped", null, list.items.map(ledgerLine))),
    list.foot(),
  ];
  openDialog({ name: "ledger", title, body });
}

/** @param {Answers["ledger"]["lines"][number]} line */
function ledgerLine({ date, text, amount, balance }) {
  return h(
    "li",
    null,
    h("div", null, text, h("small.muted", null, date)),
    h("b", { class: amount > 0 ? "good" : "bad" }, amount !== 0 && signed(amount)),
    h("b", null, unseen(`${tr("page.ledger.balance")} `), String(balance)),
  );
}

/** @param {Lobby} club */
export function openStatistics(club) {
  const load = loader();
  /** @type {Answers["statistics"] | undefined} */
  let figures;
  const show = (/** @type {Partial<typeof shown>} */ changes) => {
    Object.assign(shown, changes);
    void load.run(async () => (figures = await lookUp("statistics", shown)));
  };
  show({ game: shown.game || club.games[0].game });
  const title = () => tr("menu.statistics");
  const body = () => [
    choice(
      "figures-game",
      tr("page.game"),
      club.games.map(({ game }) => [game, tr(`game.${game}`)]),
      shown.game,
      (game) => show({ game }),
    ),
    choice(
      "figures-level",
      tr("page.statistics.level"),
      [null, ...club.levels].map((level) => [level, tr(level ? `level.${level}` : "stats.all")]),
      shown.level,
      (level) => show({ level }),
    ),
    figures && !load.trouble ? readable(title(), statistics(figures)) : load.placeholder(),
  ];
  openDialog({ name: "statistics", title, body });
}

/** @param {Answers["statistics"]} figures */
function statistics({ totals, groups, note, rating, rating_note, ratings, points }) {
  const curve = (/** @type {string} */ title, /** @type {Curve | null} */ it) =>
    it && lineChart(title, it.values, { from: it.since, to: it.until });
  return [
    h(
      "ul.totals",
      null,
      totals.map(([name, value]) => h("li", null, h("b", null, value), " ", name)),
    ),
    h(
      "section",
      null,
      h("h3", null, tr("rating.title")),
      h("p.rating-now", null, h("b", null, rating), " ", h("span.muted", null, rating_note)),
      curve("", ratings),
    ),
    groups.map(bars),
    note && h("p.muted.fine-print", null, note),
    curve(tr("stats.points"), points),
  ];
}

/** @param {Answers["statistics"]["groups"][number]} group */
function bars({ title, bars, note }) {
  const rows = bars.map(({ name, share, value, tone }) =>
    h(`li.${tone}`, null, h("span", null, name), bar(share), h("b", null, value)),
  );
  return h(
    "section",
    null,
    h("h3", null, title),
    h("ul.bars", null, rows),
    note && h("p.muted", null, note),
  );
}
