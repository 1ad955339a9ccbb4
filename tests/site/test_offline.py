"""The zip, and the copy that a phone keeps."""

import json
import shutil
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from hosting import Host
from rulebook.publish.folder import LEDGER, files_in
from rulebook.publish.offline import ZIP, write_pack, write_worker

RELEASED = Path(__file__).parent.parent / "released"
FIRST_VISIT = 1_500_000
LONG = {"timeout": 60_000}
RULES, PDF = "ru/gwyddbwyll/rules.html", "ru/handouts/table-card-a4.pdf"
PAGES = "offline.html", "index.html", "print.html", "rules.html", "404.html", "not-saved.html"


@pytest.fixture
def serve():
    hosts = []
    yield lambda folder: hosts.append(Host(folder)) or hosts[-1]
    for host in hosts:
        host.shutdown()
        host.server_close()


@pytest.fixture(scope="module")
def small_site(site, tmp_path_factory):
    """With a few of the site's pages, which keeps the tests quick."""

    def unneeded(folder, names):
        pages = [it for it in names if it.endswith(".html") and it not in PAGES]
        return [*pages, *(it for it in names if it.endswith(".pdf") and "card" not in it), ZIP]

    folder = shutil.copytree(site, tmp_path_factory.mktemp("small") / "site", ignore=unneeded)
    release(folder)
    return folder


@pytest.fixture
def host(small_site, tmp_path, serve):
    return serve(shutil.copytree(small_site, tmp_path / "site"))


@pytest.fixture
def page(browser):
    """Not `visit`: failed requests are the subject here, and each is an error in the console."""
    with browser.new_context(locale="ru-RU") as context:
        page, errors = context.new_page(), []
        page.on("pageerror", errors.append)
        page.set_default_timeout(LONG["timeout"])
        yield page
    assert not errors


def release(folder, edits=()):
    for name, old, new in edits:
        text = (folder / name).read_text("utf-8")
        assert old in text
        (folder / name).write_bytes(text.replace(old, new).encode())
    for lang in ("en", "ru"):
        write_pack(folder / lang)
    write_worker(folder)


def shows(page, *states):
    for state in states:
        expect(page.locator(f"[data-offline={state}]")).to_be_visible(**LONG)
    expect(page.locator("[data-offline]:visible")).to_have_count(len(states), **LONG)


def save(page, host, lang="ru"):
    page.goto(f"{host.url}{lang}/offline.html")
    shows(page, "saved")
    page.wait_for_function("navigator.serviceWorker.controller")


def fetched(page, host, names):
    """The text of each file as the page gets it, or None."""
    return page.evaluate(
        "urls => Promise.all(urls.map((it) => fetch(it).then((got) => got.text(), () => null)))",
        [host.url + name for name in names],
    )


def update(page):
    """Waits until the new worker has taken over or given up."""
    page.mouse.click(1, 200)
    page.evaluate("""async () => {
      const registration = await navigator.serviceWorker.getRegistration();
      await registration.update();
      const next = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(next.state)) await new Promise((it) => setTimeout(it, 50));
    }""")  # noqa: E501


def no_pack(trouble):
    return lambda name: 404 if "/offline." in name and name.endswith(".json") else trouble(name)


def test_the_zip_is_the_whole_site_and_can_be_hosted(site, tmp_path, visit, page, serve):
    with zipfile.ZipFile(site / ZIP) as archive:
        archive.extractall(tmp_path)
    unpacked = tmp_path / "rulebook"
    assert set(files_in(site)) - set(files_in(unpacked)) == {ZIP, LEDGER}
    assert visit("ru/offline.html").locator("a[download]").count() == 1
    opened = visit((unpacked / "ru/offline.html").as_uri())
    shows(opened, "folder")
    assert opened.locator("a[download]").count() == 0
    slides = visit((unpacked / "ru/gwyddbwyll/master-class.html").as_uri())
    first = slides.locator(".slide:visible").get_attribute("data-slide")
    slides.keyboard.press("PageDown")
    expect(slides.locator(".slide:visible")).not_to_have_attribute("data-slide", first)
    expect(slides.locator(".slide:visible svg")).to_be_visible()
    save(page, serve(unpacked))


