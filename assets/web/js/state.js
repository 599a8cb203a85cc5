// What the page knows of the club, and the means to draw it again.

export const state = {
  /** @type {"none" | "connecting" | "waiting" | "open" | "lost"} */
  link: "none",
  /** Why the server closed the door on this tab. */
  farewell: "",
  /** Why the connection is down, if the host said. */
  closed: "",
  doorError: "",
  nameTaken: false,
  /** The page is coming in by a token, and so shows no door. */
  returning: false,
  /** @type {{name: string, number: number} | null} The host is being asked "That is me". */
  claim: null,
  /** @type {{own: string, other: string} | null} A personal link was somebody else's. */
  twoMembers: null,
  halted: "",
  notice: "",
  /** @type {You | null} */
  you: null,
  /** @type {Lobby | null} */
  lobby: null,
  /** @type {Table | WaitingTable | null} */
  table: null,
  /** @type {Exercise | null} A lesson or a retry, which is shown instead. */
  exercise: null,
  /** The member has a table, whose first message is still on its way. */
  tableExpected: false,
  startAtOnce: false,
  /** @type {Presence | null} */
  presence: null,
  /** @type {Missed | null} */
  missed: null,
  /** @type {Phrase[]} */
  phrases: [],
  /** @type {Dialog[]} */
  dialogs: [],
};

let painter = () => {};
let frame = 0;

/** @param {() => void} paint */
export function paintWith(paint) {
  painter = paint;
}

export function redraw() {
  cancelAnimationFrame(frame);
  frame = 0;
  painter();
}

/** For messages, of which many may come in one frame. */
export function redrawSoon() {
  frame ||= requestAnimationFrame(redraw);
}

/** The table on screen, once its match has begun. */
export function liveTable() {
  return state.exercise?.step?.table ?? (state.table?.page ? state.table : null);
}
