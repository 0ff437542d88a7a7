// A picture fits the screen, and these buttons enlarge it.
function makeZoomable(figure) {
  let zoom = 1;
  const change = (factor) => () => {
    const middle = (figure.scrollLeft + figure.clientWidth / 2) / figure.scrollWidth;
    zoom = Math.min(Math.max(zoom * factor, 1), 12);
    figure.style.setProperty("--zoom", zoom);
    figure.classList.toggle("zoomed", zoom > 1);
    figure.scrollLeft = middle * figure.scrollWidth - figure.clientWidth / 2;
    figure.tabIndex = zoom > 1 ? 0 : -1;
  };
  const buttons = [signButton("−", gettext("Zoom out"), change(2 / 3)), signButton("+", gettext("Zoom in"), change(1.5))];
  figure.after(element("div", { class: "tools" }, ...buttons));
}

// A button over each cell of a grid. They are one stop for the Tab key, and the arrows move among them.
function makeBoard({ corner, cell, cells }, nameOf) {
  const drawing = document.querySelector("#puzzle .main"), percent = (fraction) => `${100 * fraction}%`;
  const [columns, rows] = [0, 1].map((axis) => Math.max(...cells.map((each) => each[axis])) + 1);
  const marks = element("svg", { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" });
  const board = element("div", { class: "board" }, marks), buttons = new Map();
  Object.assign(board.style, { left: percent(corner[0]), top: percent(corner[1]), width: percent(cell[0] * columns), height: percent(cell[1] * rows) });
  board.style.setProperty("--cell", `${100 * cell[0]}cqw`);
  for (const [x, y] of cells) {
    const button = element("button", { type: "button", tabindex: buttons.size ? -1 : 0, "aria-label": nameOf(x, y) });
    Object.assign(button.style, { left: percent(x / columns), top: percent(y / rows), width: percent(1 / columns), height: percent(1 / rows) });
    buttons.set(`${x},${y}`, Object.assign(button, { place: [x, y] }));
    button.onfocus = () => buttons.forEach((each) => (each.tabIndex = each === button ? 0 : -1));
  }
  board.append(...buttons.values());
  drawing.append(board);

  // The next cell that way, across any gap.
  function beyond([x, y], dx, dy) {
    for (let far = 1; far < columns + rows; far++) {
      if (buttons.has(`${x + far * dx},${y + far * dy}`)) return buttons.get(`${x + far * dx},${y + far * dy}`);
    }
  }
  board.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    beyond(event.target.place, ...ARROWS[event.key])?.focus();
  };

  // The cell under a finger.
  function placeAt({ clientX, clientY }) {
    const { x, y, width } = board.getBoundingClientRect(), within = (value, count) => Math.min(Math.max(Math.floor((value * columns) / width), 0), count - 1);
    return [within(clientX - x, columns), within(clientY - y, rows)];
  }
  return { board, drawing, marks, buttons, beyond, placeAt, tools: drawing.parentElement.nextElementSibling };
}

const isSame = (first, second) => String(first) === String(second);
const lineThrough = (places, name) => element("path", { class: name, d: `M${places.map(([x, y]) => `${x + 0.5} ${y + 0.5}`).join("L")}h0` });
const letterName = (grid) => (x, y) => gettext("{letter}, row {row}, column {column}", { letter: grid[y][x], row: y + 1, column: x + 1 });

// The cells from one to another, if they lie in a row, a column or a diagonal.
function straightLine([x, y], [endX, endY]) {
  const across = endX - x, down = endY - y, length = Math.max(Math.abs(across), Math.abs(down));
  if (across && down && Math.abs(across) !== Math.abs(down)) return [];
  return Array.from({ length: length + 1 }, (_, step) => [x + step * Math.sign(across), y + step * Math.sign(down)]);
}

