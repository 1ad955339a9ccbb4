"""No Print button is dead, and no PDF is a trap."""

import pytest
from playwright.sync_api import expect

from hosting import Host

HANDOUT = "en/print.html#v=1&gwyddbwyll.figure=king-by-rycars&end=1"
HOME_SCREEN = """Object.assign(navigator, { standalone: true, canShare: () => true,
  share: async ({ files: [it] }) => { window.shared = [it.name, await it.slice(0, 4).text()] } })"""


@pytest.mark.parametrize("lack", ["window.print = undefined", "window.print = () => {}"])
@pytest.mark.parametrize("address", [HANDOUT, "en/corners/aid.html"])
def test_where_a_browser_cannot_print_the_page_says_what_to_do(visit, lack, address):
    page = visit(address, phone=True, before=lack)
    page.locator('button[data-part="print"]').click()
    note = page.locator(".print-note")
    expect(note).to_contain_text("Open this page in Safari or Chrome")
    expect(note).to_be_in_viewport(ratio=1)
    note.get_by_role("button", name="Close").click()
    expect(note).to_have_count(0)


def test_where_it_can_nothing_is_said(visit):
    page = visit(HANDOUT, before="window.print = () => dispatchEvent(new Event('beforeprint'))")
    page.clock.install()
    page.locator('button[data-part="print"]').click()
    page.clock.run_for(10_000)
    assert page.locator(".print-note").count() == 0


def test_from_the_home_screen_a_pdf_goes_to_the_share_sheet(visit, site):
    with Host(site) as host:
        address = f"{host.url}en/print.html"
        page = visit(address, phone=True, before=HOME_SCREEN, service_workers="block")
        page.locator('a[href$="/board-a4.pdf"]').first.click()
        page.get_by_role("button", name="Print or save").click()
        assert page.wait_for_function("window.shared").json_value() == ["board-a4.pdf", "%PDF"]
        assert page.url == address
        expect(page.locator(".print-note")).to_have_count(0)


def test_the_themes_licences_are_shipped(site):
    text = (site / "en/assets/licences/theme.txt").read_text("utf-8")
    assert "Martin Donath" in text and "Apache License" in text
