import { flag } from "../../../widgets/panel.jsx";
import { say } from "./wording.js";

/** @import { ButtonHTMLAttributes, InputHTMLAttributes, SelectHTMLAttributes } from "preact" */

/** `act` is also the key of its label. @param {{act: string, primary?: boolean} & ButtonHTMLAttributes<HTMLButtonElement>} props */
export function Button({ act, primary, children, ...rest }) {
  return (
    <button type="button" class={primary ? "button primary" : "button"} data-act={act} {...rest}>
      {children || say(`do.${act}`)}
    </button>
  );
}

/** @param {{options: (string | number)[][], choose: (value: string) => void} & SelectHTMLAttributes<HTMLSelectElement>} props */
export function Select({ options, choose, ...rest }) {
  return (
    <select onChange={(event) => choose(event.currentTarget.value)} {...rest}>
      {options.map(([value, label]) => (
        <option value={value}>{label}</option>
      ))}
    </select>
  );
}

/**
 * Saved when the host leaves it. Until then a redrawing spares what is being typed.
 * @param {{text: string, save: (text: string) => void} & InputHTMLAttributes<HTMLInputElement>} props
 */
export function TextField({ text, save, ...rest }) {
  /** @param {HTMLInputElement | null} field */
  const show = (field) => {
    if (!field || (field === document.activeElement && field.defaultValue === text)) return;
    field.value = field.defaultValue = text;
  };
  /** @param {{currentTarget: HTMLInputElement}} change */
  const changed = ({ currentTarget: { value } }) => value !== text && save(value);
  return <input type="text" ref={show} onChange={changed} {...rest} />;
}

/** A reload gives the field that has the focus no "change" of its own. */
export function saveFocusedField() {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === "text" && field.closest(".desk"))
    field.dispatchEvent(new Event("change"));
}

/** A long surname is set smaller before it is broken. @param {{name: string}} props */
export function PlayerName({ name }) {
  return (
    <span class="desk-name" translate={false} data-long={flag(/[^\s-]{13}/.test(name))}>
      {name}
    </span>
  );
}
