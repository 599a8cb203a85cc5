// A table before its match begins.

import { chatButton } from "../chat.js";
import { classes, h } from "../dom.js";
import { menuButton } from "../menu.js";
import { linkKey } from "../session.js";
import { state } from "../state.js";
import { tr } from "../text.js";
import { avatar, button, fittedName, request } from "../widgets.js";
import { lessonOffer } from "./lesson-offer.js";
import { describeRules, playerName } from "./terms.js";

/** @param {WaitingTable} table */
export function waitingRoom(table) {
  const free = table.players.filter((player) => !player).length;
  const founder = playerName(table.players[table.founder ?? 0]);
  const founding = table.seat !== null && table.seat === table.founder;
  const obstacle = free ? tr("together.waiting_for_seats", { count: free }) : state.presence?.text;
  const status =
    obstacle ||
    (founding ? tr("page.waiting.full") : tr("page.waiting.founder", { name: founder }));
  const seats = table.players.map((player, seat) =>
    h(
      "li",
      { class: classes({ free: !player, own: seat === table.seat }) },
      avatar(player),
      fittedName(playerName(player), { wraps: true }),
      player?.level === null &&
        state.presence?.online[seat] === false &&
        h("small", null, tr("together.lost")),
    ),
  );
  const stake = table.room ? tr("page.stake", { room: table.room }) : undefined;
  const terms = [
    tr(table.room ? "menu.terms.stake" : "menu.terms.free", { room: table.room }),
    tr("together.rated"),
    describeRules(table),
  ];
  const leaving = tr(table.seat === null ? "page.to_lobby" : "together.leave_table");
  return h(
    "main.room.waiting",
    null,
    h(
      "div.column",
      null,
      h(
        "div.bar",
        null,
        h("h1", { tabindex: -1 }, tr(`game.${table.game}`)),
        chatButton(),
        menuButton(),
      ),
      h("ul.gathering", null, seats),
      lessonOffer(table),
      h(
        "section.panel",
        null,
        h("p.status", { role: "status" }, status),
        h("p.muted.fine-print", null, terms.filter(Boolean).join(" · ")),
        free > 0 && h("p.muted.fine-print", null, invitation()),
        h(
          "div.row",
          null,
          button("leave", leaving, () => request({ type: "leave" })),
          founding &&
            button("start", tr("lobby.start"), () => request({ type: "start" }), {
              look: "primary",
              refusal: obstacle,
            }),
          table.seat === null &&
            free > 0 &&
            button("sit", tr("together.sit"), () => request({ type: "sit", table: table.table }), {
              look: "primary",
              note: stake,
            }),
        ),
      ),
    ),
  );
}

function invitation() {
  if (!linkKey()) return tr("page.ask_for_link");
  return [tr("page.invite"), " ", h("span.link", null, location.href)];
}
