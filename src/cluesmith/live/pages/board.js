// The staff's board: the clock, who needs attention, every team, and what has happened.

import { say } from "cluesmith/../hunt/saying.js";
import { element } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { showDetails } from "./details.js";
import { FOLDER, fetched, follow } from "./server.js";
import { act, askThenAct, button, clockInWords, drawList, inFigures, sendMessage } from "./staff.js";

/** @import { Board, Line, Team } from "./staff.js" */

const STUCK_SHOWN = 5;

/** @type {(state: string, stillOut: number) => HTMLElement[]} */
function clockButtons(state, stillOut) {
  const question = [
    gettext("End the hunt? Teams can then send no more answers."),
    stillOut ? gettext("Teams that are not checked in yet: {count}.", { count: stillOut }) : "",
  ];
  const end = () => askThenAct({ action: "end" }, question.join(" "), gettext("End"));
  if (state === "running")
    return [button(gettext("Pause"), () => act({ action: "pause" })), button(gettext("End"), end)];
  const start = button(
    state === "waiting" ? gettext("Start the clock") : gettext("Carry on"),
    () => act({ action: "start" }),
    state === "ended" ? "" : "primary",
  );
  return state === "paused" ? [start, button(gettext("End"), end)] : [start];
}

/** @type {(name: string, lead: string, words: string, ...buttons: HTMLElement[]) => HTMLElement} */
const alertFor = (name, lead, words, ...buttons) =>
  element(
    "li",
    { class: name },
    element("p", {}, element("b", {}, lead), ` ${words}`),
    element("div", { class: "buttons" }, ...buttons),
  );

/** @param {Board["doubts"][0]} doubt */
function doubtAlert({ team, clue, text, name, site, expected }) {
  const words = gettext("{team} answered “{text}” for {site} ({expected}).", { team: name, text, site, expected });
  const accept = button(gettext("Accept for all"), () => act({ action: "accept", team, clue, text }), "primary");
  return alertFor(
    "doubt",
    gettext("Is this right?"),
    words,
    accept,
    button(gettext("No"), () => act({ action: "dismiss", team, clue, text })),
  );
}

/** @type {(team: Team, board: Board, open: (team: Team) => void) => HTMLElement} */
function teamCard(team, { isRace, sites }, open) {
  const { id, name, rank, score, hints, clues, seen, back } = team;
  const chips = clues.map(([clue, mark], at) => {
    const sign = { right: "✓", wrong: "✗", void: "–" }[mark] ?? (clue < 0 ? "★" : String(isRace ? at + 1 : clue));
    return element("li", { class: mark, title: sites.find((site) => site.clue === clue)?.name ?? "" }, sign);
  });
  const where = back
    ? gettext("Back at {time}", { time: back })
    : seen
      ? gettext("Last seen: {site}, {minutes} min ago", seen)
      : gettext("Not seen at a site yet");
  const shown = !isRace ? inFigures(score) : back ? gettext("{minutes} min", { minutes: inFigures(score) }) : "";
  return element(
    "li",
    {},
    element(
      "div",
      { class: "top" },
      element("h3", {}, `${rank}. `, element("bdi", {}, name)),
      element("b", { class: "score" }, shown),
    ),
    element("ul", { class: "marks" }, ...chips),
    element(
      "div",
      { class: "top" },
      element("p", {}, `${where} · ${gettext("Hints: {count}", { count: hints })}`),
      element(
        "div",
        { class: "buttons" },
        back ? "" : button(gettext("Back now"), () => act({ action: "back", team: id })),
        button(gettext("Details"), () => open(team)),
      ),
    ),
  );
}

/** @type {(line: Line, ...more: Node[]) => HTMLElement} */
const logLine = ({ time, words }, ...more) =>
  element("li", {}, element("time", {}, time), element("span", {}, words), ...more);

async function exportResults() {
  const response = await fetched("results.xlsx");
  if (!response) return alert(gettext("That was not saved. Check the connection, and try again."));
  element("a", { href: URL.createObjectURL(await response.blob()), download: "results.xlsx" }).click();
}

