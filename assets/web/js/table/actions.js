// The buttons under the hand: the game's own while a hand is played, and otherwise the way on.

import { confirm } from "../dialogs.js";
import { h } from "../dom.js";
import { withStudy } from "../lookups.js";
import { state } from "../state.js";
import { tr } from "../text.js";
import { button, request } from "../widgets.js";
import { GAMES } from "./games.js";
import { isAway, isUnready, offerButton } from "./moves.js";
import { turnClock } from "./seats.js";

/** @param {Table} table */
export function actions(table) {
  const { board, playing, results } = table.page;
  const ask = (/** @type {string} */ type) => () => request({ type, number: table.number });
  const row = (/** @type {Child[]} */ ...buttons) => h("div.buttons.wide", null, buttons);
  const toLobby = button("leave", tr("page.to_lobby"), ask("leave"), { icon: "back" });
  const { exercise } = state;
  if (exercise?.step?.done)
    return row(button("leave", exercise.leaving, exercise.leave), exercise.onward());
  if (results && table.seat === null) {
    const watch = () => request({ type: "watch", table: table.rematch });
    const follow = button("watch-rematch", tr("page.watch_rematch"), watch, { look: "primary" });
    return row(toLobby, table.rematch !== null && follow);
  }
  if (results) {
    const review = () => withStudy((study) => study.openReview(table.page.match));
    const seat = table.rematch_waits ? tr("page.rematch_note") : "";
    return row(
      button("leave", tr("page.to_lobby"), ask("leave")),
      button("review", tr("results.review"), review),
      button("rematch", tr("results.rematch"), ask("rematch"), {
        look: "primary",
        note: [results.rematch_price, seat].filter(Boolean).join(" · "),
      }),
    );
  }
  if (!playing) return row(toLobby, vacancyButton(table));
  if (isAway(table)) return row(button("back", tr("table.back"), ask("back"), { look: "primary" }));
  if (board.question) {
    const { answers, body } = board.question;
    const buttons = answers.map((offer) => offerButton(table, offer));
    // The sheet covers the player's own plate, and the clock on it.
    return [h("p.terms", null, turnClock(), h("span", null, body)), row(buttons)];
  }
  if (table.phase === "reentry") return null;
  if (table.turn === null) {
    return (
      isUnready(table) &&
      row(button("ready", tr("table.next_deal"), ask("ready"), { look: "primary", shortcut: "N" }))
    );
  }
  return GAMES[table.game].actions(table);
}

/** @param {Table} table */
function vacancyButton({ table, vacancy, page }) {
  const offer = page.board.vacancies.find(({ seat }) => seat === vacancy?.seat);
  if (!offer) return null;
  const sit = () => request({ type: "sit", table });
  const ask = () =>
    confirm({ title: tr("page.vacancy"), body: offer.terms, yes: offer.accept }, sit, {
      look: "primary",
    });
  return vacancy?.accepted
    ? h("p.terms", { role: "status" }, tr("page.vacancy.accepted"))
    : button("join", tr("page.vacancy"), ask, { look: "primary" });
}
