import { h } from "../../js/dom.js";
import { offerButtons } from "../../js/table/moves.js";

export const gameTable = {
  felt: () => null,
  middle: () => null,
  actions: (table) => h("div.buttons", null, offerButtons(table)),
  mayLift: () => false,
  marked: () => [],
  drop() {},
  describe: () => [],
  keys: [],
};
