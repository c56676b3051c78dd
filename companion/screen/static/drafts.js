// What has been typed or chosen and not yet sent. It outlives updates, other tabs and closing the page.

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Control */
/** @typedef {{tab: string, form: Form, typed: boolean, begun: number, values: Record<string, string>}} Draft */

const STORE = "drafts";
// One left from another evening must not be taken for tonight's.
const EVENING_MS = 12 * 3600 * 1000;

/** @returns {Record<string, Draft>} */
function load() {
  const kept = Object.entries(/** @type {Record<string, Draft>} */ (JSON.parse(localStorage.getItem(STORE) ?? "{}")));
  return Object.fromEntries(kept.filter(([, { begun }]) => Date.now() - begun < EVENING_MS));
}

let drafts = load();
addEventListener("storage", ({ key }) => key === STORE && (drafts = load()), { capture: true });
/** @type {Map<string, Form>} */
const drawn = new Map();

const save = () => localStorage.setItem(STORE, JSON.stringify(drafts));

/** @param {Form} form */
export const noteDrawn = (form) => void drawn.set(form.draft, form);

/** @param {string} key */
export function discard(key) {
  delete drafts[key];
  save();
}

export function discardAll() {
  drafts = {};
  save();
}

/** @param {string} tab */
export const typedOn = (tab) => Object.values(drafts).filter((draft) => draft.tab === tab && draft.typed && !draft.form.fleeting);

/** @param {ParentNode} root */
export const controlsIn = (root) => /** @type {Control[]} */ ([...root.querySelectorAll("[data-draft] [data-value]")]);

/**
 * Gives each box its draft, or else the companion's value. A choice that is gone, or that does not go with those
 * above it, leaves the box unchosen.
 * @param {ParentNode} root
 */
export function fill(root) {
  for (const control of controlsIn(root)) {
    const wanted = drafts[control.form?.dataset.draft ?? ""]?.values[control.name] ?? control.dataset.value ?? "";
    if (control.value !== wanted) control.value = wanted;
    if (!(control instanceof HTMLSelectElement)) continue;
    narrow(control);
    if (control.selectedOptions[0]?.disabled ?? true) control.value = "";
  }
}

/** @param {HTMLSelectElement} select */
function narrow(select) {
  const accepted = drawn.get(select.form?.dataset.draft ?? "")?.accepted;
  if (!(accepted && select.form)) return;
  const controls = controlsIn(select.form);
  const above = controls.slice(0, controls.indexOf(select)).map(({ value }) => value);
  const fitting = accepted.filter((row) => above.every((value, place) => !value || value === JSON.stringify(row[place])));
  const open = new Set(["", ...fitting.map((row) => JSON.stringify(row[above.length]))]);
  for (const option of select.options) option.hidden = option.disabled = !open.has(option.value);
}

document.addEventListener("input", ({ target }) => {
  const control = /** @type {Control} */ (target);
  const form = drawn.get(control.form?.dataset.draft ?? "");
  if (!form) return;
  const tab = control.closest("[data-drawn]")?.getAttribute("data-drawn") ?? "";
  const draft = (drafts[form.draft] ??= { tab, form, typed: false, begun: Date.now(), values: {} });
  draft.values[control.name] = control.value;
  draft.typed ||= !(control instanceof HTMLSelectElement);
  save();
  if (form.accepted && control.form) fill(control.form);
});
