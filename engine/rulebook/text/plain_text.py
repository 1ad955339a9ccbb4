"""An author's text that must reach the reader as it was typed."""

import re

from rulebook.text.term_marks import MARK

# What HTML, Markdown or a page's own marks would act on; and what starts a list or a heading.
_ACTIVE = re.compile(r"""[&<>"'\\`*_\[\]{}|#\n\ue000\ue001]|^[-+!:= ]|^\d(?=\d*[.)] )""")


class PlainText(str):
    """A template writes it with character references, which both HTML and Markdown leave alone."""

    def __html__(self) -> str:
        return _ACTIVE.sub(lambda sign: f"&#{ord(sign[0])};", self)


class MarkedText(str):
    """The same, but its terms' marks are left for the page to act on."""

    def __html__(self) -> str:
        html, done = "", 0
        for mark in MARK.finditer(self):
            before, shown = self[done : mark.start()], mark[2] or mark[1]
            id, shown, before = (PlainText(it).__html__() for it in (mark[1], shown, before))
            html += f"{before}[[{id}|{shown}]]"
            done = mark.end()
        return html + PlainText(self[done:]).__html__()
