// What this browser remembers.

export const SETTINGS = "kiraathane";

export const settings = {
  language: navigator.language.startsWith("tr") ? "tr" : "en",
  sound: true,
  screenOn: true,
  warnings: true,
  remarks: true,
  reducedMotion: false,
  fourColour: false,
  order: "",
  /** The hand as it was arranged by hand in that deal, so that a reload does not sort it. */
  arrangement: { deal: "", cards: /** @type {Card[]} */ ([]) },
  autoPass: false,
  /** @type {string[]} */
  lessonsDone: [],
  lessonsDeclined: false,
};

Object.assign(settings, stored(SETTINGS));

/** @param {Partial<typeof settings>} changes */
export function remember(changes) {
  Object.assign(settings, changes);
  store(SETTINGS, changes);
}

/**
 * A browser that forbids storage throws. The page then remembers until it is closed.
 * @param {string} name
 */
export function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(name) ?? "{}") ?? {};
  } catch {
    return {};
  }
}

/**
 * Writes only these keys, since another tab may have changed the rest. Returns whether it could.
 * @param {string} name
 * @param {object} changes
 */
export function store(name, changes) {
  try {
    localStorage.setItem(name, JSON.stringify({ ...stored(name), ...changes }));
    return true;
  } catch {
    return false;
  }
}

const calmDevice = matchMedia("(prefers-reduced-motion: reduce)");

export function motionWanted() {
  return !settings.reducedMotion && !calmDevice.matches;
}
