/** A row of buttons, each with a `value`, of which one at most is pressed. */
export class Picker {
  /** @param {HTMLElement} element @param {(value: string) => void} pick */
  constructor(element, pick) {
    this.buttons = [...element.querySelectorAll("button")];
    for (const button of this.buttons) button.addEventListener("click", () => pick(button.value));
  }

  /** @param {string | number | null} value null presses the button with an empty value */
  show(value) {
    for (const button of this.buttons)
      button.setAttribute("aria-pressed", String(button.value === String(value ?? "")));
  }
}
