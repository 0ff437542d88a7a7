// Files that the author chooses, and files that the author gets.

import { element } from "./dom.js";

/**
 * It never settles if the author chooses none.
 * @param {string} accept
 * @returns {Promise<File>}
 */
export function chooseFile(accept = "") {
  const chooser = element("input", { type: "file", accept });
  chooser.click();
  return new Promise((chosen) => chooser.addEventListener("change", () => chosen(chooser.files[0])));
}

/** @type {(file: Blob, megabytes: number) => Promise<string>} */
export function dataUrlOf(file, megabytes) {
  return new Promise((resolve, reject) => {
    const size = (file.size / 1e6).toFixed(1);
    if (file.size > megabytes * 1e6)
      return reject(new Error(`That file has ${size} MB and the limit is ${megabytes} MB: choose a smaller one.`));
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Error("That file cannot be read: choose it again."));
    reader.readAsDataURL(file);
  });
}

/**
 * A photo is made as small as the server would make it, since it is sent with every preview.
 * @param {File} file
 * @param {string} use The name of its option.
 */
export async function pictureFrom(file, use) {
  if (use === "logo") return dataUrlOf(file, 2);
  const isPhoto = use === "backdrop" || file.type === "image/jpeg";
  // If it cannot be reduced, the server says why.
  return dataUrlOf(isPhoto ? await reduced(file, use === "backdrop" ? 2400 : 1200).catch(() => file) : file, 10);
}

/** @type {(file: File, side: number) => Promise<Blob>} */
async function reduced(file, side) {
  const image = await createImageBitmap(file);
  const scale = Math.min(side / Math.max(image.width, image.height), 1);
  const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
  const pen = Object.assign(canvas.getContext("2d"), { fillStyle: "#fff", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.86 });
}

/** @type {(name: string, contents: Blob) => void} */
export function saveFile(name, contents) {
  const link = element("a", { href: URL.createObjectURL(contents), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
