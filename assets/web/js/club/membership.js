// Who this browser is at the club. Several clubs may share a site, or in turn one address, so a
// token is sent only once the club has shown that it knows the token's hash.

import { SETTINGS, store, stored } from "../settings.js";
import { hex, sha256 } from "./sha256.js";

export const PERSONAL = "#token=";
const HOME = new URL(".", location.href);
const MEMBERSHIP = `${SETTINGS} ${HOME.pathname}`;
const KEPT_TOKENS = 16;
const PRINT_LENGTH = 16;

/** This tab's own, which it keeps whatever other tabs store. */
let token = "";
/** From a personal link, until the club has accepted it or it is given up. */
let offered = "";
let secret = "";
/** @type {Map<string, string>} The members' names, by each token that the club knows. */
let names = new Map();

/** @returns {string[]} the last used first */
function tokensOfThisAddress() {
  return stored(MEMBERSHIP).tokens ?? [];
}

/** @returns {string[]} The first release kept one token for the whole site, among the settings. */
function storedTokens() {
  return [...tokensOfThisAddress(), stored(SETTINGS).token].filter(Boolean);
}

export function allTokens() {
  return [...new Set([offered, token, ...storedTokens()])].filter(Boolean);
}

/** The start of each token's hash, by which a club can say that it knows the token. */
export function prints() {
  return allTokens().map((each) => sha256(each).slice(0, PRINT_LENGTH));
}

/** @param {string} fromLink */
export function offer(fromLink) {
  offered = fromLink;
}

/**
 * What the club's answer to `prints` leaves to choose from.
 * @param {Holder[]} holders
 */
export function recognize(holders) {
  const byHash = new Map(holders.map(({ hash, name }) => [hash, name]));
  names = new Map();
  for (const each of allTokens()) {
    const name = byHash.get(sha256(each));
    if (name) names.set(each, name);
  }
  /** @param {string[]} tokens */
  const first = (tokens) =>
    tokens.flatMap((each) =>
      names.has(each) ? [{ token: each, name: `${names.get(each)}` }] : [],
    )[0];
  return {
    own: first(offered ? [...storedTokens(), token] : [token, ...storedTokens()]),
    linked: first([offered]),
    outdated: !!offered && !names.has(offered),
    wasMember: !!token || tokensOfThisAddress().length > 0,
  };
}

/**
 * The club has accepted this token, which now takes the place of any other of the same club.
 * @param {string} accepted
 */
export function keep(accepted) {
  const others = storedTokens().filter((each) => names.has(each) && each !== accepted);
  const onlyReconnected = accepted === token && !offered;
  [token, offered] = [accepted, ""];
  if (onlyReconnected && others.length) return; // Another tab has since chosen otherwise.
  const rest = tokensOfThisAddress().filter((each) => each !== accepted && !others.includes(each));
  const saved = store(MEMBERSHIP, { tokens: [accepted, ...rest].slice(0, KEPT_TOKENS) });
  if (saved && names.has(stored(SETTINGS).token)) store(SETTINGS, { token: undefined });
  keepClaim(null);
  dropSecret();
}

export function forgetToken() {
  store(MEMBERSHIP, { tokens: tokensOfThisAddress().filter((each) => each !== token) });
  token = "";
}

export function personalLink() {
  return `${HOME}${PERSONAL}${token}`;
}

/** By this the club knows a repeated try, or a claim that it has answered, for this browser's. */
export function entrySecret() {
  secret = stored(MEMBERSHIP).secret || secret || hex(crypto.getRandomValues(new Uint32Array(4)));
  store(MEMBERSHIP, { secret });
  return secret;
}

export function dropSecret() {
  secret = "";
  store(MEMBERSHIP, { secret });
}

/** @returns {Newcomer | null} a "That is me" that has not been answered yet */
export function keptClaim() {
  return stored(MEMBERSHIP).claim ?? null;
}

/** @param {Newcomer | null} claim */
export function keepClaim(claim) {
  store(MEMBERSHIP, { claim });
}
