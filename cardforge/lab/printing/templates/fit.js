// Turns the cards that are drawn on their sides, shrinks text until it fits, and lists the cards where it never does.

const POINT = 96 / 72;
const EASY_TO_READ = 8 * POINT;
const SMALLEST = Number(document.documentElement.dataset.smallestPoints) * POINT;

/** @param {Element} element */
function fontSize(element) {
  return parseFloat(getComputedStyle(element).fontSize);
}

/** The boxes that an element's text must stay inside. @param {HTMLElement} element @param {HTMLElement} card */
function* boxesAround(element, card) {
  for (let box = element; box !== card; ) {
    const { display, position } = getComputedStyle(box);
    if (display !== "inline" && display !== "contents") yield box.getBoundingClientRect();
    const next = position === "absolute" ? box.offsetParent : box.parentElement;
    box = next instanceof HTMLElement && card.contains(next) ? next : card;
  }
  yield card.getBoundingClientRect();
}

/** The elements whose text spills. @param {HTMLElement} card */
function spilling(card) {
  /** @type {Set<HTMLElement>} */
  const found = new Set();
  const texts = document.createTreeWalker(card, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const element = texts.currentNode.parentElement;
    range.selectNodeContents(texts.currentNode);
    const text = range.getBoundingClientRect();
    if (!(element instanceof HTMLElement) || !text.width) continue;
    // A font's box is taller than its letters, and than a tight line.
    const slack = 0.25 * fontSize(element);
    for (const box of boxesAround(element, card)) {
      const isWide = text.left < box.left - 0.5 || text.right > box.right + 0.5;
      if (isWide || text.top < box.top - slack || text.bottom > box.bottom + slack) found.add(element);
    }
  }
  return [...found];
}

/** Gives whether all then fits. @param {HTMLElement} card @param {number} least */
function shrink(card, least) {
  for (let round = 0; round < 100; round++) {
    const spilt = spilling(card);
    const large = spilt.filter((element) => fontSize(element) > least + 0.01);
    if (!large.length) return !spilt.length;
    for (const element of large) element.style.fontSize = `${Math.max(least, fontSize(element) * 0.96)}px`;
  }
  return false;
}

/** @param {HTMLElement} card */
function fit(card) {
  if (shrink(card, EASY_TO_READ)) return true;
  card.classList.add("broken");
  if (spilling(card).some((element) => element.matches(".face p"))) card.classList.add("wordy");
  return shrink(card, SMALLEST);
}

/** @param {HTMLElement} cell */
function prepare(cell) {
  const card = /** @type {HTMLElement} */ (cell.firstElementChild);
  if (cell.matches(".by-plugin")) {
    cell.classList.add("as-drawn");
    cell.classList.toggle("lying", card.offsetWidth > card.offsetHeight);
    cell.classList.remove("as-drawn");
  }
  cell.classList.toggle("too-long", !fit(card));
}

document.body.classList.add("measuring");
/** @type {Map<string | undefined, HTMLElement>} */
const firsts = new Map();
const cells = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".fronts .print-cell")]);
for (const cell of cells) if (!firsts.has(cell.dataset.card)) firsts.set(cell.dataset.card, cell);
firsts.forEach(prepare);
for (const cell of cells) {
  const first = firsts.get(cell.dataset.card);
  if (first && first !== cell) cell.replaceWith(first.cloneNode(true));
}
document.body.classList.remove("measuring");

const tooLong = [...firsts].filter(([, cell]) => cell.matches(".too-long"));
for (const [name] of tooLong) {
  document.querySelector("#too-long ul")?.append(Object.assign(document.createElement("li"), { textContent: name }));
}
if (cells.length) document.getElementById(tooLong.length ? "too-long" : "all-fit")?.removeAttribute("hidden");
