// What a right answer shows.
function prize({ answer, site, isFinish, letters = [] }) {
  const parts = [element("p", {}, gettext("Correct! You have solved it.")), answer ? element("p", { class: "answer" }, answer) : ""];
  if (site) parts.push(element("p", { class: "site" }, isFinish ? gettext("Go to the finish: {site}", { site }) : gettext("Go to: {site}", { site })));
  if (letters.length) {
    const rings = letters.map(([box, letter]) => element("li", {}, element("b", {}, letter), ` ${box}`));
    parts.push(element("p", {}, gettext("For the finale, copy these to your cover:")), element("ul", { class: "rings" }, ...rings));
  }
  return parts;
}

// Sets a page going, once its content is in place.
function play(data) {
  const progress = progressOf(data.name), guess = byId("guess"), verdict = byId("verdict");
  const opened = makeHints(data, progress), isTaught = () => data.teaching !== null && opened() >= data.teaching;
  all(".figure").filter((figure) => figure.matches("#puzzle *, #lookup *") || figure.querySelector(".main")).forEach((figure) => figure.closest(".hint") || makeZoomable(figure));
  const tool = { tiles: tilesTool, cells: cellsTool, search: searchTool, maze: mazeTool }[data.tool](data, progress, isTaught);
  const advice = element("p", { class: "legend advice" }, tool?.advice ?? "");
  if (byId("method")) advice.append(" ", element("button", { type: "button", onclick: () => byId("method").scrollIntoView() }, gettext("How to solve it")));
  byId("puzzle").prepend(advice);

  function tell(...parts) {
    verdict.replaceChildren(...parts);
    verdict.scrollIntoView({ block: "nearest" });
  }

  async function check() {
    if (!guess.value.trim()) return tell(gettext("Type your answer first."));
    const reward = await rewardFor(guess.value, data.lock), isPlace = "place" in byId("check").dataset;
    if (!reward) return tell(isPlace ? gettext("That is not our name for the place. Try another, or take a hint.") : gettext("Not yet. Keep going."));
    progress.set("reward", reward);
    verdict.focus();
    verdict.scrollIntoView({ block: "center" });
  }

  byId("check").onsubmit = (event) => {
    event.preventDefault();
    check();
  };
  guess.oninput = () => {
    verdict.replaceChildren();
    progress.set("guess", guess.value);
  };
  // Letters with gaps are checked by no one, and never take the place of a typed answer.
  byId("gather").onclick = async () => {
    const letters = tool.letters();
    if (letters.includes("_") && !(await rewardFor(letters, data.lock))) return tell(gettext("Some of your letters are still missing."));
    progress.set("guess", letters);
    check();
  };
  // The clock for hints runs on.
  byId("reset").onclick = () => confirm(gettext("Clear all of your work on this puzzle?")) && progress.clear(/^waiting/);

  let wasSolved = false;
  progress.watch(() => {
    const reward = progress.get("reward", null);
    setValue(guess, progress.get("guess"));
    advice.hidden = !isTaught();
    const letters = tool?.letters() ?? "";
    if (letters !== byId("so-far").textContent && !reward) verdict.replaceChildren();
    byId("so-far").textContent = letters;
    byId("letters").hidden = !byId("so-far").textContent;
    byId("guessing").hidden = verdict.classList.toggle("right", Boolean(reward));
    if (wasSolved !== (wasSolved = Boolean(reward))) verdict.replaceChildren(...(reward ? prize(reward) : []));
  });
}

