// The editor of a hunt.

import { box, card, element, fill, paragraph } from "../dom.js";
import { optionsForm } from "../editor/frame.js";
import { viewChooser } from "../editor/preview.js";
import { printedChooser, revisionList } from "../editor/revisions.js";
import { fieldsOf, list } from "../fields.js";
import { setup } from "../service.js";
import { tableResult } from "../table/result.js";
import {
  columnNumber,
  hasFinish,
  havingColumns,
  isFilled,
  isPacket,
  isStart,
  otherLocales,
  withFinish,
} from "../table/rows.js";
import { TableEditor } from "../table/table.js";
import { huntResult } from "./result.js";
import { teamList } from "./teams.js";

/** @import { Store } from "../projects/store.js" */

const COLUMNS = {
  site: { placeholder: "A place, such as Kitchen" },
  message: { placeholder: "What the puzzle says, such as Look in the fridge" },
  hint: { placeholder: "Optional" },
  question: { placeholder: "To answer there, such as What year is over the door?" },
  answer: { placeholder: "With semicolons between those that count" },
  points: { placeholder: "10" },
};
/** @type {Partial<import("../service.js").Field>} */
const DIRECTION = {
  label: "Where does a message lead?",
  help: "Auto means its own row, and asks you if the messages look otherwise.",
  usual: "",
  choices: [
    ["", "Auto"],
    ["no", "To the site in its own row"],
    ["yes", "To the site in the next row"],
  ],
};
/** @type {[string, string][]} */
const VIEWS = [
  ["", "Overview"],
  ["cards.pdf", "Cards"],
  ["players.pdf", "Cover"],
  ["packets.pdf", "Packet"],
  ["staff.pdf", "Staff"],
];
const GAME_HELP =
  "In a trail you hide cards. In a packet, teams get all clues at once, and answer a question at each place.";
// By the name of a field or a view, whether it is the packet that has a use for it, or the trail.
/** @type {Record<string, boolean>} */
const ONLY_IN_A_PACKET = {
  sealed_hints: true,
  "packets.pdf": true,
  hidden_here: false,
  per_page: false,
  "cards.pdf": false,
  "players.pdf": false,
};
const PRINTED_HELP =
  "Its cards are kept, and the list of changes starts from it. This is your last download, unless you choose another.";

/** @type {(draft: import("../projects/format.js").Draft, name: string) => boolean} */
function isInUse(draft, name) {
  const [, text, locale] = name.match(/^(title|footer|start|flavor|rules|sample|finale)_([a-z]{2,3})$/) ?? [];
  if (text) return otherLocales(draft).includes(locale) && Boolean(draft.options[text]?.trim());
  return Boolean(draft.options[name]) || (ONLY_IN_A_PACKET[name] ?? isPacket(draft)) === isPacket(draft);
}

/**
 * Choosing the packet brings its columns.
 * @type {(store: Store) => import("../fields.js").Form}
 */
function huntForm(store) {
  const form = optionsForm(store);
  return {
    ...form,
    uses: (name) => isInUse(store.draft, name),
    set(name, text) {
      if (name !== "game" || text !== "packet") return form.set(name, text);
      const options = { ...store.draft.options, game: text };
      store.edit({ options, ...havingColumns(store.draft, ["question", "answer", "points"]) });
    },
  };
}

/** @param {Store} store */
function finishChooser(store) {
  const sites = element("select", {
    id: "finish",
    onchange: () => store.edit(withFinish(store.draft, Number(sites.value))),
  });
  /** @type {unknown} */
  let listed;
  store.watch(() => {
    const { draft } = store;
    if (listed === draft) return;
    listed = draft;
    const options = draft.rows.flatMap((row, at) =>
      isFilled(row) && !isStart(draft, at)
        ? [new Option(row[columnNumber(draft, "site")] || `Row ${at + 1}`, String(at))]
        : [],
    );
    fill(sites, !hasFinish(draft) && element("option", { value: "", disabled: true }, "Choose…"), ...options);
    sites.value = hasFinish(draft) ? String(draft.rows.length - 1) : "";
  });
  const label = element("label", { for: "finish" }, "The finish, where the treasure goes");
  return { sites, root: box("field", label, sites, paragraph("help", "Every team ends there.")) };
}

