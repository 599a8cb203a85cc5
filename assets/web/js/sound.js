// The game's own sounds. Only what concerns this player sounds, since phones share a room.

import { settings } from "./settings.js";

/** @type {AudioContext | undefined} */
let speaker;
/** @type {Map<string, Promise<AudioBuffer>>} */
const sounds = new Map();

// A browser lets a page sound only after a touch or a key.
for (const name of ["click", "keydown"]) {
  addEventListener(name, () => {
    if (settings.sound) void (speaker ??= new AudioContext()).resume();
  });
}

/** @param {"turn" | "card" | "chips" | "burn" | "win" | "stir"} name */
export async function playSound(name) {
  const context = speaker;
  if (!settings.sound || context?.state !== "running") return;
  if (name === "turn") navigator.vibrate?.(60);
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
