// The hand on screen. A tap lifts a card; a drag moves it along the hand, or plays it.

import { all, byId, classes, h } from "../dom.js";
import { motionWanted } from "../settings.js";
import { liveTable, redraw, state } from "../state.js";
import { cardNames, tr } from "../text.js";
import { face } from "../widgets.js";
import { fly } from "./flights.js";
import { GAMES } from "./games.js";
import { held, moveTo } from "./hand.js";
import { seen } from "./seen.js";

/** @typedef {import("./hand.js").Held} Held */

const DRAG_AFTER = 12; // pixels
const REACH = 28; // how far beside a meld or the pile a card may be dropped
let dragged = false;

/** @param {Table} table */
export function handRow(table) {
  const game = GAMES[table.game];
  const [marked, mayLift] = [game.marked(table), game.mayLift(table)];
  const glowing = seen.beforeReveal ? [] : (table.page.board.plates[table.seat ?? 0].glowing ?? []);
  const { held_melds: melds = [] } = /** @type {{held_melds?: Card[][]}} */ (table.page.board.felt);
  const isNearMeld = (/** @type {number} */ group) => {
    const cards = held.filter((each) => each.group === group).map((each) => each.card);
    return !melds.some((it) => [...it].sort().join() === cards.sort().join());
  };
  const cards = held.map((each) => {
    each.lifted &&= mayLift;
    const [name, playable] = [cardNames([each.card]), marked.includes(each.card)];
    const props = {
      id: `card-${each.id}`,
      type: "button",
      class: classes({
        playable,
        "near-meld": each.group > 0 && isNearMeld(each.group),
        glowing: (each.fresh && table.turn !== null) || glowing.includes(each.card),
      }),
      "data-group": each.group ? each.group % 2 : null,
      "data-zone": "hand",
      "data-card": each.card,
      "aria-label": playable ? tr("page.playable", { cards: name }) : name,
      "aria-pressed": each.lifted,
      onpointerdown: (/** @type {PointerEvent} */ event) => beginDrag(event, each),
      onclick: (/** @type {MouseEvent} */ event) => {
        if (dragged && event.detail) return;
        each.lifted = !each.lifted;
        seen.advice = state.notice = "";
        redraw();
      },
    };
    return h("button.card", props, face(each.card));
  });
  return h("div.hand.cards", { role: "group", "aria-label": tr("page.hand") }, cards);
}

/** @param {Held} each */
function faceOf(each) {
  return /** @type {HTMLElement | undefined} */ (byId(`card-${each.id}`)?.firstElementChild);
}

/**
 * @param {PointerEvent} start
 * @param {Held} grabbed
 */
function beginDrag(start, grabbed) {
  if (!start.isPrimary || start.button) return;
  dragged = false;
  const carried = grabbed.lifted ? held.filter((each) => each.lifted) : [grabbed];
  const slot = (/** @type {Held} */ each) => byId(`card-${each.id}`)?.getBoundingClientRect();
  const home = slot(grabbed);
  const overTable = (/** @type {PointerEvent} */ event) => event.clientY < home.top - DRAG_AFTER;
  const listening = new AbortController();

  /** @param {PointerEvent} event */
  function move(event) {
    const [x, y] = [event.clientX - start.clientX, event.clientY - start.clientY];
    dragged ||= Math.hypot(x, y) > DRAG_AFTER;
    if (!dragged || !held.includes(grabbed)) return;
    const place =
      held.filter((each) => slot(each).left < home.left + x + home.width / 2).length - 1;
    const sideways = Math.abs(x) > Math.abs(y) && !overTable(event);
    for (const each of carried) {
      const moving = faceOf(each);
      if (moving && (each === grabbed || overTable(event))) moving.style.translate ||= "0 0";
    }
    if (sideways && Math.max(0, place) !== held.indexOf(grabbed)) {
      moveTo(grabbed, place);
      redraw();
    }
    carried.forEach((each, index) => {
      const moving = faceOf(each);
      const fanned = (index - carried.indexOf(grabbed)) * home.width;
      if (moving?.style.translate)
        Object.assign(moving.style, {
          translate: `${home.left + fanned + x - slot(each).left}px ${y}px`,
          zIndex: 6,
        });
    });
  }

  /** @param {PointerEvent} event */
  function end(event) {
    listening.abort();
    if (!dragged) return;
    for (const moving of carried.flatMap((each) => faceOf(each) ?? [])) {
      const from = moving.getBoundingClientRect();
      Object.assign(moving.style, { translate: "", zIndex: "" });
      if (motionWanted()) fly(moving, from, { duration: 350, easing: "ease-in-out" });
    }
    const table = liveTable();
    if (table && event.type === "pointerup" && overTable(event) && held.includes(grabbed)) {
      GAMES[table.game].drop(
        table,
        carried.map((each) => each.card),
        targetNear(event),
      );
    }
    redraw();
  }

  addEventListener("pointermove", move, { signal: listening.signal });
  addEventListener("pointerup", end, { signal: listening.signal });
  addEventListener("pointercancel", end, { signal: listening.signal });
}

/** @param {PointerEvent} event */
function targetNear({ clientX: x, clientY: y }) {
  const distance = (/** @type {HTMLElement} */ target) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  };
  const near = all("[data-meld], [data-pile]").filter((target) => distance(target) < REACH);
  return near.sort((one, other) => distance(one) - distance(other))[0];
}
