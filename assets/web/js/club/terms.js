// A table's terms in a few words.

import { state } from "../state.js";
import { tr } from "../text.js";

/** @param {number} room */
export function roomName(room) {
  return room ? tr("room.points", { room }) : tr("room.practice");
}

/** @param {number} room */
export function roomWorth(room) {
  return room ? tr("lobby.worth", { room }) : tr("lobby.free");
}

/** @param {number} seconds */
export function clockName(seconds) {
  return seconds ? tr("lobby.seconds", { seconds }) : tr("lobby.off");
}

/**
 * Only what is not as usual.
 * @param {{game: string, rules: HouseRules, clock: number}} table
 */
export function describeRules({ game, rules, clock }) {
  const offered = state.lobby?.games.find((each) => each.game === game)?.rules ?? [];
  const parts = offered.flatMap((rule) => {
    const value = rules[rule.name] ?? rule.default;
    if (value === rule.default) return [];
    const key = `house.${rule.name}.${rule.choices.length || !value ? value : "is"}`;
    return tr(key, { value, count: value });
  });
  return [...parts, ...(clock ? [tr("menu.terms.clock", { seconds: clock })] : [])].join(" · ");
}

/** @param {Player | null} player */
export function playerName(player) {
  if (!player) return tr("together.free_seat");
  return player.name ?? tr("together.opponent", { level: tr(`level.${player.level}`) });
}
