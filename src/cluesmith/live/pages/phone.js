// A card's page in a live hunt. The server knows how the team stands, and the phone only shows it.

import { ringsFor } from "cluesmith/../hunt/finale.js";
import { say, sayRetired } from "cluesmith/../hunt/saying.js";
import { prize } from "cluesmith/checking.js";
import { byId, element } from "cluesmith/dom.js";
import { gettext, speak } from "cluesmith/gettext.js";
import { makeWorkable } from "cluesmith/play.js";
import { progressOf } from "cluesmith/progress.js";
import { makeForms } from "./forms.js";
import { makeLiveHints } from "./hints.js";
import { makeOutbox } from "./outbox.js";
import { FOLDER, follow, KEY, post } from "./server.js";
import { makeTeamBar } from "./team.js";

/**
 * @import { TeamView } from "./team.js"
 * @typedef {Record<string, import("cluesmith/play.js").Tool>} Tools
 * @typedef {object} Page From for_phones.py.
 * @property {string} title
 * @property {string} html
 * @property {import("cluesmith/play.js").Data} data
 * @property {string} question
 * @property {string[]} hints
 * @property {number} hintCount
 * @property {string} hintCost
 * @property {string[]} terms
 * @property {string} locale
 * @property {Record<string, string>} messages
 * @property {TeamView} view
 */

// The last that was heard of this card, for when there is no signal.
const copy = progressOf(`live ${KEY}`);
const views = progressOf(`live views ${FOLDER}`);

/** The service worker knows our page by this function's name. */
async function fetchedCard() {
  const reply = await post("card", { key: KEY });
  if (reply.status === 200) copy.set("page", reply);
  return reply;
}

/**
 * Whether the server has said that there is no such card.
 * @type {(reason: string) => boolean}
 */
const isGone = (reason) => ["replaced", "key"].includes(reason);

/** @param {any} reply */
function sayGone(reply) {
  copy.set("gone", reply);
  // What was typed for this card may count for the one in its place.
  makeOutbox(() => {}).flush();
  if (reply.reason === "key") return say(gettext("This card has no page here. Work on the paper, and tell the staff."));
  const link = reply.next && element("a", { href: `#${reply.next.key}` }, reply.next.words);
  sayRetired(reply, element("p", { class: "centred site" }, link ?? ""));
  if (!reply.view) return;
  speak(reply.locale, reply.messages);
  const bar = makeTeamBar();
  let { view } = reply;
  document.querySelector("#said header").after(bar.root);
  bar.show(view, true);
  /** @param {TeamView} heard */
  function update(heard) {
    view = heard;
    bar.show(view, true);
  }
  follow("team/events", update, () => bar.show(view, false));
}

/**
 * The page opens again, and then says what has become of the card.
 * @param {string} reason
 */
function leaveIfGone(reason) {
  if (isGone(reason)) location.reload();
  return isGone(reason);
}

/**
 * For when there is no signal: what any of the team's cards heard last, if it tells of this card.
 * @returns {TeamView | null}
 */
function keptView() {
  /** @type {TeamView | null} */
  const kept = views.get("latest", null);
  return kept?.cards.some(({ key }) => key === KEY) ? kept : null;
}

/** The puzzle is on the paper, so its answer can be typed all the same. */
function takeAnswersBlind() {
  const { form } = makeForms(copy),
    bar = makeTeamBar();
  const view = keptView();
  const isOfAPacket = view && !view.isRace;
  const label = isOfAPacket ? gettext("The question to answer there") : gettext("Your answer");
  bar.show(isOfAPacket ? view : null, false);
  say(gettext("Work on the paper, and type your answer here."), bar.root, form("answer", label).root);
  follow("team/events", () => location.reload(), leaveIfGone);
}

/**
 * The team's score, and a way to the next clue on its walk that it has still to answer.
 * @type {(view: TeamView, number: number) => HTMLElement[]}
 */
function onward({ cards, order, score }, number) {
  const here = order.indexOf(number);
  const ahead = [...order.slice(here), ...order.slice(0, here)].map((each) =>
    cards.find((card) => card.number === each),
  );
  const next = ahead.find((card) => !card.isRight && !card.isVoid);
  const points = gettext("Points: {score}", { score: score.toLocaleString(document.documentElement.lang) });
  const link = next && element("a", { href: `#${next.key}` }, gettext("Open clue {number}", { number: next.number }));
  return [element("p", { class: "site" }, points), element("p", {}, link ?? "")];
}

