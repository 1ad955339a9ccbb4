// Light or dark: the reader's choice, or else the device's. It runs before anything is painted.

// Material does this too, but after the first paint.
document.documentElement.classList.replace("no-js", "js");
const KEY = "rulebook:scheme";
/** @param {string | null} scheme */
const apply = (scheme) =>
  document.body.setAttribute("data-md-color-scheme", scheme === "slate" ? scheme : "default");
const device = matchMedia("(prefers-color-scheme: dark)").matches ? "slate" : "default";
try {
  apply(localStorage.getItem(KEY) ?? device);
} catch {
  apply(device);
}

addEventListener("click", ({ target }) => {
  const scheme =
    target instanceof Element && target.closest("[data-go-scheme]")?.getAttribute("data-go-scheme");
  if (!scheme) return;
  apply(scheme);
  /** @type {HTMLElement | null} */ (
    document.querySelector(`[data-go-scheme]:not([data-go-scheme=${scheme}])`)
  )?.focus();
  try {
    if (scheme === device) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, scheme);
  } catch {
    // Storage is blocked: the choice lasts for this page.
  }
});
