"""Makes the README's pictures from a built site: python scripts/draw_overview.py site"""

import re
import sys
from io import BytesIO
from pathlib import Path

import markdown
import pypdfium2
from PIL import Image
from playwright.sync_api import Browser, sync_playwright

from browser import launch

ROOT = Path(__file__).resolve().parent.parent
PICTURE = ROOT / "docs/manual/overview.png"
WIDTH, HEIGHT, GAP = 360, 640, 20
PENDRAGON = '.lesson-task [data-term="pendragon"]'


def screen(browser: Browser, url: str, *taps: str) -> Image.Image:
    with browser.new_page(
        viewport={"width": WIDTH, "height": HEIGHT}, reduced_motion="reduce"
    ) as page:
        page.goto(url)
        for selector in taps:
            page.locator(selector).first.click()
        page.wait_for_timeout(1000)
        return Image.open(BytesIO(page.screenshot()))


def draw_extension(browser: Browser) -> None:
    """What the README's own sample gives."""
    [sample] = re.findall(r"````markdown\n(.*?)````", (ROOT / "README.md").read_text("utf-8"), re.S)
    html = markdown.markdown(sample, extensions=["rulebook.markdown"])
    with browser.new_page(viewport={"width": 740, "height": 100}) as page:
        page.set_content(f'<!doctype html><body style="font: 16px sans-serif">{html}')
        page.screenshot(path=PICTURE.with_name("extension.png"), full_page=True)


def main(site: Path) -> None:
    root = site.resolve().as_uri()
    with sync_playwright() as playwright, launch(playwright) as browser:
        draw_extension(browser)
        parts = [
            screen(browser, f"{root}/en/gwyddbwyll/captures.html"),
            screen(browser, f"{root}/ru/gwyddbwyll/course/ten-minutes.html", PENDRAGON),
            screen(browser, f"{root}/en/corners/course/walls.html"),
        ]
    card = pypdfium2.PdfDocument(site / "en/handouts/table-card-a4.pdf")[0]
    parts.append(card.render(scale=HEIGHT / card.get_height(), grayscale=True).to_pil())
    width = sum(part.width + GAP for part in parts) + GAP
    picture, x = Image.new("RGB", (width, HEIGHT + 2 * GAP), "#ddcfae"), GAP
    for part in parts:
        picture.paste(part, (x, GAP))
        x += part.width + GAP
    picture.save(PICTURE, optimize=True)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
