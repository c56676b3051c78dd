// The game master's tabs, which the companion describes as lists of blocks. Modules in parts/ add more kinds.

import { panel } from "./board.js";
import { showHandout } from "./cover.js";
import { addAction, h } from "./dom.js";
import { discard, noteDrawn } from "./drafts.js";
import { redraw } from "./state.js";

/** @type {Map<string, (block: any) => Child>} */
const kinds = new Map();

/**
 * Says how to draw the blocks of one kind.
 * @param {string} kind
 * @param {(block: any) => Child} drawer
 */
export const addBlock = (kind, drawer) => void kinds.set(kind, drawer);

/** @type {(blocks?: Block[]) => Child[]} */
export const draw = (blocks = []) => blocks.map((block) => kinds.get(block.kind)?.(block));

/** @param {Offer} offer */
const offered = ({ offer, confirm, values }) => ({
  "data-offer": offer,
  "data-confirm": confirm || null,
  "data-values": values && JSON.stringify(values),
});

/** @param {Offer} offer */
export function button(offer, look = "") {
  const { label, short, note } = offer;
  return h(
    "button",
    { type: "button", class: look || null, "data-do": "take", "data-key": offer.offer, "aria-label": short ? label : null, ...offered(offer) },
    short || label,
    note && h("small", {}, note),
  );
}

/** @type {(blank: Blank, unlabelled?: boolean) => HTMLElement} */
export function blank({ name, label, choices, value, lines }, unlabelled = false) {
  const chosen = choices.find(([choice]) => String(choice) === String(value));
  const options = choices.map(([choice, words]) =>
    h("option", { value: JSON.stringify(choice), "data-key": choice }, words),
  );
  // Nobody is chosen unasked, so that a form cannot change the wrong person.
  const unchosen = !chosen && h("option", { value: "", "data-key": "(unchosen)" }, "Choose…");
  const control = choices.length
    ? h("select", { name, required: true, "data-value": chosen ? JSON.stringify(chosen[0]) : "" }, unchosen, options)
    : h(lines > 1 ? "textarea" : "input", { name, "data-value": value, rows: lines > 1 && lines, autocomplete: "off" });
  return h("label", { "data-key": name }, h("span", { class: unlabelled && "for-readers" }, label), control);
}

/** @type {(form: Form, lapsed?: boolean) => HTMLElement} */
export function form(shown, lapsed = false) {
  const { draft, label, blanks, submit, at_once: atOnce } = shown;
  const titled = lapsed || (!atOnce && !submit && blanks.length > 0);
  noteDrawn(shown);
  return h(
    "form",
    { class: `offer${shown.one_line && !lapsed ? " one-line" : ""}`, "data-key": draft, "data-draft": draft, "data-at-once": atOnce, "aria-label": !atOnce && label, ...offered(shown) },
    titled && h("p", { class: "title" }, label),
    blanks.map((each) => blank(each, titled && blanks.length === 1)),
    lapsed && h("p", { class: "aside" }, "This cannot be sent just now. Your words are kept."),
    lapsed && h("button", { type: "button", "data-do": "discard", value: draft }, "Discard the draft"),
    !atOnce && !lapsed && h("button", {}, submit || (blanks.length ? "Save" : label)),
  );
}

/** @param {PrivateNote} note */
function note({ title, paragraphs, text, handout }) {
  if (!handout) return panel({ kind: "note", title, paragraphs: [...paragraphs, ...text] });
  return panel(
    { kind: "note", title, paragraphs },
    h("button", { "data-do": "handout" }, "Show to one player"),
    text.length > 0 && h("details", {}, h("summary", {}, "Its text"), text.map((each) => h("p", {}, each))),
  );
}

/** @param {{title: string, buttons: Offer[], look: string}} block */
function buttons({ title, buttons: offers, look }) {
  return h(
    "div",
    { class: `buttons ${look}`, role: "group", "aria-label": title || null, "data-key": `${title} ${look}` },
    title && h("p", { class: "title", "aria-hidden": "true" }, title),
    offers.map((each) => button(each)),
  );
}

/** @param {{rows: {title: string, detail: string, buttons: Offer[]}[]}} block */
function list({ rows }) {
  const drawn = rows.map(({ title, detail, buttons: offers }) =>
    h("li", { "data-key": title }, h("p", {}, title, detail && h("small", {}, detail)), offers.map((each) => button(each))),
  );
  return h("ul", { class: "list" }, drawn);
}

addBlock("form", form);
addBlock("note", note);
addBlock("buttons", buttons);
addBlock("list", list);
addBlock("panel", (block) => panel(block.panel));
addBlock("text", ({ text, tone }) => h("p", { class: tone || "aside" }, text));
addBlock("group", ({ title, blocks }) =>
  h("section", { class: "group", "data-key": title }, h("h2", {}, title), draw(blocks)),
);
addBlock("fold", ({ title, blocks }) =>
  h("details", { "data-key": title }, h("summary", {}, title), h("div", { class: "group" }, draw(blocks))),
);

addAction("handout", (tapped) => {
  const [title, ...paragraphs] = [...(tapped.closest(".panel")?.querySelectorAll("h2, p") ?? [])].map(
    (each) => each.textContent ?? "",
  );
  showHandout(title, paragraphs.map((each) => h("p", {}, each)));
});
addAction("discard", (tapped) => {
  discard(tapped.getAttribute("value") ?? "");
  redraw();
});
