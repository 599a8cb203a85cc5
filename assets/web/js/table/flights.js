// Cards that move. After each drawing, every card flies from where it was to where it is.

import { all, byId, h } from "../dom.js";
import { motionWanted } from "../settings.js";
import { face } from "../widgets.js";
import { seen } from "./seen.js";

const SLIDE_TIME = 170;
const FLIGHT_TIME = 400;
const DEALING_TIME = 650;
const EASING = "cubic-bezier(.2, .7, .3, 1)";

/** @typedef {{slot: HTMLElement, face: HTMLElement, place: string, box: DOMRect}} Sighting */

let drawnDeal = 0;

/**
 * @param {string} key
 * @param {string} zone
 * @param {Card | null} card
 * @param {Props} [props]
 */
export function flyingCard(key, zone, card, props) {
  return h("span.card", { key, "data-zone": zone, "data-card": card, ...props }, face(card));
}

/** @returns {Sighting[]} */
function sightings() {
  return all("#app [data-zone]").map((slot) => {
    const face = /** @type {HTMLElement} */ (slot.firstElementChild);
    const { x, y } = slot.getBoundingClientRect();
    return {
      slot,
      face,
      place: `${Math.round(x)} ${Math.round(y)}`,
      box: face.getBoundingClientRect(),
    };
  });
}

/** @param {() => void} draw */
export function withFlights(draw) {
  const dealing = drawnDeal !== seen.deal;
  drawnDeal = seen.deal;
  if (!motionWanted()) return draw();
  const before = new Map(sightings().map((each) => [each.slot, each]));
  draw();
  const source = all("[data-source]")[0]?.getBoundingClientRect();
  if (!source || (!before.size && !dealing)) return;
  const gone = [...before.values()].filter(
    ({ slot }) => !slot.isConnected && !slot.dataset.buried && !dealing,
  );
  const after = sightings();
  for (const now of after) {
    const was = before.get(now.slot);
    if (was && was.place !== now.place && !now.face.style.translate)
      fly(now.face, was.box, { duration: SLIDE_TIME });
  }
  const arrivals = after.filter(({ slot }) => !before.has(slot) && !slot.dataset.buried);
  const origins = findOrigins(arrivals, gone);
  arrivals.forEach((now, index) => {
    const origin = origins.get(now);
    const delay = dealing ? (DEALING_TIME * index) / arrivals.length : 0;
    const turning = origin?.slot.dataset.card !== now.slot.dataset.card;
    fly(
      now.face,
      origin?.box ?? source,
      { duration: FLIGHT_TIME, delay },
      { arc: true, turning, hidden: !origin },
    );
  });
  for (const left of gone) if (![...origins.values()].includes(left)) flyAway(left, source);
}

/**
 * A card comes from where the same card was; failing that, it is a back turned up, or the reverse.
 * @param {Sighting[]} arrivals
 * @param {Sighting[]} gone
 */
function findOrigins(arrivals, gone) {
  /** @type {((from: DOMStringMap, to: DOMStringMap) => boolean)[]} */
  const likenesses = [
    (from, to) => from.card !== undefined && from.card === to.card,
    (from, to) => (from.card === undefined) !== (to.card === undefined) && from.zone === to.zone,
    (from, to) => (from.card === undefined) !== (to.card === undefined) && to.zone !== "hand",
  ];
  /** @type {Map<Sighting, Sighting>} */
  const origins = new Map();
  const unused = new Set(gone);
  for (const alike of likenesses) {
    for (const now of arrivals.filter((each) => !origins.has(each))) {
      const origin = [...unused].find(({ slot }) => alike(slot.dataset, now.slot.dataset));
      if (origin && unused.delete(origin)) origins.set(now, origin);
    }
  }
  return origins;
}

/**
 * @param {DOMRect} from
 * @param {DOMRect} to
 */
export function offset(from, to) {
  return [
    from.x + from.width / 2 - to.x - to.width / 2,
    from.y + from.height / 2 - to.y - to.height / 2,
  ];
}

/**
 * @param {HTMLElement} card
 * @param {DOMRect} from
 * @param {KeyframeAnimationOptions} timing
 * @param {{arc?: boolean, turning?: boolean, hidden?: boolean}} [manner]
 */
export function fly(card, from, timing, { arc, turning, hidden } = {}) {
  for (const running of card.getAnimations()) running.cancel();
  const to = card.getBoundingClientRect();
  const [x, y] = offset(from, to);
  const size = arc ? Math.min(from.width / to.width, hidden ? 1 : 3) || 1 : 1;
  const middle = (size + 1) / 2;
  /** @type {Keyframe[]} */
  const frames = [
    {
      translate: `${x}px ${y}px`,
      scale: `${turning ? 0.1 : size} ${size}`,
      opacity: hidden ? 0 : 1,
    },
    { translate: "0 0", scale: "1 1", opacity: 1 },
  ];
  if (arc) {
    frames.splice(1, 0, {
      translate: `${x / 2}px ${y / 2 - 16}px`,
      scale: `${middle * 1.1}`,
      opacity: 1,
    });
    for (const frame of frames) frame.zIndex = 5;
  }
  card.animate(frames, { easing: EASING, fill: "backwards", ...timing });
}

/**
 * @param {Sighting} left
 * @param {DOMRect} to
 */
function flyAway({ face: card, box }, to) {
  const [x, y] = offset(to, box);
  card.style.setProperty("--width", `${box.width}px`);
  Object.assign(card.style, { left: `${box.x}px`, top: `${box.y}px` });
  byId("effects").append(card);
  const leaving = card.animate(
    { translate: `${x}px ${y}px`, scale: 0.6, opacity: 0 },
    { duration: FLIGHT_TIME, easing: "ease-in" },
  );
  leaving.onfinish = () => card.remove();
}
