// Draws the fight as one list. On the game master's page, tapping a row brings up its changes.

import { addBlock } from "../../blocks.js";
import { addPanel } from "../../board.js";
import { forReaders, h } from "../../dom.js";
import { step } from "../counters/panel.js";

/** @param {Fighter} fighter */
const cells = ({ name, initiative, details, health }) => [
  h("span", { class: "initiative" }, initiative && [forReaders("initiative "), h("i", {}, initiative)]),
  h("span", { class: "name" }, name),
  h("b", {}, health && [forReaders(", hit points: "), health]),
  details && h("small", {}, forReaders(", "), details),
];

/** @type {(fighter: Fighter, ...content: Child[]) => HTMLElement} */
const row = ({ name, current, down }, ...content) =>
  h("li", { "data-key": name, "aria-current": current && "true", class: down && "down" }, content);

addPanel("order", (/** @type {{fighters: Fighter[]}} */ { fighters }) =>
  h("ol", { class: "fighters" }, fighters.map((each) => row(each, h("div", { class: "fighter" }, cells(each))))),
);

addBlock("fight", (/** @type {{title: string, fighters: (Fighter & {open: Offer, steps: Offer[]})[]}} */ { title, fighters }) => {
  const rows = fighters.map((each) =>
    row(
      each,
      h("button", { class: "fighter", "data-do": "take", "data-offer": each.open.offer, "aria-haspopup": "dialog" }, cells(each)),
      each.steps.map(step),
    ),
  );
  return h("section", { class: "fight", "data-key": "fight" }, h("h2", {}, title), h("ol", { class: "fighters" }, rows));
});
