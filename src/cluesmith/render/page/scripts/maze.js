// A maze. The way is traced with a finger or the arrows, and going back along it rubs it out.
function mazeTool({ board: layout, facts: { grid, open, start, end } }, progress, isTaught) {
  const { board, marks, buttons, placeAt, tools } = makeBoard(layout, letterName(grid));
  const way = () => progress.get("way", [start]);
  const isOpen = ([x, y], [toX, toY]) => parseInt(open[y][x], 16) & ({ "1,0": 1, "0,1": 2, "-1,0": 4, "0,-1": 8 }[[toX - x, toY - y]] ?? 0);
  board.classList.add("drawn-on");

  function goTo(place) {
    const traced = [...way()];
    for (const next of straightLine(traced.at(-1), place).slice(1)) {
      if (!isOpen(traced.at(-1), next)) break;
      if (isSame(next, traced.at(-2))) traced.pop();
      else traced.push(next);
    }
    if (!isSame(traced, way())) progress.set("way", traced);
  }

  const step = (dx, dy) => goTo([way().at(-1)[0] + dx, way().at(-1)[1] + dy]);
  let isTracing = false;
  board.onpointerdown = (event) => {
    const at = way().findIndex((place) => isSame(place, placeAt(event)));
    if (at >= 0) progress.set("way", way().slice(0, at + 1));
    else goTo(placeAt(event));
    isTracing = true;
    board.setPointerCapture(event.pointerId);
  };
  board.onpointermove = (event) => isTracing && goTo(placeAt(event));
  board.onlostpointercapture = () => (isTracing = false);
  board.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    step(...ARROWS[event.key]);
    buttons.get(String(way().at(-1))).focus();
  };
  tools.prepend(...arrowButtons(step), element("span"));

  progress.watch(() => {
    marks.replaceChildren(lineThrough(way(), "found"), lineThrough(way().slice(-1), "trying"));
    buttons.forEach((button) => (button.tabIndex = isSame(button.place, way().at(-1)) ? 0 : -1));
  });
  const spelled = () => way().map(([x, y]) => grid[y][x]).join("").replaceAll("＊", "*") + (isSame(way().at(-1), end) ? "" : "_");
  return { letters: () => (isTaught() && (way().length > 1 || isSame(start, end)) ? spelled() : ""), advice: gettext("Trace the way with a finger, or with the arrows.") };
}

