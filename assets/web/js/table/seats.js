// Each seat: its plate, its last action, and its cards.

import { classes, h } from "../dom.js";
import { state } from "../state.js";
import { cardNames, catalogue, tr } from "../text.js";
import { avatar, fittedName, unseen } from "../widgets.js";
import { flyingCard } from "./flights.js";
import { GAMES } from "./games.js";
import { teaAndTalk } from "./gestures.js";
import { seen } from "./seen.js";

/** @type {Record<string, string>} */
const SUITS = { c: "♣", d: "♦", h: "♥", s: "♠" };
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
  if (state.exercise && !player) return null;
  const inTurn = seat === table.turn && !seen.beforeReveal;
  return h(
    "div.seat",
    {
      id: `seat-${seat}`,
      class: classes({ [side]: true, "in-turn": inTurn, gone: plate.gone, betting: plate.bet }),
      role: "group",
      "aria-label": player?.name ?? tr("together.free_seat"),
    },
    h(
      "div.plate",
      { title: player?.level ? tr(`level.${player.level}`) : null },
      avatar(player),
      fittedName(player?.name ?? tr("together.free_seat"), { look: "name" }),
      h("b.score", null, plate.score),
      plate.meter !== undefined && h("span.meter", { vars: { share: plate.meter } }),
      inTurn && turnClock(),
      inTurn && unseen(tr(seat === table.seat ? "page.your_turn" : "page.in_turn")),
      teaAndTalk(table, seat),
    ),
    tag(table, seat, plate),
    seat !== table.seat &&
      cardsOf(seat, seen.faceDown ? plate : { ...now, glowing: plate.glowing }),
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
function tag(table, seat, plate) {
  const pill = (/** @type {Child} */ text, alarm = false) =>
    h("p.tag", { class: classes({ alarm }) }, text && h("span", null, text));
  const away = seen.clocks.away[seat];
  const person = table.players[seat]?.level === null && !plate.gone && table.phase !== "over";
  if (away !== undefined) return pill(tr("table.away", { seconds: away }), true);
  if (person && !state.exercise && state.presence?.online[seat] === false)
    return pill(tr("together.lost"), true);
  if (plate.last_turn) return pill(plate.last_turn.map(phrase));
  // The name of the player's own hand stands beside the plate already, and has no room under it.
  if (seat === table.seat && plate.tag === table.page.board.readout[0]?.[0]) return pill("");
  return pill(!(plate.backs && GAMES[table.game].tagCountsCards) && plate.tag, plate.alarm);
}

/** @param {TurnPhrase} words */
export function phrase({ parts, tone }) {
  // A meld is one piece, so that a line does not break inside it.
  const pieces = parts.map((it) => (typeof it === "string" ? it : h("b", null, it.map(sign))));
  return h(
    `i.${tone}`,
    null,
    pieces.map((piece) => [piece, " "]),
  );
}

/**
 * A card as its corner shows it. The selector keeps a phone from drawing an emoji.
 * @param {Card} card
 */
function sign(card) {
  const [rank, suit] = catalogue.cards[card].code;
  const text = suit ? `${rank.replace("T", "10")}${SUITS[suit]}\ufe0e` : "★";
  return h("b", { class: suit ?? "joker" }, text);
}

/**
 * @param {number} seat
 * @param {Plate} plate
 */
function cardsOf(seat, { shown, glowing, alarm, backs = 0 }) {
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
    backs > 0 && h("span.count", { class: classes({ few: alarm }) }, String(backs)),
  );
}
