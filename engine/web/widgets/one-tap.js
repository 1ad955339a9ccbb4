/**
 * One tap, one act. A tap often puts another control under the finger, so for a moment the place
 * of a tap is covered, and the second half of a double tap lands on the cover.
 * A control that is meant to be tapped again and again, or an element round it, has `data-repeats`.
 */
export class OneTap {
  /** Milliseconds that a cover stays. */
  static pause = 400;
  /** Pixels: a finger's wobble, and less than the way to the next square. */
  static REACH = 20;

  /** @param {HTMLElement} root */
  static guard(root) {
    /** @param {MouseEvent} event */
    const tapped = ({ detail, target, clientX, clientY }) => {
      // A key's or a screen reader's click has no detail, and no place.
      if (!detail || !OneTap.pause || !OneTap.#actsOnce(target)) return;
      // An open dialog lies above all else, and this tap may open or close one.
      for (const layer of [document.body, ...root.querySelectorAll("dialog")])
        OneTap.#cover(layer, clientX, clientY);
    };
    /** @param {KeyboardEvent} event */
    const held = (event) => {
      if (event.repeat && event.key === "Enter" && OneTap.#actsOnce(event.target))
        event.preventDefault();
    };
    root.addEventListener("click", tapped, true);
    root.addEventListener("keydown", held, true);
  }

  /** @param {EventTarget | null} target */
  static #actsOnce(target) {
    if (!(target instanceof Element)) return false;
    const typed = "textarea, select, input:not([type=checkbox]):not([type=radio])";
    return (
      !target.closest(`[data-repeats], ${typed}`) &&
      Boolean(target.closest("button, a, label, summary, input, [data-square]"))
    );
  }

  /** @param {Element} layer @param {number} x @param {number} y */
  static #cover(layer, x, y) {
    const { REACH } = OneTap;
    const cover = layer.appendChild(document.createElement("div"));
    cover.dataset.tapCover = "";
    cover.style.cssText = `position:fixed;z-index:99;left:${x - REACH}px;top:${y - REACH}px;width:${2 * REACH}px;height:${2 * REACH}px;
      margin:0;padding:0;background:none;cursor:pointer;touch-action:manipulation;-webkit-tap-highlight-color:transparent`;
    for (const name of ["mousedown", "click"]) {
      // The focus stays where the first tap put it.
      cover.addEventListener(name, (event) => {
        event.preventDefault();
        event.stopPropagation();
      });
    }
    cover.animate(null, OneTap.pause).onfinish = () => cover.remove();
  }
}
