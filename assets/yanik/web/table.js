// Yanık's melds, piles and buttons.

import { announce, notify } from "../../js/announcer.js";
import { closeDialog, openDialog } from "../../js/dialogs.js";
import { all, classes, h } from "../../js/dom.js";
import { actionWith, cardNames, tr } from "../../js/text.js";
import { button, cardRow, face } from "../../js/widgets.js";
import { flyingCard } from "../../js/table/flights.js";
import { arrangedByHand, lift, lifted, orderName, sortNextWay } from "../../js/table/hand.js";
import { isMyTurn, notNow, offersOf, play } from "../../js/table/moves.js";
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
 * @param {Table} table
 * @param {Card[]} cards
 */
function additions(table, cards) {
  return [...offersOf(table, "swap", cards), ...offersOf(table, "layoff", cards)];
}

/**
 * Play the only offer, or ask which.
 * @param {Table} table
 * @param {string} title
 * @param {Offer[]} offers
 */
function choose(table, title, offers) {
  if (offers.length === 1) return play(table, offers[0]);
  const answers = offers.map((offer, index) => {
    const press = () => {
      closeDialog();
      play(table, offer);
    };
    const picture = cardRow(
      offer.meld === undefined ? (offer.cards ?? []) : feltOf(table).melds[offer.meld],
    );
    return button(`way-${index}`, offer.label ?? "", press, {
      look: "way",
      picture,
      props: index ? {} : { autofocus: "" },
    });
  });
  openDialog({ name: "ways", passing: true, title: () => title, body: () => answers });
}

/**
 * @param {Table} table
 * @param {Card[]} cards
 * @param {number} number of the meld
 */
function addTo(table, cards, number) {
  const offers = additions(table, cards).filter((offer) => offer.meld === number);
  if (offers.length) choose(table, tr("page.lay_off.where"), offers);
  else if (!isMyTurn(table)) notify(notNow(table));
  else if (cards.length !== 1) notify(tr("page.lay_off.how"));
  else play(table, { action: `${actionWith("layoff", cards)} ${number} right` });
}

/**
 * @param {Table} table
 * @param {Card[]} cards
 */
function meld(table, cards) {
  const offers = offersOf(table, "meld", cards);
  if (!offers.length || offers[0].refusal)
    play(table, offers[0] ?? { action: actionWith("meld", cards) });
  else choose(table, tr("yanik.joker.title", { count: 1 }), offers);
}

/**
 * The groups of the hand that may be laid as they are, or else any meld that may.
 * @param {Table} table
 */
function readyMelds(table) {
  const allowed = (/** @type {Offer[]} */ offers) => offers.filter((offer) => !offer.refusal);
  const best = table.page.board.orders.melds.filter(
    (group) => allowed(offersOf(table, "meld", group)).length,
  );
  return best.length
    ? best
    : allowed(offersOf(table, "meld"))
        .slice(0, 1)
        .map((offer) => offer.cards ?? []);
}

/** @param {Table} table */
function liftMeld(table) {
  const [cards] = readyMelds(table);
  if (!cards) return notify(tr("yanik.table.no_meld_held"));
  lift(cards);
  announce(tr("page.lifted", { cards: cardNames(cards) }));
}

/**
 * @param {Table} table
 * @param {Card[]} cards
 */
function discard(table, cards) {
  const refusal = mayPlay(table) ? tr("yanik.table.lift_one") : notNow(table);
  play(table, offersOf(table, "discard", cards)[0] ?? { action: "", refusal });
}

/** @param {Table} table */
function mayPlay(table) {
  return isMyTurn(table) && table.phase === "play";
}

/**
 * @param {Table} table
 * @param {string} word an action that needs no cards
 */
function plain(table, word) {
  const offer = offersOf(table, word)[0] ?? { action: word, refusal: notNow(table) };
  const press = () => {
    // Or a second tap, on what has become the button to discard, would throw a lifted card.
    if (!offer.refusal) lift([]);
    play(table, offer);
  };
  return { press, refusal: offer.refusal };
}

