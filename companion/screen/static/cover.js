// Lends the game master's phone to a player. Until the cover is lifted, nothing else of theirs is drawn.

import { addAction, h } from "./dom.js";
import { closeAll, closer, present } from "./sheet.js";
import { redraw } from "./state.js";

// In the browser's storage, so that it outlives a reload and holds in a second tab.
const LENT = "lent";
let covering = false;

export const isLent = () => localStorage.getItem(LENT) !== null;

/** @type {(title: string, content: Child) => Promise<void>} */
export async function showHandout(title, content) {
  localStorage.setItem(LENT, "yes");
  closeAll();
  covering = true;
  redraw();
  await present("handout", title, content, closer("I have read it"));
  covering = false;
  redraw();
}

// Lifting takes two different taps, and neither is where the handout's button was.
export async function keepCovered() {
  if (covering) return;
  covering = true;
  const claim = h("label", { class: "tick" }, h("input", { type: "checkbox", id: "lifter" }), "I am the game master");
  const lift = h("button", { "data-do": "lift", id: "lift", disabled: true }, "Lift the cover");
  claim.addEventListener("change", () => lift.toggleAttribute("disabled", !claim.querySelector(":checked")));
  await present("cover", "Please hand this back to the game master.", [claim, lift], []);
  covering = false;
  redraw();
}

addAction("lift", () => {
  localStorage.removeItem(LENT);
  closeAll();
});
addEventListener("storage", ({ key }) => {
  if (key === LENT) closeAll();
  redraw();
});
