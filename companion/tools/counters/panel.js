// Clocks and counters with their controls. Tapping one brings up larger changes.

import { addBlock } from "../../blocks.js";
import { addPanel } from "../../board.js";
import { addAction, h } from "../../dom.js";
import { noteDrawn } from "../../drafts.js";
import { tap } from "../../taps.js";

/**
 * Its words stand beside it, so a screen reader is not told twice.
 * @param {Tally} tally
 */
function clock({ filled, parts }) {
  const point = (/** @type {number} */ part) => {
    const angle = (2 * Math.PI * part) / parts;
    return `${Math.sin(angle).toFixed(3)} ${(-Math.cos(angle)).toFixed(3)}`;
  };
  // Two arcs to a part, since one cannot go all the way round.
  const wedges = Array.from({ length: parts }, (_, part) =>
    h("path", {
      d: `M0 0L${point(part)}A1 1 0 0 1 ${point(part + 0.5)}A1 1 0 0 1 ${point(part + 1)}Z`,
      class: part < filled && "full",
    }),
  );
  return h("svg", { class: "clock", viewBox: "-1.05 -1.05 2.1 2.1", "aria-hidden": "true" }, wedges);
}

/** @param {Offer} offer */
export const step = ({ offer, label, short }) =>
  h("button", { class: "step", "data-do": "step", "data-offer": offer, "data-key": offer, "aria-label": label }, short);

// Every tap counts, however quick. They go one after another, so that none overtakes the one before.
/** @type {Promise<unknown>} */
let stepping = Promise.resolve();
addAction("step", ({ dataset: { offer = "" } }) => (stepping = stepping.then(() => tap(offer))));

/** @param {Tally & {open: Offer, steps: Offer[]}} tally */
function row(tally) {
  const { label, value, parts, open, steps } = tally;
  return h(
    "li",
    { "data-key": open.offer },
    h(
      "button",
      { class: "tally", "data-do": "take", "data-offer": open.offer, "aria-haspopup": "dialog" },
      parts > 0 && clock(tally),
      h("span", {}, label),
      h("b", {}, value),
    ),
    steps.map(step),
  );
}

/**
 * It has its own keys, since a phone will not raise its keyboard for a sheet that has just arrived.
 * @param {Offer & {blanks: Blank[]}} block
 */
function amount({ offer, label, blanks: [number, how] }) {
  noteDrawn({ kind: "form", offer, label, draft: offer, blanks: [number], fleeting: true });
  const box = h("input", { name: number.name, "data-value": "", inputmode: "none", autocomplete: "off", required: true });
  const key = (/** @type {string} */ each) =>
    h("button", { type: "button", "data-do": "key", value: each, "aria-label": !each && "Delete a digit" }, each || "⌫");
  const ways = how.choices.map(([value, words]) => h("button", { "data-values": JSON.stringify({ [how.name]: value }) }, words));
  queueMicrotask(() => box.focus({ preventScroll: true }));
  return h(
    "form",
    { class: "offer amount", "data-draft": offer, "data-offer": offer },
    h("div", { class: "typed" }, h("label", {}, h("span", {}, number.label), box), key("")),
    h("div", { class: "keys" }, [..."1234567890"].map(key)),
    h("div", { class: "buttons compact" }, ways),
  );
}

addAction("key", (tapped) => {
  const box = /** @type {HTMLInputElement} */ (tapped.closest("form")?.querySelector("input"));
  const digit = tapped.getAttribute("value");
  box.value = digit ? box.value + digit : box.value.slice(0, -1);
  box.dispatchEvent(new Event("input", { bubbles: true }));
});

addBlock("tallies", ({ tallies }) => h("ul", { class: "tallies" }, tallies.map(row)));
addBlock("amount", amount);
addPanel("clocks", (/** @type {{clocks: Tally[]}} */ { clocks }) =>
  h("ul", {}, clocks.map((each) => h("li", {}, clock(each), h("span", {}, each.label), h("small", {}, each.value)))),
);