/** @type {(page: Page, isFresh: boolean, tools: Tools) => void} */
function playLive(page, isFresh, tools) {
  speak(page.locale, page.messages);
  document.title = page.title;
  document.querySelector("main").innerHTML = page.html;
  const kept = isFresh ? null : keptView();
  let { hints } = page,
    view = kept?.now > page.view.now ? kept : page.view;
  const progress = progressOf(page.data.name),
    letters = makeWorkable(page.data, tools, progress, () => hints.length);
  const { form, outbox } = makeForms(progress),
    bar = makeTeamBar(),
    showHints = makeLiveHints(page);
  const rings = element("div", { class: "phrase" }),
    closed = element("p", { class: "closed", role: "status" });
  const spelled = () =>
    view.finale?.words
      .map((/** @type {{ letter: string }[]} */ word) => word.map((box) => box.letter || "_").join(""))
      .join(" ") ?? "";
  const lengths = [...document.querySelectorAll("#guessing > .legend")];
  const puzzle = form(
    "puzzle",
    page.question ? gettext("Check the message") : byId("check").querySelector("label").textContent,
    lengths,
    letters,
  );
  const question = form("answer", gettext("The question to answer there"), [
    element("p", { class: "verse", dir: "auto" }, page.question),
  ]);
  const finale = form("finale", gettext("The finale"), [rings], () => (spelled().includes("_") ? "" : spelled()));
  const hasNoCheck = byId("check").hidden;
  byId("check").replaceWith(puzzle.root, ...(page.question ? [question.root] : []));
  byId("more").parentElement.after(finale.root, element("p", { class: "legend" }, page.terms.join(" ")));
  document.querySelector("header").after(bar.root, closed);

  /** @param {boolean} isConnected */
  function draw(isConnected) {
    /** @type {import("./team.js").CardView} */
    const card = view.cards.find((/** @type {{ key: string }} */ each) => each.key === KEY);
    bar.show(view, isConnected);
    if (!card) return;
    closed.textContent = card.onward
      ? gettext("The staff have taken this puzzle out. Your next card is at: {site}", { site: card.onward })
      : card.isVoid
        ? gettext("The staff have taken this clue out. It counts for nothing, so skip it.")
        : "";
    const toDo = page.question ? [element("p", {}, gettext("To earn the points, answer the question there."))] : [];
    // A team that has answered the question needs no sending there.
    puzzle.root.hidden = hasNoCheck || (card.isRight && !view.isRace);
    puzzle.show(card.solved && [...prize(card.solved), ...toDo]);
    question.show(card.isRight ? [element("p", {}, gettext("That is right!")), ...onward(view, card.number)] : null);
    showHints(hints, card.hintAt - view.now, card.isRight || card.isVoid || Boolean(card.solved));
    finale.root.hidden = !view.finale;
    rings.replaceChildren(...ringsFor(view.finale?.words ?? [], (box) => box.letter));
    finale.show(
      view.finale?.isRight ? [element("p", {}, gettext("That is right! You have solved the finale."))] : null,
    );
  }
  draw(isFresh);

  /** @param {TeamView} heard */
  async function update(heard) {
    if (heard.revision !== page.view.revision) return location.reload();
    view = heard;
    views.set("latest", view);
    draw(true);
    outbox.flush();
    // A card is missing if a rehearsal was cleared, and asking for it opens it again.
    const card = heard.cards.find(({ key }) => key === KEY);
    if (card && Math.min(card.hints, page.hintCount) === hints.length) return;
    hints = (await fetchedCard()).hints ?? hints;
    progress.set("open hints", hints.length);
    draw(true);
  }
  follow("team/events", update, (reason) => leaveIfGone(reason) || draw(false));
}

/** @param {Tools} tools */
export async function start(tools) {
  addEventListener("hashchange", () => location.reload());
  if (!/^[\w-]{22}$/.test(KEY)) return say(gettext("Scan the QR code on your card."));
  say(gettext("Opening your card…"));
  navigator.serviceWorker?.register(`${FOLDER}offline.js`).catch(() => {});
  const reply = await fetchedCard(),
    isFresh = reply.status === 200;
  if (isGone(reply.reason)) return sayGone(reply);
  if (!isFresh && copy.get("gone")) return sayGone(copy.get("gone"));
  if (copy.get("page")) playLive(copy.get("page"), isFresh, tools);
  else takeAnswersBlind();
}
