// A table to practise at, shown in place of the lobby, the waiting room or the results.

import { announce } from "../announcer.js";
import { redrawSoon, state } from "../state.js";
import { forgetTable, showTable } from "../table/following.js";
import { seen } from "../table/seen.js";

/**
 * What was on screen comes back when the exercise is left, with its sheets.
 * @param {Omit<Exercise, "leave" | "step">} parts
 */
export function newExercise(parts) {
  const { dialogs } = state;
  const { guide } = seen;
  const back = state.exercise?.leave;
  /** @type {Exercise} */
  const exercise = {
    ...parts,
    step: null,
    leave:
      back ??
      (() => {
        Object.assign(state, { exercise: null, dialogs, notice: "" });
        forgetTable();
        seen.guide = guide;
        const { table } = state;
        if (table?.page) showTable({ ...table, page: { ...table.page, cues: [] } }, null);
      }),
  };
  return exercise;
}

/**
 * @param {Exercise} exercise
 * @param {Step} step
 */
export function showStep(exercise, step) {
  const before = exercise.step;
  if (!before) {
    Object.assign(state, { exercise, dialogs: [] });
    forgetTable();
  }
  exercise.step = step;
  state.notice = "";
  showTable(step.table, before?.table ?? null);
  Object.assign(seen, { awaited: false, spokenPrompt: step.speech });
  if (step.speech !== before?.speech || step.table.number === before.table.number)
    announce(step.speech);
  redrawSoon();
}

/**
 * Whether the member is still in the exercise or, before it begins, where they asked for it.
 * @param {Exercise} exercise
 * @returns {() => boolean}
 */
export function stillHere(exercise) {
  if (exercise.step) return () => state.exercise === exercise;
  const place = () => [
    state.exercise,
    state.dialogs.at(-1),
    !!state.table?.page,
    state.table?.table,
  ];
  const then = place();
  return () => place().every((part, at) => part === then[at]);
}
