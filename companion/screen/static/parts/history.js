// The moves in effect, newest first, with undo from any of them.

import { addBlock, draw } from "../blocks.js";

/** @param {{offer: string, moves: string[]}} block */
function history({ offer, moves }) {
  const rows = moves.map((title, kept) => {
    const undo = { offer, label: `Undo from move ${kept + 1}`, short: "Undo", values: { to: kept } };
    return { title: `${kept + 1}. ${title}`, detail: "", buttons: [undo] };
  });
  const list = { kind: "list", rows: rows.reverse() };
  return draw([list]);
}

addBlock("history", history);
