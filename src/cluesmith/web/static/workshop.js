import { applyState, keepDraft, stateOf } from "./draft.js";
import { keepPictures, showPictures } from "./pictures.js";
import { all, byId, contents, isPage, parsed, post, replyOf, tooLarge } from "./shared.js";
import { download, forgetErrorsAbout, postSlowly, say, showErrors } from "./status.js";
import { keepTruthful } from "./truthful.js";

const form = byId("workshop"),
  preview = byId("preview");

function showKind() {
  const kind = form.elements.kind.value;
  for (const part of all("[data-kinds]")) part.hidden = !part.dataset.kinds.split(" ").includes(kind);
}

// One request at a time, and a reply counts only if nothing was changed while it was on its way.
let edition = 0,
  asking = null,
  wanted = {};

async function refresh(extra = {}) {
  edition++;
  wanted = extra;
  // A quick reply is worth waiting for, since stopping one costs the server a worker.
  if (asking) return void (performance.now() - asking.since > 1000 && asking.stop.abort());
  preview.setAttribute("aria-busy", "true");
  for (let asked = -1; asked !== edition; ) {
    asked = edition;
    asking = { since: performance.now(), stop: new AbortController() };
    const response = await post("preview", contents(form, wanted), asking.stop.signal);
    const reply = response && (await replyOf(response));
    if (asked !== edition) continue;
    showErrors("preview", reply.errors);
    preview.classList.toggle("stale", !response.ok);
    if (response.ok) {
      const focused = preview.contains(document.activeElement) && document.activeElement.id;
      preview.innerHTML = reply.html;
      if (focused) byId(focused)?.focus();
      for (const [name, value] of Object.entries(reply.changes)) form.elements[name].value = value;
    } else if (response.status === 503) {
      await new Promise((resume) => setTimeout(resume, 1000 * Number(response.headers.get("Retry-After") || 3)));
      asked = -1;
    }
  }
  preview.removeAttribute("aria-busy");
  asking = null;
}

function update(changed) {
  keepTruthful(form, changed);
  showKind();
  refresh();
}

async function open(chooser) {
  const [file] = chooser.files,
    refusal = tooLarge(chooser);
  chooser.value = "";
  if (!file || refusal) return showErrors("open", refusal ? { file: refusal } : {});
  const response = await postSlowly("Opening your file…", "./", contents(form, { file, open: "yes" }));
  if (!response) return;
  if (!isPage(response)) return showErrors("open", { file: Object.values((await replyOf(response)).errors)[0] });
  const opened = (await parsed(response)).getElementById("workshop"),
    fault = opened.querySelector("#file-error").textContent;
  showErrors("open", fault ? { file: fault } : {});
  if (fault) return;
  applyState(form, stateOf(opened));
  showPictures(form);
  say([`Opened ${file.name}.`]);
  update();
}

async function copy(button) {
  const text = byId(button.dataset.copies);
  text.select();
  // The clipboard API is absent over plain HTTP, which is how an office runs this.
  const done = await navigator.clipboard?.writeText(text.value).then(
    () => true,
    () => false,
  );
  button.textContent = done || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
}

form.addEventListener("input", (event) => {
  if (event.target.name === "file") return open(event.target);
  forgetErrorsAbout(event.target.name);
  // These bear on whether a download can be made, whichever field was blamed.
  if (["kind", "theme", "message", "variants"].includes(event.target.name)) showErrors("download", {});
  update(event.target);
});

form.addEventListener("submit", (event) => {
  const button = event.submitter;
  event.preventDefault();
  if (button?.name === "download") {
    const refused = (reply) => showErrors(preview.classList.contains("stale") ? "preview" : "download", reply.errors);
    return download("./", contents(form, { download: button.value, scripted: "yes" }), refused);
  }
  if (button?.name === "variant") byId("shown-variant").value = button.value;
  refresh(button?.name === "another" ? { another: "yes" } : {});
});

preview.addEventListener("click", (event) => event.target.dataset.copies && copy(event.target));

if (keepDraft(form)) {
  // Until the reply comes, the preview is the example's.
  preview.classList.add("stale");
  update();
}
keepPictures(form);
