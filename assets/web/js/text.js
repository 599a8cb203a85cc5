// The game's own texts, in the chosen language.

/** @type {Texts} */
export let catalogue = { texts: {}, cards: [], house_rules: {}, short_rules: {} };

/** @param {string} language */
export async function loadTexts(language) {
  const get = async () => (await fetch(`texts/${language}.json`)).json();
  catalogue = await get().catch(get); // A phone that has just woken may lose the first.
  document.documentElement.lang = language;
}

/**
 * As `tr` in game/core/text.py: details are put in as they are, and a `count` of 1 picks `key.one`.
 * @param {string} key
 * @param {Record<string, string | number>} [details]
 */
export function tr(key, details = {}) {
  const template = (details.count === 1 && catalogue.texts[`${key}.one`]) || catalogue.texts[key];
  if (template === undefined) throw new Error(`no text for ${key}`);
  return fill(template, details);
}

/**
 * @param {string} template
 * @param {Record<string, string | number>} details
 */
export function fill(template, details) {
  return template.replace(/\{(\w+)(:\+)?\}/g, (_, name, signed) => {
    if (!(name in details)) throw new Error(`"${template}" needs ${name}`);
    return (signed && Number(details[name]) >= 0 ? "+" : "") + details[name];
  });
}

/**
 * A number stays on the line of its word.
 * @param {string} text
 */
export function keepNumbers(text) {
  return text.replace(/(\d) /g, "$1\u00a0").replace(/ (\d+)$/, "\u00a0$1");
}

/** @param {string[]} names */
export function nameList(names) {
  return new Intl.ListFormat(document.documentElement.lang).format(names);
}

/** @param {number} change */
export function signed(change) {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** @param {Rating} rating */
export function ratingText({ points, uncertain }) {
  return uncertain ? `${points}?` : String(points);
}

/** @param {Card[]} cards */
export function cardNames(cards) {
  return cards.map((card) => catalogue.cards[card].name).join(", ");
}

/**
 * @param {string} word
 * @param {Card[]} cards
 */
export function actionWith(word, cards) {
  return [word, ...cards.map((card) => catalogue.cards[card].code)].join(" ");
}

/** @param {string} action */
export function cardsIn(action) {
  const codes = catalogue.cards.map((card) => card.code);
  return action
    .split(" ")
    .map((word) => codes.indexOf(word))
    .filter((card) => card >= 0);
}
