// Yanık's melds, piles and buttons.

import { notify } from "../../js/announcer.js";
import { all, classes, h } from "../../js/dom.js";
import { actionWith, cardNames, tr } from "../../js/text.js";
import { button, face } from "../../js/widgets.js";
import { flyingCard } from "../../js/table/flights.js";
import { arrangedByHand, lifted, orderName, sortNextWay } from "../../js/table/hand.js";
import { isMyTurn, offerButton, offerNamed, play } from "../../js/table/moves.js";
import { seen } from "../../js/table/seen.js";

// These three are repeated in the style sheets.
const MELD_STEP = 0.34;
const MELD_GAP = 8;
const CARD_ASPECT = 1.4;
const NARROWEST = 20;

/** @param {Table} table */
function feltOf(table) {
  return /** @type {YanikFelt} */ (table.page.board.felt);
}

/**
 * The widest cards with which all the melds fit the felt.
 * @param {Card[][]} melds
 */
function meldWidth(melds) {
  const { clientWidth = innerWidth, clientHeight = innerHeight / 4 } = all(".felt")[0] ?? {};
  for (let width = Math.min(84, Math.floor(clientWidth / 6)); width > NARROWEST; width -= 1) {
    let [rows, left] = [0, 0];
    for (const meld of melds) {
      const needed = width * (1 + MELD_STEP * (meld.length - 1)) + MELD_GAP;
      if (needed > left) [rows, left] = [needed > clientWidth ? Infinity : rows + 1, clientWidth];
      left -= needed;
    }
    if (rows * (width * CARD_ASPECT + MELD_GAP) <= clientHeight) return width;
  }
  return NARROWEST;
}

/**
 * A card that does not fit is sent all the same, for the server to say why.
 * @param {Table} table
 * @param {Card[]} cards
 * @param {number} number of the meld
 */
function addTo(table, cards, number) {
  const { question, refusal } = offerNamed(table, "layoff", cards);
  const answers = question?.answers.filter((place) => place.meld === number);
  if (question && answers?.length) play(table, { question: { ...question, answers } });
  else if (!mayPlay(table) || cards.length !== 1) play(table, { refusal });
  else play(table, { action: `${actionWith("layoff", cards)} ${number} right` });
}

/** @param {Table} table */
function mayPlay(table) {
  return isMyTurn(table) && table.phase === "play";
}

/** @param {Table} table */
function felt(table) {
  const { melds } = feltOf(table);
  const { question, refusal } = offerNamed(table, "layoff");
  const wanted = (!refusal && question?.answers.map((place) => place.meld)) || [];
  // With none lit, the keyboard may try each.
  const anyWill = mayPlay(table) && lifted().length === 1 && !wanted.length;
  const buttons = melds.map((cards, number) => {
    const copies = cards.map(
      (card, place) => cards.slice(0, place).filter((each) => each === card).length,
    );
    const picture = h(
      "span.cards",
      null,
      cards.map((card, place) => flyingCard(`${card}.${copies[place]}`, `meld${number}`, card)),
    );
    const fits = wanted.includes(number);
    const label = tr(fits ? "page.meld.fits" : "page.meld", { cards: cardNames(cards) });
    const props = { "data-meld": number, tabindex: fits || anyWill ? 0 : -1, title: null };
    return button(`meld-${number}`, label, () => addTo(table, lifted(), number), {
      bare: true,
      picture,
      props,
      look: classes({ meld: true, wanted: fits }),
    });
  });
  return h("div.melds", { key: seen.deal, vars: { width: `${meldWidth(melds)}px` } }, buttons);
}

