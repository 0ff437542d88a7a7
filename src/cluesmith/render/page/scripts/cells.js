// A glyph's cells. The page keeps the books, and knows nothing of the marks or the path.
function cellsTool(data, progress, isTaught) {
  const placeName = (x, y) => gettext("Row {row}, column {column}", { row: y + 1, column: x + 1 });
  const { board, drawing, buttons, beyond } = makeBoard(data.board, placeName), cells = [...buttons.values()];
  let current = cells[0];
  const noted = (what, cell = current) => progress.get(`${cell.place} ${what}`);
  const note = (what, value) => progress.set(`${current.place} ${what}`, value);
  const bitsOf = (cell) => Array.from({ length: 8 }, (_, side) => noted(`bit ${side}`, cell) || "?").join("");
  const visible = (letter) => letter.replace(" ", "␣");

  const edgeNames = [
    gettext("top left"), gettext("top right"), gettext("right upper"), gettext("right lower"),
    gettext("bottom right"), gettext("bottom left"), gettext("left lower"), gettext("left upper"),
  ];
  const edges = edgeNames.map((_name, side) =>
    element("button", {
      type: "button",
      style: `grid-area:e${side}`,
      onclick: () => note(`bit ${side}`, { "?": "0", 0: "1", 1: "" }[bitsOf(current)[side]]),
      onkeydown(event) {
        if (!/^[01?]$/.test(event.key)) return;
        note(`bit ${side}`, event.key.replace("?", ""));
        edges[(side + 1) % 8].focus();
      },
    }),
  );

  const zeros = () => [...bitsOf(current)].forEach((bit, side) => bit === "?" && note(`bit ${side}`, "0"));
  const rest = element("button", { type: "button", class: "rest", onclick: zeros, "aria-label": gettext("Set every ? to 0") }, "?→0");

  const fields = {};
  const field = (what, label, properties, cleaned = (text) => text) => {
    const oninput = (event) => note(what, cleaned(event.target.value, event.data));
    fields[what] = element("input", { autocomplete: "off", autocorrect: "off", autocapitalize: "off", spellcheck: "false", oninput, ...properties });
    return element("label", {}, label, fields[what]);
  };
  const nextNumber = () => {
    const used = new Set(cells.map((cell) => noted("number", cell)));
    return String(cells.findIndex((_cell, at) => !used.has(String(at + 1))) + 1 || cells.length);
  };
  const numberIt = element("button", { type: "button", onclick: () => note("number", nextNumber()) });
  const notes = element(
    "div",
    { class: "notes" },
    element("div", {}, field("number", gettext("Number"), { inputmode: "numeric" }, (text) => text.replace(/\D/g, "").slice(0, 4)), numberIt),
    field("letter", gettext("Letter"), {}, (text, typed) => [...(typed ?? text)].at(-1) ?? ""),
    field("maybe", gettext("Notes"), {}),
  );

  const lookup = makeLookup((letter) => note("letter", letter)), large = element("div", { class: "large" });
  const move = (dx, dy) => take(beyond(current.place, dx, dy) ?? current);
  const arrows = arrowButtons(move);
  const head = element("div", { class: "head" }, lookup.field, ...arrows);
  const bench = element("div", { class: "bench" }, element("div", { class: "edges" }, large, ...edges, rest), notes);
  const showDock = makeDock(() => current.focus({ preventScroll: true }), head, bench, lookup.list);
  lookup.list.classList.add("codes");

  function take(cell) {
    current.classList.remove("current");
    (current = cell).classList.add("current");
    // With a little of its neighbours, since marks lie on its very edges.
    const { corner, cell: size } = data.board, [left, top] = cell.place.map((at, axis) => corner[axis] + (at - 0.16) * size[axis]);
    large.replaceChildren(closeUp(drawing, [left, top, 1.32 * size[0], 1.32 * size[1]]));
    draw();
    showDock(cell);
  }

  board.addEventListener("focusin", ({ target }) => take(target));
  board.onclick = (event) => {
    if (!event.target.place) return;
    take(event.target);
    // The Enter key leads into the panel, and Escape back out.
    if (!event.detail) (isTaught() ? edges[0] : fields.number).focus();
  };
  board.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || !/^(.|Backspace|Delete)$/u.test(event.key)) return;
    event.preventDefault();
    note("letter", event.key.length > 2 ? "" : event.key);
  });

  let narrowedFor;
  function draw() {
    for (const cell of cells) {
      const [number, letter, maybe] = ["number", "letter", "maybe"].map((what) => noted(what, cell)), key = JSON.stringify([number, letter, maybe]);
      if (cell.drawn === (cell.drawn = key)) continue;
      cell.replaceChildren(element("i", {}, number), letter ? element("b", {}, visible(letter)) : element("small", {}, maybe.slice(0, 4)));
      cell.setAttribute("aria-description", `${number} ${letter === " " ? gettext("space") : letter}`);
    }
    // Each arrow shows the number of the cell that touches this one that way.
    Object.values(ARROWS).forEach(([dx, dy], at) => (arrows[at].dataset.number = progress.get(`${current.place[0] + dx},${current.place[1] + dy} number`)));
    const bits = bitsOf(current);
    edges.forEach((edge, side) => {
      edge.textContent = edge.dataset.bit = bits[side];
      edge.setAttribute("aria-label", gettext("Bit {number}, {edge}: {bit}", { number: side + 1, edge: edgeNames[side], bit: bits[side] }));
    });
    for (const [what, input] of Object.entries(fields)) setValue(input, what === "letter" ? visible(noted(what)) : noted(what));
    numberIt.textContent = `← ${nextNumber()}`;
    numberIt.setAttribute("aria-label", gettext("Give it the number {number}", { number: nextNumber() }));
    numberIt.hidden = Boolean(noted("number"));
    for (const part of [...edges, rest, lookup.field, lookup.list]) part.hidden = !isTaught();
    if (narrowedFor !== (narrowedFor = `${current.place} ${bits}`)) lookup.narrow((lookup.field.value = /[01]/.test(bits) ? bits : ""));
  }
  progress.watch(draw);

  // By the players' own numbers. Cells whose bits start with 1 are the bytes of one character.
  function letters() {
    const byNumber = new Map(cells.map((cell) => [Number(noted("number", cell)), cell]));
    const bytesOf = (cell) => {
      const letter = cell && noted("letter", cell);
      return !letter && cell && /^1[01]{7}$/.test(bitsOf(cell)) ? [parseInt(bitsOf(cell), 2)] : [...new TextEncoder().encode(letter || "_")];
    };
    const text = new TextDecoder().decode(Uint8Array.from(cells.flatMap((_cell, at) => bytesOf(byNumber.get(at + 1)))));
    return /[^_]/.test(text) ? text : "";
  }
  return { letters, advice: gettext("Tap a cell, and then each ? round it to note its bits. Number the cells, and their letters will gather below.") };
}

