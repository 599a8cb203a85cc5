// The table: what both games share, around each game's own felt.

import { heldUpText, isHeldUp, proceedButton } from "../absence.js";
import { announce } from "../announcer.js";
import { chatButton } from "../chat.js";
import { confirm } from "../dialogs.js";
import { classes, h } from "../dom.js";
import { menuButton } from "../menu.js";
import { playSound } from "../sound.js";
import { redrawSoon, state } from "../state.js";
import { keepNumbers, nameList, tr } from "../text.js";
import { avatar, button, request } from "../widgets.js";
import { actions } from "./actions.js";
import { actOut } from "./effects.js";
import { GAMES } from "./games.js";
import { handRow } from "./hand-row.js";
import { choices, isAway, isMyTurn, isUnready } from "./moves.js";
import { resultsPanel } from "./results.js";
import { seats } from "./seats.js";
import { seen } from "./seen.js";
import { lastDeals, openSheet } from "./sheet.js";
import { endHold } from "./suspense.js";

const LOG_LINES = 6;
const TWO_LINES = 64; // letters of a prompt, on the smallest phone
// Melds are sized to the felt, which is measured only once it is drawn.
const feltWatcher = new ResizeObserver(redrawSoon);
/** @type {Element | null} */
let watchedFelt = null;

/**
 * @param {Table} table
 * @param {Child} notice which takes the prompt's place
 */
export function tableScreen(table, notice) {
  const game = GAMES[table.game];
  const { board, playing } = table.page;
  const { text, urgent } = prompt(table);
  const long = text.length > TWO_LINES;
  const { exercise } = state;
  const { title, detail } = exercise ?? seen.beforeReveal ?? board;
  const looks = classes({
    [table.game]: true,
    watching: table.seat === null,
    exercise,
    "own-turn": isMyTurn(table) && !exercise && !seen.beforeReveal,
  });
  return h(
    "main.table",
    {
      key: `table${table.table}`,
      class: looks,
      "data-number": table.number,
      "data-phase": seen.beforeReveal ? "revealing" : table.phase,
    },
    h("div.heading", null, h("h1", { tabindex: -1 }, title), h("p", null, detail)),
    h(
      "div.tools",
      null,
      exercise ? exerciseTools(exercise) : playing && !seen.faceDown && hintButton(table),
      !exercise &&
        button("sheet", tr("sheet.title"), openSheet, {
          icon: "sheet",
          bare: true,
          look: "quiet",
          shortcut: "S",
        }),
      !exercise && chatButton(),
      menuButton(),
    ),
    seats(table),
    h("div.felt", null, game.felt(table)),
    h("div.middle", null, game.middle(table)),
    h(
      "div.readout",
      null,
      board.readout.map(([line, tone]) => h(`p.${tone}`, null, keepNumbers(line))),
    ),
    h(
      "div.recent",
      { "aria-hidden": true },
      h(
        "div",
        null,
        seen.log.slice(-LOG_LINES).map((line) => !seen.beforeReveal && h("p", null, line)),
      ),
    ),
    interlude(table),
    exercise
      ? speech(table, exercise)
      : h(
          "div.prompt",
          { key: "prompt", class: classes({ urgent, advice: seen.advice, long }) },
          text && h("p", null, text, countdown()),
          proceedButton(table),
        ),
    handRow(table),
    h("div.actions", { "aria-busy": seen.awaited }, seen.beforeReveal ? skip() : actions(table)),
    notice,
  );
}

function skip() {
  if (!seen.faceDown) return null;
  return h("div.buttons", null, button("turn-up", tr("page.turn_up"), endHold, { look: "quiet" }));
}

/** @param {Table} table */
export function afterDrawing(table) {
  const { text, urgent } = prompt(table);
  if (urgent && text !== seen.spokenPrompt && !state.exercise) {
    announce(text);
    if (table.phase === "over" && table.winner === table.seat) void playSound("win");
  }
  seen.spokenPrompt = text;
  document.title = isMyTurn(table) ? `${tr("page.your_turn")} · Kıraathane` : "Kıraathane";
  if (!seen.beforeReveal) actOut(seen.cues.splice(0), table.seat);
  const felt = document.querySelector(".felt");
  if (felt && felt !== watchedFelt) {
    feltWatcher.disconnect();
    feltWatcher.observe((watchedFelt = felt));
  }
}

