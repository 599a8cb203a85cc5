// Each game's part of the table, by the game's name.

import { poker } from "./poker.js";
import { yanik } from "./yanik.js";

/** @type {Record<string, GameTable>} */
export const GAMES = { yanik, poker };
