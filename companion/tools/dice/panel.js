// The dice tray: one tap for a single die, and a box for anything else.

import { addBlock, blank } from "../../blocks.js";
import { addPanel } from "../../board.js";
import { addAction, forReaders, h } from "../../dom.js";
import { noteDrawn } from "../../drafts.js";
import { redraw } from "../../state.js";

const DICE = ["d4", "d6", "d8", "d10", "d12", "d20", "2d6"];
// It outlives the page, and holds in every tab, or the next roll would be spoken unawares.
const SECRET = "rolling in secret";

/** @param {Roll} roll */
function roll({ id, what, result, faces, more }) {
  const dice = faces.map(([face, dropped]) => [h(dropped ? "s" : "i", {}, String(face), dropped && forReaders(" dropped")), " "]);
  return h(
    "li",
    { "data-key": id },
    h("b", {}, result),
    h("span", {}, h("span", { class: "aside" }, what), " ", dice, more > 0 && h("small", {}, `and ${more} more`)),
  );
}

/** @param {Roll[]} shown */
const rolls = (shown) => h("ul", { class: "thrown" }, shown.map(roll));

/** @param {Offer & {blanks: Blank[], rolls: Roll[]}} block */
function tray({ offer, label, blanks: [dice, canHide], rolls: last }) {
  const secret = Boolean(canHide && localStorage.getItem(SECRET));
  const values = (more = {}) => JSON.stringify({ ...more, ...(canHide && { secret: Number(secret) }) });
  noteDrawn({ kind: "form", offer, label, draft: offer, blanks: [dice], fleeting: true });
  const single = (/** @type {string} */ each, name = `Roll ${each}`, shown = each) =>
    h("button", { type: "button", "data-do": "take", "data-offer": offer, "data-values": values({ dice: each }), "aria-label": name }, shown);
  return h(
    "div",
    { class: `tray${secret ? " secret" : ""}`, role: "group", "aria-label": "Dice", "data-key": "dice" },
    h(
      "div",
      { class: "last" },
      h("div", { "aria-live": "polite" }, last.length ? rolls(last) : h("p", { class: "aside" }, "Tap a die to roll it.")),
      canHide && h("button", { type: "button", "data-do": "secret-dice", "aria-pressed": String(secret) }, canHide.label),
    ),
    h("div", { class: "dice" }, DICE.map((each) => single(each)), single("coin", "Flip a coin", "Coin"), canHide && single("player", "Pick a player", "Pick a player")),
    h(
      "form",
      { class: "offer one-line", "data-draft": offer, "data-offer": offer, "data-values": values(), "data-keep": true },
      blank(dice),
      h("button", {}, label),
    ),
  );
}

addBlock("dice", tray);
addPanel("rolls", (shown) => rolls(shown.rolls));

addAction("secret-dice", () => {
  if (localStorage.getItem(SECRET)) localStorage.removeItem(SECRET);
  else localStorage.setItem(SECRET, "yes");
  redraw();
});
