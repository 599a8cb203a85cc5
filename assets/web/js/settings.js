// What this browser remembers.

const STORE = "kiraathane";

export const settings = {
  token: "",
  language: navigator.language.startsWith("tr") ? "tr" : "en",
  sound: true,
  warnings: true,
  remarks: true,
  reducedMotion: false,
  fourColour: false,
  order: "",
  /** @type {Card[]} The hand as it was arranged by hand, so that a reload does not sort it. */
  arranged: [],
};

// A browser that forbids storage throws. The page then remembers until it is closed.
try {
  Object.assign(settings, JSON.parse(localStorage.getItem(STORE) ?? "{}"));
} catch {
  // The defaults stand.
}

/** @param {Partial<typeof settings>} changes */
export function remember(changes) {
  Object.assign(settings, changes);
  try {
    localStorage.setItem(STORE, JSON.stringify(settings));
  } catch {
    // As above.
  }
}

const calmDevice = matchMedia("(prefers-reduced-motion: reduce)");

export function motionWanted() {
  return !settings.reducedMotion && !calmDevice.matches;
}
