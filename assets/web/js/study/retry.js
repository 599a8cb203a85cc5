// Trying a mistake again at the table, with the Master judging each attempt.

import { notify } from "../announcer.js";
import { lookUp } from "../lookups.js";
import { playSound } from "../sound.js";
import { pointAt } from "../table/following.js";
import { seen } from "../table/seen.js";
import { tr } from "../text.js";
import { button } from "../widgets.js";
import { newExercise, showStep, stillHere } from "./exercise.js";

/**
 * @param {number} match
 * @param {Mistake[]} mistakes the first is tried now, and the others are offered in turn
 */
export function beginRetry(match, [{ index, heading }, ...others]) {
  /** @type {string[]} */
  let standing = [];
  let answer = false;

  /** @param {string[]} actions */
  async function attempt(actions) {
    const isHere = stillHere(exercise);
    seen.awaited = true;
    try {
      const { step, actions: kept } = await lookUp("retry", { match, index, actions, answer });
      if (!isHere()) return;
      standing = kept;
      showStep(exercise, step);
      if (step.advice) pointAt(step.table, step.advice, step.speech);
      if (step.done) void playSound("win");
    } catch (error) {
      notify(/** @type {Error} */ (error).message);
    } finally {
      seen.awaited = false;
    }
  }

  const exercise = newExercise({
    title: tr("review.retry"),
    detail: heading,
    teacher: null,
    leaving: tr("retry.finish"),
    hinting: tr("retry.answer"),
    act: (action) => void attempt([...standing, action]),
    hint() {
      answer = true;
      void attempt([]);
    },
    onward: () =>
      others.length > 0 &&
      button("next", tr("retry.next"), () => beginRetry(match, others), { look: "primary" }),
  });
  void attempt([]);
}
