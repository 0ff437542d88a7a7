// A card's page in a live hunt. The server knows how the team stands, and the phone only shows it.

import { ringsFor } from "cluesmith/../hunt/finale.js";
import { say } from "cluesmith/../hunt/saying.js";
import { prize } from "cluesmith/checking.js";
import { byId, element } from "cluesmith/dom.js";
import { gettext, speak } from "cluesmith/gettext.js";
import { makeWorkable } from "cluesmith/play.js";
import { progressOf } from "cluesmith/progress.js";
import { makeForms } from "./forms.js";
import { makeLiveHints } from "./hints.js";
import { refusalInWords } from "./outbox.js";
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

/** The service worker knows our page by this function's name. */
async function fetchedCard() {
  const reply = await post("card", { key: KEY });
  if (reply.status === 200) copy.set("page", reply);
  return reply;
}

/**
 * Whether the server has said that there is no such card.
 * @param {string} reason
 */
function isGone(reason) {
  if (reason === "replaced") say(refusalInWords({ status: 410, reason }));
  if (reason === "key") say(gettext("This card has no page here. Work on the paper, and tell the staff."));
  if (!["replaced", "key"].includes(reason)) return false;
  copy.set("gone", reason);
  return true;
}

/** The puzzle is on the paper, so its answer can be typed all the same. */
function takeAnswersBlind() {
  const { form } = makeForms(copy),
    bar = makeTeamBar();
  bar.show(null, false);
  say(gettext("Work on the paper, and type your answer here."), bar.root, form("answer", gettext("Your answer")).root);
  follow("team/events", () => location.reload(), isGone);
}

/**
 * The team's score, and a way to the next clue that it has still to answer.
 * @type {(view: TeamView, number: number) => HTMLElement[]}
 */
function onward({ cards, score }, number) {
  const open = cards.filter((card) => !card.isRight && !card.isVoid),
    next = open.find((card) => card.number > number) ?? open[0];
  const points = gettext("Points: {score}", { score: score.toLocaleString(document.documentElement.lang) });
  const link = next && element("a", { href: `#${next.key}` }, gettext("Open clue {number}", { number: next.number }));
  return [element("p", { class: "site" }, points), element("p", {}, link ?? "")];
}

/** @type {(page: Page, isFresh: boolean, tools: Tools) => void} */
function playLive(page, isFresh, tools) {
  speak(page.locale, page.messages);
  document.title = page.title;
  document.querySelector("main").innerHTML = page.html;
  let { hints } = page,
    view = (!isFresh && copy.get("view")) || page.view;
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
    copy.set("view", view);
    draw(true);
    outbox.flush();
    // A card is missing if a rehearsal was cleared, and asking for it opens it again.
    const card = heard.cards.find(({ key }) => key === KEY);
    if (card && Math.min(card.hints, page.hintCount) === hints.length) return;
    hints = (await fetchedCard()).hints ?? hints;
    progress.set("open hints", hints.length);
    draw(true);
  }
  follow("team/events", update, (reason) => isGone(reason) || draw(false));
}

/** @param {Tools} tools */
export async function start(tools) {
  addEventListener("hashchange", () => location.reload());
  if (!/^[\w-]{22}$/.test(KEY)) return say(gettext("Scan the QR code on your card."));
  say(gettext("Opening your card…"));
  navigator.serviceWorker?.register(`${FOLDER}offline.js`).catch(() => {});
  const reply = await fetchedCard(),
    isFresh = reply.status === 200;
  if (!isFresh && isGone(reply.reason ?? copy.get("gone"))) return;
  if (copy.get("page")) playLive(copy.get("page"), isFresh, tools);
  else takeAnswersBlind();
}
