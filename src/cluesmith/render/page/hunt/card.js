// The page that all of a hunt's cards share.

import { element } from "cluesmith/dom.js";
import { gettext, speak } from "cluesmith/gettext.js";
import { fromBase64, inHex, unsealed } from "cluesmith/lock.js";
import { play } from "cluesmith/play.js";
import { sha256 } from "cluesmith/sha256.js";

/** @typedef {Record<string, import("cluesmith/play.js").Tool>} Tools */

/**
 * Fetches the card whose key follows the # of the address, which a browser never sends to the host.
 * @param {Uint8Array<ArrayBuffer>} key
 */
async function fetchedCard(key) {
  const address = `cards/${inHex(sha256(key)).slice(0, 20)}.bin`,
    response = await fetch(address, { cache: "no-cache" });
  if (!response.ok) return null;
  // On a first visit, offline.js is not yet there to keep it.
  const copy = response.clone();
  window.caches
    ?.open(`cluesmith ${location.pathname.replace(/[^/]*$/, "")}`)
    .then((cache) => cache.put(address, copy))
    .catch(() => {});
  // A host may answer with a page of its own for a file that it lacks.
  const padded = await unsealed(new Uint8Array(await response.arrayBuffer()), key).catch(() => new ArrayBuffer(0));
  if (!padded.byteLength) return null;
  const packed = new Blob([padded.slice(4, 4 + new DataView(padded).getUint32(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/**
 * @param {Tools} tools
 * @returns {Promise<void>}
 */
async function openCard(tools) {
  const main = document.querySelector("main"),
    key = location.hash.slice(1);
  /** @type {(words: string, ...more: Node[]) => void} */
  const say = (words, ...more) =>
    main.replaceChildren(
      element("header", {}, element("h1", {}, document.title)),
      element("p", { class: "verse", role: "status" }, words),
      ...more,
    );
  if (!/^[\w-]{22}$/.test(key)) return say(gettext("Scan the QR code on your card."));
  if (!crypto.subtle || !window.DecompressionStream)
    return say(gettext("This browser cannot unlock the card. Try a newer one, or work on the paper."));
  say(gettext("Opening your card…"));
  /** @type {{ title: string, html: string, data: import("cluesmith/play.js").Data, isReplaced?: boolean, locale?: string, messages?: Record<string, string> }} */
  let card;
  try {
    card = await fetchedCard(fromBase64(key));
  } catch {
    const again = element("button", { class: "primary", onclick: () => openCard(tools) }, gettext("Try again"));
    return say(
      gettext("There is no signal here. Move a little, or work on the paper."),
      element("p", { class: "centred" }, again),
    );
  }
  if (!card) return say(gettext("This card has no page here. Work on the paper, and tell the staff."));
  if (card.isReplaced)
    return say(
      gettext("This card was replaced, or is no longer in the hunt. Do not follow it: ask the staff for your new one."),
    );
  if (card.locale) speak(card.locale, card.messages);
  document.title = card.title;
  main.innerHTML = card.html;
  play(card.data, tools);
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @param {Tools} tools */
export function start(tools) {
  // The next card may open in the same tab.
  addEventListener("hashchange", () => location.reload());
  openCard(tools);
}
