// The preview of a text, which is also its editor. A tap is answered here; script_editor.py reads and keeps.

import { addBlock } from "../blocks.js";
import { addAction, h, show } from "../dom.js";
import { post } from "../link.js";
import { closeAll, confirmed, present } from "../sheet.js";
import { redraw } from "../state.js";
import { tap, toast } from "../taps.js";
import { clock, onMeditateTab, select } from "./meditate.js";

/**
 * @typedef {{kind: string, text: string, amount: number, fixed?: boolean | null, holds?: boolean, why?: string,
 *   seconds?: number, breath?: number}} Row
 * @typedef {{top: {title: string, kind: string, names: string[]}, rows: Row[], private: boolean, slot: string, editing: string,
 *   before: number, stroke: number, for_sleep: boolean, never_spoken?: {text: string, why: string}[],
 *   source?: object | null, changed?: boolean, words?: string}} Script
 */

const STORE = "script";
const SILENCES = [0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 45, 60, 90, ...[2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 45, 60].map((n) => 60 * n)];
const ROWS_A_PART = 40; // a part that is out of view is not laid out, which keeps a tap quick
const MOST_STROKES = 9;
const KINDS = { meditation: "A meditation", poem: "A poem", prose: "Prose" };

/** @type {Script | null} What is open, or was left without being saved or discarded. */
let script = JSON.parse(sessionStorage.getItem(STORE) ?? "null");
/** @type {Map<Row, HTMLElement>} */
const drawn = new Map();
const view = h("div", { class: "editor" });
const open = () => /** @type {Script} */ (script);
const store = () => (script ? sessionStorage.setItem(STORE, JSON.stringify(script)) : sessionStorage.removeItem(STORE));
const unsaved = () => Boolean(script && (script.changed || !script.editing));
addEventListener("pagehide", store);
document.addEventListener("visibilitychange", store);

/** @param {number} seconds */
const length = (seconds) => (seconds < 60 ? `${seconds} s` : seconds % 60 ? `${clock(seconds)} min` : `${seconds / 60} min`);

/** @type {(label: Child, action: string, more?: Record<string, string | boolean>) => HTMLElement} */
const control = (label, action, more = {}) => h("button", { type: "button", "data-do": `script-${action}`, ...more }, label);

/** @type {(label: string, less: string, more: string) => Child} */
const stepper = (label, less, more) => [
  h("p", {}, label),
  control("−", "step", { value: "-1", "aria-label": less }),
  control("+", "step", { value: "1", "aria-label": more }),
];

/** @type {(row: Row) => Child} */
function contents({ kind, text, amount, holds, why }) {
  const { top, private: secret } = open();
  if (kind === "bells") return stepper(amount > 1 ? `${amount} bells` : "Bell", "Fewer bells", "More bells");
  if (kind === "sound") return h("p", {}, text ? `Sound: ${text}` : "The sound fades");
  if (kind === "way_back") return h("p", {}, "Read only if it is ended early:");
  if (kind === "silence") {
    const fixing = top.kind === "meditation" && control(holds ? "Fixed" : "Fix", "fix", { "aria-pressed": String(Boolean(holds)) });
    return [stepper(`Silence, ${length(amount)}`, "Shorter", "Longer"), fixing];
  }
  if (secret) return h("p", {}, text);
  const words = [text, kind === "unspoken" && h("small", {}, `Not spoken${why ? `: ${why}` : ""}`)];
  return [
    control(words, "speak", { class: "line", "aria-pressed": String(kind === "words") }),
    kind === "words" && control("…", "offer", { "aria-label": "Add a silence or a bell after this" }),
  ];
}

/** @param {Row} row */
function draw(row) {
  const item = drawn.get(row) ?? h("li", {});
  item.className = row.kind;
  show(item, h("time", {}, " "), contents(row));
  drawn.set(row, item);
  return item;
}

/** @param {Row} row */
const heard = ({ kind }) => ["words", "silence", "bells", "way_back"].includes(kind);

/** The bells that end it, if any do. */
function closingBells() {
  const rows = open().rows.filter(heard);
  const end = rows.findIndex(({ kind }) => kind === "way_back");
  const main = end < 0 ? rows : rows.slice(0, end);
  return main.slice(main.map(({ kind }) => kind).lastIndexOf("words") + 1).filter(({ kind }) => kind === "bells");
}

