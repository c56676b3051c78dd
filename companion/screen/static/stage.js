// What the whole table sees: the step, the timers, the words being spoken and the board.

import { panel } from "./board.js";
import { byId, h, show } from "./dom.js";
import { now } from "./state.js";

/** @param {Table} table */
export function drawTable({ title, step, turn, question, alerts, panels }) {
  document.title = title;
  document.body.classList.toggle("stopped", alerts.some(({ kind }) => kind === "stopped"));
  show(
    byId("step"),
    h("p", { class: "game" }, title),
    h("h1", {}, step),
    turn && h("p", { class: "turn" }, turn),
    question && h("p", { class: "question" }, question),
  );
  show(
    byId("alerts"),
    alerts.map(({ kind, heading, text }) =>
      h("p", { class: `alert ${kind}`, "data-key": kind }, h("strong", {}, heading), " ", text),
    ),
  );
  show(byId("board"), panels.map((each) => panel(each)));
}

/** @param {number} seconds */
function clock(seconds) {
  const two = (/** @type {number} */ number) => String(number).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${head}:${two(seconds % 60)}`;
}

/** @param {TimerFace} face */
export function timer({ name, length, warning, waiting, left, ends }) {
  const remaining = Math.ceil((ends == null ? (left ?? 0) : ends - now()) - 0.05);
  const late = warning != null && length - remaining >= warning;
  const halted = waiting ? "about to start" : "paused";
  const state = remaining <= 0 ? "time is up" : ends == null ? halted : late ? "nearly time" : "";
  return h(
    "div",
    { class: "timer", role: "timer", "data-state": state },
    h("span", { class: "digits" }, remaining < 0 ? `+${clock(-remaining)}` : clock(Math.abs(remaining))),
    h("progress", { max: length, value: Math.max(0, remaining), "aria-hidden": "true" }),
    h("span", { class: "label" }, [name, state].filter(Boolean).join(" · ")),
  );
}

/** @param {TimerFace[]} timers */
export function drawTimers(timers) {
  show(byId("timers"), timers.map(timer));
  for (const place of document.querySelectorAll("[data-timer]")) {
    show(place, timers.filter(({ id }) => id === place.getAttribute("data-timer")).map(timer));
  }
}

/** @type {(text: ReadText, caption: Caption) => HTMLElement} */
function text({ id, title, author, kind, by_players: byPlayers, warning, passages }, { said, position, paused }) {
  // A paragraph is a single line, so the sentence within it is marked too.
  const current = (/** @type {string} */ line) => {
    const start = kind === "poem" ? -1 : line.indexOf(said);
    const words = start < 0 ? line : [line.slice(0, start), h("mark", {}, said), line.slice(start + said.length)];
    return h("span", { "aria-current": "true" }, words);
  };
  const drawn = passages.map(({ number, lines, silence }) => {
    const spoken = !byPlayers && position?.[0] === number ? position[1] : -1;
    return [
      h("p", {}, lines.map((line, place) => (place === spoken ? current(line) : h("span", {}, line)))),
      silence > 0 && h("p", { class: "aside" }, `Silence, ${Math.round(silence)} s`),
    ];
  });
  return h(
    "article",
    { "data-key": id },
    h("p", { class: "game" }, byPlayers ? "For the players to read" : paused ? "Paused" : "Now reading"),
    h("h2", {}, title),
    [author, warning].map((words) => words && h("p", { class: "aside" }, words)),
    passages.length
      ? h("div", { class: `text ${kind}${byPlayers ? "" : " following"}`, tabindex: !byPlayers && 0 }, drawn)
      : h("p", { class: "aside" }, "This text is not on the companion. Read it from your own copy."),
  );
}

/** @type {(texts: ReadText[], caption: Caption) => void} */
export function drawWords(texts, caption) {
  const section = byId("reading");
  show(byId("caption"), caption.command && h("q", {}, caption.command), caption.said && h("span", {}, caption.said));
  byId("caption").classList.toggle("in-text", Boolean(caption.in_text));
  section.hidden = !texts.length;
  show(section, texts.map((each) => text(each, caption)));
  followReading();
}

// Scrolls the text alone, never the page under someone's thumb.
export function followReading() {
  const current = document.querySelector("#reading mark") ?? document.querySelector("#reading [aria-current]");
  const frame = current?.closest(".text");
  if (!(frame && current instanceof HTMLElement)) return;
  frame.scrollTo({ top: current.offsetTop - Math.max(0, (frame.clientHeight - current.offsetHeight) / 3) });
}
