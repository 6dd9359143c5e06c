// Changes an element to match new HTML. What stays is left alone, and so keeps its focus, scroll and typed text.

/** @param {Element} element @param {string} html */
export function patch(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  patchChildren(element, template.content);
  // The page's policy forbids style attributes, but lets its own script set them.
  for (const styled of element.querySelectorAll("[data-style]:not([style])")) {
    /** @type {HTMLElement} */ (styled).style.cssText = styled.getAttribute("data-style") ?? "";
  }
}

/** @param {Node} node */
function idOf(node) {
  return node instanceof Element ? node.id : "";
}

/** @param {Element} parent @param {ParentNode} wanted */
function patchChildren(parent, wanted) {
  const ids = new Set([...wanted.childNodes].map(idOf));
  for (const child of [...parent.children]) if (child.id && !ids.has(child.id)) child.remove();
  let old = parent.firstChild;
  for (const child of [...wanted.childNodes]) {
    const match = idOf(child) ? [...parent.children].find((one) => one.id === idOf(child)) : old;
    if (!match || match.nodeName !== child.nodeName || idOf(match) !== idOf(child) || child.nodeName === "TEMPLATE") {
      parent.insertBefore(child, old);
      continue;
    }
    while (idOf(child) && old && old !== match && !idOf(old)) old = removed(old);
    if (match === old) old = old.nextSibling;
    else parent.insertBefore(match, old);
    patchNode(match, child);
  }
  while (old) old = removed(old);
}

/** Gives the node after it. @param {ChildNode} node */
function removed(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

/** @param {Node} old @param {Node} wanted */
function patchNode(old, wanted) {
  if (!(old instanceof Element && wanted instanceof Element)) {
    if (old.nodeValue !== wanted.nodeValue) old.nodeValue = wanted.nodeValue;
    return;
  }
  const isRestyled = old.getAttribute("data-style") !== wanted.getAttribute("data-style");
  const hasNewValue = ["value", "name"].some((name) => old.getAttribute(name) !== wanted.getAttribute(name));
  for (const name of old.getAttributeNames()) {
    const isOwn = name === "open" || (name === "style" && !isRestyled);
    if (!isOwn && !wanted.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  if (old instanceof HTMLInputElement && hasNewValue && !old.matches(":active")) old.value = old.defaultValue;
  patchChildren(old, wanted);
}
