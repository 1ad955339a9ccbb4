// Every Print button goes through here, so that none is ever dead.

/** How long a browser may take to begin printing. */
const PATIENCE_MS = 1500;

/**
 * Shows a note of theme/partials/printing.html in place of any other. It does not block the page.
 * @param {"no-print" | "pdf"} name
 */
export function showPrintNote(name) {
  document.querySelector(".print-note")?.remove();
  const notes = /** @type {HTMLTemplateElement} */ (document.getElementById("print-notes"));
  const note = /** @type {HTMLElement} */ (
    notes.content.querySelector(`[data-note="${name}"]`)?.cloneNode(true)
  );
  note.querySelector("[data-close]")?.addEventListener("click", () => note.remove());
  document.body.append(note);
  return note;
}

/** Opens the print window. A chat's own browser has none, and then the page says what to do. */
export function printPage() {
  const waiting = setTimeout(() => showPrintNote("no-print"), PATIENCE_MS);
  const begun = () => {
    clearTimeout(waiting);
    document.querySelector(".print-note")?.remove();
  };
  addEventListener("beforeprint", begun, { once: true });
  window.print?.();
}
