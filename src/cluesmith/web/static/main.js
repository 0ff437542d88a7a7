// Shows the page that the address names: #hunt/ID, #room/ID, #worksheet/ID, #puzzle/ID, #words, #tags, #solve, or else the home page.

import { box, button, byId, element, fill, paragraph } from "./dom.js";
import { editorFrame } from "./editor/frame.js";
import { chooseFile } from "./files.js";
import { homePage } from "./home.js";
import { huntEditor } from "./hunt/editor.js";
import { freshStore, openFile } from "./projects/starting.js";
import { stopWatching, storeOf } from "./projects/store.js";
import { puzzleEditor } from "./puzzle/editor.js";
import { roomEditor } from "./room/editor.js";
import { call, setup } from "./service.js";
import { sayWhy, withdrawOffers } from "./status.js";
import { solvePage } from "./tools/solve.js";
import { tagsPage } from "./tools/tags.js";
import { wordsPage } from "./tools/words.js";
import { worksheetEditor } from "./worksheet/editor.js";

const EDITORS = { puzzle: puzzleEditor, hunt: huntEditor, room: roomEditor, worksheet: worksheetEditor };
let visit = new AbortController();

/** @type {(leaving: AbortSignal) => Promise<HTMLElement>} */
async function pageAtAddress(leaving) {
  const [place, id] = location.hash.slice(1).split("/");
  if (!setup.kinds) Object.assign(setup, await call("setup"));
  if (place === "words") return wordsPage();
  if (place === "tags") return tagsPage(leaving);
  if (place === "solve") return solvePage();
  if (place !== "puzzle" && place !== "hunt" && place !== "room" && place !== "worksheet") return homePage(leaving);
  // A project that was never touched was never saved, so after a reload it starts afresh.
  const store = (await storeOf(id)) ?? freshStore(place);
  leaving.throwIfAborted();
  return editorFrame(store, EDITORS[store.project.sort](store, leaving), leaving);
}

/** @type {(error: Error) => HTMLElement} */
const failurePage = (error) =>
  box(
    "narrow",
    element("h1", {}, "That did not work"),
    paragraph("lead", error.message),
    button("Try again", showPage),
  );

async function showPage() {
  visit.abort();
  stopWatching();
  withdrawOffers();
  visit = new AbortController();
  const { signal } = visit;
  document.title = "Cluesmith";
  const page = await pageAtAddress(signal).catch(failurePage);
  if (signal.aborted) return;
  fill(byId("main"), page);
  byId("main").focus({ preventScroll: true });
  scrollTo(0, 0);
}

byId("open").onclick = () => chooseFile().then(openFile).catch(sayWhy);
addEventListener("hashchange", showPage);
showPage();
