// Keeping a word that was chosen before the turn, and saying it when the turn comes.

import { notify } from "../../js/announcer.js";
import { h } from "../../js/dom.js";
import { remember, settings } from "../../js/settings.js";
import { liveTable, redrawSoon, state } from "../../js/state.js";
import { keepNumbers, tr } from "../../js/text.js";
import { button, toggle } from "../../js/widgets.js";
import { isAway, isMyTurn, offerNamed, play } from "../../js/table/moves.js";
import { seen } from "../../js/table/seen.js";

/** @type {{name: string, table: number, price: string} | null} */
let chosen = null;
let glance = 0;

/**
 * @param {Table} table
 * @param {Ahead | null} ahead
 */
export function followAhead(table, ahead) {
  clearTimeout(glance);
  if (chosen && (chosen.table !== table.table || chosen.price !== ahead?.price)) {
    if (ahead && chosen.table === table.table) notify(tr("poker.ahead.called_off"));
    chosen = null;
  }
  if (!ahead || !isMyTurn(table) || isAway(table)) return;
  if (chosen) {
    const { name } = chosen;
    chosen = null;
    play(table, offerNamed(table, name));
  } else if ((settings.autoPass || isAlone(table)) && ahead.passes_in !== null) {
    Object.assign(seen, { advice: tr("poker.ahead.passing"), advised: "pass" });
    glance = setTimeout(() => {
      if (liveTable() === table && settings.autoPass) play(table, offerNamed(table, "pass"));
      redrawSoon();
    }, 1000 * ahead.passes_in);
  }
}

/**
 * They lie where the words themselves will.
 * @param {Table} table
 * @param {Ahead} ahead
 */
export function aheadButtons(table, { offers, price }) {
  const [pass, bob, call] = offers;
  const [left, right] = [pass, bob.refusal ? call : bob].map(
    ({ name, label, note, refusal, key }) => {
      const isChosen = chosen?.name === name;
      const press = () => (chosen = isChosen ? null : { name, table: table.table, price });
      return button(`ahead-${name}`, keepNumbers(label), press, {
        look: isChosen ? "chosen" : "quiet",
        note,
        refusal,
        shortcut: key,
        props: { "aria-pressed": isChosen, "aria-describedby": "ahead", "data-fleeting": "" },
      });
    },
  );
  const what = h("p", { id: "ahead" }, tr(chosen ? "poker.ahead.chosen" : "poker.ahead.choose"));
  return [autoPassSwitch(table), h("div.buttons.words.ahead", null, left, what, right)];
}

/** @param {Table} table */
function isAlone(table) {
  return /** @type {PokerFelt} */ (table.page.board.felt).is_alone && !state.exercise;
}

/** @param {Table} table */
export function autoPassSwitch(table) {
  const change = (/** @type {boolean} */ autoPass) => {
    remember({ autoPass });
    seen.advice = "";
    followAhead(table, /** @type {PokerFelt} */ (table.page.board.felt).ahead);
  };
  const holds = table.page.board.readout.length > 0;
  const offered = table.phase === "open" && !state.exercise && holds && !isAlone(table);
  return offered && toggle("auto-pass", tr("poker.ahead.auto_pass"), settings.autoPass, change);
}
