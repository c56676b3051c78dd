// Builds elements and keeps them up to date. Strings only ever become text nodes, never markup.

const SVG = "http://www.w3.org/2000/svg";
const DRAWN = ["svg", "path"];

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * @param {string} tag
 * @param {Record<string, string | number | boolean | null | undefined>} attributes
 * @param {Child[]} children
 */
export function h(tag, attributes, ...children) {
  const element = /** @type {HTMLElement} */ (DRAWN.includes(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag));
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value != null) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...present(children));
  return element;
}

/** @param {string} text */
export const forReaders = (text) => h("span", { class: "for-readers" }, text);

/** @type {(child: Child) => Node[]} */
const present = (child) =>
  Array.isArray(child) ? child.flatMap(present) : !child ? [] : [typeof child === "string" ? new Text(child) : child];

/** @param {Node} node */
const identity = (node) => `${node.nodeName} ${node instanceof HTMLElement ? (node.dataset.key ?? "") : ""}`;

/**
 * Changes only what differs, so that focus and open folds outlive an update. An element that is kept does not
 * take over the new one's listeners: give it `data-do` instead.
 * @param {Element} parent
 * @param {Child[]} children
 */
export function show(parent, ...children) {
  /** @type {Node[]} */
  const spare = [...parent.childNodes];
  const nodes = present(children).map((wanted) => {
    const place = spare.findIndex((node) => identity(node) === identity(wanted));
    return place < 0 ? wanted : update(spare.splice(place, 1)[0], wanted);
  });
  for (const node of spare) parent.removeChild(node);
  nodes.forEach((node, place) => {
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
  });
}

/** @type {(node: Node, wanted: Node) => Node} */
function update(node, wanted) {
  if (!(node instanceof Element && wanted instanceof Element)) {
    if (node.nodeValue !== wanted.nodeValue) node.nodeValue = wanted.nodeValue;
    return node;
  }
  for (const { name } of [...node.attributes]) {
    if (name !== "open" && !wanted.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (name !== "open" && node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  show(node, [...wanted.childNodes]);
  return node;
}

/** @type {Map<string, (button: HTMLElement) => unknown>} */
const actions = new Map();

/**
 * Says what a button with `data-do="name"` does.
 * @param {string} name
 * @param {(button: HTMLElement) => unknown} action
 */
export const addAction = (name, action) => void actions.set(name, action);

document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element && target.closest("button");
  if (button) actions.get(button.dataset.do ?? "")?.(button);
});
