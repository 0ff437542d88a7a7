// The other half of lock.py.

import { offeredForms } from "./guesses.js";
import { formsForAPlace, nearForms } from "./place-guesses.js";
import { sha256 } from "./sha256.js";

/**
 * @typedef {object} Lock
 * @property {string} salt
 * @property {number} rounds
 * @property {Record<string, string>} rewards
 * @property {import("./guesses.js").Rules} rules
 * @property {import("./place-guesses.js").SmallWords} [small] If its answer names a place, as is the next.
 * @property {{ rounds: number, hashes: string[] }} [near]
 *
 * @typedef {{ answer: string, site?: string, isFinish?: boolean, letters?: [number, string][] }} Reward
 */

/** @param {string} text */
export const fromBase64 = (text) =>
  Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));
/** @param {Uint8Array} bytes */
export const inHex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
/** @param {string} text */
export const shortHash = (text) => inHex(sha256(new TextEncoder().encode(text))).slice(0, 16);

/**
 * @param {Uint8Array} sealed
 * @param {Uint8Array<ArrayBuffer>} rawKey
 */
export async function unsealed(sealed, rawKey) {
  const key = await crypto.subtle.importKey("raw", rawKey, "AES-GCM", false, ["decrypt"]);
  return crypto.subtle.decrypt({ name: "AES-GCM", iv: sealed.slice(0, 12) }, key, sealed.slice(12));
}

/** @type {(text: string, rounds: number) => Uint8Array<ArrayBuffer>} */
function stretched(text, rounds) {
  let digest = new TextEncoder().encode(text);
  for (let round = 1; round < rounds; round++) digest = sha256(digest);
  return digest;
}

/** @type {(guess: string, lock: Lock) => { whole: string[], shortened: string[] }} */
const formsOf = (guess, { rules, small }) =>
  small ? formsForAPlace(guess, rules, small) : { whole: offeredForms(guess, rules), shortened: [] };

/**
 * Null for a wrong guess.
 * @param {string} guess
 * @param {Lock} lock
 * @returns {Promise<Reward | null>}
 */
export async function rewardFor(guess, lock) {
  const { whole, shortened } = formsOf(guess, lock);
  for (const form of [...whole, ...shortened.map((each) => `^${each}`)]) {
    const key = stretched(lock.salt + form, lock.rounds),
      sealed = lock.rewards[inHex(sha256(key))];
    // A page that came over plain HTTP cannot decrypt, but it can still check.
    if (sealed) return crypto.subtle ? new Response(await unsealed(fromBase64(sealed), key)).json() : { answer: guess };
  }
  return null;
}

/** @type {(guess: string, lock: Lock) => boolean} */
export function isClose(guess, lock) {
  if (!lock.near) return false;
  const { whole, shortened } = formsOf(guess, lock);
  const near = new Set([...whole, ...shortened].filter((form) => /^\p{L}+$/u.test(form)).flatMap(nearForms));
  return [...near].some((form) => {
    const digest = inHex(stretched(`${lock.salt}?${form}`, lock.near.rounds));
    return lock.near.hashes.some((hash) => digest.startsWith(hash));
  });
}
