// The player's cards: their order, and which are lifted.

import { remember, settings } from "../settings.js";
import { state } from "../state.js";

/** @typedef {{id: number, card: Card, lifted: boolean, fresh: boolean, group: number}} Held */

/** @type {Held[]} */
export let held = [];
let byHand = false;
let nextId = 0;
let deal = "";
/** @type {Card[]} The order made by hand, with the cards laid in this turn, which may come back. */
let arrangement = [];

/** @param {Board} board */
export function orderName({ orders }) {
  return settings.order in orders ? settings.order : Object.keys(orders)[0];
}

export function arrangedByHand() {
  return byHand;
}

export function dropHand() {
  held = [];
  arrangement = [];
  byHand = false;
}

/**
 * Keep each card that is still held as it was, and add the new ones. Only a card's arrival sorts
 * again, so that the next card to play stays where the player saw it.
 * @param {Board} board
 * @param {{deal: string, inTurn: boolean}} [moment] none when the player asks for the sorting
 */
export function takeUp(board, moment) {
  deal = moment?.deal ?? deal;
  // Of two equal cards, the lifted one is the one that was played.
  const spare = [...held].sort((one, other) => Number(one.lifted) - Number(other.lifted));
  const fresh = held.length > 0;
  const groups = board.orders[orderName(board)];
  if (!fresh && settings.arrangement.deal === deal) {
    arrangement = settings.arrangement.cards;
    byHand = true;
  }
  // The last group is whatever is left over, and gets no number.
  const sorted = groups.flatMap((cards, index) =>
    cards.map((card) => ({ card, group: byHand ? 0 : (index + 1) % groups.length })),
  );
  const kept = sorted.map(({ card }) => {
    const index = spare.findIndex((each) => each.card === card);
    return index < 0 ? null : spare.splice(index, 1)[0];
  });
  const changed = spare.length > 0 || kept.includes(null);
  const sorting = !byHand && (!moment || kept.includes(null));
  const next = sorted.map((place, index) =>
    Object.assign(
      kept[index] ?? { id: nextId++, lifted: false, fresh, ...place },
      sorting && place,
      kept[index] && changed && { fresh: false },
    ),
  );
  held = sorting
    ? next
    : [
        ...held.filter((each) => next.includes(each)),
        ...next.filter((each) => !held.includes(each)),
      ];
  if (byHand) restoreArrangement(moment?.inTurn ?? false);
  renumberGroups();
  keepArrangement();
}

/**
 * Each card takes the place that it had, and a new one goes at the end.
 * @param {boolean} inTurn
 */
function restoreArrangement(inTurn) {
  const spare = [...held];
  const places = arrangement.map((card) => {
    const index = spare.findIndex((each) => each.card === card);
    return index < 0 ? [] : spare.splice(index, 1);
  });
  held = [...places.flat(), ...spare];
  arrangement = [...(inTurn ? arrangement : cardsOf(places.flat())), ...cardsOf(spare)];
}

/** @param {Held[]} some */
function cardsOf(some) {
  return some.map((each) => each.card);
}

/** One card is no group. Groups alternate in colour, so their numbers must have no gap. */
function renumberGroups() {
  for (const each of held)
    if (!held.some((other) => other !== each && other.group === each.group)) each.group = 0;
  const numbers = [...new Set([0, ...held.map((each) => each.group)])];
  for (const each of held) each.group = numbers.indexOf(each.group);
}

function keepArrangement() {
  if (byHand || settings.arrangement.deal === deal)
    remember({ arrangement: { deal: byHand && !state.exercise ? deal : "", cards: arrangement } });
}

/** @param {Board} board */
export function sortNextWay(board) {
  const names = Object.keys(board.orders);
  if (!byHand) remember({ order: names[(names.indexOf(orderName(board)) + 1) % names.length] });
  byHand = false;
  takeUp(board);
}

/**
 * @param {Held} moved
 * @param {number} place
 */
export function moveTo(moved, place) {
  byHand = true;
  held = held.filter((each) => each !== moved);
  held.splice(Math.max(0, place), 0, moved);
  for (const each of held) each.group = 0;
  // The cards that are on the table for now keep their places.
  const [spare, order] = [cardsOf(held), cardsOf(held)];
  const isHeld = (/** @type {Card} */ card) =>
    spare.includes(card) && spare.splice(spare.indexOf(card), 1);
  arrangement = [
    ...arrangement.map((card) => (isHeld(card) ? (order.shift() ?? card) : card)),
    ...order,
  ];
  keepArrangement();
}

export function lifted() {
  return cardsOf(held.filter((each) => each.lifted));
}

/** @param {Card[]} cards these, and no others */
export function lift(cards) {
  for (const each of held) each.lifted = false;
  for (const card of cards) {
    const found = held.find((each) => each.card === card && !each.lifted);
    if (found) found.lifted = true;
  }
}
