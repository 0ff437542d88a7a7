import "./shared.js";
import { keepDraft } from "./draft.js";

// The routes on the page are the example's.
if (keepDraft(document.getElementById("hunt"))) document.getElementById("outcome").remove();
