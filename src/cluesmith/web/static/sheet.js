import "./shared.js";
import { keepDraft } from "./draft.js";

// What the page shows is the example's.
if (keepDraft(document.querySelector("form"))) document.getElementById("outcome").remove();
