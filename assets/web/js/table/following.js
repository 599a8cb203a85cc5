// Following a match: what each new message means for the hand, the log and the player's ears.

import { announce } from "../announcer.js";
import { playSound } from "../sound.js";
import { liveTable, state } from "../state.js";
import { cardNames, cardsIn, tr } from "../text.js";
import { GAMES } from "./games.js";
import { dropHand, held, lift, takeUp } from "./hand.js";
import { isMyTurn } from "./moves.js";
import { seen } from "./seen.js";
import { endHold, holdEnding } from "./suspense.js";

const KEPT_LINES = 300;
/** @type {{number: number, line: string}[]} Each with the number of actions that it came at. */
export let heard = [];

export function forgetTable() {
  endHold();
  dropHand();
  heard = [];
  Object.assign(seen, { log: [], changed: {}, cues: [], advice: "" });
}

/**
 * @param {Table} table
 * @param {Table | null} [before]
 */
export function showTable(table, before = liveTable()) {
  const { board, lines, recap, cues } = table.page;
  const moved = table.number !== before?.number;
  const missed = (moved && !lines.length) || !seen.log.length;
  if (!state.exercise) state.table = table;
  seen.clocks = table.page.clocks;
  seen.guide = table.page.guide ?? seen.guide;
  if (missed) seen.log = recap;
  if (moved) {
    if (before) holdEnding(table, before);
    else endHold();
    Object.assign(seen, { awaited: false, advice: "" });
    state.dialogs = state.dialogs.filter((dialog) => !dialog.passing);
  }
  noteCues(cues);
  if (!losesHandEarly(table))
    takeUp(board, { deal: `${table.page.match}.${board.sheet.length}`, inTurn: isMyTurn(table) });
  heard = [...heard, ...lines.map((line) => ({ number: table.number, line }))].slice(-KEPT_LINES);
  seen.log = [...seen.log, ...lines].slice(-KEPT_LINES);
  if (before && cues.some((cue) => cue.kind === "deal"))
    GAMES[table.game].leaveDeal?.(before.page.board);
  if (!before) announce(board.title, tr("page.keys_hint"));
  announce(...(moved && !lines.length ? recap.slice(-4) : lines));
  if (moved) tellMove(table, before);
  if (!state.exercise) GAMES[table.game].follow?.(table);
}

/**
 * Whoever burns out is sent no hand, and an empty one would tell them before the shared table does.
 * @param {Table} table
 */
function losesHandEarly({ seat, page: { board } }) {
  const isEmpty = !Object.values(board.orders).flat(2).length;
  return seen.faceDown && isEmpty && seat !== null && board.plates[seat].gone;
}

/** @param {Cue[]} cues */
function noteCues(cues) {
  for (const { kind, seat = 0, count = 0 } of cues) {
    if (kind === "deal") {
      dropHand();
      Object.assign(seen, { deal: seen.deal + 1, changed: {}, cues: [] });
    } else if (kind === "change") {
      seen.changed[seat] = count;
    }
  }
  // A hidden tab draws nothing, and should not act it all out on its return.
  seen.cues = document.hidden ? [] : [...seen.cues, ...cues];
}

/**
 * @param {Table} table
 * @param {Table | null} before
 */
function tellMove(table, before) {
  seen.spokenPrompt = "";
  const { question } = table.page.board;
  if (question)
    announce(
      question.body,
      question.answers.map(({ key, label }) => `${key}: ${label}.`).join(" "),
    );
  if (!isMyTurn(table) || question) return;
  if (before?.turn !== table.turn) void playSound("turn");
  announce(handInWords(table), ...GAMES[table.game].describe(table, true));
}

/** @param {Table} table */
function handInWords(table) {
  const cards = cardNames(held.map((each) => each.card));
  return (
    cards &&
    [
      tr("page.your_cards", { cards }),
      ...table.page.board.readout.map(([line]) => `${line}.`),
    ].join(" ")
  );
}

/** @param {Table} table */
export function readTable(table) {
  const { board } = table.page;
  const seats = board.plates.map((plate, seat) =>
    [
      table.players[seat]?.name,
      plate.score,
      plate.tag,
      ...(plate.last_turn ?? []).map(({ parts }) =>
        parts.map((part) => (typeof part === "string" ? part : cardNames(part))).join(" "),
      ),
      ...(plate.badges ?? []),
    ]
      .filter(Boolean)
      .join(", "),
  );
  announce(
    board.title,
    board.detail,
    ...seats,
    ...GAMES[table.game].describe(table, false),
    handInWords(table),
  );
  seen.spokenPrompt = "";
}

/** @param {{number: number, actions: string[], text: string}} advice */
export function advise({ number, actions: [action], text }) {
  const table = liveTable();
  if (number === table?.number) pointAt(table, action, text);
}

/**
 * @param {Table} table
 * @param {string} action
 * @param {string} text
 */
export function pointAt(table, action, text) {
  Object.assign(seen, { advice: text, advised: action.split(" ")[0] });
  lift(cardsIn(action));
  GAMES[table.game].advise?.(table, action);
}
