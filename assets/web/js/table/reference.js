// Pages to look things up in: the rules, the keys, and what has happened.

import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { catalogue, tr } from "../text.js";
import { cardRow, scrollBox } from "../widgets.js";
import { GAMES } from "./games.js";
import { seen } from "./seen.js";

export function openLog() {
  const body = () =>
    scrollBox(
      tr("page.log"),
      seen.log.map((line) => h("p", null, line)),
    );
  openDialog({ name: "log", title: () => tr("page.log"), body });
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
    ["C", "page.chat"],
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

/**
 * The window's rules pages, worded for the house rules in force.
 * @param {Table} table
 */
export function openRules({ game, page }) {
  const { rules } = page;
  const details = { ...rules, ...page.board.passages };
  for (const [name, value] of Object.entries(rules)) {
    const key = `rules.${name}.${value}`;
    if (key in catalogue.texts) details[`${name}_rule`] = tr(key);
  }
  const topics = Object.keys(catalogue.texts).filter(
    (key) => key.startsWith(`rules.${game}.`) && `${key}.body` in catalogue.texts,
  );
  const body = () =>
    topics.map((key) => {
      const figure = catalogue.figures[game][rules[key.split(".")[2]]];
      return h(
        "details",
        { name: "topic" },
        h("summary", null, tr(key)),
        tr(`${key}.body`, details)
          .split("\n\n")
          .map((paragraph) => h("p", null, paragraph)),
        figure &&
          h(
            "ol.figure",
            null,
            figure.map(([name, cards]) => h("li", null, name, cardRow(cards))),
          ),
      );
    });
  openDialog({ name: "rules", title: () => tr("rules.title", { game: tr(`game.${game}`) }), body });
}
