// What a script draws of a form or a panel is JSX, set in a part of the template's markup.

import { render } from "preact";
import { Widgets } from "./widgets.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Citation } from "./widgets.js" */

/**
 * Replaces all that an element holds. Preact's own `render` would update it in place, which it
 * cannot do once book/terms.js has split the text; and a screen reader must hear an answer again.
 * @param {Element} element
 * @param {ComponentChildren} [content]
 */
export function fill(element, content) {
  render(null, element);
  element.replaceChildren();
  render(content, element);
}

/** The value of a data attribute that is either there or not. @param {unknown} on */
export const flag = (on) => (on ? "" : undefined);

/** @param {Citation} citation */
export function Cite({ label, address }) {
  return (
    <a class="cite" href={Widgets.href(address)}>
      {label}
    </a>
  );
}
