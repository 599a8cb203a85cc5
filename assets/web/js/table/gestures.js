// Table talk and tea: the plates that can be pressed, and what comes of it.

import { overhear } from "../chat.js";
import { closeDialog, openDialog } from "../dialogs.js";
import { classes, h } from "../dom.js";
import { motionWanted, settings } from "../settings.js";
import { playSound } from "../sound.js";
import { redrawSoon, state } from "../state.js";
import { tr } from "../text.js";
import { avatar, button, request } from "../widgets.js";

const TO_ANOTHER = ["greet", "tease", "console", "tea"];
const EMPTY = 3; // sips
// In milliseconds, as in gestures.css.
const SERVED = 1500;
const SIP = 800;

/** @type {Map<number, number>} The sips gone from each glass that a fresh one is coming to. */
const coming = new Map();
/** @type {Set<number>} */
const sipping = new Set();

/** @param {Table} table */
function teaOf(table) {
  return settings.remarks && !state.exercise ? table.page.tea : null;
}

/** @param {Message & {type: "gesture"}} message */
export function seeGesture({ gesture: { seat, kind, served, tea }, lines }) {
  const { table } = state;
  if (!table?.page) return;
  const before = teaOf(table);
  table.page.tea = tea;
  if (!before) return;
  overhear(lines);
  if (served !== null && !coming.has(served)) {
    if (motionWanted()) coming.set(served, before.sips[served]);
    after(motionWanted() ? SERVED : 0, () => {
      coming.delete(served);
      if (table.seat === served || table.seat === seat) void playSound("stir");
    });
  } else if (kind === "sip") {
    sipping.add(seat);
    after(SIP, () => sipping.delete(seat));
  }
}

/**
 * @param {number} time
 * @param {() => void} change
 */
function after(time, change) {
  setTimeout(() => {
    change();
    redrawSoon();
  }, time);
}

/**
 * A seat's glass, and a button that lies over its whole plate, which is big enough for a finger.
 * @param {Table} table
 * @param {number} seat
 */
export function teaAndTalk(table, seat) {
  const [tea, own, player] = [teaOf(table), table.seat, table.players[seat]];
  if (!tea || !player) return null;
  const looks = classes({ sipping: sipping.has(seat) });
  const pictures = [
    h("span.tea", { key: "tea", class: looks, vars: { sips: coming.get(seat) ?? tea.sips[seat] } }),
    coming.has(seat) && h("span.tray"),
  ];
  if (own === null) return pictures;
  const kind = tea.sips[seat] === EMPTY ? "order" : "sip";
  const drink = () => void (coming.has(seat) || send({ seat: own, kind }));
  const options = { bare: true, look: "over-plate" };
  return [
    pictures,
    seat === own
      ? button("glass", tr(`gesture.${kind}`), drink, { ...options, repeatable: true })
      : button(
          `portrait-${seat}`,
          tr("gesture.to", { name: player.name ?? "" }),
          () => openMenu(player, own, seat),
          options,
        ),
  ];
}

/** @param {{seat: number, kind: string, to?: number}} gesture */
function send(gesture) {
  return request({ type: "request", request: { type: "Gesture", ...gesture } });
}

/**
 * @param {Player} player
 * @param {number} seat
 * @param {number} to
 */
function openMenu(player, seat, to) {
  const choice = (/** @type {string} */ kind) =>
    button(`gesture-${kind}`, tr(`gesture.${kind}`), () => {
      if (send({ seat, kind, to })) closeDialog();
    });
  openDialog({
    name: "gestures",
    title: () => player.name ?? "",
    body: () => h("div.gesture-choices", null, avatar(player), TO_ANOTHER.map(choice)),
  });
}
