// Name tags in element tiles.

import { box, button, card, element, fill, paragraph } from "../dom.js";
import { notices, pageImages } from "../editor/preview.js";
import { fieldFor, formOver, showError } from "../fields.js";
import { saveFile } from "../files.js";
import { listBox } from "../lists.js";
import { localOptions } from "../projects/starting.js";
import { call, request, setup } from "../service.js";
import { sayWhy, slowly } from "../status.js";

const PAUSE = 400;
// Pupils' names outlive a reload, but not the tab.
/** @type {Record<string, string>} */
const typed = history.state?.tags ?? {};

/** @param {string} format */
async function download(format) {
  const reply = await slowly("Making it…", (signal) =>
    request("tags/download", { options: { ...typed, format } }, signal),
  );
  saveFile(`tags.${format}`, await reply.blob());
}

/** @type {(label: string, format: string) => HTMLElement} */
const downloadButton = (label, format) =>
  button(label, () => download(format).catch(sayWhy), format === "pdf" ? { class: "primary" } : {});

/** @param {AbortSignal} leaving */
export function tagsPage(leaving) {
  typed.locale ??= localOptions().locale;
  typed.paper ??= localOptions().paper;
  const result = box("result");
  let [timer, turn] = [0, 0];

  async function preview() {
    const mine = ++turn;
    if (!typed.names?.trim()) return fill(result);
    try {
      const { images, count, remarks } = await call("tags/preview", { options: typed }, leaving);
      if (mine !== turn) return;
      const posters = count === 1 ? [downloadButton("Poster (PNG)", "png"), downloadButton("Poster (SVG)", "svg")] : [];
      showError();
      fill(
        result,
        card(
          "Your tags",
          box("buttons", downloadButton("Tags (PDF)", "pdf"), ...posters),
          ...notices(remarks),
          pageImages(images),
        ),
      );
    } catch (error) {
      if (mine !== turn || leaving.aborted) return;
      const { field, message } = /** @type {import("../service.js").Refusal} */ (error);
      fill(result);
      if (!showError(field, message)) sayWhy(error);
    }
  }

  const form = formOver(typed, () => {
    history.replaceState({ tags: typed }, "");
    clearTimeout(timer);
    timer = setTimeout(preview, PAUSE);
  });
  const names = fieldFor({ name: "names", label: "Names", longest: 20_000, help: "One to a line." }, form, listBox);
  const asking = box("card", names, ...setup.fields.tags.map((field) => fieldFor(field, form)));
  const lead = paragraph("lead", "Each name in tiles of the periodic table, ten to a page, to cut out.");
  preview();
  return box("narrow", element("h1", {}, "Name tags"), lead, box("pair", asking, result));
}
