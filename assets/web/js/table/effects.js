// Acting out the server's cues: banners, rising numbers, flames and chips.

import { all, byId } from "../dom.js";
import { motionWanted } from "../settings.js";
import { playSound } from "../sound.js";
import { offset } from "./flights.js";

const BANNER_TIME = 1300;
const MOST_BANNERS = 3;
const FLAMES = 7;
const CHIPS = 5;
/** @type {string[]} */
let banners = [];
let nextBanner = 0;

/**
 * @param {Cue[]} cues
 * @param {number | null} ownSeat
 */
export function actOut(cues, ownSeat) {
  const [sheet] = all(".interlude");
  const covered = sheet && getComputedStyle(sheet).visibility === "visible";
  const news = cues.flatMap(({ kind, text = "" }) => (kind === "banner" ? [text] : []));
  // There is time for one banner before a sheet shows, so that one says it all.
  if (sheet && (covered || news.length)) dropBanners();
  if (sheet && !covered && news.length) queueBanner(news.join("\n"));
  for (const { kind, seat, text = "" } of cues) {
    const plate = all(`#seat-${seat} .plate`)[0]?.getBoundingClientRect();
    if (kind === "banner" && !sheet) queueBanner(text);
    if (kind === "deal") banners = banners.slice(0, 1);
    if (!plate) continue;
    if ((kind === "rise" || kind === "pay") && !covered) show(kind, plate, 1600).textContent = text;
    if (kind === "burn") burn(plate);
    if (kind === "stake" || kind === "pay") pushChips(plate, kind === "pay");
    if (seat === ownSeat && (kind === "burn" || kind === "pay"))
      void playSound(kind === "pay" ? "chips" : "burn");
  }
}

/**
 * @param {string} look
 * @param {DOMRect} over
 * @param {number} lifetime in milliseconds
 */
function show(look, over, lifetime) {
  const element = byId("effects").appendChild(document.createElement("div"));
  element.className = look;
  Object.assign(element.style, {
    left: `${over.x + over.width / 2}px`,
    top: `${over.y + over.height / 2}px`,
  });
  setTimeout(() => element.remove(), lifetime);
  return element;
}

/** @param {string} text */
function queueBanner(text) {
  if (banners.length < MOST_BANNERS && banners.push(text) === 1) showBanner();
}

function showBanner() {
  const felt = all(".felt")[0];
  if (!felt) banners = [];
  if (!banners.length) return;
  const look = banners[0].includes("\n") ? "banner several" : "banner";
  show(look, felt.getBoundingClientRect(), BANNER_TIME).textContent = banners[0];
  nextBanner = setTimeout(() => {
    banners.shift();
    showBanner();
  }, BANNER_TIME);
}

function dropBanners() {
  banners = [];
  clearTimeout(nextBanner);
  for (const shown of all("#effects :is(.banner, .rise, .pay)")) shown.remove();
}

addEventListener("animationstart", ({ target }) => {
  if (target instanceof Element && target.matches(".interlude")) dropBanners();
});

/** @param {DOMRect} plate */
function burn(plate) {
  for (let index = 0; motionWanted() && index < FLAMES; index += 1) {
    const spot = new DOMRect(
      plate.x + (plate.width * index) / FLAMES,
      plate.y,
      plate.width / FLAMES,
      plate.height,
    );
    show("flame", spot, 2200).style.animationDelay = `${((index * 3) % FLAMES) * 70}ms`;
  }
}

/**
 * @param {DOMRect} plate
 * @param {boolean} won
 */
function pushChips(plate, won) {
  const pot = all("[data-source]")[0].getBoundingClientRect();
  const [from, to] = won ? [pot, plate] : [plate, pot];
  const [x, y] = offset(to, from);
  for (let index = 0; motionWanted() && index < CHIPS; index += 1) {
    const frames = { translate: ["0 0", `${x}px ${y}px`], opacity: [0, 1, 1, 1, 0] };
    show("chip", from, 900).animate(frames, {
      duration: 480,
      delay: 60 * index,
      easing: "ease-out",
      fill: "both",
    });
  }
}