function setClock() {
  const { rows, before, stroke, for_sleep: forSleep, private: secret } = open();
  let [at, breath, ended] = [before, 0, secret];
  for (const row of rows) {
    ended ||= row.kind === "way_back";
    const timed = !ended && heard(row);
    if (timed && row.kind !== "silence") at += breath;
    const [time, shown] = [drawn.get(row)?.firstChild?.firstChild, timed ? clock(at) : ""];
    if (time && time.nodeValue !== shown) time.nodeValue = shown;
    if (!timed) continue;
    at += row.kind === "words" ? (row.seconds ?? 0) : row.amount * (row.kind === "bells" ? stroke : 1);
    breath = row.kind === "words" ? (row.breath ?? 0) : 0;
  }
  show(
    /** @type {Element} */ (view.querySelector(".summary")),
    h("p", { class: "aside" }, secret ? "Private: it is never read aloud." : `About ${clock(at + breath)}. Tap a line to have it spoken or not.`),
    forSleep && closingBells().length > 0 && control("For sleep: end with no bell", "for-sleep"),
  );
}

function drawAll() {
  const { top, rows, slot, never_spoken: never = [], words, private: secret } = open();
  drawn.clear();
  if (words != null) {
    const box = h("textarea", { name: "words", rows: 14 }, words);
    const help = h("p", { class: "aside" }, "Write as in any script. A line that starts with // is not spoken.");
    return view.replaceChildren(h("label", {}, h("span", {}, "The text"), box), secret ? "" : help, control("See it", "read"));
  }
  const kinds = Object.entries({ [top.kind]: "A fact", ...KINDS }).map(([value, label]) => h("option", { value, selected: value === top.kind }, label));
  const lines = rows.flatMap((row) => (["paragraph", "section"].includes(row.kind) ? h("li", { class: "gap", "aria-hidden": "true" }) : draw(row)));
  const parts = Array.from({ length: Math.ceil(lines.length / ROWS_A_PART) }, (_, n) => lines.slice(n * ROWS_A_PART, (n + 1) * ROWS_A_PART));
  view.replaceChildren(
    h("label", {}, h("span", {}, "Its title"), h("input", { name: "script-title", value: top.title, autocomplete: "off" })),
    h("label", {}, h("span", {}, "Read as"), h("select", { name: "script-kind", disabled: Boolean(slot) }, kinds)),
    h("div", { class: "summary group" }),
    never.length ? h("details", {}, h("summary", {}, `Left out of the file (${never.length})`), h("ul", { class: "list group" }, never.map(({ text, why }) => h("li", {}, h("p", {}, text, h("small", {}, why)))))) : "",
    ...parts.map((part) => h("ol", { class: "script" }, part)),
    control("Change the words", "words"),
  );
  setClock();
}

/** @type {(action: string, change: (row: Row, tapped: HTMLElement) => void) => void} */
const onRow = (action, change) =>
  addAction(`script-${action}`, (tapped) => {
    const row = open().rows.find((each) => drawn.get(each)?.contains(tapped));
    if (!row) return;
    change(row, tapped);
    if (drawn.has(row)) draw(row);
    changed();
  });

function changed() {
  Object.assign(open(), { changed: true, source: null });
  setClock();
}

/** @param {Row} row */
function remove(row) {
  open().rows.splice(open().rows.indexOf(row), 1);
  drawn.get(row)?.remove();
  drawn.delete(row);
}

onRow("speak", (row) => Object.assign(row, { kind: row.kind === "words" ? "unspoken" : "words", why: "" }));
onRow("fix", (row) => (row.fixed = row.holds = !row.holds));
onRow("step", (row, tapped) => {
  const more = tapped.getAttribute("value") === "1";
  const steps = row.kind === "bells" ? [...Array(MOST_STROKES + 1).keys()] : SILENCES;
  row.amount = (more ? steps.find((each) => each > row.amount) : steps.filter((each) => each < row.amount).pop()) ?? row.amount;
  if (row.kind === "silence") row.fixed = Boolean(row.holds);
  if (!row.amount) remove(row);
});
onRow("add", (row, tapped) => {
  const bell = tapped.getAttribute("value") === "bells";
  const added = { kind: bell ? "bells" : "silence", text: "", amount: bell ? 1 : 10, fixed: bell ? null : false };
  open().rows.splice(open().rows.indexOf(row) + 1, 0, added);
  drawn.get(row)?.after(draw(added));
});
addAction("script-offer", (tapped) => {
  const item = tapped.closest("li");
  const wasOpen = item?.querySelector(".buttons");
  view.querySelector("li .buttons")?.remove();
  if (!wasOpen) item?.append(h("div", { class: "buttons" }, control("Add a silence", "add"), control("Add a bell", "add", { value: "bells" })));
});
addAction("script-for-sleep", () => {
  closingBells().forEach(remove);
  changed();
});

