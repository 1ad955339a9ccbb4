"""`webkit_print.py ADDRESS SCRIPT PAPER OUT.pdf` prints a page with WebKitGTK.

WebDriver cannot print there, so this calls the library. It waits until the script, run again and
again, sets the page's title to "ready".
"""

import ctypes
import os
import sys
import time
from pathlib import Path

PAPERS = {"a4": b"iso_a4", "letter": b"na_letter"}
# Wider than any browser's own, for one that ignores `@page`.
MARGIN_MM, MILLIMETRES = 15.0, 3
PATIENCE = 180

os.environ["GTK_PRINT_BACKENDS"] = "file"
library = ctypes.CDLL("libwebkit2gtk-4.1.so.0")


def call(name, *arguments, gives=ctypes.c_void_p):
    function = getattr(library, name)
    function.restype = gives
    result = function(*arguments)
    return ctypes.c_void_p(result) if gives is ctypes.c_void_p else result


def wait(done, each_time=lambda: None):
    deadline = time.monotonic() + PATIENCE
    while not done():
        assert time.monotonic() < deadline, "WebKit never got there"
        each_time()
        time.sleep(0.1)
        while call("gtk_events_pending", gives=ctypes.c_int):
            call("gtk_main_iteration")


def main(address, script, paper, pdf):
    call("gtk_init", None, None)
    window, view = call("gtk_window_new", 0), call("webkit_web_view_new")
    call("gtk_window_set_default_size", window, 1000, 800)
    call("gtk_container_add", window, view)
    call("gtk_widget_show_all", window)
    call("webkit_web_view_load_uri", view, address.encode())
    code = script.encode(), ctypes.c_ssize_t(-1), *[None] * 5
    wait(
        lambda: call("webkit_web_view_get_title", view, gives=ctypes.c_char_p) == b"ready",
        lambda: call("webkit_web_view_evaluate_javascript", view, *code),
    )
    # WebKitGTK prints when it is idle, and a busy machine that must also paint never is.
    call("gtk_widget_hide", window)
    settings, page = call("gtk_print_settings_new"), call("gtk_page_setup_new")
    output = Path(pdf).resolve().as_uri().encode()
    for key, value in ((b"printer", b"Print to File"), (b"output-uri", output)):
        call("gtk_print_settings_set", settings, key, value)
    call("gtk_page_setup_set_paper_size", page, call("gtk_paper_size_new", PAPERS[paper]))
    for side in ("top", "bottom", "left", "right"):
        call(f"gtk_page_setup_set_{side}_margin", page, ctypes.c_double(MARGIN_MM), MILLIMETRES)
    printing, finished = call("webkit_print_operation_new", view), []
    call("webkit_print_operation_set_print_settings", printing, settings)
    call("webkit_print_operation_set_page_setup", printing, page)
    tell = ctypes.CFUNCTYPE(None)(lambda: finished.append(True))
    call("g_signal_connect_data", printing, b"finished", tell, None, None, 0)
    call("webkit_print_operation_print", printing)
    wait(lambda: finished)


if __name__ == "__main__":
    main(*sys.argv[1:])