/** @param {Table} table */
function middle(table) {
  const { pile, discards, stock } = feltOf(table);
  const draw = offerNamed(table, "draw", []);
  const takeOrThrow = offerNamed(table, mayPlay(table) ? "discard" : "take");
  const count = (/** @type {number} */ cards) =>
    h("span.count", { "aria-hidden": true }, String(cards));
  const thrown = pile.map((card, depth) => {
    const place = discards - depth;
    return flyingCard(`${seen.deal}.${place}.${card}`, "pile", card, {
      vars: { tilt: `${((place * 7) % 13) - 6}deg` },
      "data-buried": depth || null,
    });
  });
  return [
    button("stock", tr("page.stock", { count: stock }), () => play(table, draw), {
      bare: true,
      look: classes({ pile: true, wanted: !mayPlay(table) && !draw.refusal }),
      picture: [stock > 0 && h("span.card", null, face(null)), count(stock)],
      props: { tabindex: -1, "data-source": "" },
    }),
    button("pile", pileInWords(table), () => play(table, takeOrThrow), {
      bare: true,
      look: classes({ pile: true, wanted: !takeOrThrow.refusal }),
      picture: thrown.reverse(),
      props: { tabindex: -1, "data-pile": "" },
    }),
  ];
}

/** @param {Table} table */
function pileInWords(table) {
  const top = feltOf(table).pile.slice(0, 1);
  return top.length ? tr("page.pile", { cards: cardNames(top) }) : tr("page.pile.empty");
}

/** @param {Table} table */
function actions(table) {
  const { board } = table.page;
  const order = tr(arrangedByHand() ? "yanik.sort.by_hand" : `yanik.sort.${orderName(board)}`);
  // A phone has room for two of the offers, under the thumb.
  const second = offerNamed(table, "layoff").refusal ? "meld" : "layoff";
  const names = mayPlay(table) ? [second, "discard"] : ["take", "draw"];
  return h(
    "div.buttons.yanik",
    null,
    button("sort", tr("page.sort"), () => sortNextWay(board), {
      look: "quiet",
      note: order,
      repeatable: true,
      shortcut: "1",
    }),
    offerButton(table, offerNamed(table, "undo"), { icon: "undo", bare: true }),
    names.map((name, key) =>
      offerButton(table, offerNamed(table, name), { props: { key: `slot${key}` } }),
    ),
  );
}

/**
 * The groups of the hand that may be laid, if the table's aids search for melds.
 * @param {Table} table
 */
function readyMelds(table) {
  const found = offerNamed(table, "meld", []).lifts;
  const mayLay = (/** @type {Card[]} */ cards) =>
    cards.length && !offerNamed(table, "meld", cards).refusal;
  const groups = table.page.board.orders.melds.filter(mayLay);
  return found ? (groups.length ? groups : [found]) : [];
}

/** @type {GameTable} */
export const gameTable = {
  felt,
  middle,
  actions,
  tagCountsCards: true,
  mayLift: () => true,
  marked: (table) => feltOf(table).playable,
  drop(table, cards, target) {
    if (cards.length > 1 || !mayPlay(table)) play(table, offerNamed(table, "meld", cards));
    else if (target?.dataset.meld) addTo(table, cards, Number(target.dataset.meld));
    else if (target) play(table, offerNamed(table, "discard", cards));
    else notify(tr("yanik.table.drop_where"));
  },
  describe(table, brief) {
    const { melds, playable, stock } = feltOf(table);
    const chances = [
      ...readyMelds(table).map((cards) => tr("page.may_meld", { cards: cardNames(cards) })),
      ...(playable.length ? [tr("page.may_lay_off", { cards: cardNames(playable) })] : []),
    ];
    if (brief) return mayPlay(table) ? chances : [pileInWords(table)];
    const laid = melds.map((cards) => tr("page.meld", { cards: cardNames(cards) }));
    return [...laid, tr("page.stock", { count: stock }), pileInWords(table), ...chances];
  },
  keys: [
    ["D", "keys.draw"],
    ["Y", "keys.take"],
    ["A", "keys.meld"],
    ["E", "keys.lay_off"],
    ["X", "keys.discard"],
    ["Z", "keys.undo"],
    ["1", "keys.sort"],
  ],
};
