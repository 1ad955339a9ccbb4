// From an iPhone's Home Screen a PDF would fill the app, with no way back and none to print.
// So it goes to the share sheet, which has Print and Save to Files.

import { showPrintNote } from "./print.js";

/** @param {HTMLAnchorElement} link */
async function offer(link) {
  const note = showPrintNote("pdf");
  /** @param {"loading" | "ready" | "failed" | "no-sharing"} state */
  const show = (state) => {
    for (const part of note.querySelectorAll("[data-when]"))
      part.toggleAttribute("hidden", part.getAttribute("data-when") !== state);
  };
  show("loading");
  const pdf = await fetch(link.href)
    .then((response) => (response.ok ? response.blob() : null))
    .catch(() => null);
  if (pdf?.type !== "application/pdf") return show("failed");
  const name = decodeURIComponent(link.pathname.split("/").at(-1) ?? "");
  const files = [new File([pdf], name, { type: pdf.type })];
  if (!navigator.canShare?.({ files })) return show("no-sharing");
  show("ready");
  // Sharing needs a tap of its own: the one on the link has lapsed during the download.
  note.querySelector("[data-share]")?.addEventListener("click", () =>
    navigator.share({ files }).then(
      () => note.remove(),
      (error) => error.name === "NotAllowedError" && show("no-sharing"),
    ),
  );
}

// Only Apple's browsers have this property.
if (Reflect.get(navigator, "standalone")) {
  addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || link.origin !== location.origin || !link.pathname.endsWith(".pdf")) return;
    event.preventDefault();
    offer(link);
  });
}
