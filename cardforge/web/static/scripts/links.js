// Tokens. They travel after the '#' of a link, which no browser sends to a server or in a Referer.

const MOST_KEPT = 200;

/** @returns {string[]} */
function kept() {
  return JSON.parse(localStorage.getItem("tokens") ?? "[]");
}

/** @param {string} token */
function ownerOf(token) {
  return token.split(".")[0];
}

/** @param {string} token */
export function keepToken(token) {
  const others = kept().filter((other) => ownerOf(other) !== ownerOf(token));
  const lasting = others.filter(isForTheServer);
  const latest = others.filter((other) => !isForTheServer(other)).slice(-MOST_KEPT);
  localStorage.setItem("tokens", JSON.stringify([...lasting, ...latest, token]));
}

/** @param {string} name */
export function keepName(name) {
  localStorage.setItem("name", name);
}

/** @param {string} token */
function isForTheServer(token) {
  return /^(host|guest)\./.test(token);
}

/** Takes the secrets out of the address bar, so that copying it gives no seat away. This tab's history keeps them. */
export function greeting() {
  const given = location.hash.slice(1).split("~");
  given.filter(isForTheServer).forEach(keepToken);
  let link = given.find((token) => !isForTheServer(token)) ?? "";
  if (link && ownerOf(history.state?.link ?? "") === link) link = history.state.link;
  history.replaceState({ link }, "", link ? `#${ownerOf(link)}` : location.pathname);
  return () => ({ link, kept: kept(), name: localStorage.getItem("name") ?? "" });
}

export function showLinks() {
  for (const field of document.querySelectorAll("input[data-link]")) {
    if (field instanceof HTMLInputElement) field.value = new URL(field.dataset.link ?? "", location.href).href;
  }
}

/** The clipboard's own interface is not offered to pages on a home network. @param {HTMLElement} button */
export function copyLink(button) {
  button.parentElement?.querySelector("input")?.select();
  if (document.execCommand("copy")) button.textContent = "Copied";
}
