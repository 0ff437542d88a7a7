// A hunt that works: what to print, where everything goes, and what has changed.

import { box, counted, element, fold, paragraph } from "../dom.js";
import { fileList } from "../editor/downloads.js";
import { notices, pageImages } from "../editor/preview.js";

/**
 * @import { Store } from "../projects/store.js"
 *
 * @typedef {object} Result From web/workshop/hunts.py.
 * @property {import("../service.js").Image[]} images
 * @property {number} revision
 * @property {"trail" | "packet"} game
 * @property {number} points
 * @property {string} finish
 * @property {string} finale
 * @property {number} minutes
 * @property {boolean} hasRiddles
 * @property {string} url
 * @property {{ id: number, name: string, stops: [string, string][], distance: string, handicap: number }[]} routes
 * @property {{ label: string, site: string | null, cards: number }[]} piles
 * @property {{ since: number, summary: string, tasks: string[], sites: { site: string, is_closed: boolean, tasks: string[][] }[] } | null} changes
 * @property {string[]} remarks
 */

const ZIP = { file: "hunt.zip", label: "Everything", about: "All of the files below." };
const CHANGES = {
  file: "changes.pdf",
  label: "Changes",
  about: "What to do, and just the pages to print again. Print new staff sheets too.",
};
const PACKETS = {
  file: "packets.pdf",
  label: "Packets",
  about:
    "Each team’s answer sheet, look-ups and clues. Print them once, on both sides, and staple each team’s together.",
};
const CARDS = [
  {
    file: "cards.pdf",
    label: "Cards",
    about:
      "The clues that you hide. Print them once, on one side, and cut along the dashed lines. The margin names each card’s pile.",
  },
  {
    file: "players.pdf",
    label: "Team covers",
    about:
      "The rules, and how to solve each kind of puzzle. Give each team its own at the start. The file is players.pdf.",
  },
];
const FILES = [
  {
    file: "staff.pdf",
    label: "Staff sheets",
    about: "For you and your helpers: how the day runs, hints, and every answer.",
  },
  { file: "scores.xlsx", label: "Score sheet", about: "Type in what each team did, and it ranks them." },
  {
    file: "hunt.xlsx",
    label: "Spreadsheet",
    about: "The whole hunt, with its settings and teams. Open it here to use the event again for another group.",
  },
  {
    file: "hunt.json",
    label: "Saved hunt",
    about: "Only for programs. To keep or move your work, use “Save as a file” at the top.",
  },
];

/** @type {(title: string) => HTMLElement} */
const heading = (title) => element("h3", {}, title);

/** @type {(result: Result) => HTMLElement} */
function hidingPlaces({ piles, finish }) {
  const steps = piles.map(({ label, site, cards }) => [
    `Pile ${label}`,
    site
      ? `Hide ${cards > 1 ? `these ${cards} cards` : "this card"} at ${site}.`
      : `Hand ${cards > 1 ? "each team its card" : "this card to the team"} at the start.`,
  ]);
  const items = [...steps, ["Treasure", `Put it at ${finish}, where the hunt ends.`]].map(([what, where]) =>
    element("li", {}, element("strong", {}, what), element("span", {}, where)),
  );
  return element("ul", { class: "piles", id: "piles" }, ...items);
}

/** @type {(result: Result) => HTMLElement} */
function routeList({ routes }) {
  const items = routes.map(({ name, stops, distance, handicap }) => {
    const sites = stops.map(([site, kind]) => element("li", {}, site, " ", element("small", {}, kind)));
    return element(
      "li",
      {},
      element(
        "strong",
        {},
        name,
        distance &&
          element(
            "small",
            {},
            ` ${distance}${handicap ? `, with ${counted(handicap, "minute")} taken off its time` : ""}`,
          ),
      ),
      element("ol", {}, ...sites),
    );
  });
  return element("ul", { class: "routes", id: "routes" }, ...items);
}

/** @type {(result: Result, store: Store) => HTMLElement | null} */
function changeList({ changes, revision }, store) {
  if (!store.printed) return null;
  const isAsDownloaded = revision === store.printed.number;
  const folds = (changes?.sites ?? []).map(({ site, is_closed: isClosed, tasks }) => {
    const items = tasks.map(([code, team, words]) =>
      element("li", {}, `${team}, card `, element("code", {}, code), `: ${words}`),
    );
    return fold(
      `${site ?? "The start"}${isClosed ? " (closed)" : ""}: ${counted(tasks.length, "task")}`,
      element("ul", {}, ...items),
    );
  });
  if (!changes)
    return element("div", { id: "changes" }, paragraph("", `This is revision ${revision}, as you downloaded it.`));
  const lead = isAsDownloaded
    ? `You have downloaded this list. It is counted from revision ${changes.since}.`
    : `Counted from revision ${changes.since}. If you did not print that one, choose another above.`;
  const tasks = changes.tasks.map((task) => element("li", {}, task));
  const summary =
    folds.length + tasks.length ? `${changes.summary}.` : `${changes.summary}. Print the staff sheets again.`;
  return element(
    "div",
    { id: "changes" },
    heading("What changes"),
    paragraph("", lead),
    paragraph("", summary),
    ...folds,
    tasks.length > 0 && element("ul", {}, ...tasks),
  );
}

/** @type {(url: string) => HTMLElement} */
function publishing(url) {
  const steps = [
    "Download Everything, and unpack it.",
    `Upload what is in its folder “site” to a web host, so that it opens at ${url}. Upload nothing else: the other files hold the answers.`,
    "Scan one printed card with your phone, to try it.",
    "After any change to the hunt, upload the new “site” over the old one.",
    "Or run it live, with a board for the staff: start “cluesmith live hunt.json” on the computer at that address.",
  ];
  // Only a live hunt works over plain HTTP.
  if (/^http:\/\/(?!localhost|127\.)/.test(url))
    steps.splice(1, 4, `On the computer at ${url}, start “cluesmith live hunt.json” in that folder.`);
  return box(
    "",
    heading("Publish the pages for phones"),
    element("ol", { id: "publishing" }, ...steps.map((step) => element("li", {}, step))),
  );
}

/** @type {(result: Result, store: Store) => import("../dom.js").Child[]} */
export function huntResult(result, store) {
  const isPacket = result.game === "packet";
  const proof = paragraph(
    "proof",
    element(
      "span",
      { class: "verified" },
      isPacket ? `Every team can win all ${result.points} points` : "Every team can reach the finish",
    ),
    result.finale && element("span", { class: "verified" }, `Each can spell ${result.finale}`),
    result.minutes > 0 &&
      element("span", {}, `Solving takes about ${counted(result.minutes, "minute")} (an estimate).`),
  );
  const overview = [
    changeList(result, store),
    ...(isPacket ? [] : [heading("Where everything goes"), hidingPlaces(result)]),
    heading(isPacket ? "Where each team starts" : "Routes"),
    routeList(result),
  ];
  return [
    proof,
    result.hasRiddles && paragraph("help", "A plain riddle has nothing to decode, so check yourself where it leads."),
    ...notices(result.remarks),
    ...(result.images.length
      ? [pageImages(result.images), paragraph("help", "These are only the first pages.")]
      : overview),
    heading("Download and print"),
    fileList(store, [...(result.changes ? [CHANGES] : []), ZIP, ...(isPacket ? [PACKETS] : CARDS), ...FILES]),
    result.url && publishing(result.url),
  ];
}
