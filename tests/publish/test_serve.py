import gzip
import http.client
import io
import json
import re
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue
from types import SimpleNamespace
from urllib.request import ProxyHandler, build_opener

import pytest
import segno
from playwright.sync_api import expect

from rulebook.cli.commands.serve import announce
from rulebook.content import HOME
from rulebook.errors import InputError
from rulebook.games.registry import all_content
from rulebook.paper import typesetter
from rulebook.publish import server as serving
from rulebook.publish.drafts import Drafts
from rulebook.publish.live import LiveSite
from rulebook.publish.qr_code import terminal_code
from rulebook.publish.server import LOOPBACK, SiteServer, addresses, open_server
from rulebook.publish.watch import watching
from rulebook.rules.gwyddbwyll import START
from rulebook.text.words import Words
from small_book import write_files


@pytest.fixture
def server(tmp_path):
    site = tmp_path / "site"
    (site / "bare").mkdir(parents=True)
    for name in ("site/index.html", "site/.ledger", "site/bare/file.txt", "beside.txt"):
        (tmp_path / name).write_text(name)
    (site / "link.txt").symlink_to(tmp_path / "beside.txt")
    with SiteServer(site, LOOPBACK, 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def get(server):
    def fetch(path):
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request("GET", path)
        with connection.getresponse() as response:
            return response.status, response.read().decode()

    return fetch


def test_serves_the_site(get):
    assert get("/") == (200, "site/index.html")
    assert get("/bare/file.txt") == (200, "site/bare/file.txt")


@pytest.mark.parametrize(
    "path", ["/../beside.txt", "/%2e%2e/beside.txt", "/link.txt", "/.ledger", "/bare/", "/%00"]
)
def test_serves_nothing_else(get, path):
    assert get(path)[0] == 404


def test_a_taken_port_is_named(tmp_path):
    with SiteServer(tmp_path, LOOPBACK, 0) as first:
        port = first.server_address[1]
        with pytest.raises(InputError) as refused:
            open_server(tmp_path, LOOPBACK, port)
    assert f"port {port}" in Words.load("en").explain(refused.value)


def adapters(monkeypatch, **ips):
    made = [
        serving.ifaddr.Adapter(name, name, [serving.ifaddr.IP(ip, 24, name)])
        for name, ip in ips.items()
    ]
    monkeypatch.setattr(serving.ifaddr, "get_adapters", lambda: made)


def test_phones_get_a_code_for_every_address_and_the_likeliest_last(monkeypatch, capsys):
    hotspot = "172.20.10.2"
    local = {"lo": "127.0.0.1", "six": ("fe80::1", 0, 2), "idle": "169.254.3.3"}
    adapters(monkeypatch, eth2="192.168.56.1", docker0="172.17.0.1", wifi=hotspot, **local)
    urls = addresses("0.0.0.0", 8000)
    ips = [hotspot, "192.168.56.1", "172.17.0.1", "127.0.0.1"]
    assert urls == [f"http://{ip}:8000/" for ip in ips]
    announce(urls, True, Words.load("en"))
    printed = capsys.readouterr().out
    assert 0 <= printed.index(qr(urls[2])) < printed.index(qr(urls[1])) < printed.index(qr(urls[0]))
    assert qr(urls[3]) not in printed


def test_in_a_terminal_the_code_brings_its_own_colours():
    url = "http://192.168.1.5:8000/"
    lines = terminal_code(url, blocks=True, coloured=True).splitlines()
    assert lines == [f"\x1b[38;5;231;48;5;16m{it}\x1b[0m" for it in qr(url).splitlines()]
    lines = terminal_code(url, blocks=False, coloured=True).splitlines()
    dark = [[it == "16" for it in re.findall(r"48;5;(\d+)m", line)] for line in lines]
    assert dark == [list(map(bool, it)) for it in segno.make(url).matrix_iter(border=2)]


def qr(url):
    code = io.StringIO()
    segno.make(url, micro=False).terminal(code, compact=True, border=2)
    return code.getvalue()


def test_text_is_compressed_and_not_sent_twice(server):
    connection = http.client.HTTPConnection(*server.server_address)
    connection.request("GET", "/", headers={"Accept-Encoding": "gzip, br"})
    with connection.getresponse() as response:
        assert gzip.decompress(response.read()) == b"site/index.html"
    connection.request("GET", "/", headers={"If-None-Match": response.headers["ETag"]})
    with connection.getresponse() as response:
        assert response.status == 304


def test_only_edits_to_the_content_are_noticed(tmp_path):
    edits, rules = SimpleQueue(), tmp_path / "elsewhere/rules.toml"
    write_files(tmp_path, {"club/docs/old.md": "", "elsewhere/rules.toml": ""})
    with watching([tmp_path / "club"], [rules], edits.put):
        unseen = "club/site/a.html", "club/docs/.a.swp", "club/docs/a.md~", "elsewhere/notes.txt"
        write_files(tmp_path, dict.fromkeys(unseen, "x"))
        write_files(tmp_path, {"club/diagrams/new.toml": "x", "elsewhere/rules.toml": "x"})
        (tmp_path / "club/docs/old.md").unlink()
        wanted = {rules, tmp_path / "club/diagrams/new.toml", tmp_path / "club/docs/old.md"}
        noticed = set()
        while not wanted <= noticed:
            noticed.add(edits.get(timeout=30))
    assert noticed == wanted


@pytest.mark.slow
def test_only_the_request_for_a_booklet_waits_for_it(tmp_path, monkeypatch):
    started, may_end, pdf = threading.Event(), threading.Event(), typesetter.pdf

    def held_back(document, paper):
        if document.template.stem == "score_sheet":
            started.set()
            assert may_end.wait(60)
        return pdf(document, paper)

    monkeypatch.setattr(typesetter, "pdf", held_back)
    write_files(tmp_path, {"site/en/index.html": "Front"})
    site = LiveSite(tmp_path, Drafts(all_content, tmp_path), None, ["en"], pdfs=True)
    with ThreadPoolExecutor() as requests:
        slow = requests.submit(site.read, "en/handouts/score-sheet-a4.pdf")
        assert started.wait(60)
        assert site.read("en/index.html") == b"Front"
        assert site.read("en/handouts/board-a4.pdf").startswith(b"%PDF")
        assert not slow.done()
        may_end.set()
        assert slow.result().startswith(b"%PDF")


@pytest.fixture(scope="module")
def author(small_book, tmp_path_factory):
    """The README's command, serving a club's folder."""
    club = tmp_path_factory.mktemp("club")

    def write(name, text):
        write_files(club, {name: text})

    write("docs/en/club.md", "# Fridays")
    write("docs/en/offline.md", (HOME / "docs/en/offline.md").read_text("utf-8"))
    options = ["--host", LOOPBACK, "--port", "0", "--lang", "en", "--content", club]
    command, env = [sys.executable, HOME / "scripts/run_site.py", *options], small_book.env
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=env) as serve:
        try:
            printed = ""
            while "Serving at" not in printed and (line := serve.stdout.readline()):
                printed += line
            url = re.search(r"http://\S+", printed)[0]
            yield SimpleNamespace(url=url, printed=printed, write=write, club=club)
        finally:
            serve.terminate()
    assert serve.returncode == 0


