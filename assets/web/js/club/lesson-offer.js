// A lesson for whoever waits at their first table of a game.

import { h } from "../dom.js";
import { lookUp, withStudy } from "../lookups.js";
import { remember, settings } from "../settings.js";
import { redrawSoon, state } from "../state.js";
import { tr } from "../text.js";
import { button } from "../widgets.js";

/** @type {{table: number, courses: Course[]}} */
const known = { table: 0, courses: [] };

/** @param {WaitingTable} table */
export function lessonOffer({ table, game, seat, founder, players }) {
  const mayStart = seat === founder && !players.includes(null);
  if (settings.lessonsDeclined || seat === null || mayStart) return null;
  if (known.table !== table && state.link === "open") {
    Object.assign(known, { table, courses: [] });
    const keep = (/** @type {Answers["lessons"]} */ { courses }) => (known.courses = courses);
    void lookUp("lessons").then(keep).then(redrawSoon, redrawSoon);
  }
  const course = known.courses.find((each) => each.game === game && !each.played);
  const next = course?.lessons.find((name) => !settings.lessonsDone.includes(name));
  if (!next) return null;
  const begin = () => withStudy((study) => study.beginLesson(next));
  return h(
    "section.panel.lesson-offer",
    null,
    h("p", null, tr("page.lesson.offer", { game: tr(`game.${game}`) })),
    h(
      "div.row",
      null,
      button("no-lesson", tr("menu.offer_no"), () => remember({ lessonsDeclined: true }), {
        look: "quiet",
      }),
      button("lesson", tr("page.lesson.begin"), begin, { look: "chosen" }),
    ),
  );
}
