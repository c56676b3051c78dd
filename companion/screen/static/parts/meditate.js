// The Meditate tab: the time left, the preview of a sitting, and the upload of a script.

import { addBlock, draw } from "../blocks.js";
import { addAction, h } from "../dom.js";
import { controlsIn } from "../drafts.js";
import { closer, present } from "../sheet.js";
import { tap, toast } from "../taps.js";

addBlock("time_left", ({ text, paused }) =>
  h("p", { class: "time-left", role: "timer" }, text, h("small", {}, paused ? " left, paused" : " left")),
);

addBlock("script", (/** @type {{rows: {kind: string, text: string}[]}} */ { rows }) =>
  h("div", { class: "script" }, rows.map(({ kind, text }) => h("p", { class: `of-${kind}` }, text))),
);

addBlock("sitting_preview", ({ offer, label, form }) =>
  h("button", { type: "button", "data-do": "preview-sitting", value: offer, "data-form": form }, label),
);

addAction("preview-sitting", (button) => {
  const controls = controlsIn(document).filter(({ form }) => form?.dataset.draft === button.dataset.form);
  if (!controls[0].form?.reportValidity()) return;
  tap(button.getAttribute("value") ?? "", Object.fromEntries(controls.map(({ name, value }) => [name, JSON.parse(value)])));
});

addBlock("upload", ({ accept, largest, reload }) =>
  h(
    "label",
    { class: "upload" },
    h("span", {}, "Upload a script: Word, OpenDocument, RTF, PDF, EPUB, a web page or text"),
    h("input", { type: "file", accept, "data-largest": largest, "data-reload": reload }),
  ),
);

/** @type {(file: File, keep: boolean) => Promise<Answer>} */
async function send(file, keep) {
  try {
    const address = `/upload?name=${encodeURIComponent(file.name)}${keep ? "&keep" : ""}`;
    return await (await fetch(address, { method: "POST", body: file })).json();
  } catch {
    return { refused: "The companion cannot be reached." };
  }
}

/** @type {(file: File, reload: string) => Promise<void>} */
async function upload(file, reload) {
  toast("Reading the file…");
  const seen = await send(file, false);
  toast(seen.refused);
  if (!seen.sheet || !(await present("long", seen.sheet, draw(seen.blocks), [closer("Cancel"), closer("Keep it", "keep")]))) return;
  const kept = await send(file, true);
  if (!kept.refused) await tap(reload);
  toast(kept.refused ?? kept.told);
}

document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.dataset.reload && target.files?.length)) return;
  const [file, largest] = [target.files[0], Number(target.dataset.largest)];
  if (file.size > largest) toast(`That file is larger than the limit of ${largest / 1e6} MB.`);
  else await upload(file, target.dataset.reload);
  target.value = "";
});
