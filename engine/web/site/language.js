// Ids and shared links are the same in every language, so the switch keeps the reader's place:
// `?read=40~blow` is 40% of the way through the part with that id. A hash would not do, as WebKit
// scrolls to it after the page has loaded.

// Material leaves this much between the header and the target of a link.
const MARGIN = 24;
const line = () =>
  (document.querySelector(".md-header")?.getBoundingClientRect().bottom ?? 0) + MARGIN;

/** The page's parts from the top down, each as far as the next. */
function parts() {
  const page = document.querySelector(".md-content__inner");
  const starts = [...(page?.querySelectorAll("[id]:not(svg *, .term-note)") ?? [])]
    .map((element) => ({ id: element.id, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width || box.height)
    .sort((one, other) => one.box.top - other.box.top);
  const end = page?.getBoundingClientRect().bottom ?? 0;
  return starts.map(({ id, box: { top } }) => ({
    id,
    top,
    height: (starts.find(({ box }) => box.top > top + 1)?.box.top ?? end) - top,
  }));
}

/** @param {HTMLAnchorElement} link */
function aim(link) {
  const query = new URLSearchParams(location.search);
  const target = document.getElementById(location.hash.slice(1));
  const top = target?.getBoundingClientRect().top ?? -Infinity;
  // Near the foot of a page, a link's target cannot reach the top of the screen.
  const atFoot = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
  const onTarget = Math.abs(top - line()) <= MARGIN || (atFoot && top > 0);
  const part =
    scrollY > 0 && !onTarget
      ? parts()
          .filter((it) => it.top <= line())
          .at(-1)
      : null;
  if (part)
    query.set("read", `${Math.round((100 * (line() - part.top)) / (part.height || 1))}~${part.id}`);
  link.search = String(query);
  // A hash that names no element is a widget's state.
  link.hash = onTarget || (location.hash && !target) ? location.hash : "";
}

function arrive() {
  const [, percent, id] =
    /^(\d+)~(.+)/.exec(new URLSearchParams(location.search).get("read") ?? "") ?? [];
  if (!id) return;
  const go = () => {
    const part = parts().find((it) => it.id === id);
    if (part) scrollBy(0, part.top + (part.height * Number(percent)) / 100 - line());
  };
  go();
  // By then fonts have stopped moving the text.
  addEventListener("load", () => {
    go();
    setTimeout(() => {
      const clean = new URL(location.href);
      clean.searchParams.delete("read");
      clean.hash ||= id;
      history.replaceState(history.state, "", clean);
    });
  });
}

for (const link of document.querySelectorAll("a.language-switch")) {
  if (!(link instanceof HTMLAnchorElement)) continue;
  for (const event of ["pointerdown", "focus", "click"])
    link.addEventListener(event, () => aim(link));
}
arrive();
