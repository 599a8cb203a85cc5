// Pages to look things up in: the rules, the keys, and what has happened.

import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { withStudy } from "../lookups.js";
import { state } from "../state.js";
import { tr } from "../text.js";
import { cardRow, scrollBox } from "../widgets.js";
import { GAMES } from "./games.js";
import { seen } from "./seen.js";

export function openLog() {
  if (!state.exercise) withStudy((study) => study.openLog());
}

/** @param {Table} table */
export function openKeys(table) {
  const keys = [
    ["← →", "page.keys.cards"],
    [tr("keys.cap.press"), "keys.press"],
    ["Shift ← →", "keys.reorder"],
    ...GAMES[table.game].keys,
    ["N", "table.next_deal"],
    ["O", "page.keys.read"],
    ["H", "keys.hint"],
    ["S", "sheet.title"],
    ["L", "page.log"],
    ["C", "together.chat"],
    ["M", "page.menu"],
  ];
  const body = () =>
    scrollBox(
      tr("menu.keys"),
      h(
        "dl.key-list",
        null,
        keys.map(([cap, key]) => [h("dt", null, h("kbd", null, cap)), h("dd", null, tr(key))]),
      ),
    );
  openDialog({ name: "keys", title: () => tr("menu.keys"), body });
}

/** @param {Table} table */
export function openRules({ game }) {
  const body = () => seen.guide.topics.map(topic);
  openDialog({ name: "rules", title: () => tr("rules.title", { game: tr(`game.${game}`) }), body });
}

/** @param {Topic} topic */
function topic({ title, body, examples, ranked }) {
  const shown = examples.map(({ caption, cards }) => h("li", null, cardRow(cards), caption));
  return h(
    "details",
    { name: "topic" },
    h("summary", null, title),
    body.split("\n\n").map((paragraph) => h("p", null, paragraph)),
    h(ranked ? "ol.examples.ranked" : "ul.examples", null, shown),
  );
}
