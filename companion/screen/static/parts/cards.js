// Picks a real card by its rank, and then its suit.

import { addBlock, button } from "../blocks.js";
import { PIPS } from "../board.js";
import { addAction, h } from "../dom.js";
import { redraw, state } from "../state.js";

/** @typedef {Card & {code: string, free: boolean}} Pickable */
let picked = { rank: "", seen: state.parts.seen };

/** @param {{title: string, offer: string, cards: Pickable[]}} block */
function picker({ title, offer, cards }) {
  const rank = picked.seen === state.parts.seen ? picked.rank : "";
  /** @type {(card: Pickable, short: string, free: boolean) => HTMLElement} */
  const take = ({ code, name, face }, short, free) => {
    const drawn = button({ offer, label: free ? name : face, short, values: { card: code } }, face);
    drawn.toggleAttribute("disabled", !free);
    drawn.dataset.key = face;
    return drawn;
  };
  const ranks = [...new Set(cards.map((card) => card.rank))].filter(Boolean).map((each) => {
    const gone = !cards.some((card) => card.rank === each && card.free);
    return h("button", { "data-do": "rank", value: each, "aria-pressed": String(each === rank), disabled: gone }, each);
  });
  const joker = cards.filter((card) => !card.rank).map((card) => take(card, PIPS.joker, card.free));
  const suits = cards
    .filter((card) => card.rank === (rank || "A"))
    .map((card) => take(card, `${rank}${PIPS[card.face]}`, card.free && Boolean(rank)));
  return h(
    "div",
    { class: "picker", role: "group", "aria-label": title },
    h("p", { class: "title", "aria-hidden": "true" }, title),
    h("div", { class: "ranks" }, ranks, joker),
    h("div", { class: "suits" }, suits),
  );
}

addBlock("card_picker", picker);
addAction("rank", (tapped) => {
  picked = { rank: tapped.getAttribute("value") ?? "", seen: state.parts.seen };
  redraw();
});
