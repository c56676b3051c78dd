// The people on the Play tab. Tapping one brings up what can be done to them.

import { addBlock, button } from "../blocks.js";
import { track } from "../board.js";
import { addAction, h } from "../dom.js";
import { closer, present } from "../sheet.js";

/** @typedef {{figure: Figure, colour: string, buttons: Offer[], at_hand: Offer | null}} Character */
/** @type {Character[]} */
let shown = [];

/** @param {Character} character */
function character({ figure: { name, note, out, tracks }, colour, buttons, at_hand: atHand }) {
  return h(
    "li",
    { "data-key": name, "data-colour": colour, class: out && "out" },
    h(
      buttons.length ? "button" : "div",
      { class: "character", "data-do": "character", "data-name": name, "aria-haspopup": buttons.length > 0 && "dialog" },
      h("span", { class: "who" }, h("span", {}, name)),
      out ? h("span", { class: "aside" }, note) : tracks.map(track),
    ),
    atHand && button(atHand),
  );
}

addBlock("characters", ({ characters }) => {
  shown = characters;
  return h("ul", { class: "characters" }, shown.map(character));
});

addAction("character", (tapped) => {
  const chosen = shown.find(({ figure }) => figure.name === tapped.dataset.name);
  if (!chosen) return;
  const buttons = h("div", { class: "buttons" }, chosen.buttons.map((each) => button(each)));
  present("small", chosen.figure.name, buttons, closer("Cancel"));
});
