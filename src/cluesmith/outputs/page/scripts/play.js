const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const lock = JSON.parse(byId("lock").textContent);
const slots = all(".slot"), ticks = all("#puzzle [type=checkbox]"), hints = all(".hint"), guess = byId("guess"), verdict = byId("verdict");
let opened = 0;

function isAccepted(form) {
  let digest = new TextEncoder().encode(lock.salt + form);
  for (let round = 0; round < lock.rounds; round++) digest = sha256(digest);
  return lock.hashes.includes([...digest].map((byte) => byte.toString(16).padStart(2, "0")).join(""));
}

const isRight = (text) => offeredForms(text, lock.rules).some(isAccepted);

function tell(text, right = false) {
  verdict.textContent = text;
  verdict.classList.toggle("right", right);
}

function check() {
  if (!guess.value.trim()) tell(gettext("Type your answer first."));
  else if (isRight(guess.value)) tell(gettext("Correct! You have solved it."), true);
  else tell(gettext("Not yet. Keep going."));
}

function showHints() {
  hints.forEach((hint, index) => (hint.hidden = index >= opened));
  byId("more").hidden = opened >= hints.length;
  byId("more").textContent = gettext("Open hint {number} of {total}", { number: opened + 1, total: hints.length });
}

// Storage may be forbidden, as in a private window. The page then works without it.
const storeKey = "cluesmith:" + lock.salt;
function save() {
  const solved = verdict.classList.contains("right");
  const letters = slots.map((slot) => slot.value), ticked = ticks.map((tick) => tick.checked);
  try {
    localStorage.setItem(storeKey, JSON.stringify({ letters, ticked, guess: guess.value, opened, solved }));
  } catch {}
}

function restore(state) {
  slots.forEach((slot, index) => (slot.value = state.letters?.[index] ?? ""));
  ticks.forEach((tick, index) => (tick.checked = state.ticked?.[index] ?? false));
  guess.value = state.guess ?? "";
  opened = state.opened ?? 0;
  showHints();
  if (state.solved) check();
  else tell("");
}

function nearest(from, dx, dy) {
  const centre = (slot) => {
    const box = slot.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = centre(from);
  let best = null, least = Infinity;
  for (const slot of slots) {
    const [a, b] = centre(slot);
    const ahead = (a - x) * dx + (b - y) * dy, aside = Math.abs((a - x) * dy + (b - y) * dx);
    if (ahead > 2 && ahead + 4 * aside < least) [best, least] = [slot, ahead + 4 * aside];
  }
  return best;
}

const ARROWS = { ArrowRight: [1, 0], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowUp: [0, -1] };
for (const slot of slots) {
  slot.addEventListener("focus", () => slot.select());
  slot.addEventListener("keydown", (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    nearest(slot, ...ARROWS[event.key])?.focus();
  });
}

// A flow is read in order. In a figure, finding the order may be part of the puzzle.
const inOrder = all("#puzzle .flow input");
const blanks = inOrder.filter((input) => input.matches(".slot"));
blanks.forEach((blank, index) => {
  // A blank for one letter is full at once, so typing moves on.
  if (blank.maxLength !== 1) return;
  blank.addEventListener("input", () => {
    // People type the spaces between words too.
    blank.value = blank.value.trim();
    if (blank.value) blanks[index + 1]?.focus();
  });
});
byId("gather").hidden = !blanks.length;
byId("gather").addEventListener("click", () => {
  const letters = [];
  for (const input of inOrder) {
    if (!("overrides" in input.dataset)) letters.push(input.value);
    else if (input.value) letters[letters.length - 1] = input.value;
  }
  // Two numbers that are shown side by side stay apart.
  const spaced = letters.map((each, index) => (/\d$/.test(letters[index - 1] ?? "") && /^\d./.test(each) ? ` ${each}` : each));
  guess.value = spaced.join("").toUpperCase();
  check();
  save();
});

byId("check").addEventListener("submit", (event) => {
  event.preventDefault();
  check();
  save();
});
guess.addEventListener("input", () => tell(""));
document.addEventListener("input", save);

byId("more").addEventListener("click", () => {
  opened++;
  showHints();
  hints[opened - 1].focus();
  save();
});

byId("reset").addEventListener("click", () => {
  const question = opened
    ? ngettext("Clear your letters and close the hint?", "Clear your letters and close the {count} hints?", opened)
    : gettext("Clear your letters?");
  if (!confirm(question)) return;
  restore({});
  save();
});

byId("find")?.addEventListener("input", (event) => {
  const plain = (text) => text.toLowerCase().replace(/(?<=.)[\s)]|[\s(](?=.)/g, "");
  const wanted = plain(event.target.value);
  for (const row of all("#lookup .rows li")) {
    row.hidden = !all("span", row).some((cell) => plain(cell.textContent).startsWith(wanted));
  }
});

try {
  restore(JSON.parse(localStorage.getItem(storeKey)) ?? {});
} catch {
  restore({});
}
