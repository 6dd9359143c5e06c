// Shows cards moving. The server says what moves; this only finds where the zones are on the screen.
import { patch } from "./patch.js";

/**
 * @typedef {{zone: number, seat: number | null}} End
 * @typedef {{name: string, deck: string, face: string} | null} FlyingCard
 * @typedef {{from: End, to: End, back: string, cards: FlyingCard[]}} Flight
 */

const FLIGHT_TIME = 420;
const BETWEEN_CARDS = 55;
const LONGEST_DELAY = 500;

const air = /** @type {HTMLElement} */ (document.getElementById("air"));
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {{zone: number, name: string | undefined, ghost: HTMLElement}[]} */
let resting = [];
/** @type {Animation[]} */
let hidings = [];

/** The card itself if it is drawn; else its zone, its owner's seat or the middle. @param {End} end @param {FlyingCard} card */
function find({ zone, seat }, card) {
  const last = (/** @type {string} */ selector) => [...document.querySelectorAll(selector)].findLast(isVisible);
  const itself = card && last(`[data-spot^="card ${zone} "][data-spot$=" ${CSS.escape(card.name)}"]`);
  const near = itself ?? last(`[data-spot="zone ${zone} 0 "] .card`) ?? last(`[data-spot="zone ${zone} 0 "]`);
  const element = near ?? last(`.seat[data-spot="seat ${seat} 0 "]`) ?? last("#centre") ?? document.body;
  return { element, isItself: Boolean(itself) && !element.closest(".several, .pile") };
}

/** @param {Element} element */
function isVisible(element) {
  return element.getBoundingClientRect().width > 0;
}

/** The middle of an element, and the width of a card there. @param {Element} element */
function placeOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const own = element instanceof HTMLElement && element.matches(".card") ? element.offsetWidth : 60;
  return { x: x + width / 2, y: y + height / 2, width: own };
}

/** @param {FlyingCard} card @param {string} back @param {ReturnType<placeOf>} from @param {ReturnType<placeOf>} to @param {number} delay */
function launch(card, back, from, to, delay) {
  const ghost = Object.assign(document.createElement("div"), { className: card ? "card" : "card back" });
  const width = Math.max(from.width, to.width);
  if (card) ghost.dataset.deck = card.deck;
  patch(ghost, card?.face ?? "");
  ghost.style.cssText = `--width:${width}px;--back:${back}`;
  air.append(ghost);
  const pose = (/** @type {typeof from} */ at) => ({
    transform: `translate(${at.x}px, ${at.y}px) translate(-50%, -50%) scale(${at.width / width})`,
  });
  const timing = { duration: calm.matches ? 0 : FLIGHT_TIME, delay, easing: "cubic-bezier(.3, .6, .3, 1)" };
  return { ghost, motion: ghost.animate([pose(from), pose(to)], { ...timing, fill: "both" }) };
}

/** @param {Element} element @param {number} duration */
function hide(element, duration) {
  return element.animate([{ opacity: 0 }, { opacity: 0 }], duration);
}

/** Brings cards onto the table as it still stands, and leaves time to look at them. @param {Flight[]} flights @param {number} seconds @param {string} words */
export async function hold(flights, seconds, words) {
  document.body.dataset.holding = "";
  const [box, caption] = [document.getElementById("ask")?.getBoundingClientRect(), document.createElement("p")];
  caption.textContent = words;
  caption.style.cssText = `top:${box?.top}px;left:${(box?.left ?? 0) + (box?.width ?? 0) / 2}px`;
  if (words) air.append(caption);
  for (const { from, to, back, cards } of flights) {
    for (const [at, card] of cards.entries()) {
      const [source, target] = [find(from, card), placeOf(find(to, null).element)];
      target.x += (at - (cards.length - 1) / 2) * target.width * 0.7;
      if (source.isItself) hidings.push(hide(source.element, Infinity));
      const { ghost } = launch(card, back, placeOf(source.element), target, 0);
      resting.push({ zone: to.zone, name: card?.name, ghost });
    }
  }
  await new Promise((done) => setTimeout(done, seconds * 1000));
  caption.remove();
  delete document.body.dataset.holding;
}

/** Changes the table, and flies cards from where they were to where they now are. @param {Flight[]} flights @param {() => void} change */
export function fly(flights, change) {
  const journeys = (calm.matches ? [] : flights).flatMap(({ from, to, back, cards }) =>
    cards.map((card) => {
      const held = resting.find(({ zone, name }) => zone === from.zone && name === card?.name);
      return { card, back, to, start: placeOf(held?.ghost ?? find(from, card).element) };
    }),
  );
  resting.forEach(({ ghost }) => ghost.remove());
  hidings.forEach((hiding) => hiding.cancel());
  [resting, hidings] = [[], []];
  change();
  for (const [at, { card, back, to, start }] of journeys.entries()) {
    const delay = at * Math.min(BETWEEN_CARDS, LONGEST_DELAY / journeys.length);
    const { element, isItself } = find(to, card);
    const { ghost, motion } = launch(card, back, start, placeOf(element), delay);
    if (isItself) hide(element, delay + FLIGHT_TIME);
    motion.onfinish = () => ghost.remove();
  }
}
