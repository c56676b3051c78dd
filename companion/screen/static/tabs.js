// Draws the game master's open tab, the tabs' buttons and the main button.

import { button, draw, form } from "./blocks.js";
import { isLent, keepCovered } from "./cover.js";
import { addAction, byId, h, show } from "./dom.js";
import { controlsIn, fill, typedOn } from "./drafts.js";
import { followReading } from "./stage.js";
import { state } from "./state.js";

const { body } = document;
const frame = byId("gm-tab");
const nav = /** @type {HTMLElement} */ (document.querySelector("nav"));

/** @type {(blocks?: Block[]) => Form[]} */
const formsIn = (blocks = []) =>
  blocks.flatMap((block) => (block.kind === "form" ? [/** @type {Form} */ (block)] : formsIn(block.blocks)));

/**
 * A form that someone is typing in stays where it was, even when the game has moved it or taken it away.
 * @param {string} tab
 */
function unfinished(tab) {
  const { parts } = state;
  const here = formsIn(parts[`tab ${tab}`]);
  const anywhere = (parts.tabs ?? []).flatMap((name) => formsIn(parts[`tab ${name}`]));
  return typedOn(tab)
    .filter((draft) => !here.some((each) => each.draft === draft.form.draft))
    .map((draft) => {
      const moved = anywhere.find((each) => each.draft === draft.form.draft);
      return form(moved ?? (body.classList.contains("stopped") ? { ...draft.form, blanks: [] } : draft.form), !moved);
    });
}

export function drawTabs() {
  const { parts } = state;
  const lent = body.dataset.audience === "gm" && isLent();
  const tabs = lent ? [] : (parts.tabs ?? []);
  if (tabs.length && !tabs.includes(body.dataset.tab ?? "")) body.dataset.tab = tabs[0];
  // Beside a wide table view, the moves take the Table tab's place.
  const tab = body.dataset.tab === "Table" ? "Play" : (body.dataset.tab ?? "");
  body.classList.toggle("lent", lent);
  if (lent) keepCovered();
  const current = (/** @type {string} */ name) => String(name === body.dataset.tab);
  const buttons = tabs.map((name) => h("button", { "data-do": "tab", value: name, "aria-current": current(name) }, name));
  // In two halves, so that tabs which do not fit on one line make two even ones.
  const half = Math.ceil(tabs.length / 2);
  show(nav, tabs.length > 0 && [h("div", {}, buttons.slice(0, half)), h("div", {}, buttons.slice(half))]);
  show(byId("requests"), !lent && draw(parts.requests));
  show(byId("main"), !lent && parts.main && button(parts.main, "primary"));
  keepingFocus(() => {
    const blocks = tabs.length > 0 && [unfinished(tab), draw(parts[`tab ${tab}`])];
    show(frame, blocks && h("section", { "data-key": tab, "data-drawn": tab, "aria-label": tab }, blocks));
    fill(frame);
  });
}

/** @param {() => void} change */
function keepingFocus(change) {
  const focused = document.activeElement;
  const typing = controlsIn(frame).find((control) => control === focused);
  const [draft, wasInside] = [typing?.form?.dataset.draft, frame.contains(focused)];
  change();
  if (!wasInside || frame.contains(document.activeElement)) return;
  const again = controlsIn(frame).find((each) => each.form?.dataset.draft === draft && each.name === typing?.name);
  if (again) again.focus();
  else (byId("main").querySelector("button") ?? frame.querySelector("button"))?.focus({ preventScroll: true });
}

/** @param {string} name */
export function openTab(name) {
  body.dataset.tab = name;
  drawTabs();
  scrollTo(0, 0);
  frame.scrollTo(0, 0);
  followReading();
}

addAction("tab", (tapped) => openTab(tapped.getAttribute("value") ?? "Play"));
addEventListener("redraw", drawTabs);
