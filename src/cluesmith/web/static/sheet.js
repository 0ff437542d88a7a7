// The pages for hunts and worksheets. The table on the screen is what is checked, and what downloads.

import { applyValues, keepDraft, storeDraft } from "./draft.js";
import { keepPictures, showPictures } from "./pictures.js";
import { byId, contents, post, replyOf, tooLarge } from "./shared.js";
import { download, forgetErrorsAbout, postSlowly, say, showErrors } from "./status.js";
import { Table } from "./table.js";
import { keepTruthful } from "./truthful.js";

const form = byId(document.forms[0].getAttribute("id")),
  outcome = byId("outcome"),
  address = form.getAttribute("action").split("#")[0];
const setup = JSON.parse(form.dataset.setup);
const table = new Table(byId("table"), setup.columns, () => {
  byId("undo").disabled = !table.earlier.length;
  byId("kept-table").value = JSON.stringify(table.state);
  form.elements.sheet.value = table.csv;
  showErrors("download", {});
  checkSoon();
});

function show(reply) {
  showErrors("preview", reply.errors, [...table.unsettled, ...table.showMistakes(reply.mistakes ?? [])]);
  outcome.innerHTML = reply.html ?? "";
  outcome.removeAttribute("aria-busy");
}

let waiting, checking;
function checkSoon(delay = 600, isEdit = true) {
  clearTimeout(waiting);
  checking?.abort();
  if (byId("printed") && isEdit) byId("printed").hidden = !form.elements.downloaded.value;
  outcome.setAttribute("aria-busy", "true");
  waiting = setTimeout(check, delay);
}

async function check() {
  storeDraft(form);
  if (byId("opened")) byId("opened").hidden = !form.elements.saved.value;
  if (table.isEmpty || table.unsettled.length) return show({ errors: {} });
  const mine = new AbortController();
  checking = mine;
  const response = await post(address, contents(form, { scripted: "check", table: "" }), mine.signal);
  const reply = response && (await replyOf(response));
  if (!mine.signal.aborted) show(reply);
  if (response?.status === 503) checkSoon(3000);
}

// Asks the server to read some cells. Its errors belong beside the field `blamed`.
async function read(extra, blamed) {
  const response = await postSlowly("Reading it…", address, contents(form, { scripted: "read", table: "", ...extra }));
  const reply = response && (await replyOf(response));
  const [fault] = Object.values(reply?.errors ?? {});
  if (reply) showErrors("reading", fault ? { [blamed]: `${fault} The table is as it was.` } : {});
  return reply && !fault ? reply : null;
}

// A file is read once, into the table, and then let go of.
async function take(chooser, scripted) {
  const [file] = chooser.files,
    refusal = tooLarge(chooser);
  chooser.value = "";
  if (!file || refusal) return showErrors("reading", refusal ? { [chooser.name]: refusal } : {});
  // A saved hunt is welcome in either box.
  if (form.elements.saved && /\.(zip|json)$/i.test(file.name)) scripted = "open";
  const reply = await read({ file, scripted }, chooser.name);
  if (reply?.fields) form.elements.downloaded.value = "";
  if (!reply) return;
  applyValues(form, reply.fields ?? {});
  keepTruthful(form);
  showPictures(form);
  table.fill(reply);
  byId("no-header").hidden = reply.known;
  say([`The table now holds ${file.name}. Undo brings back the rows that it had.`, ...(reply.remarks ?? [])]);
}

byId("table").addEventListener("paste", async (event) => {
  const text = event.clipboardData.getData("text/plain"),
    place = event.target.dataset.cell?.split(" ").map(Number);
  // Several lines are one riddle, unless they go into the first column.
  if (!place || !(text.includes("\t") || (place[1] === 0 && text.trim().includes("\n")))) return;
  event.preventDefault();
  const reply = await read({ pasted: text }, "file");
  if (reply?.known) table.fill(reply);
  else if (reply) table.paste(...place, [reply.columns.map((column) => column.header), ...reply.rows]);
});

const actions = {
  "add-row": () => table.addRow(),
  undo: () => table.undo(),
  example: () => table.fill(structuredClone(setup.example)),
  nothing: () =>
    table.clear(
      setup.example.columns.map((column) => column.name).filter((name) => !["title", "flavor"].includes(name)),
    ),
  "no-header": () => {
    byId("no-header").hidden = true;
    table.edit(({ columns, rows }) => {
      rows.unshift(columns.map((column) => column.header ?? ""));
      for (const column of columns) delete column.header;
    });
  },
  "keep-printed": () => {
    [form.elements.saved.value, form.elements.downloaded.value] = [form.elements.downloaded.value, ""];
    checkSoon(0);
  },
  forget: () => {
    form.elements.saved.value = "";
    checkSoon(0);
  },
};
for (const [id, action] of Object.entries(actions)) byId(id)?.addEventListener("click", action);

form.addEventListener("input", ({ target }) => {
  if (target.name === "file" || target.name === "amend_file")
    return take(target, target.name === "file" ? "read" : "open");
  if (target.id === "add-column") {
    if (target.value) table.addColumn(target.value);
    target.value = "";
    return;
  }
  if (target === form) restore();
  forgetErrorsAbout(target.name);
  keepTruthful(form, target);
  checkSoon(target.type === "radio" ? 0 : undefined, target.name !== "view");
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.submitter?.name !== "download" || table.unsettled.length) return checkSoon(0);
  const refused = (reply) => (reply.html === undefined ? showErrors("download", reply.errors) : show(reply));
  const body = contents(form, { download: event.submitter.value, scripted: "yes", table: "" });
  download(address, body, refused).then((isSaved) => isSaved && form.elements.downloaded && remember(body));
});

// What was downloaded may be printed, and a later edit should be able to start from it.
async function remember(body) {
  body.set("download", "hunt.json");
  const response = await post(address, body);
  if (!response.ok) return;
  form.elements.downloaded.value = await response.text();
  byId("printed").hidden = true;
}

function restore() {
  table.state = JSON.parse(byId("kept-table").value);
  table.draw();
}

keepDraft(form);
// The keys of a hunt's QR codes come from this, so that every download from this tab has the same ones.
if (form.elements.secret)
  form.elements.secret.value ||= [...crypto.getRandomValues(new Uint8Array(32))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
keepPictures(form);
keepTruthful(form);
if (byId("kept-table").value) restore();
else
  table.fill(
    ("example" in form.dataset ? structuredClone(setup.example) : await read({}, "file")) ?? { columns: [], rows: [] },
  );
table.earlier = [];
table.changed();
checkSoon(0);
