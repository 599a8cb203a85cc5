// The picture of all the cards. A style sheet would ask for it only at the deal, and only once.

import { settings } from "../settings.js";

const RETRY_AFTER = 1500; // milliseconds
let wanted = "";

// A rule, not a variable: Safari fetches a picture behind `var()` again for each card it restyles.
const [styles] = document.styleSheets;
const faces = /** @type {CSSStyleRule} */ (styles.cssRules[styles.insertRule(".face {}")]);

/** After each drawing. */
export function fetchCards() {
  const path = settings.fourColour ? "art/cards-four-colour.webp" : "art/cards.webp";
  if (path !== wanted) load((wanted = path), 0);
}

/**
 * @param {string} path
 * @param {number} failures
 */
function load(path, failures) {
  if (path !== wanted) return;
  const picture = new Image();
  picture.onerror = () => setTimeout(load, RETRY_AFTER, path, failures + 1);
  picture.src = failures ? `${path}?${failures}` : path;
  faces.style.backgroundImage = `url("${picture.src}")`;
}