@pytest.mark.slow
def test_the_news_is_one_whole_answer(author):
    """WebKit holds print() back while any request is open."""
    with build_opener(ProxyHandler({})).open(f"{author.url}.news", timeout=30) as news:
        assert json.load(news)["mistakes"] == ""


@pytest.mark.slow
def test_the_readmes_command_prints_a_qr_code_and_makes_pdfs_when_asked(author):
    assert qr(author.url) in author.printed
    with build_opener(ProxyHandler({})).open(f"{author.url}en/handouts/board-a4.pdf") as pdf:
        assert (pdf.headers["Content-Type"], pdf.read(4)) == ("application/pdf", b"%PDF")


def test_edits_and_mistakes_appear_by_themselves_despite_the_offline_copy(author, browser):
    example = 'kind = "set-up"\ntitle.en = "{}"\nposition = "{}"'
    long = {"timeout": 120_000}
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{author.url}en/offline.html")
        expect(page.locator("[data-offline=saved]")).to_be_visible(**long)
        page.goto(f"{author.url}en/club.html")
        heading, mistakes = page.locator("h1"), page.locator("[data-live]")
        author.write("diagrams/ours.toml", example.format("Our board", START))
        author.write("docs/en/club.md", '# Saturdays\n\n{{ figure("ours") }}')
        expect(heading).to_have_text("Saturdays", **long)
        author.write("diagrams/ours.toml", example.format("Our new board", START))
        expect(page.locator("figure")).to_contain_text("Our new board", **long)

        author.write("diagrams/ours.toml", example.format("Wrong", "8/8/8/8/8/8/8/R7"))
        expect(mistakes).to_contain_text("ours.toml", **long)
        expect(page.locator("figure")).to_contain_text("Our new board")
        author.write("diagrams/ours.toml", example.format("Mended", START))
        expect(page.locator("figure")).to_contain_text("Mended", **long)
        expect(mistakes).to_be_hidden()

        author.write("docs/en/other.md", '# Other\n\n{{ figure("<b>") }}')
        expect(mistakes).to_contain_text(re.compile("other.md:3.*<b>"), **long)
        for name in ("other", "club"):
            (author.club / f"docs/en/{name}.md").unlink()
        expect(heading).to_have_text("There is no such page", **long)
