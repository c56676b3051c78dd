// Draws the turn order.

import { addPanel } from "../../board.js";
import { h } from "../../dom.js";

/** @param {Turn[]} turns */
function order(turns) {
  const drawn = turns.map(({ name, initiative, current }) =>
    h("li", { "aria-current": current && "true" }, name, initiative != null && h("small", {}, ` ${initiative}`)),
  );
  return h("ol", {}, drawn);
}

addPanel("order", ({ turns }) => order(turns));
