"""How small a picture's lettering is, and so how far the picture may shrink on paper."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from rulebook.draw.scene import Group, Shape, Symbol, Text, Use

_SCALE = re.compile(r"scale\(\s*([-\d.]+)")


def smallest_text(shapes: Iterable[Shape]) -> float:
    """In the picture's own units; infinite where there is no text."""
    return min(map(_text_size, shapes), default=math.inf)


def _text_size(shape: Shape) -> float:
    match shape:
        case Text():
            return shape.size
        case Use():
            return (shape.symbol.lettering or _in_part(shape.symbol)) * shape.scale
        case Group():
            scales = (abs(float(it)) for it in _SCALE.findall(shape.transform or ""))
            return _in_part(shape) * math.prod(scales)
    return math.inf


@lru_cache(maxsize=1024)
def _in_part(part: Symbol | Group) -> float:
    return smallest_text(part.shapes)
