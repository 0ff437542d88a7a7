import { keepDraft } from "./draft.js";
import { keepPictures } from "./pictures.js";

const form = document.querySelector("form");
// What the page shows is the example's.
if (keepDraft(form)) document.getElementById("outcome").remove();
keepPictures(form);
form.querySelector(".error:not(:empty)")?.scrollIntoView({ block: "center" });
