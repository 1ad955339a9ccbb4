// Which figure of each row is in view, and which step of each figure, as a list of names. It rides in
// the history's entry for Back and a reload, and in the language switch's link as `?show=`.
// The tournament desk keeps its open tab in the same way.

/** @typedef {{name: () => string, show: (names: string[]) => void}} Part gives "" for its first state */

/** @type {Part[]} */
const parts = [];
let restored = false;
const current = () => parts.map((part) => part.name()).filter(Boolean);

/** @param {string[]} figures @param {string} [address] */
function write(figures, address) {
  try {
    history.replaceState({ ...history.state, figures }, "", address);
  } catch {
    // Safari refuses more than a hundred changes in half a minute; the next one catches up.
  }
}

function keep() {
  const names = current();
  if (restored && String(names) !== String(history.state?.figures ?? [])) write(names);
}

/** After the link's own listeners, which set the rest of its address. @param {Event} event */
function aim({ target }) {
  const link = target instanceof Element && target.closest("a.language-switch");
  if (!(link instanceof HTMLAnchorElement)) return;
  const query = new URLSearchParams(link.search);
  if (current().length) query.set("show", current().join(" "));
  else query.delete("show");
  link.search = String(query);
}

/** Call it once every part is added. */
function restore() {
  const address = new URL(location.href);
  const sent = address.searchParams.get("show")?.split(" ");
  address.searchParams.delete("show");
  if (sent) write(sent, address.href);
  /** @type {string[] | undefined} */
  const names = history.state?.figures;
  const show = () => names && parts.forEach((part) => part.show(names));
  show();
  // While the page loads, the browser turns a row to the figure that the hash names.
  const loaded = () => {
    show();
    restored = true;
    keep();
  };
  if (document.readyState === "complete") loaded();
  else addEventListener("load", () => setTimeout(loaded));
  addEventListener("hashchange", keep);
  for (const event of ["pointerdown", "focusin", "click"]) document.addEventListener(event, aim);
}

/** The reader's place among a page's figures. */
export const FigurePlace = { add: (/** @type {Part} */ part) => parts.push(part), keep, restore };
