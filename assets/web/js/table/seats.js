// Each seat: its plate, its last action, and its cards.

import { classes, h } from "../dom.js";
import { state } from "../state.js";
import { cardNames, tr } from "../text.js";
import { avatar, unseen } from "../widgets.js";
import { flyingCard } from "./flights.js";
import { seen } from "./seen.js";

const FEW_CARDS = 3;
// Play runs anticlockwise, from the bottom of the screen.
const SIDES = [
  [],
  [],
  ["bottom", "top"],
  ["bottom", "right", "left"],
  ["bottom", "right", "top", "left"],
];

/** @param {Table} table */
export function seats(table) {
  const sides = SIDES[table.players.length];
  return sides.map((side, step) => seatAt(table, ((table.seat ?? 0) + step) % sides.length, side));
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {string} side
 */
function seatAt(table, seat, side) {
  const now = table.page.board.plates[seat];
  const plate = seen.beforeReveal?.plates[seat] ?? now;
  const player = table.players[seat];
  const inTurn = seat === table.turn && !seen.beforeReveal;
  const tag = tagOf(table, seat, plate);
  return h(
    "div.seat",
    {
      id: `seat-${seat}`,
      class: classes({ [side]: true, "in-turn": inTurn, gone: plate.gone }),
      role: "group",
      "aria-label": player?.name ?? tr("page.free_seat"),
    },
    h(
      "div.plate",
      { title: player?.level ? tr(`level.${player.level}`) : null },
      avatar(player),
      h("bdi.name", null, player?.name ?? tr("page.free_seat")),
      h("b.score", null, plate.score),
      plate.meter !== undefined && h("span.meter", { vars: { share: plate.meter } }),
      inTurn && turnClock(),
      inTurn && unseen(tr("page.in_turn")),
    ),
    h(
      "p.tag",
      { class: classes({ alarm: tag.alarm }) },
      tag.text && h("span", null, inked(tag.text)),
    ),
    seat !== table.seat && cardsOf(seat, { ...now, glowing: plate.glowing }),
    h(
      "p.badges",
      null,
      plate.badges?.map((badge) => h("span", null, badge, " ")),
    ),
    h("p.bet", null, !!plate.bet && [h("span.chips"), unseen(tr("page.bet")), String(plate.bet)]),
  );
}

export function turnClock() {
  const left = seen.clocks.turn;
  return left !== null && h("span.clock", { class: classes({ urgent: left <= 5 }) }, String(left));
}

/**
 * @param {Table} table
 * @param {number} seat
 * @param {Plate} plate
 */
function tagOf(table, seat, plate) {
  const away = seen.clocks.away[seat];
  const person = table.players[seat]?.level === null && !plate.gone && table.phase !== "over";
  if (away !== undefined) return { text: tr("table.away", { seconds: away }), alarm: true };
  if (person && state.presence?.online[seat] === false)
    return { text: tr("page.offline"), alarm: true };
  return { text: plate.tag, alarm: plate.alarm };
}

/**
 * Red cards in red.
 * @param {string} text
 */
function inked(text) {
  return text
    .split(/(\w+[♦♥]\ufe0e)/)
    .map((part, index) => (index % 2 ? h("b", null, part) : part));
}

/**
 * @param {number} seat
 * @param {Plate} plate
 */
function cardsOf(seat, { shown, glowing, backs = 0 }) {
  const zone = `seat${seat}`;
  const cards = shown
    ? shown.map((card, place) =>
        flyingCard(`${seen.deal}.${place}.${card}`, zone, card, {
          class: classes({ glowing: glowing?.includes(card) }),
        }),
      )
    : Array.from({ length: backs }, (_, place) =>
        flyingCard(`${seen.deal}.${place}${place < seen.changed[seat] ? "new" : ""}`, zone, null),
      );
  const label = shown ? cardNames(shown) : tr("page.holds", { count: backs });
  return h(
    "div.held",
    { class: shown ? "shown" : "", key: "held", role: "img", "aria-label": label },
    h("span.cards", null, cards),
    backs > 0 && h("span.count", { class: classes({ few: backs <= FEW_CARDS }) }, String(backs)),
  );
}
