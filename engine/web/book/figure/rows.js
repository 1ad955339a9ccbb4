import { FigureMotion } from "./motion.js";
import { FigurePlace } from "./place.js";

/** @returns {ScrollBehavior} */
const pace = () => (FigureMotion.still.matches ? "auto" : "smooth");

/** A keyboard follows the link itself, and so goes on from that figure. @param {Element} link @param {() => void} act */
function onTap(link, act) {
  link.addEventListener("click", (event) => {
    const { detail, ctrlKey, metaKey } = /** @type {MouseEvent} */ (event);
    if (!detail || ctrlKey || metaKey) return;
    event.preventDefault();
    act();
  });
}

/** Its links turn the row and leave the page where it is. @param {Element} gallery */
function startGallery(gallery) {
  const links = [...(gallery.previousElementSibling?.querySelectorAll("a") ?? [])];
  const cards = /** @type {HTMLElement[]} */ ([...gallery.children]);
  const offset = (/** @type {HTMLElement} */ card) => card.offsetLeft - cards[0].offsetLeft;
  let shown = 0;
  const mark = () => {
    const distances = cards.map((card) => Math.abs(offset(card) - gallery.scrollLeft));
    shown = distances.indexOf(Math.min(...distances));
    links.forEach((link, index) => link.setAttribute("aria-current", String(index === shown)));
    FigurePlace.keep();
  };
  for (const [index, link] of links.entries())
    onTap(link, () => gallery.scrollTo({ left: offset(cards[index]), behavior: pace() }));
  gallery.addEventListener("scroll", mark, { passive: true });
  mark();
  FigurePlace.add({
    // The first needs naming only where the hash names another.
    name: () => (shown || gallery.querySelector(":target") ? cards[shown].id : ""),
    show(names) {
      const card = cards.find((it) => names.includes(it.id));
      if (card) gallery.scrollLeft = offset(card);
      mark();
    },
  });
}

/** A sum in the table of numbers shows on the one board under it. @param {Element} board */
function startTotals(board) {
  const table = /** @type {HTMLElement} */ (board.parentElement);
  const cards = /** @type {HTMLElement[]} */ ([...board.children]);
  const named = (/** @type {string} */ hash) => cards.find((it) => `#${it.id}` === hash);
  const links = [...table.querySelectorAll("a")].filter((it) => named(it.hash));
  let shown = cards[0];
  /** @param {HTMLElement | undefined} card */
  function show(card) {
    shown = card ?? shown;
    for (const it of cards) it.hidden = it !== shown;
    for (const link of links.filter((it) => it.closest("table")))
      link.setAttribute("aria-current", String(link.hash === `#${shown.dataset.way}`));
    FigurePlace.keep();
  }
  for (const link of links) {
    // For a keyboard too, as a hidden figure cannot take the focus.
    link.addEventListener("click", () => show(named(link.hash)));
    onTap(link, () =>
      shown.querySelector(".panel > svg")?.scrollIntoView({ block: "nearest", behavior: pace() }),
    );
  }
  addEventListener("hashchange", () => show(named(location.hash)));
  show(named(location.hash));
  FigurePlace.add({
    name: () => (shown !== cards[0] || named(location.hash) ? shown.id : ""),
    show: (names) => show(cards.find((it) => names.includes(it.id))),
  });
}

/** Several figures, of which the reader picks one to see. */
export const FigureRows = { startGallery, startTotals };
