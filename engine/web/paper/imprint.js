/** A host's edition, as docs/theme/main.html puts it on every page: its names, and its logo's address. */
export function imprint() {
  const element = document.querySelector(".imprint");
  const names = [...(element?.querySelectorAll("[data-name]") ?? [])];
  return {
    names: names.map((it) => it.getAttribute("data-name") ?? ""),
    logo: element?.querySelector("img")?.src ?? "",
  };
}
