"""A QR code for the terminal, dark on light whatever the terminal's own colours."""

import io

import colorama
import segno

# Of the 256 colours, as a theme may repaint the first sixteen.
_WHITE, _BLACK = 231, 16


def terminal_code(url: str, *, blocks: bool, coloured: bool) -> str:
    """With `blocks`, a line holds two rows. Without colours, a dark ground is taken for granted."""
    code, drawn = segno.make(url, micro=False), io.StringIO()
    if not coloured:
        code.terminal(drawn, compact=blocks, border=2)
        return drawn.getvalue()
    colorama.just_fix_windows_console()
    if blocks:
        # The blocks are the light modules.
        code.terminal(drawn, compact=True, border=2)
        lines = [f"\x1b[38;5;{_WHITE};48;5;{_BLACK}m{it}" for it in drawn.getvalue().splitlines()]
    else:
        lines = [
            "".join(f"\x1b[48;5;{_BLACK if dark else _WHITE}m  " for dark in row)
            for row in code.matrix_iter(border=2)
        ]
    return "".join(f"{line}\x1b[0m\n" for line in lines)
