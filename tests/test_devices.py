"""What one browser test leaves behind never reaches the next, and a fault is never missed."""

from devices import PHONE

STATE = """() => [
  {...localStorage}, {...sessionStorage}, innerWidth,
  ...["print", "(prefers-color-scheme: dark)"].map((it) => matchMedia(it).matches),
]"""


def test_a_tab_comes_back_as_new(visit, devices):
    first = visit("en/index.html", phone=True, kept={"a": "1"})
    first.evaluate("localStorage.b = sessionStorage.c = 1")
    first.set_viewport_size({"width": 500, "height": 500})
    first.emulate_media(media="print", color_scheme="dark")
    first.context.new_page()
    devices.take_back()
    again = visit("en/index.html", phone=True)
    assert again.context.pages == [first]
    local, *rest = again.evaluate(STATE)
    assert not local.keys() & {"a", "b"}
    assert rest == [{}, PHONE["viewport"]["width"], False, False]


def test_an_error_in_a_second_tab_is_a_fault(visit, devices):
    context = visit("en/index.html").context
    with context.expect_event("weberror"):
        context.new_page().evaluate("void setTimeout(() => { throw new Error('lost'); })")
    assert "lost" in devices.faults.pop()
