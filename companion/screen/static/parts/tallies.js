// Clocks and counters with their controls. Tapping one brings up larger changes.

import { addBlock, button } from "../blocks.js";
import { h } from "../dom.js";
import { noteDrawn } from "../drafts.js";
import { clock } from "../tabletop.js";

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
