// A field for a list of words or names, which can also be filled from a file.

import { button, paragraph } from "./dom.js";
import { textBox } from "./fields.js";
import { chooseFile } from "./files.js";
import { readByServer } from "./projects/starting.js";
import { say, sayWhy } from "./status.js";

/** @type {import("./fields.js").Control} */
export function listBox(field, form, wiring) {
  async function fromAFile() {
    const reply = await readByServer("list", await chooseFile(), { options: { field: field.name } });
    if (!reply) return;
    form.set(field.name, reply.text);
    say(reply.remarks);
  }
  const made = textBox(field, form, wiring);
  made.querySelector("textarea").rows = 6;
  made.append(
    paragraph(
      "",
      button("From a file…", () => fromAFile().catch(sayWhy)),
    ),
  );
  return made;
}
