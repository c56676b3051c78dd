// The Meditate tab: a sitting's choices and its preview, the time left, and the controls of any reading.

import { addBlock, button, form } from "../blocks.js";
import { addAction, byId, h, show } from "../dom.js";
import { controlsIn } from "../drafts.js";
import { redraw, state } from "../state.js";
import { tap } from "../taps.js";

/** @typedef {{blocks: Form[], preview: Offer, plans: Record<string, Values>, for_sleep: string[]}} Sitting */

/** @type {Sitting | undefined} */
let sitting;
let planShown = false;
let justKept = "";

/** @type {(kind: string, blocks?: Block[]) => any} */
export const onMeditateTab = (kind, blocks = state.parts["tab Meditate"] ?? []) =>
  blocks.find((each) => each.kind === kind) ?? blocks.map((each) => onMeditateTab(kind, each.blocks ?? [])).find(Boolean);

/** @param {number} seconds */
export const clock = (seconds) => `${Math.floor(Math.round(seconds) / 60)}:${String(Math.round(seconds) % 60).padStart(2, "0")}`;

addBlock("time_left", ({ text, paused }) =>
  h("p", { class: "time-left", role: "timer" }, text, h("small", {}, paused ? " left, paused" : " left")),
);

addBlock("class", (/** @type {{moments: [number, string, string][]}} */ { moments }) =>
  h("ol", { class: "script" }, moments.map(([at, kind, text]) => h("li", { class: kind }, h("time", {}, clock(at)), h("p", {}, text)))),
);

const controls = () => controlsIn(document).filter((each) => each.closest(".sitting"));
const chosen = () =>
  Object.fromEntries(controls().map(({ name, value, tagName }) => [name, tagName === "SELECT" && value ? JSON.parse(value) : value]));

/** @param {Values} values */
function choose(values) {
  for (const control of controls().filter(({ name }) => name in values)) {
    control.value = control.tagName === "SELECT" ? JSON.stringify(values[control.name]) : String(values[control.name]);
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }
}

addBlock("sitting", (/** @type {Sitting} */ block) => {
  const drawn = form((sitting = block).blocks[0]);
  const { reading, closing_bells: closing } = chosen();
  const wakes = block.for_sleep.includes(reading) && closing !== 0;
  drawn.dataset.keep = "";
  return h(
    "div",
    { class: "sitting group" },
    drawn,
    h("button", { type: "button", "data-do": "preview-sitting", value: block.preview.offer }, block.preview.label),
    wakes && h("button", { type: "button", "data-do": "no-closing-bell" }, "For sleep: end with no bell"),
  );
});

addAction("no-closing-bell", () => choose({ closing_bells: 0 }));
addAction("preview-sitting", (tapped) => {
  if (controls()[0].form?.reportValidity()) tap(tapped.getAttribute("value") ?? "", chosen());
});

// A saved sitting shows its own choices, and takes them with it when another script is chosen.
document.addEventListener("input", ({ target }) => {
  if (!(sitting && target instanceof HTMLSelectElement && target.closest(".sitting"))) return;
  if (target.name === "reading") {
    const plan = sitting.plans[chosen().reading];
    const usual = Object.fromEntries(sitting.blocks[0].blanks.slice(1).map(({ name, value }) => [name, value]));
    if (plan || planShown) choose(plan ?? usual);
    planShown = Boolean(plan);
  }
  // Not at once, since a drawing would put back the choices that the draft has not yet taken in.
  setTimeout(redraw);
});

/** Chooses this script as soon as the companion offers it. */
export function select(id = justKept) {
  const offered = controls().length && sitting?.blocks[0].blanks[0].choices.some(([each]) => each === id);
  justKept = offered ? "" : id;
  if (offered) choose({ reading: id });
}

const strip = h("div", { id: "reading-controls", class: "buttons compact", role: "group", "aria-label": "Reading" });
byId("main").before(strip);
addBlock("reading_controls", () => null);

addEventListener("news", () => {
  const gm = document.body.dataset.audience === "gm";
  show(strip, gm && onMeditateTab("reading_controls")?.buttons.map((/** @type {Offer} */ each) => button(each)));
  if (justKept) select();
});
