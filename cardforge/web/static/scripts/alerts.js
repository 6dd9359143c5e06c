// Tells whose turn it is by the tab, a chime and the log that screen readers follow.

const MOST_LINES = 40;

/** @type {AudioContext | undefined} */
let audio;
let wasMyTurn = true;

const isSoundOn = () => localStorage.getItem("sound") !== "off";

/** @param {HTMLElement} box */
export function toggleSound(box) {
  localStorage.setItem("sound", /** @type {HTMLInputElement} */ (box).checked ? "on" : "off");
  chime();
}

export function setUpSound() {
  const box = document.querySelector('[data-local="sound"]');
  if (box instanceof HTMLInputElement) box.checked = isSoundOn();
}

function chime() {
  if (!isSoundOn() || !navigator.userActivation?.hasBeenActive) return;
  audio ??= new AudioContext();
  for (const [at, frequency] of [587, 880].entries()) {
    const start = audio.currentTime + at * 0.11;
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0.07, start).exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

/** @param {string} title @param {boolean} isMyTurn @param {string[]} lines */
export function alertTo(title, isMyTurn, lines) {
  const news = /** @type {HTMLElement} */ (document.getElementById("news"));
  const isNewTurn = isMyTurn && (!wasMyTurn || lines.length > 0);
  const prompt = `Your turn. ${document.querySelector("[data-prompt]")?.textContent ?? ""}`;
  for (const textContent of isNewTurn ? [...lines, prompt] : lines) {
    news.append(Object.assign(document.createElement("p"), { textContent }));
  }
  while (news.children.length > MOST_LINES) news.firstChild?.remove();
  if (isMyTurn && !wasMyTurn) chime();
  wasMyTurn = isMyTurn;
  document.title = isMyTurn ? `● ${title}` : title;
}
