// Play by the keyboard alone, and where the focus goes when the table changes under it.

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const CHOICES = '[role="button"][data-spot], .cover, #ask .bar button';

let isInUse = false;

/** Your own cards come first, and the many spots of a drawing last. */
function choices() {
  const all = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CHOICES)]);
  const rank = (/** @type {Element} */ one) => (one.closest("#mine") ? 0 : one.closest("svg") ? 2 : 1);
  return all.sort((one, other) => rank(one) - rank(other));
}

/** The zone that it is in, or else the bar. @param {Element} element */
function groupOf(element) {
  return element.closest("#ask") ? "" : element.closest("[data-spot]")?.getAttribute("data-spot")?.split(" ", 2).join();
}

/** Left and right go to the next choice, and up and down to the next group. @param {HTMLElement} from @param {string} key */
function step(from, key) {
  const all = STEPS[key] > 0 ? choices() : choices().reverse();
  const at = all.indexOf(from);
  const onward = [...all.slice(at + 1), ...all.slice(0, at + 1)];
  const isJump = at >= 0 && ["ArrowUp", "ArrowDown"].includes(key);
  (onward.find((one) => !isJump || groupOf(one) !== groupOf(from)) ?? onward[0])?.focus();
}

/** @param {Element} element */
function press(element) {
  element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));
}

export function listenToKeys() {
  addEventListener("pointerdown", () => (isInUse = false));
  addEventListener("keydown", (event) => {
    isInUse = true;
    const target = /** @type {HTMLElement} */ (event.target);
    const isTaken = target.matches("input, select") || target.closest(".panel, .talk");
    if (event.altKey || event.ctrlKey || event.metaKey || (isTaken && event.key !== "Escape")) return;
    const shortcut = [...document.querySelectorAll(`[data-key="${CSS.escape(event.key)}"]`)].at(-1);
    if (shortcut) press(shortcut);
    else if (event.key in STEPS) step(target, event.key);
    else if (["Enter", " "].includes(event.key) && target.matches("[data-spot]:not(button)")) {
      if (!event.repeat) press(target);
    } else return;
    event.preventDefault();
  });
}

/** Makes a change to the page, and then puts the focus somewhere useful if it has been lost. @param {() => void} change */
export function keepFocus(change) {
  const find = (/** @type {string} */ selector) => /** @type {HTMLElement | null} */ (document.querySelector(selector));
  const [panel, first, decision] = [find(".panel")?.id, find("[data-first]"), document.body.dataset.decision];
  const wasOnTheTable = document.activeElement?.matches("body, .felt, [data-spot], .cover");
  change();
  const isLost = document.activeElement === document.body;
  const isNewDecision = document.body.dataset.decision !== decision;
  if (find("[data-first]") && find("[data-first]") !== first) find("[data-first]")?.focus();
  else if (find(".panel") && find(".panel")?.id !== panel) find(".panel .content")?.focus();
  else if (isInUse && isLost && panel) find("nav button:last-child")?.focus();
  else if (isInUse && (isLost || (isNewDecision && wasOnTheTable))) choices()[0]?.focus();
}
