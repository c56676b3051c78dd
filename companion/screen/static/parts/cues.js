// A pack's timed cues for the game master alone. A phone that can, buzzes at each new one.

import { addBlock } from "../blocks.js";
import { h } from "../dom.js";
import { state } from "../state.js";

/** @typedef {{title: string, detail: string}} Cue */
let latest = "";

addBlock("timed_cues", (/** @type {{cues: Cue[]}} */ { cues }) =>
  h("ul", { class: "timed-cues", "aria-label": "Your cues", "aria-live": "polite" }, cues.map(({ title, detail }) =>
    h("li", { "data-key": title }, title, " ", h("small", {}, detail)),
  )),
);

addEventListener("news", () => {
  const block = state.parts["tab Play"]?.find(({ kind }) => kind === "timed_cues");
  const now = block ? JSON.stringify(block) : "";
  if (now && now !== latest) navigator.vibrate?.(200);
  latest = now;
});
