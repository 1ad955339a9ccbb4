/** Clickers send one of these pairs. @type {Record<string, number | undefined>} */
const TURNS = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: 1, ArrowUp: -1, PageDown: 1, PageUp: -1 };

/** Hears the keys that turn a slide. @param {(by: number) => void} turn @param {() => boolean} [listening] */
export function onClicker(turn, listening = () => true) {
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    if (!listening() || event.defaultPrevented || !(target instanceof Element)) return;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest("input, textarea, select, .md-search")) return;
    // The space bar presses a control that has the focus.
    const space = key === " " && !target.closest("button, summary, [role=button]");
    const by = space ? (event.shiftKey ? -1 : 1) : TURNS[key];
    if (!by) return;
    event.preventDefault();
    // A key held too long must not give the answer away.
    if (!event.repeat) turn(by);
  });
}