/** @param {Pick<Board, "projector" | "isFrozen">} board */
function toolButtons({ projector, isFrozen }) {
  const clearing = gettext(
    "Clear the rehearsal? Every team starts again. The record stays in the results, and you can undo this.",
  );
  return element(
    "div",
    { class: "buttons" },
    element("a", { href: `${FOLDER}projector#${projector}`, target: "_blank" }, gettext("Open the projector")),
    button(isFrozen ? gettext("Unfreeze the projector") : gettext("Freeze the projector"), () =>
      act({ action: isFrozen ? "thaw" : "freeze" }),
    ),
    button(gettext("Download the results"), exportResults),
    button(gettext("Clear a rehearsal"), () => askThenAct({ action: "clear" }, clearing, gettext("Clear"))),
  );
}

/** @param {Board["sites"][0]} site */
function siteLine({ clue, name, isVoid }) {
  const question = gettext("Void {site}? It then counts for nothing, and the teams are told.", { site: name });
  const voiding = button(gettext("Void"), () => askThenAct({ action: "void", clue }, question, gettext("Void")));
  return element(
    "li",
    {},
    element("span", {}, isVoid ? gettext("{site} is void.", { site: name }) : name),
    isVoid ? "" : voiding,
  );
}

export function start() {
  addEventListener("hashchange", () => location.reload());
  const [title, clock, controls, tools] = [
    element("h1", {}, document.title),
    element("b"),
    element("div"),
    element("div"),
  ];
  const legend = element(
    "p",
    { class: "legend" },
    gettext("✓ is right, ✗ is wrong so far, and an outline means that the team has opened the clue."),
  );
  const trouble = element("p", { class: "trouble", role: "alert" });
  const [doubts, stuck, teams, recent, actions, sites] = ["alerts", "alerts", "teams", "log", "log", "log"].map(
    (name) => element("ul", { class: name }),
  );
  /** @type {(heading: string, part: HTMLElement) => HTMLElement} */
  const fold = (heading, part) => element("details", {}, element("summary", {}, heading), part);
  document
    .querySelector("main")
    .replaceChildren(
      element("header", { class: "top" }, title, element("div", { class: "clock" }, clock, controls)),
      trouble,
      element(
        "div",
        { class: "columns" },
        element("section", {}, stuck, doubts, element("h2", { class: "unseen" }, gettext("Teams")), teams, legend),
        element(
          "section",
          {},
          tools,
          fold(gettext("Undo what staff did"), actions),
          fold(gettext("Void a site"), sites),
          element("h2", {}, gettext("What happened")),
          recent,
        ),
      ),
    );
  let updateDetails = async () => {};

  /** @param {Board} board */
  function show(board) {
    /** @param {Team} team */
    const open = (team) => {
      updateDetails = showDetails(team, board.isRace);
    };
    trouble.textContent = "";
    title.textContent = board.title;
    clock.textContent = clockInWords(board.clock);
    const stillOut = board.teams.filter((team) => !team.back).length;
    drawList(controls, [{ state: board.clock.state, stillOut }], ({ state }) =>
      element(
        "div",
        { class: "buttons" },
        ...clockButtons(state, stillOut),
        button(gettext("Message all teams"), () => sendMessage(null)),
      ),
    );
    drawList(tools, [{ projector: board.projector, isFrozen: board.isFrozen }], toolButtons);
    const slowest = board.teams.filter((team) => team.stuck).sort((a, b) => b.stuck - a.stuck);
    drawList(stuck, slowest.slice(0, STUCK_SHOWN), (team) =>
      alertFor(
        "stuck",
        gettext("{team} may be stuck.", { team: team.name }),
        gettext("Nothing new for {minutes} min.", { minutes: team.stuck }),
        button(gettext("Send a message"), () => sendMessage(team), "primary"),
        button(gettext("Details"), () => open(team)),
      ),
    );
    drawList(doubts, board.doubts, doubtAlert);
    // In a race, the score of a team that is still out moves every second, and is not shown.
    const steady = board.teams.map((team) => (board.isRace && !team.back ? { ...team, score: 0 } : team));
    drawList(teams, steady, (team) => teamCard(team, board, open));
    drawList(recent, board.recent, logLine);
    drawList(actions, board.actions, (line) =>
      logLine(
        line,
        button(gettext("Undo"), () => act({ action: "undo", entry: line.number })),
      ),
    );
    drawList(sites, board.sites, siteLine);
    updateDetails();
  }

  follow("board/events", show, (reason) => {
    if (reason === "key") say(gettext("Open the staff link that the server printed when it started."));
    else trouble.textContent = gettext("No connection, so this may be out of date. Trying again…");
  });
}
