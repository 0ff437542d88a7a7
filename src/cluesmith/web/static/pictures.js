// An author's picture moves from its file field into a hidden one, which a draft can keep.

import { all, tooLarge } from "./shared.js";
import { showErrors } from "./status.js";

export function showPictures(form) {
  for (const kept of all("[data-picture]", form)) {
    const [image, remove] = ["img", "button"].map((tag) => kept.parentElement.querySelector(tag));
    image.hidden = remove.hidden = !kept.value;
    if (kept.value) image.src = kept.value;
  }
}

// As the server would keep it, since it is sent again with every preview.
async function reduced(file) {
  const image = await createImageBitmap(file);
  const scale = Math.min(2400 / Math.max(image.width, image.height), 1);
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.86 });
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
    chooser.addEventListener("input", async (event) => {
      event.stopPropagation();
      const [file] = chooser.files;
      if (!file) return;
      const reader = new FileReader();
      reader.onload = () => keep(reader.result);
      const isPhoto = kept.name === "backdrop" || (kept.name !== "logo" && file.type === "image/jpeg");
      // If it cannot be reduced, the server says why.
      const picture = isPhoto ? await reduced(file).catch(() => file) : file;
      const refusal = picture === file && tooLarge(chooser);
      if (!refusal) return reader.readAsDataURL(picture);
      chooser.value = "";
      showErrors("picture", { [kept.name]: refusal });
    });
    kept.parentElement.querySelector("button").addEventListener("click", () => keep(""));
  }
  showPictures(form);
}
