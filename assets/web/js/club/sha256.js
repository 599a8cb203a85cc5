// SHA-256, since a page on plain http:// has no crypto.subtle.

const PRIMES = Array.from({ length: 310 }, (_, index) => index + 2).filter((number, index, all) =>
  all.slice(0, index).every((smaller) => number % smaller),
);
/** @param {number} root */
const fraction = (root) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/**
 * The exclusive or of a word's right rotations.
 * @param {number} word
 * @param {number[]} steps
 */
function rotated(word, ...steps) {
  return steps.reduce((sum, step) => sum ^ ((word >>> step) | (word << (32 - step))), 0);
}

/**
 * @param {number[]} before
 * @param {number[]} words the sixteen of one block
 */
function compress(before, words) {
  let [a, b, c, d, e, f, g, h] = before;
  ROUNDS.forEach((constant, round) => {
    if (round >= 16) {
      const [far, near] = [words[round - 15], words[round - 2]];
      const mixed = (rotated(far, 7, 18) ^ (far >>> 3)) + (rotated(near, 17, 19) ^ (near >>> 10));
      words[round] = (words[round - 16] + words[round - 7] + mixed) | 0;
    }
    const first = h + rotated(e, 6, 11, 25) + ((e & f) ^ (~e & g)) + constant + words[round];
    const second = rotated(a, 2, 13, 22) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  });
  return [a, b, c, d, e, f, g, h].map((word, index) => (word + before[index]) | 0);
}

/** @param {Iterable<number>} words of 32 bits */
export function hex(words) {
  return Array.from(words, (word) => (word >>> 0).toString(16).padStart(8, "0")).join("");
}

/** @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  const view = new DataView(padded.buffer);
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  view.setUint32(padded.length - 4, 8 * bytes.length);
  let hash = START;
  for (let block = 0; block < padded.length; block += 64) {
    const words = Array.from({ length: 16 }, (_, index) => view.getInt32(block + 4 * index));
    hash = compress(hash, words);
  }
  return hex(hash);
}
