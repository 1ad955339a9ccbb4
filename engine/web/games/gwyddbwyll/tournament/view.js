import { Words } from "../../../text/words.js";

/** @import { DeskEventData } from "./event.js" */

/** @typedef {Node | string | number | false | null | undefined} DeskChild */

/** The desk is drawn afresh after every change, and the page is then brought into line with it. */
export const DeskView = {
  EVENTS: /** @type {const} */ (["onclick", "onchange", "oninput"]),

  /**
   * An element; strings stay text. A child that is left out keeps its place, so that its neighbours keep theirs.
   * @param {string} tag with any classes: "p.note"
   * @param {Record<string, unknown>} [props] attributes and handlers; a field's value is `data-value`
   * @param {...DeskChild} children
   */
  h(tag, props = {}, ...children) {
    const [name, ...classes] = tag.split(".");
    const element = document.createElement(name);
    if (classes.length) element.className = classes.join(" ");
    for (const [key, value] of Object.entries(props)) {
      if (typeof value === "function") Object.assign(element, { [key]: value });
      else if (value !== false && value !== undefined)
        element.setAttribute(key, value === true ? "" : String(value));
    }
    element.append(
      ...children.map((child) =>
        child instanceof Node ? child : child || child === 0 ? String(child) : "",
      ),
    );
    return element;
  },

  /** Changes only what differs, so that the focus, the keyboard and a tap under way all survive. @param {Element} root @param {Node[]} wanted */
  update(root, wanted) {
    wanted.forEach((next, at) => {
      const now = root.childNodes[at];
      if (now?.nodeName !== next.nodeName) {
        if (now) now.replaceWith(next);
        else root.append(next);
        if (next instanceof HTMLElement)
          for (const field of [next, ...next.querySelectorAll("[data-value]")])
            DeskView.fill(field);
      } else if (now instanceof HTMLElement && next instanceof HTMLElement) {
        const typing =
          now === document.activeElement &&
          now.nodeName !== "SELECT" &&
          now.dataset.value === next.dataset.value;
        for (const name of now.getAttributeNames())
          if (!next.hasAttribute(name) && name !== "open") now.removeAttribute(name);
        for (const { name, value } of next.attributes)
          if (now.getAttribute(name) !== value) now.setAttribute(name, value);
        for (const name of DeskView.EVENTS) Object.assign(now, { [name]: next[name] });
        DeskView.update(now, [...next.childNodes]);
        if (!typing) DeskView.fill(now);
      } else if (now.nodeValue !== next.nodeValue) now.nodeValue = next.nodeValue;
    });
    while (root.childNodes.length > wanted.length) root.lastChild?.remove();
  },

  /** @param {Element} field */
  fill(field) {
    const value = field.getAttribute("data-value");
    if (value !== null && "value" in field && field.value !== value) field.value = value;
  },

  /** @param {string} key @param {Record<string, unknown>} [args] */
  say: (key, args) => Words.say(`desk.${key}`, args),

  /** @param {string} act names it for tests, and is its string's key @param {() => void} onclick @param {{primary?: boolean, disabled?: boolean, label?: string | false}} [props] */
  button: (act, onclick, props = {}) =>
    DeskView.h(
      props.primary ? "button.button.primary" : "button.button",
      { type: "button", "data-act": act, onclick, disabled: props.disabled },
      props.label || DeskView.say(`do.${act}`),
    ),

  /** @param {Record<string, unknown>} props @param {[string | number, string][]} options @param {string | number} value @param {(value: string) => void} chosen */
  select: (props, options, value, chosen) =>
    DeskView.h(
      "select",
      { ...props, "data-value": String(value), onchange: DeskView.typed(chosen) },
      ...options.map(([value, label]) => DeskView.h("option", { value }, label)),
    ),

  /** @param {(value: string) => void} take @returns {(event: Event) => void} */
  typed: (take) => (event) => take(/** @type {HTMLInputElement} */ (event.target).value),

  /** @param {number} total minutes */
  duration(total) {
    const [hours, minutes] = [Math.floor(total / 60), total % 60];
    return Words.say(
      `tournament.${hours && minutes ? "hours-minutes" : hours ? "hours" : "minutes"}`,
      { hours, minutes },
    );
  },

  /** A long surname is set smaller before it is broken. @param {string} name */
  player: (name) => DeskView.h("span.desk-name", { "data-long": /[^\s-]{13}/.test(name) }, name),

  /** "2½". @param {number} points */
  points: (points) => (points % 1 ? `${Math.floor(points) || ""}½` : String(points)),

  /** @param {DeskEventData} event */
  title: (event) => event.title || Words.say("tournament.title"),

  /** "Round 2", or "Final". @param {DeskEventData} event @param {number} round */
  roundName(event, round) {
    const { playOff } = event.rounds[round];
    return playOff
      ? Words.say(`tournament.knock-out.of-${playOff}`)
      : Words.say("tournament.report.round", { n: round + 1 });
  },
};
