// The page that all of a hunt's cards share. A card's key follows the # of the address, which is never sent to the host.

import { byId, element } from "cluesmith/dom.js";
import { gettext, speak } from "cluesmith/gettext.js";
import { fromBase64 } from "cluesmith/lock.js";
import { play } from "cluesmith/play.js";
import { progressOf } from "cluesmith/progress.js";
import { FOLDER, fetchAhead, fetchedCard } from "./copies.js";
import { makeFinale } from "./finale.js";
import { patienceFor } from "./patience.js";
import { say, sayRetired } from "./saying.js";

/**
 * @import { Found } from "./copies.js"
 * @typedef {Record<string, import("cluesmith/play.js").Tool>} Tools
 */

/**
 * Says why there is no card to play, if there is none.
 * @type {(found: Found) => boolean}
 */
function isPlayable({ card, trouble }) {
  if (card?.isReplaced) sayRetired(card);
  if (card) return !card.isReplaced;
  const words = {
    missing: gettext("This card has no page here. Work on the paper, and tell the staff."),
    failing: gettext(
      "The hunt’s pages are not answering just now. If this network wants a login, leave it. The paper works too.",
    ),
    unreachable: gettext("There is no signal here. Move a little, or work on the paper."),
  };
  const again = element("button", { class: "primary", onclick: () => location.reload() }, gettext("Try again"));
  say(words[trouble], element("p", { class: "centred" }, again));
  return false;
}

/** @param {number} time */
function agoInWords(time) {
  const minutes = Math.max(Math.floor((Date.now() - time) / 60000), 1),
    words = new Intl.RelativeTimeFormat(document.documentElement.lang);
  if (minutes < 120) return words.format(-minutes, "minute");
  return minutes < 2880
    ? words.format(-Math.floor(minutes / 60), "hour")
    : words.format(-Math.floor(minutes / 1440), "day");
}

/**
 * @param {Found} first
 * @param {Uint8Array<ArrayBuffer>} key
 * @param {Tools} tools
 */
function playCard(first, key, tools) {
  const { card } = first;
  if (card.locale) speak(card.locale, card.messages);
  document.title = card.title;
  document.querySelector("main").innerHTML = card.html;
  const age = element("p", { id: "age", role: "status" }),
    finale = card.finale && makeFinale(card.finale);
  byId("check").after(age);
  byId("more").parentElement.after(finale?.form ?? "");

  /** @param {Found} found */
  function tellAge({ keptAt }) {
    age.textContent = keptAt
      ? gettext("No connection, so this is the card as it was {ago}. You can play on.", { ago: agoInWords(keptAt) })
      : "";
  }
  tellAge(first);

  // The card that has just come serves a puzzle that was solved before. Anything later asks the host again.
  let unused = first;
  async function lock() {
    const found = unused ?? (await fetchedCard(key));
    if (found.card || found.trouble === "missing") {
      tellAge(found);
      return isPlayable(found) ? found.card.data.lock : null;
    }
    // This browser keeps no copies.
    tellAge({ keptAt: first.keptAt ?? performance.timeOrigin });
    return card.data.lock;
  }
  const judgeAgain = play(card.data, tools, {
    lock,
    patience: patienceFor(progressOf(card.data.name)),
    solved: finale?.gather,
  });
  unused = null;

  function onReturn() {
    if (document.hidden) return;
    judgeAgain();
    fetchAhead(card.files, key);
  }
  document.addEventListener("visibilitychange", onReturn);
  addEventListener("online", onReturn);
  // For a page that stays in sight while its team walks.
  setInterval(() => document.hidden || lock(), 120000);
  if (!first.keptAt) fetchAhead(card.files, key);
}

/** @param {Tools} tools */
export async function start(tools) {
  // The next card may open in the same tab.
  addEventListener("hashchange", () => location.reload());
  // With its slash, the address is one that opens without a signal.
  if (!location.pathname.startsWith(FOLDER)) history.replaceState(null, "", FOLDER + location.hash);
  if (!/^#[\w-]{22}$/.test(location.hash)) return say(gettext("Scan the QR code on your card."));
  if (!crypto.subtle || !window.DecompressionStream)
    return say(gettext("This browser cannot unlock the card. Try a newer one, or work on the paper."));
  say(gettext("Opening your card…"));
  navigator.serviceWorker?.register(`${FOLDER}offline.js`).catch(() => {});
  const key = fromBase64(location.hash.slice(1)),
    found = await fetchedCard(key);
  if (isPlayable(found)) playCard(found, key, tools);
}
