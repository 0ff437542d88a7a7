// An author's picture moves from its file field into a hidden one, which a draft can keep.

import { all } from "./shared.js";

export function showPictures(form) {
  for (const kept of all("[data-picture]", form)) {
    const [image, remove] = ["img", "button"].map((tag) => kept.parentElement.querySelector(tag));
    image.hidden = remove.hidden = !kept.value;
    if (kept.value) image.src = kept.value;
  }
}

export function keepPictures(form) {
  for (const kept of all("[data-picture]", form)) {
    const chooser = kept.parentElement.querySelector("[type=file]");
    const keep = (dataUrl) => {
      kept.value = dataUrl;
      chooser.value = "";
      showPictures(form);
      kept.dispatchEvent(new Event("input", { bubbles: true }));
    };
    chooser.addEventListener("input", (event) => {
      event.stopPropagation();
      const reader = new FileReader();
      reader.onload = () => keep(reader.result);
      if (chooser.files.length) reader.readAsDataURL(chooser.files[0]);
    });
    kept.parentElement.querySelector("button").addEventListener("click", () => keep(""));
  }
  showPictures(form);
}
