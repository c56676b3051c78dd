// The upload of a rulebook, with its progress.

import { addBlock } from "../blocks.js";
import { h } from "../dom.js";
import { redraw } from "../state.js";
import { tap } from "../taps.js";

let status = "";
let busy = false;

addBlock("book_upload", ({ accept, largest, reload }) =>
  h(
    "div",
    { class: "upload", "data-key": "book" },
    h(
      "label",
      { class: "upload" },
      h("span", {}, "Add a rulebook, to look things up in"),
      h("input", { type: "file", accept, disabled: busy, "data-largest": largest, "data-book": reload }),
    ),
    h("p", { role: "status" }, status),
  ),
);

/** @param {string} words */
function report(words) {
  status = words;
  redraw();
}

/**
 * Resolves to the last of the lines that the companion answers with.
 * @type {(file: File) => Promise<Answer>}
 */
function send(file) {
  const request = new XMLHttpRequest();
  const last = () => JSON.parse(request.responseText.match(/(\{.*\})\n?[^\n]*$/)?.[1] ?? "{}");
  request.upload.onprogress = ({ loaded, total }) => report(`Sending the file: ${Math.round((100 * loaded) / total)}%`);
  request.onprogress = () => report(last().progress ?? status);
  request.open("POST", `/upload-book?name=${encodeURIComponent(file.name)}`);
  request.send(file);
  return new Promise((resolve) => (request.onloadend = () => resolve(last())));
}

document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.dataset.book && target.files?.length)) return;
  const [file, largest] = [target.files[0], Number(target.dataset.largest)];
  target.value = "";
  if (file.size > largest) return report(`That file is larger than the limit of ${largest / 1e6} MB.`);
  busy = true;
  const { told, refused } = await send(file);
  if (told) await tap(target.dataset.book);
  busy = false;
  report(told ?? refused ?? "The companion cannot be reached.");
});
