// The other half of lock.py.

import { offeredForms } from "./guesses.js";
import { sha256 } from "./sha256.js";

/**
 * @typedef {{ salt: string, rounds: number, rewards: Record<string, string>, rules: import("./guesses.js").Rules }} Lock
 * @typedef {{ answer: string, site?: string, isFinish?: boolean, letters?: [number, string][] }} Reward
 */

/** @param {string} text */
export const fromBase64 = (text) =>
  Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (each) => each.charCodeAt(0));
/** @param {Uint8Array} bytes */
export const inHex = (bytes) => [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/**
 * @param {Uint8Array} sealed
 * @param {Uint8Array<ArrayBuffer>} rawKey
 */
export async function unsealed(sealed, rawKey) {
  const key = await crypto.subtle.importKey("raw", rawKey, "AES-GCM", false, ["decrypt"]);
  return crypto.subtle.decrypt({ name: "AES-GCM", iv: sealed.slice(0, 12) }, key, sealed.slice(12));
}

/**
 * Null for a wrong guess.
 * @param {string} guess
 * @param {Lock} lock
 * @returns {Promise<Reward | null>}
 */
export async function rewardFor(guess, lock) {
  for (const form of offeredForms(guess, lock.rules)) {
    let key = new TextEncoder().encode(lock.salt + form);
    for (let round = 1; round < lock.rounds; round++) key = sha256(key);
    const sealed = lock.rewards[inHex(sha256(key))];
    // A page that came over plain HTTP cannot decrypt, but it can still check.
    if (sealed) return crypto.subtle ? new Response(await unsealed(fromBase64(sealed), key)).json() : { answer: guess };
  }
  return null;
}