def test_a_light_first_visit_saves_every_page_of_its_language(site, serve, page):
    host = serve(site)
    page.goto(host.url)
    page.click("a[hreflang=ru]")
    save(page, host)
    assert not page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"]
    assert sum(size for _, size in host.sent) < FIRST_VISIT
    assert not [name for name, _ in host.sent if name.endswith(".pdf") or "en/corners" in name]
    host.go_away()
    pages = [name for name in files_in(site) if name.startswith("ru/") and name.endswith(".html")]
    assert fetched(page, host, pages) == [(site / it).read_bytes().decode() for it in pages]
    page.goto(host.url)
    page.click("a[hreflang=ru]")
    page.goto(f"{host.url}ru/gwyddbwyll/lab.html")
    expect(page.locator("[data-square=d4]")).to_be_visible()
    page.locator(".md-search__input").fill("рыцарями")
    expect(page.locator(".md-search-result__link").first).to_be_visible(**LONG)


def test_with_no_network_every_address_gets_a_page_of_ours(host, page):
    host.pretty, host.lag = True, 0.02
    host.trouble = no_pack(lambda name: None)
    save(page, host)
    host.go_away()
    for address, heading in [
        ("ru", "Гвиддвилл"),
        ("ru/gwyddbwyll/rules", "Правила"),
        ("ru/nothing/here.html", "Такой страницы нет"),
        ("en/index.html", "Этого нет на устройстве"),
        (PDF, "Этого нет на устройстве"),
    ]:
        page.goto(host.url + address)
        expect(page.locator("h1:visible")).to_contain_text(heading)
    page.click("a:visible")
    shows(page, "saved")
    page.goto(f"{host.url}ru/print.html")
    page.wait_for_function("document.querySelector('.handout img').naturalWidth > 0")


def test_the_hosts_404_page_finds_the_site_from_any_depth(host, page):
    page.goto(f"{host.url}ru/gwyddbwyll/no/such.html")
    page.wait_for_selector("base", state="attached")
    page.click("[lang=ru] a")
    assert page.url == f"{host.url}ru/index.html"


def test_the_root_offers_the_manifest_of_the_phones_language(host, page):
    page.goto(host.url)
    address = page.get_attribute("link[rel=manifest]", "href")
    assert address == f"{host.url}ru/manifest.webmanifest"
    manifest = json.loads((host.folder / "ru/manifest.webmanifest").read_text())
    assert all((host.folder / "ru" / it["src"]).is_file() for it in manifest["icons"])


def test_a_cleared_cache_is_noticed_and_filled_again(host, page):
    save(page, host)
    host.go_away()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("caches.keys().then((all) => Promise.all(all.map((it) => caches.delete(it))))")
    shows(page, "network")
    host.trouble = lambda name: None
    page.evaluate("dispatchEvent(new Event('online'))")
    shows(page, "saved")
    host.go_away()
    assert fetched(page, host, [RULES])[0]


@pytest.mark.parametrize(
    ("trouble", "cause", "told"),
    [(503, "host", f"{RULES} сервер вернул ошибку 503"), (b"Last year's", "stale", RULES)],
)
def test_a_failed_file_is_named_and_only_it_is_fetched_again(host, page, trouble, cause, told):
    host.trouble = no_pack({RULES: trouble}.get)
    page.goto(f"{host.url}ru/offline.html")
    shows(page, cause)
    expect(page.locator(f"[data-offline={cause}]")).to_contain_text(told)
    host.sent, host.trouble = [], no_pack(lambda name: None)
    page.evaluate(f"document.querySelector('[data-offline={cause}] button').click()")
    shows(page, "saved")
    assert {name for name, _ in host.sent} - {"service-worker.js"} == {RULES}
    host.go_away()
    assert "Правила" in fetched(page, host, [RULES])[0]


