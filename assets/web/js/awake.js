// Keeping the screen on at a table, since a phone that locks loses its connection.

import { byId } from "./dom.js";
import { settings } from "./settings.js";
import { state } from "./state.js";

// A plain http:// page has no wake lock, but a screen stays on while a video plays. Chrome asks that
// a muted one be large. Safari asks that it neither loop nor be muted, so it has a track of silence.
const video = /** @type {HTMLVideoElement} */ (byId("awake"));
const REWIND_AT = 2; // seconds, well before its end
video.muted = !navigator.vendor.startsWith("Apple");
video.addEventListener("timeupdate", () => {
  if (video.currentTime > REWIND_AT) video.currentTime = 0;
});

/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
let held = false;

/** After each drawing. */
export function keepAwake() {
  const { table } = state;
  const wanted = settings.screenOn && !document.hidden && !!table && !table.page?.results;
  if (wanted === held) return;
  held = wanted;
  if (wanted) return hold();
  void lock?.then((it) => it?.release());
  lock = null;
  video.pause();
}

function hold() {
  if (!("wakeLock" in navigator)) return play();
  lock = navigator.wakeLock.request("screen").catch(() => (play(), null));
}

function play() {
  if (held) video.play().catch(() => {}); // The next tap tries again.
}

document.addEventListener("visibilitychange", keepAwake);
// Safari plays only after a tap, and a telephone call pauses it.
addEventListener("click", async () => {
  if (video.paused && !(await lock)) play();
});
