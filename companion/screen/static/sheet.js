// What lies over the page for a while. It is never modal, so that Stop and the notices stay in reach.

import { addAction, byId, h, show } from "./dom.js";

const sheet = byId("sheet");

/** @typedef {{kind: string, title: string, content: Child, buttons: Child, closed: (answer: string) => void}} Sheet */
/** @type {(Sheet & {opener: Element | null})[]} */
let pile = [];

function drawTop() {
  const top = pile.at(-1);
  sheet.hidden = !top;
  byId("room").inert = Boolean(top);
  document.body.classList.toggle("sheeted", Boolean(top));
  sheet.className = top?.kind ?? "";
  show(sheet);
  if (!top) return;
  const body = h("div", { class: "body", tabindex: 0 }, h("h1", { id: "sheet-title" }, top.title), top.content);
  show(sheet, h("div", { class: "paper" }, body, h("div", { class: "buttons" }, top.buttons)));
  body.focus({ preventScroll: true });
}

/** @type {(label: string, answer?: string) => HTMLElement} */
export const closer = (label, answer = "") =>
  h("button", { type: "button", "data-do": "close", value: answer, class: answer && "primary" }, label);

/**
 * Resolves to the value of the button that closed it, or to "".
 * @type {(kind: string, title: string, content: Child, buttons?: Child) => Promise<string>}
 */
export function present(kind, title, content, buttons = closer("Close")) {
  return new Promise((closed) => {
    pile.push({ kind, title, content, buttons, closed, opener: document.activeElement });
    drawTop();
  });
}

export function close(answer = "") {
  const top = pile.pop();
  drawTop();
  if (top?.opener instanceof HTMLElement) top.opener.focus({ preventScroll: true });
  top?.closed(answer);
}

export function closeAll() {
  const open = pile;
  pile = [];
  drawTop();
  for (const { closed } of open) closed("");
}

/** @param {string} question */
export async function confirmed(question) {
  const [, title = question, more] = question.match(/^(.*?\?) (\p{Lu}.*)$/su) ?? [];
  return Boolean(await present("small", title, more && h("p", {}, more), [closer("No"), closer("Yes", "yes")]));
}

addAction("close", (button) => close(button.getAttribute("value") ?? ""));
addEventListener("keydown", ({ key }) => key === "Escape" && pile.length && close());
