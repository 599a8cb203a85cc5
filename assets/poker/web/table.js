// Poker's pots, its words of betting, the size of a raise, and the draw.

import { notify } from "../../js/announcer.js";
import { h } from "../../js/dom.js";
import { redrawSoon } from "../../js/state.js";
import { actionWith, tr } from "../../js/text.js";
import { button, form, input } from "../../js/widgets.js";
import { lift, lifted } from "../../js/table/hand.js";
import { isMyTurn, notNow, offersOf, play } from "../../js/table/moves.js";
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
 * @param {Table} table
 * @param {Sizing} sizing
 */
function raise(table, sizing) {
  const total = totalOf(table, sizing).trim();
  const wary = Number(total) >= sizing.wary_from && Number(total) <= sizing.most;
  const caution = (wary && sizing.caution) || undefined;
  if (/^\d+$/.test(total)) play(table, { action: `raise ${Number(total)}`, caution });
  else notify(tr("poker.refused.amount_fraction", { least: sizing.least, most: sizing.most }));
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
    () => raise(table, sizing),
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
  const { sizing } = feltOf(table);
  /**
   * @param {string} word
   * @param {string} look
   * @param {string} shortcut
   */
  function say(word, look, shortcut) {
    const offer = offersOf(table, word)[0] ?? { action: word, refusal: notNow(table) };
    const sized = word === "raise" && sizing;
    const press = () => (sized ? raise(table, sizing) : play(table, offer));
    const note = sized ? totalOf(table, sizing) : offer.refusal ? "" : offer.note;
    return button(word, tr(`poker.button.${word}`), press, {
      look,
      note,
      refusal: offer.refusal,
      shortcut,
      props: { key: look },
    });
  }
  const mayBob = offersOf(table, "bob").some((offer) => !offer.refusal);
  return [
    sizing && sizer(table, sizing),
    h(
      "div.buttons.words",
      null,
      say("pass", "", "P"),
      say("rest", "danger", "R"),
      say("raise", "chosen", "A"),
      mayBob ? say("bob", "primary", "B") : say("call", "primary", "G"),
    ),
  ];
}

/** @param {Table} table */
function exchange(table) {
  const cards = lifted();
  const offer = offersOf(table, "draw", cards)[0] ?? { action: actionWith("draw", cards) };
  const label = cards.length
    ? tr("poker.button.draw", { count: cards.length })
    : tr("poker.button.stand");
  const refusal = isMyTurn(table) ? "" : notNow(table);
  return [
    offer.note && h("p.odds", null, offer.note),
    h(
      "div.buttons",
      null,
      button("draw", label, () => play(table, offer), { look: "primary", refusal, shortcut: "D" }),
    ),
  ];
}

/** @param {Table} table */
function felt(table) {
  const { pots, verdict } = /** @type {PokerFelt} */ ((seen.beforeReveal ?? table.page.board).felt);
  return h(
    "div.pots",
    { "data-source": "" },
    pots.map(([name, amount]) =>
      h("p.pot", null, h("span.chips"), h("small", null, name), " ", h("b", null, String(amount))),
    ),
    verdict.length > 0 &&
      h(
        "div.verdict",
        null,
        verdict.map((line) => h("p", null, line)),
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
  middle: () => null,
  leaveDeal: keepVerdict,
  actions: (table) => (feltOf(table).drawing ? exchange(table) : words(table)),
  mayLift: (table) => feltOf(table).drawing,
  marked: () => [],
  prompt: (table) => offersOf(table, "draw", lifted())[0]?.prompt,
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
