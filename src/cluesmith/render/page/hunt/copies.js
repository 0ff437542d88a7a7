// Fetching cards, and the copies that a phone keeps of them. All are stored as they come, still encrypted.

import { inHex, unsealed } from "cluesmith/lock.js";
import { sha256 } from "cluesmith/sha256.js";

/**
 * @typedef {object} Card What site.py packs.
 * @property {boolean} [isReplaced] It then has only its title, locale and words.
 * @property {string} words What a replaced one says.
 * @property {string} title
 * @property {string} html
 * @property {import("cluesmith/play.js").Data} data
 * @property {string[]} files Those of all the team's cards.
 * @property {import("./finale.js").Finale} [finale]
 * @property {string} [locale] If it is not the page's, as are the next.
 * @property {Record<string, string>} [messages]
 *
 * @typedef {object} Found
 * @property {Card} [card]
 * @property {number} [keptAt] When its copy was made, if the host did not give it.
 * @property {"missing" | "failing" | "unreachable"} [trouble]
 * @typedef {Uint8Array<ArrayBuffer>} Bytes
 */

// In milliseconds: how long to wait for the host, with a copy at hand and without one.
const SHORT_WAIT = 4000,
  LONG_WAIT = 30000;
// A card's file grows in steps, and its encryption adds a little.
const STEP = 2048,
  OVERHEAD = 28;

// Some hosts take the slash off the end of a folder's address.
export const FOLDER = location.pathname.replace(/\/index\.html$/, "").replace(/\/?$/, "/");

/** @param {string} name */
const addressOf = (name) => `${FOLDER}cards/${name}.bin`;

/**
 * A browser may forbid storage, and cards then need the host.
 * @type {<T>(use: (cache: Cache) => Promise<T>) => Promise<T | undefined>}
 */
async function withCache(use) {
  try {
    return await use(await caches.open(`cluesmith ${FOLDER}`));
  } catch {}
}

/** @type {(address: string, bytes: Bytes) => Promise<void>} */
const keep = (address, bytes) =>
  withCache((cache) => cache.put(address, new Response(bytes, { headers: { "Kept-At": String(Date.now()) } })));

/**
 * Null for anything else, such as the page of a hotel's network.
 * @type {(bytes: Bytes, key: Bytes) => Promise<Card | null>}
 */
async function cardIn(bytes, key) {
  const padded = await unsealed(bytes, key).catch(() => new ArrayBuffer(0));
  if (!padded.byteLength) return null;
  const packed = new Blob([padded.slice(4, 4 + new DataView(padded).getUint32(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @type {(address: string, wait: number, cache: RequestCache) => Promise<{ status: number, bytes: Bytes }>} */
async function download(address, wait, cache) {
  const response = await fetch(address, { cache, signal: AbortSignal.timeout(wait) });
  return { status: response.status, bytes: new Uint8Array(await response.arrayBuffer()) };
}

/**
 * The newer of the copy that was last opened and the one that was fetched ahead.
 * @type {(address: string, key: Bytes) => Promise<Found>}
 */
async function keptCard(address, key) {
  /** @type {Found} */
  let best = {};
  for (const each of [address, `${address}?ahead`]) {
    const copy = await withCache((cache) => cache.match(each));
    const card = copy && (await cardIn(new Uint8Array(await copy.arrayBuffer()), key));
    const keptAt = card && (Number(copy.headers.get("Kept-At")) || Date.parse(copy.headers.get("Date")) || 1);
    if (card && keptAt > (best.keptAt ?? 0)) best = { card, keptAt };
  }
  return best;
}

/**
 * The card as the host has it now or, failing that, as it was.
 * @type {(key: Bytes) => Promise<Found>}
 */
export async function fetchedCard(key) {
  const address = addressOf(inHex(sha256(key)).slice(0, 20)),
    kept = await keptCard(address, key);
  // Not even a conditional request will do: a host's dates have whole seconds, and an upload may keep old ones.
  const reply = await download(address, kept.card ? SHORT_WAIT : LONG_WAIT, "no-store").catch(() => {});
  if (!reply) return { ...kept, trouble: "unreachable" };
  const card = await cardIn(reply.bytes, key);
  if (card) {
    await keep(address, reply.bytes);
    return { card };
  }
  // The file of a card that its hunt no longer knows is emptied.
  if (reply.status === 200 && !reply.bytes.length) return { trouble: "missing" };
  return { ...kept, trouble: [403, 404, 410].includes(reply.status) ? "missing" : "failing" };
}

/**
 * The team's other cards, and any that it once had, which may since have been withdrawn. Their keys are on the cards,
 * so they cannot be checked yet, and never take the place of a copy that was.
 * @param {string[]} files
 * @param {Bytes} key That of the card which is open.
 */
export async function fetchAhead(files, key) {
  const earlier = (await withCache((cache) => cache.keys())) ?? [];
  const known = earlier.map((request) => request.url.match(/cards\/(\w+)\.bin/)?.[1]).filter(Boolean);
  for (const name of new Set([...files, ...known])) {
    if (inHex(sha256(key)).startsWith(name)) continue;
    const reply = await download(addressOf(name), LONG_WAIT, "no-cache").catch(() => {});
    if (!reply) return;
    if (reply.status === 200 && reply.bytes.length % STEP === OVERHEAD)
      await keep(`${addressOf(name)}?ahead`, reply.bytes);
  }
}
