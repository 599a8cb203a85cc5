// A match's deals: one at a time with their cards, or all their moves as one log.

import { openDialog } from "../dialogs.js";
import { classes, h } from "../dom.js";
import { lookUp } from "../lookups.js";
import { heard } from "../table/following.js";
import { tr } from "../text.js";
import { avatar, button, cardRow, face, scrollBox } from "../widgets.js";
import { loader } from "./loading.js";
import { paragraphs, readable } from "./parts.js";

const DEALS_AT_ONCE = 10; // as many as the club sends

/**
 * @param {number | null} match null for the one at this table
 * @param {number} [first] the deal to show; by default the last that has ended
 */
export function openDeal(match, first = 0) {
  const load = loader();
  /** @type {Map<number, Deal>} */
  const known = new Map();
  let [number, latest] = [first, 0];
  const go = (/** @type {number} */ to) => {
    const ahead = to > number || to === 1 ? DEALS_AT_ONCE - 1 : 0;
    number = to;
    if (known.get(to)?.end) return;
    void load.run(async () => {
      const told = await lookUp("deals", { match, last: to ? to + ahead : null });
      for (const deal of told.deals) known.set(deal.number, deal);
      latest = told.latest;
      number ||= known.get(latest)?.end ? latest : Math.max(1, latest - 1);
    });
  };
  const turnTo = (/** @type {string} */ name, /** @type {number} */ to, icon = "") => {
    const open = to >= 1 && to <= latest;
    const props = { "aria-disabled": open ? null : true };
    return button(name, tr(`page.deals.${name}`), () => open && go(to), {
      icon,
      props,
      repeatable: true,
    });
  };
  const title = () => (latest ? tr("page.deals.title", { number, latest }) : tr("page.deals"));
  const body = () => {
    const deal = known.get(number);
    return [
      h(
        "div.told",
        { key: number },
        deal && !load.trouble ? readable(title(), dealTold(deal)) : load.placeholder(),
      ),
      h(
        "div.row",
        null,
        turnTo("earlier", number - 1, "left"),
        turnTo("later", number + 1, "right"),
      ),
    ];
  };
  go(first);
  openDialog({ name: "deals", title, body });
}

/** @param {Deal} deal */
function dealTold({ players, end, lines }) {
  const seats = end?.seats.map(({ seat, change, gained, won, cards, backs, title, note }) => {
    const hidden = Array.from({ length: backs }, () => h("span.card", null, face(null)));
    return h(
      "li",
      { class: classes({ won }) },
      avatar(players[seat]),
      h("bdi", null, players[seat].name),
      h("b", { class: gained ? "good" : "bad" }, change),
      h("small", null, title && h("b", null, title), h("span.muted", null, note)),
      cards.length ? cardRow(cards) : backs > 0 && h("span.cards", null, hidden),
    );
  });
  return [
    seats ? h("ul.dealt", null, seats) : h("p.muted", null, tr("page.deals.running")),
    !!end?.table.length && [
      h("h3", null, tr("page.deals.table")),
      h("div.laid", null, end.table.map(cardRow)),
    ],
    h("h3", null, tr("page.deals.moves")),
    h("div.moves", null, paragraphs(lines)),
  ];
}

/** The club tells what came before, and the moves since are those that the page has heard. */
export function openLog() {
  const load = loader();
  /** @type {Deal[]} */
  let deals = [];
  let toldUpTo = -1;
  const earlier = () =>
    void load.run(async () => {
      const told = await lookUp("deals", { last: deals[0] && deals[0].number - 1 });
      if (!deals.length) toldUpTo = told.number;
      deals = [...told.deals, ...deals];
    });
  const section = (/** @type {Deal} */ { number, lines, end }) =>
    h(
      "div",
      { key: number },
      paragraphs(lines),
      end &&
        button(`deal-${number}`, tr("page.deals.open", { number }), () => openDeal(null, number), {
          icon: "eye",
          look: "quiet",
        }),
    );
  const body = () =>
    scrollBox(tr("page.log"), [
      deals[0]?.number > 1 && !load.trouble
        ? button("more", tr("page.log.earlier"), () => load.busy || earlier(), { look: "quiet" })
        : (load.trouble || !deals.length) && load.placeholder(),
      deals.map(section),
      paragraphs(heard.filter(({ number }) => number > toldUpTo).map(({ line }) => line)),
    ]);
  earlier();
  openDialog({ name: "log", title: () => tr("page.log"), body });
}
