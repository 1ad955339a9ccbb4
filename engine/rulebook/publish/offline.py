"""What lets the site work with no network: the worker, manifests, packs and zip."""

import hashlib
import json
import re
import zipfile
from collections.abc import Iterable, Mapping
from fnmatch import fnmatch
from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from rulebook.content import FIRST_LANGUAGE, HOME
from rulebook.edition import ICON_SIZES
from rulebook.publish import pack
from rulebook.publish.folder import LEDGER, ZIP, files_in
from rulebook.text.words import Words

WORKER = "service-worker.js"
# What the page at the root takes from the first language's folder.
_FOR_GATE = (
    "css/gate.css",
    "js/offline.js",
    "img/knot.svg",
    "edition/icon-192.png",
    "fonts/Alegreya-Bold.woff2",
)
_PACKS = "offline.*.json"
# A first visit does without these: PDFs, their previews, and pictures that no page shows.
_ON_REQUEST = re.compile(r"\.pdf$|^[^/]+/(?:handouts|link-previews)/|/(?:knot|icon)-512\.png$")
_PACKED = (".pdf", ".png", ".woff2")


def write_manifest(words: Words, folder: Path) -> None:
    icons = [
        {"src": words.imprint.icon(size), "sizes": f"{size}x{size}", "type": "image/png"}
        for size in ICON_SIZES
    ]
    manifest = {
        "name": words.say("site.name"),
        "short_name": words.say("site.short-name"),
        "description": words.say("site.description"),
        "lang": words.lang,
        "start_url": "index.html",
        "scope": "../",
        "display": "standalone",
        "background_color": "#fdfaf3",
        "theme_color": "#1d4a35",
        "icons": icons,
    }
    (folder / "manifest.webmanifest").write_text(json.dumps(manifest), "utf-8")


def write_pack(folder: Path) -> None:
    """Of one language and the pages at the root. Named by its content, it cannot go stale."""
    for old in folder.glob(_PACKS):
        old.unlink()
    site, files = folder.parent, [folder / name for name in files_in(folder)]
    texts = (it for it in (*sorted(site.glob("*.html")), *files) if it.suffix in pack.ENDINGS)
    data = pack.pack({it.relative_to(site).as_posix(): it.read_bytes() for it in texts})
    (folder / _PACKS.replace("*", _digest(data))).write_bytes(data)


def write_worker(site: Path) -> None:
    """At the root, so that it covers every language. Any changed file gives it a new version."""
    (site / WORKER).write_bytes(_worker(_read(site)))


def live_worker(site: Path, promised: Iterable[str]) -> bytes:
    """For `rulebook serve`. The `promised` files are made on request, and so have no digest."""
    return _worker(_read(site), dict.fromkeys(promised, ""), live=True)


def write_zip(site: Path) -> None:
    files = _read(site)
    for name, data in files.items():
        if name.endswith(".html") and b"data-download" in data:
            files[name] = _without_download(data)
    # The zip may be unpacked on a host, and its worker must know those pages as they now are.
    files[WORKER] = _worker(files)
    with zipfile.ZipFile(site / ZIP, "w") as archive:
        for name, data in files.items():
            # ZipInfo's fixed date keeps two builds the same.
            entry = zipfile.ZipInfo(f"rulebook/{name}")
            entry.external_attr = 0o644 << 16
            method = zipfile.ZIP_STORED if name.endswith(_PACKED) else zipfile.ZIP_DEFLATED
            archive.writestr(entry, data, method, compresslevel=1)


def _without_download(page: bytes) -> bytes:
    """The zip cannot hold itself, so its pages lose their link to it."""
    tree = LexborHTMLParser(page.decode())
    for link in tree.css("[data-download]"):
        link.decompose()
    return (tree.html or "").encode()


def _read(site: Path) -> dict[str, bytes]:
    names = (name for name in files_in(site) if name not in (ZIP, WORKER, LEDGER))
    return {name: (site / name).read_bytes() for name in names}


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def _worker(
    files: Mapping[str, bytes], more: Mapping[str, str] | None = None, live: bool = False
) -> bytes:
    """See `Release` in the script."""
    packs = {name.split("/")[0]: name for name in files if fnmatch(name, f"*/{_PACKS}")}
    digests = {name: _digest(data) for name, data in files.items() if name not in packs.values()}
    digests.update(more or {})
    first = FIRST_LANGUAGE if FIRST_LANGUAGE in packs else min(packs)
    for_gate = [f"{first}/assets/{name}" for name in _FOR_GATE]
    common = [name for name in digests if "/" not in name or name in for_gate]
    parts: dict[str, dict[str, object]] = {}
    for lang, name in packs.items():
        own = (it for it in digests if it.startswith(f"{lang}/") and not _ON_REQUEST.search(it))
        parts[lang] = {"files": sorted({*common, *own}), "pack": name}
    parts.update({name: {"files": [name]} for name in digests if name.endswith(".pdf")})
    release = {"digests": digests, "parts": parts, "live": live}
    code = (HOME / "docs/assets/js" / WORKER).read_text("utf-8")
    return f"{code}keepOffline({json.dumps(release, separators=(',', ':'))});\n".encode()
