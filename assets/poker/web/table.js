// Poker's pots, its words of betting, the size of a raise, and the draw.

import { h } from "../../js/dom.js";
import { redrawSoon, state } from "../../js/state.js";
import { fill, tr } from "../../js/text.js";
import { button, form, input } from "../../js/widgets.js";
import { held, lift, lifted } from "../../js/table/hand.js";
import { choices, offerButton, offerButtons, offerNamed, play } from "../../js/table/moves.js";
import { aheadButtons, autoPassSwitch, followAhead } from "./ahead.js";
import { seen } from "../../js/table/seen.js";

// The slider is finest among the small raises, which are the usual ones.
const SLIDER_STEPS = 100;
const SLIDER_CURVE = 2;
const typed = { moment: "", total: "", slid: -1 };
const VERDICT_TIME = 1600;
/** @type {string[]} Who took the last pot unseen, while the next deal begins. */
let lastVerdict = [];
let verdictTimer = 0;

/** @param {Table} table */
function feltOf(table) {
  return /** @type {PokerFelt} */ (table.page.board.felt);
}

/**
 * @param {Table} table
 * @param {string | number} total
 * @param {number} [slid] where the slider stands, if it chose the total
 */
function setTotal(table, total, slid = -1) {
  Object.assign(typed, { moment: `${table.table}.${table.number}`, total: String(total), slid });
}

/**
 * @param {Table} table
 * @param {Sizing} sizing
 */
function totalOf(table, sizing) {
  if (typed.moment !== `${table.table}.${table.number}`) setTotal(table, sizing.least);
  return typed.total;
}

/**
 * The offer for the typed total. One out of range is sent, for the server to say why.
 * @param {Table} table
 * @param {Sizing} sizing
 * @returns {Offer}
 */
function raise(table, sizing) {
  const { least, most, bet, raises } = sizing;
  const text = totalOf(table, sizing).trim();
  const total = Number(text);
  const unsized = { ...raises[0][1], note: "?", question: undefined, action: `raise ${total}` };
  if (!/^\d+$/.test(text))
    return { ...unsized, reply: tr("poker.refused.amount_fraction", { least, most }) };
  const offer = raises.filter(([from]) => from <= total && total <= most).pop()?.[1];
  const numbers = { total, cost: total - bet, left: most + 1 - total };
  return offer ? JSON.parse(fill(JSON.stringify(offer), numbers)) : unsized;
}

/**
 * @param {Table} table
 * @param {Sizing} sizing
 */
function sizer(table, sizing) {
  const { least, most, presets } = sizing;
  const total = totalOf(table, sizing);
  const share = Math.max(0, (Number(total) - least) / Math.max(1, most - least)) || 0;
  const position =
    typed.slid < 0 ? Math.round(SLIDER_STEPS * share ** (1 / SLIDER_CURVE)) : typed.slid;
  const slide = (/** @type {string} */ to) =>
    setTotal(
      table,
      least + Math.round((most - least) * (Number(to) / SLIDER_STEPS) ** SLIDER_CURVE),
      Number(to),
    );
  const range = tr("page.amount", { least, most });
  return form(
    "form.sizer",
    () => play(table, raise(table, sizing)),
    input("size", String(position), slide, {
      type: "range",
      min: 0,
      max: SLIDER_STEPS,
      "aria-label": range,
      "aria-valuetext": total,
    }),
    presets.map(([label, amount], index) =>
      button(`preset-${index}`, label, () => setTotal(table, amount), {
        look: String(amount) === total ? "chosen" : "quiet",
        shortcut: String(index + 1),
      }),
    ),
    input("amount", total, (text) => setTotal(table, text), {
      inputmode: "numeric",
      maxlength: 9,
      "aria-label": range,
      onfocus: selectAll,
    }),
  );
}

/** @param {{target: HTMLInputElement}} event */
function selectAll({ target }) {
  target.select();
}

/** @param {Table} table */
function words(table) {
  const { sizing, ahead } = feltOf(table);
  if (ahead?.offers.length && !state.exercise) return aheadButtons(table, ahead);
  if (!held.length) return null;
  const stay = offerNamed(table, "bob").refusal ? "call" : "bob";
  const buttons = ["pass", "rest", "raise", stay].map((name, slot) => {
    const offer = name === "raise" && sizing ? raise(table, sizing) : offerNamed(table, name);
    return offerButton(table, offer, { props: { key: `slot${slot}` } });
  });
  return [
    sizing ? sizer(table, sizing) : autoPassSwitch(table),
    h("div.buttons.words", null, buttons),
  ];
}

/** @param {Table} table */
function exchange(table) {
  const odds = choices(table).odds?.map((chance) => chance.join(" ").replace(/ /g, "\u00a0"));
  return [odds && h("p.odds", null, odds.join(" · ")), h("div.buttons", null, offerButtons(table))];
}

/** @param {Table} table */
function feltInSight(table) {
  return /** @type {PokerFelt} */ ((seen.beforeReveal ?? table.page.board).felt);
}

/** @param {Table} table */
function middle(table) {
  const lines = feltInSight(table).verdict.map((line) => h("p", null, line));
  return lines.length > 0 && h("div.verdict", { tabindex: 0 }, lines);
}

/** @param {Table} table */
function felt(table) {
  const { pots, verdict } = feltInSight(table);
  return h(
    "div.pots",
    { "data-source": "" },
    pots.map(([name, amount]) =>
      h("p.pot", null, h("span.chips"), h("small", null, name), " ", h("b", null, String(amount))),
    ),
    !verdict.length && lastVerdict.map((line) => h("p.last-verdict", null, line)),
  );
}

/**
 * Nobody is asked to read a deal that ended with no hand shown, so its result outlasts it.
 * @param {Board} board
 */
function keepVerdict({ felt, plates }) {
  const shown = plates.some((plate) => plate.shown?.length);
  lastVerdict = shown ? [] : /** @type {PokerFelt} */ (felt).verdict.slice(0, 1);
  clearTimeout(verdictTimer);
  verdictTimer = setTimeout(() => {
    lastVerdict = [];
    redrawSoon();
  }, VERDICT_TIME);
}

/** @type {GameTable} */
export const gameTable = {
  felt,
  middle,
  leaveDeal: keepVerdict,
  follow: (table) => followAhead(table, feltOf(table).ahead),
  actions: (table) => (feltOf(table).drawing ? exchange(table) : words(table)),
  mayLift: (table) => feltOf(table).drawing,
  marked: () => [],
  drop(table, cards) {
    if (feltOf(table).drawing) lift([...new Set([...lifted(), ...cards])]);
  },
  describe: (table) => feltOf(table).pots.map(([name, amount]) => `${name}: ${amount}.`),
  advise(table, action) {
    const [word, total] = action.split(" ");
    if (word === "raise") setTotal(table, total);
  },
  keys: [
    ["P", "keys.pass"],
    ["G", "keys.call"],
    ["B", "keys.bob"],
    ["A", "keys.raise"],
    ["1 2 3", "keys.presets"],
    ["R", "keys.rest"],
    ["D", "keys.change"],
  ],
};