def test_a_host_that_alters_every_page_can_still_be_saved(host, page):
    def add_counter(name):
        return name.endswith(".html") and (host.folder / name).read_bytes() + b"<!-- 1 -->"

    host.trouble = lambda name: add_counter(name) or None
    save(page, host)


def test_the_other_language_and_a_pdf_are_kept_on_request(host, page):
    save(page, host)
    for part in ("en", PDF):
        box = page.locator(f"input[value='{part}']")
        box.click()
        expect(box).to_have_attribute("data-keep", "saved", **LONG)
    host.go_away()
    english, pdf = fetched(page, host, ["en/gwyddbwyll/rules.html", PDF])
    assert "Rules" in english
    assert pdf.startswith("%PDF")
    page.click("input[value=en]")
    expect(page.locator("input[value=en]")).to_have_attribute("data-keep", "no", **LONG)
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert fetched(page, host, ["en/gwyddbwyll/rules.html"]) == [None]
    shows(page, "saved")


def test_an_update_waits_for_a_late_file_and_fetches_only_what_changed(host, page):
    save(page, host)
    before = (host.folder / RULES).read_bytes()
    edits = [(name, "</h1>", "Второе издание</h1>") for name in (RULES, "ru/index.html")]
    release(host.folder, edits)
    host.sent, host.trouble = [], no_pack({RULES: before}.get)
    update(page)
    expect(page.locator("[data-offline-behind]")).to_be_visible()
    shows(page, "saved")
    assert not any("Второе" in it for it in fetched(page, host, [RULES, "ru/index.html"]))
    host.trouble = lambda name: None
    update(page)
    sent = [name for name, _ in host.sent if name not in ("service-worker.js", RULES)]
    assert sent == ["ru/index.html"]
    host.go_away()
    assert all("Второе" in it for it in fetched(page, host, [RULES, "ru/index.html"]))
    kept = page.evaluate(
        "async () => (await (await caches.open((await caches.keys())[0])).keys()).map(it => it.url)"
    )
    assert len([url for url in kept if RULES in url]) == 1


def test_another_program_on_the_port_is_shown(host, page):
    save(page, host)
    host.trouble = lambda name: 503
    page.goto(host.url)
    expect(page.locator("a[hreflang=ru]")).to_be_visible()
    host.trouble = lambda name: b"<h1>Accounts</h1>" if name == "index.html" else 404
    page.goto(host.url)
    expect(page.locator("h1")).to_have_text("Accounts", **LONG)
    assert page.evaluate("navigator.serviceWorker.getRegistration()") is None


def test_a_phone_with_the_first_releases_copy_keeps_both_languages(host, page, tmp_path):
    """That release's own scripts, with pages that stand for its pages."""
    new, old = host.folder, tmp_path / "old"
    font = "ru/assets/fonts/Alegreya-Regular.woff2"
    for lang in ("en", "ru"):
        shutil.copytree(new / lang / "assets/fonts", old / lang / "assets/fonts")
        (old / lang / "assets/js").mkdir()
        shutil.copy(RELEASED / "offline-1.js", old / lang / "assets/js/offline.js")
        for name in ("index.html", "offline.html"):
            html = (
                '<p data-offline="saved" hidden>1</p><script src="assets/js/offline.js"></script>'
            )
            (old / lang / name).write_text(html)
    listed = json.dumps({"version": "0123456789abcdef", "files": files_in(old)})
    worker = (RELEASED / "service-worker-1.js").read_text("utf-8")
    (old / "service-worker.js").write_text(f"{worker}\nkeepOffline({listed});\n", "utf-8")
    host.folder = old
    save(page, host)
    host.folder, host.sent = new, []
    page.reload()
    expect(page.locator("h2#phone")).to_be_visible(**LONG)
    shows(page, "saved")
    assert len(page.evaluate("caches.keys()")) == 1
    assert font not in dict(host.sent)
    host.go_away()
    assert all(fetched(page, host, [RULES, "en/gwyddbwyll/rules.html", font]))
