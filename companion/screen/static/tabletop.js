// Draws the turn order, clocks and rolls.

import { forReaders, h } from "./dom.js";

/** @param {Turn[]} turns */
export function order(turns) {
  const drawn = turns.map(({ name, initiative, current }) =>
    h("li", { "aria-current": current && "true" }, name, initiative != null && h("small", {}, ` ${initiative}`)),
  );
  return h("ol", {}, drawn);
}

/**
 * Its words stand beside it, so a screen reader is not told twice.
 * @param {Tally} tally
 */
export function clock({ filled, parts }) {
  const point = (/** @type {number} */ part) => {
    const angle = (2 * Math.PI * part) / parts;
    return `${Math.sin(angle).toFixed(3)} ${(-Math.cos(angle)).toFixed(3)}`;
  };
  // Two arcs to a part, since one cannot go all the way round.
  const wedges = Array.from({ length: parts }, (_, part) =>
    h("path", {
      d: `M0 0L${point(part)}A1 1 0 0 1 ${point(part + 0.5)}A1 1 0 0 1 ${point(part + 1)}Z`,
      class: part < filled && "full",
    }),
  );
  return h("svg", { class: "clock", viewBox: "-1.05 -1.05 2.1 2.1", "aria-hidden": "true" }, wedges);
}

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
export const rolls = (shown) => h("ul", { class: "thrown" }, shown.map(roll));
