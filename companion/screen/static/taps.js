// Sends what is tapped, and shows the answer.

import { draw } from "./blocks.js";
import { showHandout } from "./cover.js";
import { openTab } from "./tabs.js";
import { addAction, byId, h, show } from "./dom.js";
import { controlsIn, discard, fill } from "./drafts.js";
import { post, randomId } from "./link.js";
import { close, closer, confirmed, present } from "./sheet.js";
import { redraw, state } from "./state.js";

// The second half of a double tap, or a tap aimed at a button that has just been replaced, falls in here.
const SETTLE_MS = 500;
const TOAST_MS = 6000;

const { classList } = document.body;
let sending = false;
let settleTimer = 0;
let toastTimer = 0;

/** @param {string | undefined} text */
export function toast(text) {
  clearTimeout(toastTimer);
  show(byId("toast"), text);
  toastTimer = setTimeout(() => show(byId("toast")), TOAST_MS);
}

export function settle() {
  clearTimeout(settleTimer);
  classList.add("settling");
  settleTimer = setTimeout(() => sending || classList.remove("settling"), SETTLE_MS);
}

/** @param {Answer} answer */
function showSheet({ sheet = "", blocks, file, small, lend }) {
  if (lend) return void showHandout(sheet, draw(blocks));
  const href = file && URL.createObjectURL(new Blob([file.text], { type: "text/markdown;charset=utf-8" }));
  const save = file && h("a", { class: "button", href, download: file.name }, "Save as a file");
  present(small ? "small" : "long", sheet, draw(blocks), [save, closer("Close")]).then(() => href && URL.revokeObjectURL(href));
  fill(byId("sheet"));
}

/**
 * Takes up an offer. If the companion wants to be sure first, this asks, and resolves to nothing on a no.
 * @type {(offer: string, values?: Values, seen?: string, sure?: boolean) => Promise<Answer | undefined>}
 */
export async function tap(offer, values = {}, seen = state.parts.seen, sure = false) {
  sending = true;
  settle();
  const answer = await post("/tap", { tap: randomId(), offer, seen, values, confirmed: sure }, 2);
  sending = false;
  settle();
  if (answer.confirm) return (await confirmed(answer.confirm)) ? tap(offer, values, seen, true) : undefined;
  toast(answer.refused ?? answer.told);
  if (answer.sheet) showSheet(answer);
  dispatchEvent(new CustomEvent("answer", { detail: answer }));
  if (answer.asked && state.parts.tabs) openTab("Play");
  return answer;
}

/** @param {HTMLElement} element */
const fixedValues = (element) => /** @type {Values} */ (JSON.parse(element.dataset.values ?? "{}"));

addAction("take", async (button) => {
  if (classList.contains("settling")) return;
  const { offer = "", confirm } = button.dataset;
  const { seen } = state.parts;
  if (confirm && !(await confirmed(confirm))) return;
  if (button.closest("#sheet.small")) close();
  await tap(offer, fixedValues(button), seen);
});

/** @param {HTMLFormElement} form */
async function send(form, /** @type {HTMLElement | null} */ submitter = null) {
  const { offer = "", draft = "" } = form.dataset;
  const typed = () => controlsIn(form).map(({ value }) => value).join("\n");
  const [values, sent, isSetting] = [{ ...fixedValues(form), ...(submitter && fixedValues(submitter)) }, typed(), "atOnce" in form.dataset];
  if (sending && !isSetting) return;
  for (const { name, value, tagName } of controlsIn(form)) values[name] = tagName === "SELECT" ? JSON.parse(value) : value;
  const answer = await tap(offer, values);
  const done = answer && !answer.refused;
  // A refused text stays to be mended, and so does one that has been added to. Dice stay to be rolled again.
  // A setting goes back to what holds.
  if (isSetting || (done && typed() === sent && !("keep" in form.dataset))) discard(draft);
  if (done && form.closest("#sheet")) close();
  redraw();
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target instanceof HTMLFormElement && event.target.dataset.offer) send(event.target, event.submitter);
});
document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLSelectElement && target.form && "atOnce" in target.form.dataset) send(target.form);
});
