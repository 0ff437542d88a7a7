import { keepDraft } from "./draft.js";
import { keepPictures } from "./pictures.js";
import { all, errorsIn, post } from "./shared.js";

const form = document.getElementById("workshop");
const preview = document.getElementById("preview");
const said = document.getElementById("said");

function contents(extra = {}) {
  const data = new FormData(form);
  data.delete("file");
  for (const [name, value] of Object.entries(extra)) data.set(name, value);
  return data;
}

function showErrors(errors) {
  for (const note of all(".error", form)) {
    const name = note.id.replace(/-error$/, "");
    if (note.textContent !== (errors[name] ?? "")) note.textContent = errors[name] ?? "";
    document.getElementById(name)?.setAttribute("aria-invalid", name in errors);
    if (name in errors) note.closest("details")?.setAttribute("open", "");
  }
}

function showKind() {
  const kind = form.elements.kind.value;
  for (const part of all("[data-kinds]")) part.hidden = !part.dataset.kinds.split(" ").includes(kind);
}

// One request at a time, and a reply counts only if nothing was changed while it was on its way.
let edition = 0, asking = false, wanted = {};

async function refresh(extra = {}) {
  edition++;
  wanted = extra;
  if (asking) return;
  asking = true;
  preview.setAttribute("aria-busy", "true");
  for (let asked = -1; asked !== edition; ) {
    asked = edition;
    const response = await post("preview", contents(wanted));
    const reply = response.ok ? await response.json().catch(() => null) : null;
    const errors = reply ? {} : await errorsIn(response);
    if (asked !== edition) continue;
    showErrors(errors);
    preview.classList.toggle("stale", !reply);
    if (reply) {
      preview.innerHTML = reply.html;
      for (const [name, value] of Object.entries(reply.changes)) form.elements[name].value = value;
    } else if (response.status === 503) {
      await new Promise((resume) => setTimeout(resume, 1000 * (response.headers.get("Retry-After") || 3)));
      asked = -1;
    }
  }
  preview.removeAttribute("aria-busy");
  asking = false;
}

function say(sentences) {
  said.replaceChildren(
    ...sentences.map((textContent) => Object.assign(document.createElement("p"), { textContent, className: "notice" })),
  );
}

async function download(button) {
  if (button.getAttribute("aria-busy")) return;
  button.setAttribute("aria-busy", "true");
  say([]);
  try {
    const response = await post("./", contents({ download: button.value, scripted: "yes" }));
    if (!response.ok) {
      const errors = await errorsIn(response);
      showErrors(errors);
      return say(Object.values(errors));
    }
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await response.blob());
    link.download = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    say(JSON.parse(response.headers.get("Cluesmith-Warnings") ?? "[]"));
  } finally {
    button.removeAttribute("aria-busy");
  }
}

async function copy(button) {
  const plain = document.getElementById("plain");
  plain.select();
  // The clipboard API is absent over plain HTTP, which is how an office runs this.
  const done = await navigator.clipboard?.writeText(plain.value).then(() => true, () => false);
  button.textContent = done || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
}

form.addEventListener("input", (event) => {
  if (event.target.name === "file") return form.requestSubmit(form.elements.open);
  say([]);
  showKind();
  refresh();
});

form.addEventListener("submit", (event) => {
  const button = event.submitter;
  if (button?.name === "open") return;
  event.preventDefault();
  if (button?.name === "download") download(button);
  else refresh(button?.name === "another" ? { another: "yes" } : {});
});

preview.addEventListener("click", (event) => event.target.id === "copy" && copy(event.target));

if (keepDraft(form)) {
  // Until the reply comes, the preview is the example's.
  preview.classList.add("stale");
  showKind();
  refresh();
}
keepPictures(form);
