"""A figure as one picture, with its title and caption, for use away from the site."""

from dataclasses import replace
from textwrap import wrap

from rulebook.catalog.example import Figure, Panel
from rulebook.draw.scene import Group, Paint, Rect, Scene, Shape, Text
from rulebook.draw.svg import number

MARGIN = 20
GAP = 20
NARROWEST = 380
WIDEST = 760
# SVG cannot wrap text itself. These ems allow for the widest of the usual fallbacks, DejaVu Serif.
LATIN, CYRILLIC = 0.56, 0.63
LEADING = 1.3


def one_step(figure: Figure, index: int) -> Figure:
    """A step with words of its own drops the verdict, which is about the deciding step."""
    panel = figure.panels[index]
    caption = () if panel.text and index != figure.opens else figure.caption
    return replace(figure, panels=(panel,), caption=caption, steps=False, opens=0)


def uncaptioned(figure: Figure) -> Figure:
    """Several pictures keep their labels, and a sample its badge."""
    several = len(figure.panels) > 1
    panels = tuple(Panel(it.scene, it.label if several else "") for it in figure.panels)
    return Figure("", panels, badge=figure.badge)


def at_width(scene: Scene, width: int) -> Scene:
    scale = width / scene.width
    whole = Group(scene.shapes, transform=f"scale({scale:.6g})")
    return Scene(
        width, round(scene.height * scale), (whole,), scene.alt, scene.x * scale, scene.y * scale
    )


def captioned(figure: Figure) -> Scene:
    rows = _rows(figure.panels)
    width = max([NARROWEST if figure.title or figure.sentences else 0, *map(_width, rows)])
    shapes: list[Shape] = []

    def write(text: str, centre: float, top: float, room: float, size: int, bold: bool) -> float:
        letter = CYRILLIC if any("а" <= it <= "я" for it in text) else LATIN
        for line in wrap(text, max(1, int(room / (size * letter * (1.1 if bold else 1))))):
            shapes.append(Text(centre, top + size, line, size, bold=bold))
            top += size * LEADING
        return top

    y = write(figure.title, width / 2, 0, width, 20, bold=True)
    y = write(figure.badge, width / 2, y, width, 14, bold=False) + GAP / 2
    for row in rows:
        x, top = (width - _width(row)) / 2, y
        for panel in row:
            scene = panel.scene
            shift = f"translate({number(x - scene.x)} {number(top - scene.y)})"
            shapes.append(Group(scene.shapes, transform=shift))
            below = top + scene.height + 4
            y = max(y, write(panel.label, x + scene.width / 2, below, scene.width, 14, bold=False))
            x += scene.width + GAP
        y += GAP / 2
    for sentence in figure.sentences:
        y = write(sentence, width / 2, y, width, 15, bold=False) + 3
    size = (width + 2 * MARGIN, y + 2 * MARGIN)
    ground = Rect(-MARGIN, -MARGIN, *size, Paint("#fff"))
    alt = " ".join([figure.title, *(panel.scene.alt for panel in figure.panels)])
    return Scene(*size, (ground, *shapes), alt.strip(), -MARGIN, -MARGIN)


def _width(row: list[Panel]) -> float:
    return sum(panel.scene.width + GAP for panel in row) - GAP


def _rows(panels: tuple[Panel, ...]) -> list[list[Panel]]:
    rows: list[list[Panel]] = []
    for panel in panels:
        if rows and _width([*rows[-1], panel]) <= WIDEST:
            rows[-1].append(panel)
        else:
            rows.append([panel])
    return rows
