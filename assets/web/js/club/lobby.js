// The lobby: the club's tables, and its rooms with their members.

import { chatButton } from "../chat.js";
import { h } from "../dom.js";
import { withStudy } from "../lookups.js";
import { menuButton } from "../menu.js";
import { state } from "../state.js";
import { ratingText, tr } from "../text.js";
import { avatar, button, choice, fittedName, request, unseen } from "../widgets.js";
import { logo } from "./door.js";
import { chooseRoom, chosenRoom, openFounding } from "./founding.js";
import { describeRules, playerName, roomName, roomWorth } from "./terms.js";

let rankedBy = 0; // an index of the club's games

/**
 * @param {Lobby} club
 * @param {You} you
 */
export function lobby(club, you) {
  const tables = club.tables.map(tableCard);
  return h(
    "main.room.lobby",
    null,
    h(
      "div.column",
      null,
      h("div.bar", null, logo(), chatButton(), menuButton()),
      h(
        "p.you",
        null,
        avatar(you),
        h("bdi", null, you.name),
        h("span.balance", null, tr("menu.balance", { balance: you.balance })),
      ),
      h(
        "section.panel",
        null,
        h("h2", null, tr("together.tables")),
        tables.length ? h("ul.tables", null, tables) : h("p.muted", null, tr("together.no_tables")),
        button("found", tr("menu.table"), () => openFounding(club), {
          icon: "plus",
          look: tables.length ? "" : "primary",
        }),
      ),
      h(
        "section.panel",
        null,
        h("h2", null, tr("menu.play")),
        h("p.muted", null, tr("page.play_now")),
        h(
          "div.row",
          null,
          club.games.map(({ game }) =>
            button(`play-${game}`, tr(`game.${game}`), () => playNow(game), { icon: "play" }),
          ),
        ),
      ),
      ownPages(club),
      rooms(club),
    ),
  );
}

/** @param {Lobby} club */
function ownPages(club) {
  /** @type {(id: string, label: string, icon: string, open: Parameters<typeof withStudy>[0]) => View} */
  const entry = (id, label, icon, open) =>
    button(id, label, () => withStudy(open), { icon, look: "quiet" });
  return h(
    "div.entries.own-pages",
    null,
    entry("learn", tr("menu.learn"), "learn", (study) => study.openLessons()),
    entry("matches", tr("menu.history"), "clock", (study) => study.openMatches()),
    entry("statistics", tr("menu.statistics"), "chart", (study) => study.openStatistics(club)),
    entry("ledger", tr("profile.ledger"), "sheet", (study) => study.openLedger()),
  );
}

/** @param {string} game */
function playNow(game) {
  state.startAtOnce = request({
    type: "create",
    game,
    room: 0,
    seats: [null, "normal", "normal", "normal"],
  });
}

/** @param {Lobby["tables"][number]} table */
function tableCard(table) {
  const id = table.table;
  const props = { "aria-describedby": `table-${id}` };
  const rules = describeRules(table);
  const open = !table.started && table.players.includes(null);
  const seats = table.players.filter((player) => player || table.free);
  const stake = table.room ? tr("page.stake", { room: table.room }) : undefined;
  const status = tr(
    table.started
      ? table.free
        ? "page.table.vacancy"
        : "page.table.running"
      : "page.table.waiting",
  );
  return h(
    "li",
    { key: id },
    h(
      "h3",
      { id: `table-${id}` },
      `${tr(`game.${table.game}`)} · ${roomName(table.room)} `,
      h("small", null, status),
    ),
    h(
      "ul.faces",
      null,
      seats.map((player) =>
        h(
          "li",
          null,
          avatar(player),
          fittedName(player && !player.name ? tr(`level.${player.level}`) : playerName(player), {
            wraps: true,
          }),
        ),
      ),
    ),
    rules && h("p.muted.fine-print", null, rules),
    h(
      "div.row",
      null,
      button(`watch-${id}`, tr("together.watch"), () => request({ type: "watch", table: id }), {
        icon: "eye",
        ...(table.started && table.free && { look: "primary", note: tr("page.watch_to_join") }),
        props,
      }),
      open &&
        button(`sit-${id}`, tr("together.sit"), () => request({ type: "sit", table: id }), {
          look: "primary",
          note: stake,
          props,
        }),
    ),
  );
}

/** @param {Lobby} club */
function rooms(club) {
  const room = chosenRoom();
  const members = (club.rooms.find((each) => each.room === room)?.members ?? [])
    .map((member) => {
      const [points, uncertain] = member.ratings[rankedBy];
      return { ...member, points, uncertain };
    })
    .sort((one, other) => other.points - one.points);
  return h(
    "section.panel.rooms",
    null,
    h("h2", null, tr("page.rooms")),
    choice(
      "lobby-room",
      roomWorth(room),
      club.rooms.map((each) => [each.room, roomName(each.room)]),
      room,
      chooseRoom,
    ),
    choice(
      "lobby-game",
      tr("page.ranked_by"),
      club.games.map(({ game }, index) => [index, tr(`game.${game}`)]),
      rankedBy,
      (chosen) => (rankedBy = chosen),
    ),
    h(
      "ul.members",
      null,
      members.map((member) =>
        h(
          "li",
          null,
          avatar(member),
          h(
            "span",
            null,
            h("bdi", null, member.name),
            h("small.muted", null, tr(member.computer ? "lobby.computer" : "page.online")),
          ),
          h("b.rating", null, unseen(`${tr("rating.title")} `), ratingText(member)),
          member.pots !== null &&
            h("small.means.muted", null, tr("sheet.stake", { count: member.pots })),
        ),
      ),
    ),
    members.some((member) => member.uncertain) && h("p.muted.fine-print", null, tr("rating.mark")),
  );
}
