// A room: its boxes and its clock, and one card at a time with its lock.

import { all, byId, element } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { makeHints } from "cluesmith/hints.js";
import { rewardFor } from "cluesmith/lock.js";
import { makeWorkable } from "cluesmith/play.js";
import { progressOf } from "cluesmith/progress.js";
import { patienceFor } from "../hunt/patience.js";
import { buttons, dials } from "./padlock.js";

/**
 * @typedef {object} Station
 * @property {string} name
 * @property {"digits" | "word" | "directions" | "colours"} type
 * @property {string} instructions
 * @property {number} dials
 * @property {number[]} needs By their places among the stations.
 * @property {import("cluesmith/play.js").Data} puzzle
 * @property {import("cluesmith/lock.js").Lock} lock
 *
 * @typedef {object} Room What page.py tells the script.
 * @property {string} name
 * @property {number} minutes
 * @property {import("cluesmith/guesses.js").Rules} rules
 * @property {Record<string, Record<string, string>>} buttons
 * @property {Station[]} stations
 */

/** @param {number} seconds */
const onAClock = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** @param {Record<string, import("cluesmith/play.js").Tool>} tools */
export function start(tools) {
  /** @type {Room} */
  const room = JSON.parse(byId("data").textContent);
  const { stations } = room,
    game = progressOf(room.name),
    work = stations.map((_, at) => progressOf(`${room.name} ${at}`));
  const boxes = /** @type {HTMLButtonElement[]} */ (all("#boxes button")),
    lockTypes = all(".state").map((each) => each.textContent);
  /** @type {(at: number) => { time: number, inside: string }} */
  const opening = (at) => game.get(`opened ${at}`, null);
  const isEscaped = () => stations.every((_, at) => opening(at));

  /** @param {number} at */
  function stateOf(at) {
    const { needs } = stations[at],
      found = needs.filter(opening).length;
    if (opening(at)) return `✓ ${gettext("Open")}`;
    if (found === needs.length) return lockTypes[at];
    if (!found) return gettext("Its card is still locked away.");
    return gettext("Pieces of its card: {number} of {total}", { number: found, total: needs.length });
  }

  function drawClock() {
    const now = isEscaped() ? Math.max(...stations.map((_, at) => opening(at).time)) : Date.now(),
      used = Math.max(Math.floor((now - game.get("started", now)) / 1000), 0),
      left = 60 * room.minutes - used;
    byId("clock").textContent = left > 0 ? onAClock(left) : `${gettext("Time is up!")} +${onAClock(-left)}`;
    byId("clock").classList.toggle("late", left <= 0);
    const words = isEscaped() ? gettext("You opened every lock in {time}!", { time: onAClock(used) }) : "";
    if (byId("ending").textContent !== words)
      byId("ending").replaceChildren(...(words ? [element("p", { class: "answer" }, words)] : []));
    byId("ending").classList.toggle("right", Boolean(words));
  }

  /**
   * What its box held.
   * @param {number} at
   */
  function findsIn(at) {
    const cards = stations.filter(({ needs }) => needs.includes(at));
    const found = cards.map(({ name: station, needs }) =>
      needs.length > 1
        ? gettext("A piece of the card that opens “{station}”", { station })
        : gettext("The card that opens “{station}”", { station }),
    );
    return [...found, opening(at).inside].filter(Boolean);
  }

  /** @param {number} at */
  function lockFor(at) {
    const { name, type, dials: count, lock } = stations[at],
      patience = patienceFor(work[at]);
    const face = type === "digits" || type === "word" ? dials(type, count) : buttons(type, room.buttons[type]),
      pull = element("button", { class: "primary" }, gettext("Try the lock")),
      form = element("form", { class: "lock" }, element("b", {}, name), face.root, pull),
      verdict = element("div", { class: "verdict", role: "status", tabindex: -1 });
    function showOpen() {
      form.classList.add("opened");
      face.root.hidden = pull.hidden = verdict.classList.toggle("right", true);
      const finds = findsIn(at).map((words) => element("p", { class: "site" }, words));
      const onward = element("button", { class: "primary", onclick: () => history.back() }, gettext("All locks"));
      verdict.replaceChildren(
        element("p", {}, finds.length ? gettext("It opens! Inside you find:") : gettext("It opens!")),
        ...finds,
        element("p", {}, onward),
      );
    }
    form.onsubmit = async (event) => {
      event.preventDefault();
      const guess = face.value(),
        refusal = guess ? patience.refusal() : gettext("Set the whole combination first.");
      const reward = refusal ? null : await rewardFor(guess, { ...lock, rules: room.rules });
      if (reward) {
        // A browser that cannot decrypt gives the guess back.
        game.set(`opened ${at}`, { time: Date.now(), inside: reward.answer === guess ? "" : reward.answer });
        showOpen();
        verdict.focus();
      } else {
        verdict.replaceChildren(refusal || gettext("The lock stays shut."));
        if (!refusal) patience.missed(guess);
        if (!refusal) face.missed();
      }
      verdict.scrollIntoView({ block: "nearest" });
    };
    if (opening(at)) showOpen();
    return [form, verdict];
  }

  /** The browser's own Back leads from a card to the boxes. */
  function showPlace() {
    const at = history.state?.station,
      isCard = at in stations && !boxes[at].disabled;
    byId("dock")?.remove();
    document.documentElement.style.removeProperty("--dock");
    byId("overview").hidden = isCard;
    byId("back").hidden = !isCard;
    const template = /** @type {HTMLTemplateElement} */ (all("template.card")[at]);
    byId("card").replaceChildren(isCard ? document.importNode(template.content, true) : "");
    scrollTo(0, 0);
    if (!isCard) return;
    makeWorkable(stations[at].puzzle, tools, work[at], makeHints(stations[at].puzzle, work[at]));
    byId("puzzle").before(element("p", {}, stations[at].instructions));
    byId("check").before(byId("lookup") ?? "", ...lockFor(at));
  }

  for (const [at, box] of boxes.entries()) {
    box.onclick = () => {
      history.pushState({ station: at }, "");
      showPlace();
    };
  }
  byId("back").onclick = () => history.back();
  byId("start").onclick = () => game.set("started", Date.now());
  byId("again").onclick = () => {
    if (confirm(gettext("Lock every box again, and clear all work?")))
      for (const each of [game, ...work]) each.clear(/^$/);
  };
  game.watch(() => {
    byId("starting").hidden = Boolean(game.get("started"));
    for (const [at, box] of boxes.entries()) {
      box.disabled = !game.get("started") || !stations[at].needs.every(opening);
      box.classList.toggle("opened", Boolean(opening(at)));
      box.querySelector(".state").textContent = stateOf(at);
    }
    drawClock();
  });
  document.documentElement.classList.add("running");
  addEventListener("popstate", showPlace);
  setInterval(drawClock, 500);
  showPlace();
}
