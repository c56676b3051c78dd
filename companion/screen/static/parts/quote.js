// A passage from a rulebook, with the sentences that answer best marked.

import { addBlock, button } from "../blocks.js";
import { h } from "../dom.js";

addBlock("quote", ({ words: [before, gist, after], place, aloud }) =>
  h(
    "figure",
    { class: "quote" },
    h("blockquote", {}, before, gist && h("mark", {}, gist), after),
    h("figcaption", {}, h("span", { class: "aside" }, place), aloud && button(aloud)),
  ),
);
