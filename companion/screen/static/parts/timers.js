// A timer beside its own controls.

import { addBlock, button } from "../blocks.js";
import { h } from "../dom.js";
import { timer } from "../stage.js";
import { state } from "../state.js";

/** @param {{id: string, title: string, buttons: Offer[]}} block */
function controls({ id, title, buttons }) {
  const face = state.parts.timers?.find((each) => each.id === id);
  return h(
    "div",
    { class: "timer-row", role: "group", "aria-label": title, "data-key": id },
    h("div", { "data-timer": id }, face && timer(face)),
    buttons.map((each) => button(each)),
  );
}

addBlock("timer", controls);
