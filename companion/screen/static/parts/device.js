// The microphone's level, and letting phones in and out.

import { addBlock } from "../blocks.js";
import { addAction, h } from "../dom.js";
import { post } from "../link.js";
import { confirmed } from "../sheet.js";
import { state } from "../state.js";
import { toast } from "../taps.js";

addBlock("level", () =>
  h(
    "label",
    { "data-key": "level" },
    h("span", {}, "Microphone level"),
    h("meter", { id: "level", value: state.parts.level ?? 0, high: 0.97 }),
  ),
);

addBlock("invitation", ({ picture, link }) =>
  h(
    "figure",
    { class: "invitation" },
    picture && h("img", { src: picture, alt: "QR code that opens the table view" }),
    h("figcaption", {}, h("a", { href: link }, link)),
  ),
);

addBlock("sign_out", () =>
  h(
    "div",
    { class: "buttons", "data-key": "sign out" },
    h("button", { "data-do": "signOutOthers" }, "Sign everyone else out"),
    h("button", { "data-do": "leave" }, "Sign this phone out"),
  ),
);

addAction("signOutOthers", async () => {
  if (!(await confirmed("Sign out every other phone? Each will have to join again."))) return;
  toast((await post("/sign-out-others")).refused ?? "Every other phone is signed out.");
});

addAction("leave", async () => {
  if (await confirmed("Sign this phone out?")) toast((await post("/leave")).refused);
});
