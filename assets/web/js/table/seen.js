// What the page remembers of a match beyond its latest message.

export const seen = {
  /** @type {string[]} */
  log: [],
  /** @type {Record<number, number>} How many cards each seat has changed. */
  changed: {},
  /** @type {Guide} */
  guide: { terms: "", topics: [], forfeit_warning: "" },
  /** @type {Cue[]} Still to be acted out. */
  cues: [],
  /** @type {Clocks} */
  clocks: { turn: null, away: {} },
  /** @type {Board | null} The board whose scores still show, while hands are turned up. */
  beforeReveal: null,
  /** The hands of that board stay face down, since the shared table has yet to show them. */
  faceDown: false,
  /** Counts the deals, so that no card's element outlives one. */
  deal: 0,
  /** A move has been sent and not yet answered. */
  awaited: false,
  advice: "",
  /** The name of the offer that the advice points to. */
  advised: "",
  spokenPrompt: "",
};
