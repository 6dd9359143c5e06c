// Shows a card large when it is pointed at, focused or held, and lights whatever an element points to.
import { patch } from "./patch.js";

const DELAY = 380;
const WIDTH_IN_REMS = 15;

const preview = Object.assign(document.createElement("div"), { className: "card preview" });
let timer = 0;
let isHeld = false;

/** @param {Element} card */
function enlarge(card) {
  const face = (card.querySelector("template")?.content ?? card).querySelector(".has-text");
  if (!face || !card.isConnected) return;
  const copy = /** @type {Element} */ (face.cloneNode(true));
  copy.removeAttribute("style");
  patch(preview, copy.outerHTML);
  const width = WIDTH_IN_REMS * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const [box, height] = [card.getBoundingClientRect(), width * 1.4];
  const left = Math.max(4, Math.min(box.x + box.width / 2 - width / 2, innerWidth - width - 4));
  const top = box.top > height + 12 ? box.top - height - 8 : Math.min(box.bottom + 8, innerHeight - height - 4);
  preview.style.cssText = `--width:${width}px;left:${left}px;top:${top}px`;
  document.getElementById("air")?.append(preview);
}

function dismiss() {
  clearTimeout(timer);
  preview.remove();
}

/** @param {Event} event */
function attend(event) {
  dismiss();
  if (!(event.target instanceof Element)) return;
  const card = event.target.closest(".card, .chip");
  const isByKey = event.type !== "focusin" || event.target.matches(":focus-visible");
  if (card && isByKey) timer = setTimeout(() => enlarge(card), DELAY);
  const name = event.target.closest("[data-points-to]")?.getAttribute("data-points-to");
  for (const one of document.querySelectorAll("[data-group]")) {
    one.toggleAttribute("data-pointed", Boolean(name && one.getAttribute("data-group")?.split(" ").includes(name)));
  }
}

export function listenForPreviews() {
  addEventListener("pointerover", attend);
  addEventListener("focusin", attend);
  addEventListener("pointercancel", dismiss);
  addEventListener("pointerup", (event) => {
    isHeld = event.pointerType === "touch" && preview.isConnected;
    dismiss();
  });
  addEventListener("contextmenu", (event) => preview.isConnected && event.preventDefault());
  // A finger that was held down to read a card does not also play it.
  addEventListener("click", (event) => {
    if (isHeld) event.preventDefault();
    isHeld = false;
    dismiss();
  }, true);
}
