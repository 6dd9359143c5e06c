// Turns clicks, and changes to forms, into messages.
import { toggleSound } from "./alerts.js";
import { copyLink } from "./links.js";

const SMALL_MAP = 600;

/** @type {Record<string, (element: HTMLElement) => void>} */
const LOCAL = {
  copy: copyLink,
  sound: toggleSound,
  talk() {
    document.body.toggleAttribute("data-talk");
    delete document.body.dataset.unread;
  },
};

/** All that lies under an element, the outermost first. @param {Element | null} element @returns {string[]} */
function spotsAround(element) {
  const spot = element?.closest("[data-spot]");
  return spot ? [...spotsAround(spot.parentElement), spot.getAttribute("data-spot") ?? ""] : [];
}

/** On a small screen, the first tap on a map only brings that part closer. @param {MouseEvent} event */
function zoomsIn(event) {
  const map = /** @type {Element} */ (event.target).closest("[data-zooms]");
  const [box, drawing] = [map?.parentElement?.querySelector("input"), map?.firstElementChild];
  if (!map || !box || !drawing || box.checked || map.clientWidth >= SMALL_MAP || !event.detail) return false;
  const point = new DOMPoint(event.x, event.y).matrixTransform(toScreen(drawing)?.inverse());
  box.checked = true;
  const { x, y } = point.matrixTransform(toScreen(drawing) ?? undefined);
  map.scrollBy(x - event.x, y - event.y);
  return true;
}

/** @param {Element} drawing */
function toScreen(drawing) {
  return /** @type {SVGSVGElement} */ (drawing).getScreenCTM();
}

/** @param {(message: object) => void} send */
export function listenToPointer(send) {
  /** @param {string[]} spots */
  const choose = (spots) => send({ do: "click", spots, decision: Number(document.body.dataset.decision) || null });
  /** @type {string | undefined} */
  let decisionAtFirstClick;

  addEventListener("click", (event) => {
    if (!(event.target instanceof Element) || event.defaultPrevented || zoomsIn(event)) return;
    const control = event.target.closest("button[data-do], [data-local]");
    // The second half of a double click must not answer a question that the player has yet to see.
    const isRepeat = event.detail > 1;
    if (!isRepeat) decisionAtFirstClick = document.body.dataset.decision;
    if (control instanceof HTMLElement) {
      const { local, do: verb, name, with: value } = control.dataset;
      if (local) LOCAL[local](control);
      else if (!isRepeat || name === "moment") send({ do: verb, [name ?? "with"]: value ?? "" });
    } else if (event.target.closest("[data-spot]") && decisionAtFirstClick === document.body.dataset.decision) {
      choose(spotsAround(event.target));
    }
  });

  addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const fields = Object.fromEntries(new FormData(form));
    if ("busy" in document.body.dataset && !("clears" in form.dataset)) return;
    if ("chooses" in form.dataset) choose([`${form.dataset.chooses}${fields.spot}`]);
    else send({ ...fields, do: form.dataset.do, with: event.submitter?.getAttribute("value") ?? "" });
    if ("clears" in form.dataset) form.reset();
  });

  addEventListener("input", ({ target }) => {
    const form = target instanceof Element ? target.closest("[data-chooses]") : null;
    const [slider, list] = [form?.querySelector("input"), form?.querySelector("select")];
    if (slider && list && target === slider) list.selectedIndex = slider.valueAsNumber;
    else if (slider && list) slider.valueAsNumber = list.selectedIndex;
    else if (target instanceof HTMLInputElement) {
      for (const field of form?.querySelectorAll("input") ?? []) if (field !== target) field.value = target.value;
    }
  });

  addEventListener("change", ({ target }) => {
    const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
    if (isField && target.dataset.do) send({ do: target.dataset.do, [target.name]: target.value });
  });
}
