// Opens the note of a term, or of a piece in a figure, on hover, tap and focus. It needs no Popover API.

const OWNER = "[data-term], :is(figure, [data-terms]) [data-piece-term]";
const EDGE = 8;
// Long enough to move the pointer from the term onto its note.
const LINGER_MS = 250;
// A pointer that only crosses a board opens nothing.
const REST_MS = 200;
/** @type {{owner: Element, note: HTMLElement, by: "hover" | "focus" | "tap"} | null} */
let open = null;
let timer = 0;
let dismissed = false;
// Scripts rewrite verdicts, and the word goes with them.
const watcher = new MutationObserver(place);

/** The term or piece that an event happened on. @param {Event} event */
function ownerOf({ target }) {
  const owner = target instanceof Element ? target.closest(OWNER) : null;
  return owner && noteOf(owner) ? owner : null;
}

/** @param {Element} owner */
function noteOf(owner) {
  // On another's page, the notes' ids have a prefix of their own.
  const prefix = owner.closest("[data-notes]")?.getAttribute("data-notes") ?? "term";
  return document.getElementById(
    `${prefix}-${owner.getAttribute("data-term") ?? owner.getAttribute("data-piece-term")}`,
  );
}

/** @param {Event} event */
const inNote = ({ target }) => target instanceof Node && Boolean(open?.note.contains(target));

/** On the screen and below the header; clear of a piece's whole picture where there is room. */
function place() {
  if (!open) return;
  const { owner, note } = open;
  const word = owner.getBoundingClientRect();
  const { clientWidth, clientHeight } = document.documentElement;
  const ceiling = Math.max(
    0,
    document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0,
  );
  const middle = (word.top + word.bottom) / 2;
  if (
    !word.height ||
    middle < ceiling ||
    middle > clientHeight ||
    word.right < 0 ||
    word.left > clientWidth
  )
    return hide();
  const { offsetWidth: width, offsetHeight: height } = note;
  const picture = owner.closest("svg")?.getBoundingClientRect() ?? word;
  const tops = [picture, word].flatMap((box) => [box.bottom + EDGE, box.top - EDGE - height]);
  const top =
    tops.find((it) => it >= ceiling && it + height + EDGE <= clientHeight) ??
    clientHeight - EDGE - height;
  const left = Math.min(word.left + (word.width - width) / 2, clientWidth - EDGE - width);
  note.style.setProperty("--left", `${Math.max(EDGE, left)}px`);
  note.style.setProperty("--top", `${Math.max(0, top)}px`);
}

/** @param {Element} owner @param {"hover" | "focus" | "tap"} by */
function show(owner, by) {
  hide();
  const note = /** @type {HTMLElement} */ (noteOf(owner));
  open = { owner, note, by };
  // A piece's note must not come between the pointer and the next piece.
  note.dataset.open = owner.closest("svg") && by === "hover" ? "passing" : "";
  // Where there is a top layer, it lifts the note above a dialog.
  note.setAttribute("popover", "manual");
  note.showPopover?.();
  watcher.observe(owner.closest("figure, [data-widget]") ?? owner, {
    subtree: true,
    childList: true,
    attributes: true,
  });
  place();
}

function hide() {
  clearTimeout(timer);
  watcher.disconnect();
  open?.note.hidePopover?.();
  open?.note.removeAttribute("data-open");
  open = null;
}

document.addEventListener("pointerover", (event) => {
  if (event.pointerType !== "mouse") return;
  const owner = ownerOf(event);
  clearTimeout(timer);
  if (inNote(event) || (owner && owner === open?.owner)) return;
  if (owner?.closest("svg")) timer = window.setTimeout(show, REST_MS, owner, "hover");
  else if (owner) show(owner, "hover");
  else if (open?.by === "hover") timer = window.setTimeout(hide, LINGER_MS);
});
document.addEventListener("focusin", (event) => {
  const owner = ownerOf(event);
  // A piece that a finger presses may take the focus too.
  if (owner?.matches(":focus-visible")) show(owner, "focus");
  else if (open?.by === "focus" && !inNote(event)) hide();
});
document.addEventListener("click", (event) => {
  const owner = ownerOf(event);
  if (!owner) return;
  // The figure has used the tap, or it is the second on the same word.
  if (event.defaultPrevented || (owner === open?.owner && open.by === "tap")) hide();
  else if (owner !== open?.owner) show(owner, event.detail ? "tap" : "focus");
  event.preventDefault();
});
// Not a click: iOS sends none for a tap on plain text.
document.addEventListener(
  "pointerup",
  (event) => {
    dismissed = open?.by === "tap";
    if (!ownerOf(event) && !inNote(event)) hide();
  },
  true,
);
document.addEventListener(
  "click",
  (event) => {
    // A note hides much of a phone's board, and the tap that closes it must not count as an answer.
    if (dismissed && event.target instanceof Element && event.target.closest(".board-squares"))
      event.stopPropagation();
    else if (open?.by === "tap" && inNote(event)) hide();
    dismissed = false;
  },
  true,
);
document.addEventListener("keydown", (event) => {
  const owner = ownerOf(event);
  if (event.key === "Escape") hide();
  else if (owner?.matches(".term") && ["Enter", " "].includes(event.key)) {
    event.preventDefault();
    show(owner, "focus");
  }
});
addEventListener("scroll", place, { capture: true, passive: true });
addEventListener("resize", place);
// iOS clicks only on what has a handler of its own.
for (const element of document.querySelectorAll("figure, [data-terms], .term, .term-note"))
  element.addEventListener("click", () => {});
