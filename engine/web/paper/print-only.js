/**
 * From now on the browser's Print gives this element and nothing else of the page, or with null the
 * whole page again. print.css does the hiding.
 * @param {Element | null} element
 */
export function printOnly(element) {
  for (const old of document.querySelectorAll("[data-prints]")) old.removeAttribute("data-prints");
  element?.setAttribute("data-prints", "all");
  for (let outer = element?.parentElement; outer; outer = outer.parentElement) {
    outer.dataset.prints = "part";
  }
}