/**
 * Routes that were kept for the sake of the teams give way once the sites or the dealing change.
 * @param {Store} store
 */
function forgetRoutesOnChange(store) {
  const basis = () => [store.draft.rows, store.draft.options.seed, store.draft.options.start];
  let seen = basis();
  store.watch(() => {
    const hasChanged = basis().some((part, at) => part !== seen[at]);
    seen = basis();
    if (hasChanged && store.draft.teams.some((team) => team.route))
      store.update({ draft: { ...store.draft, teams: store.draft.teams.map(({ route, ...team }) => team) } });
  });
}

/** @type {(store: Store, leaving: AbortSignal) => HTMLElement} */
export function huntEditor(store, leaving) {
  const fields = fieldsOf(setup.fields.hunt, huntForm(store));
  const table = new TableEditor(store, COLUMNS);
  const finish = finishChooser(store);
  const state = { view: "" };
  let shown = { rows: store.draft.rows, routes: new Map() };
  forgetRoutesOnChange(store);

  const result = tableResult(table, leaving, {
    whileEmpty: "Type a few sites and their messages. The routes and the files to print appear here.",
    view: () => state.view,
    undecided: () =>
      hasFinish(store.draft) || isPacket(store.draft)
        ? []
        : [{ text: "Choose where the hunt finishes.", control: finish.sites }],
    /** @param {import("./result.js").Result} reply */
    draw(reply) {
      shown = {
        rows: store.draft.rows,
        routes: new Map(reply.routes.map(({ id, stops }) => [id, stops.map(([site]) => site)])),
      };
      return huntResult(reply, store);
    },
  });

  const about = box(
    "across",
    fields.take("title", { help: "" }),
    fields.take("game", { help: GAME_HELP }),
    fields.take("locale", { help: "" }),
    fields.take("difficulty", {
      help: "Choose one for a mix of puzzles. Easy suits a child of eight. Auto uses only the periodic table.",
    }),
  );
  const ofATrail = box("across beneath", finish.root, fields.take("hidden_here", DIRECTION, list));
  const sites = card(
    "Sites and messages",
    paragraph(
      "lead",
      "Each row is a place. Its message becomes a puzzle that tells players how to get there. You can paste rows from a spreadsheet.",
    ),
    table.root,
    table.tools("site"),
    ofATrail,
  );
  const teams = card(
    "Teams",
    paragraph(
      "lead",
      "Each team gets its own route and puzzles, in its own language. For one child, one team will do.",
    ),
    teamList(store, () => (shown.rows === store.draft.rows ? shown.routes : new Map())),
  );
  const scoring = card(
    "Time and scoring",
    box("across", ...["start_time", "return_by", "hint_cost", "late_cost"].map((name) => fields.take(name))),
    fields.take("start"),
    fields.take("sealed_hints"),
  );
  const look = card(
    "Look and extras",
    ...["design", "paper", "kind", "flavor", "finale", "url"].map((name) => fields.take(name)),
    ...fields.rest(),
  );
  const views = box("");
  /** @type {boolean} */
  let wasPacket;
  store.watch(() => {
    ofATrail.hidden = isPacket(store.draft) && !store.draft.options.hidden_here;
    if (wasPacket === isPacket(store.draft)) return;
    wasPacket = finish.root.hidden = isPacket(store.draft);
    state.view = "";
    const choices = VIEWS.filter(([file]) => isInUse(store.draft, file));
    fill(views, viewChooser(choices, state, result.refresh));
  });
  const outcome = card("Your hunt", views, printedChooser(store, PRINTED_HELP), result.root, revisionList(store));
  return box("job", about, sites, box("side", teams, scoring, look), outcome);
}
