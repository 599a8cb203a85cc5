// Finding the server's offer for what the player has chosen, and sending it.

import { notify } from "../announcer.js";
import { confirm } from "../dialogs.js";
import { settings } from "../settings.js";
import { playSound } from "../sound.js";
import { tr } from "../text.js";
import { request } from "../widgets.js";
import { seen } from "./seen.js";

/** @param {Table} table */
export function isMyTurn(table) {
  return table.seat !== null && table.seat === table.turn;
}

/**
 * The offers whose action begins with `word`, and that are made with just these cards.
 * @param {Table} table
 * @param {string} word
 * @param {Card[]} [cards]
 */
export function offersOf(table, word, cards) {
  const key = (/** @type {Card[]} */ some) => [...some].sort().join();
  return table.page.board.offers.filter(
    (offer) =>
      offer.action.split(" ")[0] === word && (!cards || key(offer.cards ?? []) === key(cards)),
  );
}

/** @param {Table} table */
export function notNow(table) {
  return isMyTurn(table) ? table.page.board.prompt : tr("table.refused.not_your_turn");
}

/**
 * An action that was not offered may be sent too: the server's refusal says what is wrong with it.
 * @param {Table} table
 * @param {Offer} offer
 */
export function play(table, { action, refusal, caution, cards }) {
  const act = () => {
    if (seen.awaited) return;
    seen.awaited = request({ type: "act", number: table.number, action });
    if (cards?.length) void playSound("card");
  };
  if (refusal) notify(refusal);
  else if (caution && settings.warnings) confirm(caution, act, { passing: true });
  else act();
}
