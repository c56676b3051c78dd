// Joins the table, draws what the companion sends, and stops the game.

import { drawTabs, openTab } from "./tabs.js";
import { addAction, byId, h, show } from "./dom.js";
import { discardAll } from "./drafts.js";
import { Link, post } from "./link.js";
import { drawSeat } from "./seat.js";
import { closeAll, closer, present } from "./sheet.js";
import { drawTable, drawTimers, drawWords } from "./stage.js";
import { state } from "./state.js";
import { settle, toast } from "./taps.js";

const { body } = document;
const link = new Link(receive, () => setConnected(false));
let knockTimer = 0;

/** @param {Message} message */
function receive({ audience, now, parts: news = {} }) {
  setConnected(true);
  if (body.dataset.audience !== (audience ?? "none")) changeAudience(audience ?? "none");
  if (!audience) return;
  const before = state.parts.seen && footing();
  const wasStopped = body.classList.contains("stopped");
  const parts = Object.assign(state.parts, news);
  state.clockOffset = now - Date.now() / 1000;
  if (news.table) drawTable(news.table);
  if (news.texts || news.caption) drawWords(parts.texts ?? [], parts.caption ?? { said: "" });
  if (!wasStopped && body.classList.contains("stopped")) clearForTheStop();
  if (Object.keys(news).some((name) => /^(tab|main|requests)/.test(name))) drawTabs();
  if ("seat" in news || news.seats) drawSeat();
  document.querySelector("#level")?.setAttribute("value", String(parts.level ?? 0));
  if (before && before !== footing()) settle();
  drawTimers(parts.timers ?? []);
  dispatchEvent(new Event("news"));
}

// Whatever made someone stop the game does not stay on the screen.
function clearForTheStop() {
  closeAll();
  toast(undefined);
  if (body.dataset.audience === "gm") openTab("Play");
}

// Changes when a button moves, or comes to mean something else.
function footing() {
  const buttons = [...document.querySelectorAll("#dock button[data-offer], [data-drawn=Play] button[data-offer]")];
  return [state.parts.seen, ...buttons.map((each) => each.getAttribute("data-offer"))].join();
}

/** @param {string} audience */
function changeAudience(audience) {
  body.dataset.audience = audience;
  body.classList.remove("stopped");
  state.parts = {};
  if (audience !== "gm") discardAll();
  for (const id of ["step", "alerts", "caption", "reading", "board"]) show(byId(id));
  closeAll();
  drawTabs();
  drawSeat();
}

/** @param {boolean} connected */
function setConnected(connected) {
  body.classList.toggle("lost", !connected);
  show(byId("connection"), !connected && "Out of touch with the companion. Trying again…");
}

/** @type {(code: string, form: HTMLFormElement) => Promise<void>} */
async function join(code, form) {
  const { refused } = await post("/join", { code, gm: "gm" in form.dataset });
  show(/** @type {Element} */ (form.querySelector(".refusal")), refused);
  if (!refused) form.reset();
  link.connect();
}

// The key is in the fragment, which browsers never send, and it is kept out of the history.
function arrive() {
  const key = location.hash.slice(1);
  history.replaceState(null, "", "/");
  return key ? join(key, /** @type {HTMLFormElement} */ (document.querySelector("#door form"))) : link.connect();
}

addAction("stop", async () => {
  const { refused } = await post("/stop", {}, 3);
  toast(refused && `${refused} Say “stop the game”.`);
  if (!refused) clearForTheStop();
});

addAction("claim", () => {
  const code = h("input", { name: "code", inputmode: "numeric", autocomplete: "off", maxlength: 12, required: true });
  const ways = [
    h("p", {}, "It shows what the players must not see."),
    h("button", { "data-do": "knock" }, "Use the companion’s button"),
    h("p", { id: "knocking", role: "status" }),
    h(
      "form",
      { class: "code", "data-gm": true },
      h("label", {}, "Or the game master’s code", code),
      h("button", { class: "primary" }, "Open"),
      h("p", { class: "refusal", role: "alert" }),
    ),
  ];
  present("small", "The game master’s view", ways, closer("Cancel"));
});

addAction("knock", async () => {
  const status = byId("knocking");
  const { refused, seconds = 0 } = await post("/knock");
  clearTimeout(knockTimer);
  show(status, refused ?? `Press Talk or Next on the companion within ${seconds} seconds.`);
  const lapsed = "This phone was not let in. Try again, while no other phone is asking.";
  if (!refused) knockTimer = setTimeout(() => show(status, lapsed), seconds * 1000);
});

document.addEventListener("submit", ({ target: form }) => {
  if (form instanceof HTMLFormElement && form.matches(".code")) join(String(new FormData(form).get("code")), form);
});

// The dock grows with its notices, and must never hide the end of the page.
new ResizeObserver(() => {
  document.documentElement.style.setProperty("--dock", `${byId("dock").offsetHeight}px`);
}).observe(byId("dock"));

addEventListener("hashchange", arrive);
setInterval(() => drawTimers(state.parts.timers ?? []), 250);
arrive();
