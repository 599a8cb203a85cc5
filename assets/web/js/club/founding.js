// Founding a table. The server judges the choices.

import { confirm, openDialog } from "../dialogs.js";
import { h } from "../dom.js";
import { catalogue, tr } from "../text.js";
import { choice, form, input, request } from "../widgets.js";
import { clockName, roomName, roomWorth } from "./terms.js";

const AIDS = ["all", "warnings", "none"];
const MOST_SEATS = 4;
const PERSON = "person";
const plan = {
  game: "",
  room: 0,
  count: 4,
  /** @type {string[]} */
  others: [],
  /** How many people were in the club when `others` was filled in. */
  online: 0,
  clock: 0,
  aids: "all",
};
/** @type {Record<string, string>} */
const typed = {};

/** The lobby's list of members shows the room that the next table would be in. */
export function chosenRoom() {
  return plan.room;
}

/** @param {number} room */
export function chooseRoom(room) {
  plan.room = room;
}

/**
 * @param {Lobby} club
 * @param {number} [room]
 */
export function openFounding(club, room = plan.room) {
  plan.game ||= club.games[0].game;
  plan.room = room;
  if (plan.online !== club.online) seatEveryone(club.online);
  openDialog({ name: "founding", title: () => tr("menu.table"), body: () => body(club) });
}

/**
 * A seat for each person who is there, at least two, and opponents in the others.
 * @param {number} online
 */
function seatEveryone(online) {
  const friends = Math.max(1, online - 1);
  plan.others = Array.from({ length: MOST_SEATS - 1 }, (_, at) =>
    at < friends ? PERSON : "normal",
  );
  plan.online = online;
}

/**
 * @param {Lobby} club
 * @param {string} refusal
 * @param {number} balance
 */
export function offerCheaperTable(club, refusal, balance) {
  const room = Math.max(...club.rooms.map((each) => each.room).filter((each) => each <= balance));
  const yes = room ? tr("page.cheaper_table", { room }) : tr("page.practice_table");
  confirm({ title: tr("page.too_poor"), body: refusal, yes }, () => openFounding(club, room), {
    look: "primary",
  });
}

function found() {
  /** @type {HouseRules} */
  const rules = {};
  for (const rule of catalogue.house_rules[plan.game]) {
    const text = typed[rule.name]?.trim() ?? rule.usual;
    // What is no number stays text, which the server refuses by name unless it is a choice.
    if (text !== rule.usual) rules[rule.name] = /^\d{1,9}$/.test(text) ? Number(text) : text;
  }
  const seats = [
    null,
    ...plan.others.slice(0, plan.count - 1).map((who) => (who === PERSON ? null : who)),
  ];
  const { game, room, clock, aids } = plan;
  request({
    type: "create",
    game,
    room,
    seats,
    rules,
    clock,
    help: aids === "all",
    aids: aids !== "none",
  });
}

/** @param {Lobby} club */
function body(club) {
  /** @type {[string, string][]} */
  const levels = club.levels.map((level) => [level, tr(`level.${level}`)]);
  const seats = plan.others
    .slice(0, plan.count - 1)
    .map((who, index) =>
      choice(
        `seat-${index + 1}`,
        tr("lobby.who", { seat: index + 2 }),
        [[PERSON, tr("page.friend")], ...levels],
        who,
        (chosen) => (plan.others[index] = chosen),
      ),
    );
  const rules = catalogue.house_rules[plan.game];
  const offered = rules.filter((rule) => rule.for_small_tables && plan.count < MOST_SEATS);
  return form(
    "form.stack",
    found,
    choice(
      "game",
      tr("page.game"),
      club.games.map(({ game }) => [game, tr(`game.${game}`)]),
      plan.game,
      (game) => (plan.game = game),
    ),
    lengthChoice(),
    choice(
      "count",
      tr("lobby.seats"),
      [2, 3, 4].map((count) => [count, tr("lobby.players", { count })]),
      plan.count,
      (count) => (plan.count = count),
    ),
    seats,
    offered.map(ruleField),
    choice(
      "room",
      roomWorth(plan.room),
      club.rooms.map(({ room }) => [room, roomName(room)]),
      plan.room,
      (room) => (plan.room = room),
    ),
    h(
      "details",
      null,
      h("summary", { id: "house-rules" }, tr("lobby.rules")),
      h(
        "div.stack",
        null,
        rules.filter((rule) => !offered.includes(rule)).map(ruleField),
        choice(
          "clock",
          tr("lobby.clock"),
          club.clocks.map((clock) => [clock, clockName(clock)]),
          plan.clock,
          (clock) => (plan.clock = clock),
        ),
        choice(
          "aids",
          tr("lobby.aids"),
          AIDS.map((name) => [name, tr(`lobby.aids.${name}`)]),
          plan.aids,
          (aids) => (plan.aids = aids),
        ),
      ),
    ),
    h("div.footer", null, h("button.button.primary.large", { id: "create" }, tr("together.found"))),
  );
}

/** A short match is a few house rules. With other values for them, neither length is chosen. */
function lengthChoice() {
  const short = catalogue.short_rules[plan.game];
  const rules = catalogue.house_rules[plan.game].filter(({ name }) => name in short);
  /** @type {(rule: RuleField, length: string) => string} */
  const valueIn = ({ name, usual }, length) => (length === "short" ? String(short[name]) : usual);
  const chosen = ["full", "short"].find((length) =>
    rules.every((rule) => (typed[rule.name] ?? rule.usual) === valueIn(rule, length)),
  );
  /** @type {[string, string][]} */
  const lengths = [
    ["full", tr("company.whole")],
    ["short", tr("menu.short")],
  ];
  const choose = (/** @type {string} */ length) =>
    rules.forEach((rule) => (typed[rule.name] = valueIn(rule, length)));
  return rules.length > 0 && choice("length", tr("page.length"), lengths, chosen ?? "", choose);
}

/** @param {RuleField} rule */
function ruleField({ name, title, usual, options, about }) {
  const value = typed[name] ?? usual;
  const id = `rule-${name}`;
  const change = (/** @type {string} */ text) => (typed[name] = text);
  const number = { inputmode: "numeric", maxlength: 9 };
  const field = options.length
    ? choice(id, title, options, value, change)
    : h("label.number", null, title, input(id, value, change, number));
  return h("div", { key: name }, field, h("p.muted.fine-print", null, about[""] ?? about[value]));
}
