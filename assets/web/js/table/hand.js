// The player's cards: their order, and which are lifted.

import { remember, settings } from "../settings.js";

/** @typedef {{id: number, card: Card, lifted: boolean, fresh: boolean, group: number}} Held */

/** @type {Held[]} */
export let held = [];
let byHand = false;
let nextId = 0;

/** @param {Board} board */
export function orderName({ orders }) {
  return settings.order in orders ? settings.order : Object.keys(orders)[0];
}

export function arrangedByHand() {
  return byHand;
}

export function dropHand() {
  held = [];
  byHand = false;
}

/**
 * Keep each card that is still held as it was, and add the new ones. Only a card's arrival sorts
 * again, so that the next card to play stays where the player saw it.
 * @param {Board} board
 * @param {boolean} [sortNow]
 */
export function takeUp(board, sortNow = false) {
  // Of two equal cards, the lifted one is the one that was played.
  const spare = [...held].sort((one, other) => Number(one.lifted) - Number(other.lifted));
  const fresh = held.length > 0;
  let groups = board.orders[orderName(board)];
  const key = (/** @type {Card[]} */ cards) => [...cards].sort().join();
  if (!fresh && settings.arranged.length && key(settings.arranged) === key(groups.flat())) {
    byHand = true;
    groups = [settings.arranged];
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
  const sorting = !byHand && (sortNow || kept.includes(null));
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
  renumberGroups();
  keepArrangement();
}

/** Groups alternate in colour, so one that has been played must leave no gap in the numbers. */
function renumberGroups() {
  const numbers = [...new Set([0, ...held.map((each) => each.group)])];
  for (const each of held) each.group = numbers.indexOf(each.group);
}

function keepArrangement() {
  if (byHand || settings.arranged.length)
    remember({ arranged: byHand ? held.map((each) => each.card) : [] });
}

/** @param {Board} board */
export function sortNextWay(board) {
  const names = Object.keys(board.orders);
  if (!byHand) remember({ order: names[(names.indexOf(orderName(board)) + 1) % names.length] });
  byHand = false;
  takeUp(board, true);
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
  keepArrangement();
}

export function lifted() {
  return held.filter((each) => each.lifted).map((each) => each.card);
}

/** @param {Card[]} cards these, and no others */
export function lift(cards) {
  for (const each of held) each.lifted = false;
  for (const card of cards) {
    const found = held.find((each) => each.card === card && !each.lifted);
    if (found) found.lifted = true;
  }
}
