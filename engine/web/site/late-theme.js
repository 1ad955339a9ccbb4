import { sendRulesAlong } from "../search/box.js";

// Material's script is most of a page's start-up, and neither text nor board needs it: show them first.
(() => {
  const ours = document.currentScript;
  if (!(ours instanceof HTMLScriptElement)) return;
  /** @param {string} src @returns {HTMLScriptElement} */
  const add = (src) =>
    document.body.appendChild(
      Object.assign(document.createElement("script"), { src, async: false }),
    );

  function start() {
    // In a page opened from a folder, browsers refuse the Worker that search runs in.
    if (location.protocol === "file:") add(shim).onload = sendRulesAlong;
    else sendRulesAlong();
    // Material waits for this event, which is past by then.
    add(material).onload = () => document.dispatchEvent(new Event("DOMContentLoaded"));
  }

  const shim = new URL("vendor/iframe-worker/shim.js", ours.src).href;
  const material = ours.dataset.material ?? "";
  addEventListener("load", () => requestAnimationFrame(() => setTimeout(start)));
})();
