// A player's seat: choosing it, and what is theirs alone.

import { draw } from "./blocks.js";
import { panel } from "./board.js";
import { addAction, byId, h, show } from "./dom.js";
import { fill } from "./drafts.js";
import { post } from "./link.js";
import { close, closeAll, closer, confirmed, present } from "./sheet.js";
import { state } from "./state.js";
import { toast } from "./taps.js";

const section = byId("seat");
// A phone may lie face up, so secrets are drawn only on a tap, and are covered when there is a new one.
let uncovered = false;
/** @type {Set<string>} */
let known = new Set();
let unread = false;
let sitter = "";

/** @param {(Panel & {edition?: string | false})[]} secrets */
function notice(secrets) {
  const notes = secrets.filter(({ kind }) => kind !== "rows").map((each) => each.edition || JSON.stringify(each));
  if (notes.some((each) => !known.has(each))) [unread, uncovered] = [true, false];
  if (!secrets.length) unread = uncovered = false;
  known = new Set(notes);
}

/** @param {Panel[]} secrets */
function envelope(secrets) {
  const label = uncovered ? "Cover it" : unread ? "Something for you alone: look" : "Look at what is yours alone";
  return [
    h("button", { "data-do": "uncover", "data-key": "envelope", class: unread && "primary", "aria-expanded": String(uncovered) }, label),
    uncovered && secrets.map((each) => panel(each)),
  ];
}

/** @param {NonNullable<Seat["asking"]>} asking */
function request({ name, number, state: outcome }) {
  const [heading, advice] = {
    waiting: [`This is phone ${number}.`, `The game master can give it ${name}’s seat. Or press Talk or Next on the companion.`],
    refused: ["The game master refused.", `This phone does not get ${name}’s seat.`],
    unanswered: ["Nobody answered.", `For ${name}’s seat, tell the game master and ask again.`],
  }[outcome];
  return h("p", { class: "waiting", role: "status" }, h("strong", {}, heading), " ", advice);
}

export function drawSeat() {
  const { seat, seats = [] } = document.body.dataset.audience === "table" ? state.parts : /** @type {Parts} */ ({});
  const { name = "", my_turn: myTurn, secrets = [], blocks, asking } = seat ?? /** @type {Seat} */ ({});
  if (name !== sitter && document.body.dataset.audience === "table") closeAll();
  sitter = name;
  notice(secrets);
  document.body.classList.toggle("seated", Boolean(name));
  section.hidden = !name && !seats.length;
  const choose = seats.length > 0 && h("button", { "data-do": "choose-seat", class: name && "quiet" }, name ? "Not you?" : "Take your seat");
  show(
    section,
    h("header", {}, name && h("h2", {}, name, myTurn && h("span", {}, " · your turn")), choose),
    asking && request(asking),
    secrets.length > 0 && envelope(secrets),
    draw(blocks),
  );
  fill(section);
}

addAction("uncover", () => {
  [uncovered, unread] = [!uncovered, false];
  drawSeat();
});

addAction("choose-seat", () => {
  const others = (state.parts.seats ?? []).filter(({ name }) => name !== sitter);
  const names = others.map(({ id, name, taken }) =>
    h("button", { "data-do": "sit", value: id, "data-name": name }, name, taken && h("small", {}, "on another phone")),
  );
  present("small", "Who are you?", h("div", { class: "buttons" }, names), closer("Cancel"));
});

addAction("sit", async (button) => {
  close();
  if (!(await confirmed(`Are you ${button.dataset.name}? The companion will tell the table.`))) return;
  toast((await post("/seat", { seat: button.getAttribute("value") })).refused);
});

document.addEventListener("visibilitychange", () => {
  uncovered = false;
  drawSeat();
});
addEventListener("redraw", drawSeat);
