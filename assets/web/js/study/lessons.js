// Short lessons at the real table.

import { announce, notify } from "../announcer.js";
import { openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { lookUp } from "../lookups.js";
import { remember, settings } from "../settings.js";
import { redrawSoon, state } from "../state.js";
import { pointAt } from "../table/following.js";
import { seen } from "../table/seen.js";
import { tr } from "../text.js";
import { button, icon, unseen } from "../widgets.js";
import { newExercise, showStep, stillHere } from "./exercise.js";
import { loader } from "./loading.js";

const PAUSE = 1300; // before each of the teacher's moves

export function openLessons() {
  const load = loader();
  /** @type {Course[] | undefined} */
  let courses;
  void load.run(async () => ({ courses } = await lookUp("lessons")));
  const body = () => courses?.map(course) ?? load.placeholder();
  openDialog({ name: "lessons", title: () => tr("menu.learn"), body });
}

/** @param {Course} course */
function course({ game, lessons }) {
  const upcoming = lessons.find((name) => !settings.lessonsDone.includes(name));
  const rows = lessons.map((name, place) => {
    const done = settings.lessonsDone.includes(name);
    return button(`lesson-${name}`, tr(`lesson.${name}`), () => beginLesson(name), {
      look: name === upcoming ? "lesson chosen" : "lesson quiet",
      note: tr(`lesson.${name}.about`),
      picture: h(
        "b.step",
        null,
        done ? [icon("check"), unseen(tr("page.lesson.done"))] : String(place + 1),
      ),
    });
  });
  return h("section.course", { key: game }, h("h3", null, tr(`game.${game}`)), rows);
}

/** @param {string} name */
export function beginLesson(name) {
  /** @type {string | null} */
  let following = null;

  /** @param {string} [action] */
  async function goOn(action) {
    const isHere = stillHere(exercise);
    const number = exercise.step?.table.number;
    seen.awaited = true;
    try {
      const lesson = await lookUp("lesson", { name, number, action });
      if (!isHere()) return;
      following = lesson.following;
      exercise.teacher = lesson.teacher;
      await showInTurn(lesson.steps);
    } catch (error) {
      const { name: code, message } = /** @type {Error} */ (error);
      if (code === "table.refused.off_script") remind();
      else notify(message);
    } finally {
      seen.awaited = false;
    }
  }

  /** @param {Step[]} steps */
  async function showInTurn([step, ...rest]) {
    showStep(exercise, step);
    if (step.done) remember({ lessonsDone: [...new Set([...settings.lessonsDone, name])] });
    if (!rest.length) return;
    await new Promise((wake) => setTimeout(wake, PAUSE));
    if (state.exercise === exercise) await showInTurn(rest);
  }

  function remind() {
    const { table, advice, reminder } = exercise.step ?? {};
    if (!table || !advice || !reminder) return;
    pointAt(table, advice, reminder);
    announce(reminder);
    redrawSoon();
  }

  const exercise = newExercise({
    title: tr(`lesson.${name}`),
    detail: "",
    teacher: null,
    leaving: tr("page.lesson.leave"),
    hinting: tr("keys.hint"),
    act: (action) => void goOn(action),
    hint: remind,
    onward() {
      const next = following;
      return (
        next && button("next", tr("lesson.next"), () => beginLesson(next), { look: "primary" })
      );
    },
  });
  void goOn();
}
