// Connects the page to the server: frames are drawn in order, and clicks are sent back.
import { alertTo, setUpSound } from "./alerts.js";
import { fly, hold } from "./flights.js";
import { keepFocus, listenToKeys } from "./keyboard.js";
import { greeting, keepName, keepToken, showLinks } from "./links.js";
import { patch } from "./patch.js";
import { listenToPointer } from "./pointer.js";
import { listenForPreviews } from "./preview.js";
import { connect } from "./socket.js";

/**
 * @typedef {object} Frame
 * @property {Record<string, string>} parts The HTML of each element that has changed, by its id.
 * @property {string} title
 * @property {number} [answered] How many of this connection's messages have been dealt with.
 * @property {boolean} [turn]
 * @property {number | null} [decision]
 * @property {string} [style]
 * @property {string} [layout]
 * @property {string[]} [colors]
 * @property {string[]} [news]
 * @property {import("./flights.js").Flight[]} [held]
 * @property {number} [hold]
 * @property {string} [caption]
 * @property {import("./flights.js").Flight[]} [flights]
 * @property {string | null} [keep]
 * @property {string | null} [name]
 * @property {string} [go]
 * @property {{name: string, text: string}} [download]
 */

const MOST_FRAMES_BEHIND = 4;

/** @type {Record<string, string>} */
let shown = {};
let drawing = Promise.resolve();
let waiting = 0;

/** @param {Frame} frame */
function draw(frame) {
  if (frame.parts.app !== undefined && frame.parts.app !== shown.app) shown = {};
  for (const [id, html] of Object.entries(frame.parts)) {
    const element = document.getElementById(id);
    if (element && html !== shown[id]) patch(element, html);
    if (id === "chat" && element) showChat(element, "chat" in shown && html !== shown.chat);
    shown[id] = html;
  }
  const style = /** @type {HTMLLinkElement} */ (document.getElementById("game-style"));
  if (frame.style && style.getAttribute("href") !== frame.style) style.href = frame.style;
  if (!frame.style) style.removeAttribute("href");
  frame.colors?.forEach((color, seat) => document.body.style.setProperty(`--player-${seat}`, color));
  document.body.dataset.layout = frame.layout ?? "";
  document.body.dataset.decision = String(frame.decision ?? "");
  if ("ask" in frame.parts) bringChoicesIntoSight();
  showLinks();
  setUpSound();
}

/** Where the table has to scroll, what glows must not be out of sight. */
function bringChoicesIntoSight() {
  const felt = document.querySelector(".felt");
  const lit = [...(felt?.querySelectorAll("[data-lit]") ?? [])].findLast((one) => one instanceof HTMLElement);
  if (felt && felt.scrollHeight > felt.clientHeight) lit?.scrollIntoView({ block: "nearest" });
  felt?.querySelector("svg [data-chosen]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {HTMLElement} chat @param {boolean} isNew */
function showChat(chat, isNew) {
  chat.scrollTop = chat.scrollHeight;
  if (isNew && !chat.offsetParent) document.body.dataset.unread = "";
}

/** @param {Frame} frame */
function obey({ keep, name, go, download }) {
  if (keep) keepToken(keep);
  if (name) keepName(name);
  if (go) location.hash = go;
  if (download) {
    const href = URL.createObjectURL(new Blob([download.text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: download.name }).click();
  }
}

/** @param {Frame} frame */
async function show(frame) {
  const isWatched = !document.hidden && waiting <= MOST_FRAMES_BEHIND;
  if (isWatched && frame.held?.length && frame.hold) await hold(frame.held, frame.hold, frame.caption ?? "");
  keepFocus(() => fly(isWatched ? (frame.flights ?? []) : [], () => draw(frame)));
  alertTo(frame.title, frame.turn ?? false, frame.news ?? []);
  obey(frame);
  socket.noteAnswered(frame.answered ?? 0);
}

const hello = greeting();
const socket = connect(hello, (/** @type {Frame} */ frame) => {
  waiting += 1;
  drawing = drawing.then(() => show(frame)).catch(console.error).finally(() => (waiting -= 1));
});

listenToPointer(socket.send);
listenToKeys();
listenForPreviews();
addEventListener("hashchange", () => location.reload());
