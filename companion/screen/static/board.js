// Draws a game's panels. Each colour comes with a word or a shape that says the same.

import { forReaders, h } from "./dom.js";

/**
 * U+FE0E asks for the plain glyph, where a phone would draw an emoji.
 * @type {Record<string, string>}
 */
export const PIPS = { spades: "♠\uFE0E", hearts: "♥\uFE0E", diamonds: "♦\uFE0E", clubs: "♣\uFE0E", joker: "★" };
const SHORT_VALUE = 20;

/** @param {Card} card */
function card({ face, rank, name, marked }) {
  const pip = PIPS[face];
  return h(
    "span",
    { class: `card ${face}${marked ? " marked" : ""}`, role: "img", "aria-label": marked ? `${name}, marked` : name },
    rank && h("b", {}, rank),
    pip && h("i", {}, pip),
    !rank && face !== "back" && h("small", {}, face),
  );
}

/** @param {Track} track */
export function track({ name, level, left, steps }) {
  const pips = Array.from({ length: steps }, (_, step) => h("i", { class: step < left && "full" }));
  return h(
    "span",
    { class: "track" },
    h("span", { class: "name" }, name),
    h("span", { class: "pips", role: "img", "aria-label": `${left} of ${steps}` }, pips),
    h("span", { class: "level" }, level),
  );
}

/** @param {Bond} bond */
function bond({ kind, owner, colour }) {
  const mark = kind === "love" ? PIPS.hearts : "●";
  return h(
    "span",
    { class: `bond ${kind}`, "data-colour": colour },
    h("i", { "aria-hidden": "true" }, mark),
    forReaders(kind === "love" ? "loved by " : "friend of "),
    owner,
  );
}

/** @param {Figure} figure */
function figure({ name, note, out, card: dealt, bonds, tracks }) {
  return h(
    "li",
    { class: `figure${out ? " out" : ""}${tracks.length ? " leading" : ""}` },
    dealt && card(dealt),
    h("p", { class: "who" }, out && h("i", { "aria-hidden": "true" }, "✝\uFE0E"), h("span", {}, name)),
    out && forReaders("out of the game"),
    note && h("p", { class: "aside" }, note),
    tracks.map(track),
    bonds.length > 0 && h("p", { class: "bonds" }, bonds.map(bond)),
  );
}

/** @param {Column} column */
function column({ title, colour, figures }) {
  return h("div", { class: "column", "data-colour": colour }, h("h3", {}, title), h("ul", {}, figures.map(figure)));
}

/** @param {[string, string]} row */
function row([label, value]) {
  return h("li", { class: /^\d+$/.test(label) && "numbered" }, h("span", {}, label), value && h("span", {}, value));
}

/** @type {Map<string, (panel: any) => Child>} */
const added = new Map();

/**
 * Says how to draw a tool's own kind of panel.
 * @param {string} kind
 * @param {(panel: any) => Child} drawer
 */
export const addPanel = (kind, drawer) => void added.set(kind, drawer);

/** @type {(shown: Panel) => Child} */
function body(shown) {
  if (added.has(shown.kind)) return added.get(shown.kind)?.(shown);
  switch (shown.kind) {
    case "rows":
      return h("ul", { class: shown.rows.some(([, value]) => value.length > SHORT_VALUE) && "stacked" }, shown.rows.map(row));
    case "cards": {
      const { cards, note } = shown;
      return [
        cards.length > 0 && h("div", { class: `hand${cards.length > 7 ? " fanned" : ""}` }, cards.map(card)),
        (note || !cards.length) && h("p", { class: "aside" }, note || "None"),
      ];
    }
    case "map":
      return h("div", { class: "columns" }, shown.columns.map(column));
    case "note":
      return shown.paragraphs.map((text) => h("p", {}, text));
  }
}

/** @type {(shown: Panel, ...more: Child[]) => HTMLElement} */
export function panel(shown, ...more) {
  return h(
    "section",
    { class: `panel ${shown.kind}`, "data-key": shown.title },
    shown.title && h("h2", {}, shown.title),
    body(shown),
    more,
  );
}
