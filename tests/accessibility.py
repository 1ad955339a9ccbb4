"""axe's serious and critical findings on the page as it now stands."""

from axe_playwright_python.base import AXE_SCRIPT

COLOURS = ["color-contrast", "link-in-text-block"]
# Working out a selector for each element would take a third of the time.
_FINDINGS = """async ([within, options]) => {
  const asked = { preload: false, selectors: false, resultTypes: ["violations"], ...options };
  return (await axe.run(within, asked)).violations
    .filter((it) => ["serious", "critical"].includes(it.impact))
    .flatMap((it) => it.nodes.slice(0, 3).map((node) => `${it.id}: ${node.html.slice(0, 200)}`));
}"""


def findings(page, within="html", *, only_colours=False):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    return page.evaluate(_FINDINGS, [within, {"runOnly": COLOURS} if only_colours else {}])