/**
 * The line above the hand, which always says what to do next.
 * @returns {{text: string, urgent?: boolean}}
 * @param {Table} table
 */
function prompt(table) {
  const urgent = (/** @type {string} */ text) => ({ text, urgent: true });
  const names = (/** @type {number[]} */ some) =>
    nameList(some.map((seat) => table.players[seat]?.name ?? ""));
  const { unready, results } = table.page;
  if (seen.beforeReveal) return { text: seen.faceDown ? tr("page.watch_shared") : "" };
  if (results) return urgent(table.rematch_waits ? tr("page.rematch_waits") : results.title);
  if (isAway(table)) return urgent(tr("page.away"));
  if (isMyTurn(table))
    return urgent(seen.advice || (table.page.board.question?.title ?? choices(table).prompt));
  if (isUnready(table)) return urgent(tr("page.ready"));
  if (isHeldUp(table)) return { text: heldUpText(table) };
  if (table.turn !== null) return { text: table.page.waiting };
  if (table.seat !== null && !table.page.playing) return { text: tr("page.out") };
  return {
    text: unready.length
      ? tr("together.waiting_for_ready", { names: names(unready) })
      : tr("page.dealing"),
  };
}

/** It is no part of the prompt's text, which is read aloud at each change. */
function countdown() {
  const count = !seen.faceDown && seen.clocks.deal; // It would tell that the match goes on.
  return count ? h("span.countdown", null, " ", keepNumbers(tr("table.deal_in", { count }))) : null;
}

/** @param {Exercise} exercise */
function exerciseTools({ hint, hinting, leave, leaving, step }) {
  const quiet = { bare: true, look: "quiet" };
  return [
    !step?.done && button("hint", hinting, hint, { ...quiet, icon: "hint", shortcut: "H" }),
    button("end-exercise", leaving, leave, { ...quiet, icon: "close" }),
  ];
}

/**
 * What the teacher says takes the prompt's place, and tells of a table that waits for its founder.
 * @param {Table} table
 * @param {Exercise} exercise
 */
function speech({ players }, { teacher, step }) {
  const real = state.table;
  const mayStart = real && !real.page && real.seat === real.founder && !real.players.includes(null);
  const reminder = seen.advice !== step?.speech && seen.advice;
  const aside = reminder || (mayStart && tr("page.waiting.full"));
  return h(
    "p.speech",
    null,
    teacher !== null && avatar(players[teacher]),
    h("span", null, step?.speech, aside && h("b", null, " ", aside)),
  );
}

/** @param {Table} table */
function hintButton(table) {
  const send = () => request({ type: "hint", number: table.number });
  const [title, body, yes] = table.page.hint_question ?? [];
  const ask =
    title && body && yes ? () => confirm({ title, body, yes }, send, { passing: true }) : send;
  const refusal = isMyTurn(table) ? "" : tr("table.hint_in_turn");
  return (
    table.page.hints &&
    button("hint", tr("keys.hint"), ask, {
      icon: "hint",
      bare: true,
      look: "quiet",
      shortcut: "H",
      refusal,
    })
  );
}

/**
 * What covers the felt while no cards are played.
 * @param {Table} table
 */
function interlude(table) {
  const { results } = table.page;
  const { pauses_on_sheet: pauses, plates } = table.page.board;
  const counted = pauses && (table.turn === null || plates.some((plate) => plate.shown));
  if (seen.beforeReveal || !(results || counted)) return null;
  const props = {
    key: results ? "results" : "sheet",
    tabindex: 0,
    "aria-label": tr(results ? "page.results" : "sheet.title"),
  };
  return h(
    "section.interlude.panel",
    props,
    results ? resultsPanel(table, results) : h("div.last-deals", null, lastDeals(table)),
  );
}
