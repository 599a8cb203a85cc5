// The presenter's offers for the cards that are lifted: finding them, drawing them, playing them.

import { announce, notify } from "../announcer.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { settings } from "../settings.js";
import { playSound } from "../sound.js";
import { state } from "../state.js";
import { actionWith, cardNames, cardsIn, keepNumbers, tr } from "../text.js";
import { button, cardRow, request } from "../widgets.js";
import { lift, lifted } from "./hand.js";
import { seen } from "./seen.js";

/** @param {Table} table */
export function isMyTurn(table) {
  return table.seat !== null && table.seat === table.turn;
}

/** @param {Table} table */
export function isAway(table) {
  return String(table.seat) in seen.clocks.away;
}

/** @param {Table} table */
export function isUnready({ seat, page }) {
  return seat !== null && page.unready.includes(seat);
}

/**
 * The keys are those of game/present/lifts.py.
 * @param {Table} table
 */
export function choices(table, cards = lifted()) {
  const all = table.page.board.choices;
  return all[[...cards].sort((a, b) => a - b).join()] ?? all[`#${cards.length}`] ?? all["*"];
}

/**
 * What is not on offer is sent all the same, for the server to say why not.
 * @param {Table} table
 * @param {string} name
 * @returns {Offer}
 */
export function offerNamed(table, name, cards = lifted()) {
  const offer = choices(table, cards).offers.find((each) => each.name === name);
  return { name, label: "", action: actionWith(name, cards), ...offer };
}

/** @param {Table} table */
export function offerButtons(table) {
  return choices(table).offers.map(({ name }) => offerButton(table, offerNamed(table, name)));
}

/**
 * @param {Table} table
 * @param {Offer} offer
 * @param {Parameters<typeof button>[3]} [options]
 */
export function offerButton(table, offer, options) {
  const { name, label, look, note, refusal, key } = offer;
  // After a hint, its button is the only gold one.
  const unadvised = seen.advice && look === "primary" ? "" : look;
  return button(name, keepNumbers(label), () => play(table, offer), {
    look: seen.advice && name === seen.advised ? "primary" : unadvised,
    note,
    refusal,
    shortcut: key,
    ...options,
  });
}

/**
 * An action that was not offered may be sent too: the server's refusal says what is wrong with it.
 * @param {Table} table
 * @param {Partial<Offer>} offer
 */
export function play(table, { refusal, lifts, reply, question, action = "" }) {
  if (refusal) return notify(refusal);
  if (lifts) {
    lift(lifts);
    return announce(tr("page.lifted", { cards: cardNames(lifts) }));
  }
  if (reply) return notify(reply);
  if (!question || (question.is_warning && !settings.warnings)) return send(table, action);
  const [first, second] = question.answers;
  if (second || question.is_warning) ask(table, question, action);
  else send(table, first.action ?? action);
}

/**
 * @param {Table} table
 * @param {string} action
 */
function send(table, action) {
  if (seen.awaited) return;
  if (state.exercise) state.exercise.act(action);
  else seen.awaited = request({ type: "act", number: table.number, action });
  if (cardsIn(action).length) void playSound("card");
  else lift([]);
}

/**
 * @param {Table} table
 * @param {Question} question
 * @param {string} action for an answer that has none of its own
 */
function ask(table, { title, body, answers, is_warning }, action) {
  const described = { "aria-describedby": "question" };
  const safest = { ...described, autofocus: "" };
  const buttons = answers.map(({ name, label, look, cards, ...answer }, index) => {
    const press = () => {
      closeDialog();
      send(table, answer.action ?? action);
    };
    const props = index || is_warning ? described : safest;
    return button(name, label, press, {
      look: look ?? "way",
      picture: cards && cardRow(cards),
      props,
    });
  });
  const cancel = () => button("cancel", tr("ui.cancel"), closeDialog, { props: safest });
  openDialog({
    name: is_warning ? "confirm" : "ways",
    passing: true,
    title: () => title,
    body: () => [
      h("p", { id: "question" }, body),
      is_warning ? h("div.row", null, cancel(), buttons) : buttons,
    ],
  });
}