/** @type {(wanted: string, more?: object) => Promise<Answer & {script?: Script, words?: string, kept?: string}>} */
async function ask(wanted, more = {}) {
  const answer = await post("/script", { wanted, draft: { ...script, source: null, never_spoken: [] }, ...more });
  toast(answer.refused);
  return answer;
}

/** Has the typed words read, or the text read as another kind. Resolves to whether that went through. */
async function read() {
  const { words, source, never_spoken: never = [] } = open();
  const answer = await ask("read", words == null ? { source } : { words });
  if (!(answer.script && script)) return false;
  const more = (answer.script.never_spoken ?? []).filter(({ text }) => !never.some((each) => each.text === text));
  Object.assign(script, { source: null }, answer.script, { never_spoken: [...never, ...more], changed: true, words: undefined });
  drawAll();
  return true;
}

addAction("script-read", read);
addAction("script-words", async () => {
  open().words = (await ask("show")).words;
  drawAll();
});
view.addEventListener("input", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  open().changed = true;
  if (name === "words") open().words = value;
  if (name === "script-title") Object.assign(open().top, { title: value, names: [] });
  if (name === "script-kind" && (open().top.kind = value)) read();
});

function forget() {
  script = null;
  store();
  redraw();
}

// What has been typed is seen as it will be read before it is kept.
addAction("script-keep", async (tapped) => {
  if (open().words != null) return read();
  const { kind } = open().top;
  tapped.toggleAttribute("disabled", true);
  let answer = await ask("keep");
  if (answer.confirm && (await confirmed(answer.confirm))) answer = await ask("keep", { confirmed: true });
  if (answer.kept) await tap(onMeditateTab("upload").reload);
  tapped.toggleAttribute("disabled", false);
  if (!answer.kept) return;
  forget();
  closeAll();
  toast(answer.told);
  if (kind === "meditation") select(answer.kept);
});

async function edit() {
  closeAll();
  drawAll();
  const edited = script;
  const cancel = h("button", { type: "button", "data-do": "close", value: "cancel" }, "Cancel");
  const cancelled = await present("long", "Preview", view, [cancel, control("Keep it", "keep", { class: "primary" })]);
  if (script !== edited) return;
  if (!script?.changed && (cancelled || !unsaved())) forget();
  else if (cancelled && (await confirmed("Discard your changes?"))) forget();
  else if (cancelled) edit();
  else redraw();
}

/** @param {Answer & {script?: Script}} answer */
async function arrived({ script: fresh }) {
  if (!fresh || (script?.changed && !(await confirmed(`Discard your changes to “${script.top.title}”?`)))) return;
  script = fresh;
  edit();
}

addEventListener("answer", (event) => arrived(/** @type {CustomEvent} */ (event).detail));
addEventListener("news", () => script && document.body.dataset.audience !== "gm" && forget());
addAction("script-resume", edit);
addAction("script-discard", forget);
addBlock("unsaved_script", () =>
  unsaved() && h("div", { class: "buttons", "data-key": STORE }, h("p", { class: "title" }, `“${open().top.title}” has not been saved`), control("Go on editing", "resume"), control("Discard it", "discard")),
);

// With no `accept`, since an iPhone greys out every kind of file that it does not know, such as .md.
addBlock("upload", ({ largest }) =>
  h(
    "label",
    { class: "upload" },
    h("span", {}, "Upload a script: Word, OpenDocument, RTF, PDF, EPUB, a web page or text"),
    h("input", { type: "file", name: "script-file", "data-largest": largest }),
  ),
);

document.addEventListener("change", async ({ target }) => {
  if (!(target instanceof HTMLInputElement && target.name === "script-file" && target.files?.length)) return;
  const [file, largest] = [target.files[0], Number(target.dataset.largest)];
  toast("Reading the file…");
  const answer =
    file.size > largest
      ? { refused: `That file is larger than the limit of ${largest / 1e6} MB.` }
      : await fetch(`/upload?name=${encodeURIComponent(file.name)}`, { method: "POST", body: file })
          .then((response) => response.json())
          .catch(() => ({ refused: "The companion cannot be reached." }));
  target.value = "";
  toast(answer.refused);
  arrived(answer);
});
