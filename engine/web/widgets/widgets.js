import { OneTap } from "./one-tap.js";

/** @import { WidgetData } from "../page-data.js" */

/** @typedef {{label: string, address: string}} Citation A link, from the language's root. */

/** Starts the interactive parts that `widget(…)` puts in a page. */
export const Widgets = {
  /** @template {keyof WidgetData} Name @param {Name} name @param {(root: HTMLElement, data: WidgetData[Name]) => void} start */
  mount(name, start) {
    for (const root of document.querySelectorAll(`[data-widget="${name}"]`)) {
      if (!(root instanceof HTMLElement)) continue;
      root.classList.add("live");
      OneTap.guard(root);
      start(root, JSON.parse(root.querySelector(":scope > script")?.textContent ?? "null"));
      root.dataset.ready = "";
    }
  },

  /** The element marked data-part="name". @param {ParentNode} root @param {string} name */
  part(root, name) {
    const found = root.querySelector(`[data-part="${name}"]`);
    if (!found) throw new Error(`no part ${name}`);
    return /** @type {HTMLElement} */ (found);
  },

  /**
   * A new element. Strings among the children stay text.
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Record<string, string>} [attributes]
   * @param {...(Node | string)} children
   */
  make(tag, attributes = {}, ...children) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    element.append(...children);
    return element;
  },

  /** @param {string} address from the language's root */
  href: (address) =>
    (document.querySelector("[data-root]")?.getAttribute("data-root") ?? "") + address,

  /** For a club's or a package's script; ours use `Cite`. @param {Citation} citation */
  link: ({ label, address }) =>
    Widgets.make("a", { class: "cite", href: Widgets.href(address) }, label),
};
