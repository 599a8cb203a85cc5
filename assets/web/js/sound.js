// The game's own sounds. Only what concerns this player sounds, since phones share a room.

import { settings } from "./settings.js";

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

// A browser lets a page sound only after a touch or a key.
for (const name of ["click", "keydown"]) {
  addEventListener(name, () => {
    if (!settings.sound) return;
    // Otherwise an iPhone's silent switch mutes the page, and it cannot vibrate either.
    if ("audioSession" in navigator)
      Object.assign(navigator.audioSession ?? {}, { type: "playback" });
    void (speaker ??= new AudioContext()).resume();
  });
}
// An iPhone stops it while the screen is locked.
document.addEventListener("visibilitychange", () => {
  if (settings.sound && !document.hidden) void speaker?.resume();
});

/** @param {"turn" | "card" | "chips" | "burn" | "win" | "stir"} name */
export async function playSound(name) {
  const context = speaker;
  if (!settings.sound || !context) return;
  if (name === "turn") navigator.vibrate?.(60);
  if (context.state !== "running") return;
  try {
    const sound =
      sounds.get(name) ??
      fetch(`sounds/${name}.wav`)
        .then((file) => file.arrayBuffer())
        .then((bytes) => context.decodeAudioData(bytes));
    sounds.set(name, sound);
    const source = new AudioBufferSourceNode(context, { buffer: await sound });
    source.connect(context.destination);
    source.start();
  } catch {
    sounds.delete(name); // The host was out of reach; the next time asks again.
  }
}
