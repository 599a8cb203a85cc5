// One gesture makes one move. Every tap passes here before any button or sheet sees it.

import { all, byId } from "./dom.js";

const DOUBLE_WITHIN = 400; // milliseconds, from one tap's end to the next one's start
const SAME_PLACE = 40; // pixels
const TIME_TO_SEE = 300; // Nobody aims at a button sooner after it has appeared.
// A finger may be on its way to a button that another's move takes away, and needs longer to stop.
const TIME_TO_STOP = 800;
// A run of taps on these makes no move, and is often meant.
const REPEATABLE = ".hand .card, input, label, summary, [data-repeatable]";

/** @type {Map<Element, {name: string, from: number}>} The buttons within reach, and from when. */
let reachable = new Map();
let last = { time: -Infinity, x: 0, y: 0, repeatable: false };
/** @type {{slip: boolean, button: Element | null, text?: string | null} | null} */
let press = null;

/** After each drawing. An element that is kept under another id is another button. */
export function noteButtons() {
  const [sheet] = all("dialog[open]");
  const buttons = sheet ? [sheet, ...all("button", sheet)] : all("button", byId("app"));
  const snatched = [...reachable].some(
    ([button, { name }]) => isFleeting(button) && (!button.isConnected || nameOf(button) !== name),
  );
  const from = performance.now() + (snatched ? TIME_TO_STOP : TIME_TO_SEE);
  reachable = new Map(
    buttons.map((button) => {
      const [known, name] = [reachable.get(button), nameOf(button)];
      return [button, known?.name === name ? known : { name, from }];
    }),
  );
}

/** @param {Element} button */
function isFleeting(button) {
  return button.matches("[data-fleeting]");
}

/** @param {Element} button */
function nameOf(button) {
  return isFleeting(button) ? `${button.id} ${button.textContent}` : button.id;
}

/** @param {PointerEvent} event */
function judge({ target, timeStamp: time, clientX: x, clientY: y }) {
  if (!(target instanceof Element)) return;
  const [button, repeatable] = [target.closest("button"), !!target.closest(REPEATABLE)];
  const again = time - last.time < DOUBLE_WITHIN && Math.hypot(x - last.x, y - last.y) < SAME_PLACE;
  const unseen = time < (reachable.get(button ?? target)?.from ?? -Infinity);
  const slip = repeatable ? again && !last.repeatable : again || unseen;
  press = { slip, button: repeatable ? null : button, text: button?.textContent };
  last = { time, x, y, repeatable: repeatable && !slip };
}

/** @param {MouseEvent} event */
function stopSlip(event) {
  if (!press || !event.detail) return; // A key has no `detail`.
  const { slip, button, text } = press;
  if (event.type === "click") press = null;
  // A button whose words changed under the finger is not the one that was pressed.
  if (!slip && (!button || button.textContent === text)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}

addEventListener("pointerdown", judge, true);
addEventListener("pointerup", ({ timeStamp }) => (last.time = timeStamp), true);
addEventListener("pointercancel", () => ([press, last.time] = [null, -Infinity]), true);
addEventListener("mousedown", stopSlip, true);
addEventListener("click", stopSlip, true);
// A held Enter would press each button that takes the focus.
addEventListener(
  "keydown",
  (key) => key.repeat && key.key === "Enter" && key.preventDefault(),
  true,
);