/** @param {Table} table */
function felt(table) {
  const { melds } = feltOf(table);
  const wanted = additions(table, lifted()).map((offer) => offer.meld);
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
    const props = { "data-meld": number, tabindex: fits ? 0 : -1, title: null };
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
  const [draw, take] = [plain(table, "draw"), plain(table, "take")];
  const count = (/** @type {number} */ cards) =>
    h("span.count", { "aria-hidden": true }, String(cards));
  const thrown = pile.map((card, depth) => {
    const place = discards - depth;
    return flyingCard(`${seen.deal}.${place}.${card}`, "pile", card, {
      vars: { tilt: `${((place * 7) % 13) - 6}deg` },
      "data-buried": depth || null,
    });
  });
  const throwing = offersOf(table, "discard", lifted()).length > 0;
  return [
    button("stock", tr("page.stock", { count: stock }), draw.press, {
      bare: true,
      look: classes({ pile: true, wanted: !draw.refusal }),
      picture: [stock > 0 && h("span.card", null, face(null)), count(stock)],
      props: { tabindex: -1, "data-source": "" },
    }),
    button(
      "pile",
      pileInWords(table),
      mayPlay(table) ? () => discard(table, lifted()) : take.press,
      {
        bare: true,
        look: classes({ pile: true, wanted: !take.refusal || throwing }),
        picture: thrown.reverse(),
        props: { tabindex: -1, "data-pile": "" },
      },
    ),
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
  const undo = plain(table, "undo");
  const order = arrangedByHand() ? tr("page.sort.by_hand") : tr(`page.sort.${orderName(board)}`);
  return h(
    "div.buttons.yanik",
    null,
    button("sort", tr("page.sort"), () => sortNextWay(board), {
      look: "quiet",
      note: order,
      shortcut: "1",
    }),
    button("undo", tr("yanik.button.undo"), undo.press, {
      icon: "undo",
      bare: true,
      refusal: undo.refusal,
      shortcut: "Z",
    }),
    mayPlay(table) ? playingButtons(table) : drawingButtons(table),
  );
}

/** @param {Table} table */
function drawingButtons(table) {
  const [draw, take] = [plain(table, "draw"), plain(table, "take")];
  const note = cardNames(feltOf(table).pile.slice(0, 1));
  return [
    button("take", tr("page.take"), take.press, {
      note,
      refusal: take.refusal,
      shortcut: "Y",
      props: { key: "second" },
    }),
    button("draw", tr("page.draw"), draw.press, {
      look: "primary",
      refusal: draw.refusal,
      shortcut: "D",
      props: { key: "first" },
    }),
  ];
}

/** @param {Table} table */
function playingButtons(table) {
  const cards = lifted();
  const places = additions(table, cards);
  const [thrown] = offersOf(table, "discard", cards);
  const props = { key: "second" };
  const isMeld = offersOf(table, "meld", cards).length > 0;
  const second = places.length
    ? button(
        "lay-off",
        tr("yanik.button.lay_off"),
        () => choose(table, tr("page.lay_off.where"), places),
        { look: "primary", shortcut: "E", props },
      )
    : cards.length > 1
      ? button("meld", tr("yanik.button.meld"), () => meld(table, cards), {
          look: isMeld ? "primary" : "",
          shortcut: "A",
          props,
        })
      : button("find", tr("page.find_meld"), () => liftMeld(table), { shortcut: "A", props });
  return [
    second,
    button("discard", tr("yanik.button.discard"), () => discard(table, cards), {
      look: thrown?.caution ? "danger" : "primary",
      note: thrown?.note,
      refusal: thrown ? thrown.refusal : tr("yanik.table.lift_one"),
      shortcut: "X",
      props: { key: "first" },
    }),
  ];
}

/** @type {GameTable} */
export const gameTable = {
  felt,
  middle,
  actions,
  mayLift: () => true,
  marked: (table) => feltOf(table).playable,
  prompt(table) {
    const cards = lifted();
    if (!mayPlay(table)) return undefined;
    return cards.length > 1
      ? tr("yanik.prompt.several")
      : offersOf(table, "discard", cards)[0]?.prompt;
  },
  drop(table, cards, target) {
    if (!mayPlay(table)) notify(notNow(table));
    else if (cards.length > 1) meld(table, cards);
    else if (target?.dataset.meld) addTo(table, cards, Number(target.dataset.meld));
    else if (target) discard(table, cards);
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
