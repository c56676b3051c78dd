// Clocks and counters with their controls. Tapping one brings up larger changes.

import { addBlock, button } from "../../blocks.js";
import { addPanel } from "../../board.js";
import { h } from "../../dom.js";
import { noteDrawn } from "../../drafts.js";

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
    steps.map((each) => button(each)),
  );
}

/** @param {Offer & {blanks: Blank[]}} block */
function amount({ offer, label, blanks: [number, how] }) {
  noteDrawn({ kind: "form", offer, label, draft: offer, blanks: [number], fleeting: true });
  const box = h("input", { name: number.name, "data-value": "", inputmode: "numeric", autocomplete: "off", required: true });
  const ways = how.choices.map(([value, words]) => h("button", { "data-values": JSON.stringify({ [how.name]: value }) }, words));
  return h(
    "form",
    { class: "offer", "data-draft": offer, "data-offer": offer },
    h("label", {}, h("span", {}, number.label), box),
    h("div", { class: "buttons compact" }, ways),
  );
}

addBlock("tallies", ({ tallies }) => h("ul", { class: "tallies" }, tallies.map(row)));
addBlock("amount", amount);
addPanel("clocks", (/** @type {{clocks: Tally[]}} */ { clocks }) =>
  h("ul", {}, clocks.map((each) => h("li", {}, clock(each), h("span", {}, each.label), h("small", {}, each.value)))),
);
