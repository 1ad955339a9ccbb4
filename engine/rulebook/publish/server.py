"""Serves a built site, and nothing outside it."""

import contextlib
import gzip
import ipaddress
import json
import mimetypes
import os
import posixpath
import re
import socket
import zlib
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from socketserver import TCPServer
from typing import Any
from urllib.parse import quote, unquote

import ifaddr

from rulebook.errors import InputError

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
USUAL_PORT = 8000
NEWS = ".news"
# These are compressed. Windows' registry may give them other types, which browsers then refuse.
_TEXT = {
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
# Adapters of virtual machines, containers and VPNs, and VirtualBox's own network.
_VIRTUAL = re.compile(r"vbox|virt|virbr|vmnet|vmware|docker|veth|br-|tun|wsl|192\.168\.56\.", re.I)


class Files:
    """A folder's files, by their paths within it."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def read(self, name: str) -> bytes | None:
        """None for a link that leads out, a hidden file and a folder."""
        with contextlib.suppress(ValueError, OSError):
            file = (self.folder / name).resolve()
            parts = file.relative_to(self.folder.resolve()).parts
            if not any(part.startswith(".") for part in parts):
                return file.read_bytes()
        return None

    def page(self, name: str) -> tuple[bytes, bool]:
        """What a browser is to show, and whether it is what was asked for."""
        if (html := self.read(name)) is not None:
            return html, True
        notice = self.read("404.html") or b"Not found"
        return notice.replace(b"<head>", b'<head><base href="/">'), False

    def news(self) -> dict[str, str]:
        """What open pages ask for; of a folder there is nothing to tell."""
        return {}


class _Request(BaseHTTPRequestHandler):
    server: "SiteServer"

    def do_GET(self) -> None:
        site = self.server.site
        path, mark, query = self.path.partition("?")
        name = unquote(path + "index.html" * path.endswith("/")).lstrip("/")
        if name == NEWS:
            return self._send(HTTPStatus.OK, json.dumps(site.news()).encode(), ".json")
        # Checked before the disk is: on Windows, even looking at `\\\\host` calls that host.
        if re.search(r"(?:^|/)\.|[\\:]", name):
            return self._send(HTTPStatus.NOT_FOUND, b"Not found", ".html")
        ending = posixpath.splitext(name)[1]
        if not ending and site.read(f"{name}/index.html") is not None:
            moved = {"Location": f"/{quote(name)}/{mark}{query}"}
            return self._send(HTTPStatus.FOUND, b"", "", moved)
        data = None if ending == ".html" and self._for_a_tab() else site.read(name)
        found = data is not None
        if data is None:
            data, found = site.page(name) if self._for_a_tab() else (b"Not found", False)
            ending = ".html"
        return self._send(HTTPStatus.OK if found else HTTPStatus.NOT_FOUND, data, ending)

    do_HEAD = do_GET

    def _for_a_tab(self) -> bool:
        return "text/html" in self.headers.get("Accept", "")

    def _send(
        self, status: HTTPStatus, data: bytes, ending: str, more: dict[str, str] | None = None
    ) -> None:
        kind = _TEXT.get(ending) or mimetypes.types_map.get(ending, "application/octet-stream")
        tag = f'W/"{zlib.crc32(data):x}-{len(data):x}"'
        headers = {"Content-Type": kind, "Cache-Control": "no-cache", "ETag": tag, **(more or {})}
        headers["Vary"] = "Accept, Accept-Encoding"
        if status == HTTPStatus.OK and self.headers.get("If-None-Match") == tag:
            status, data = HTTPStatus.NOT_MODIFIED, b""
        else:
            if ending in _TEXT and "gzip" in self.headers.get("Accept-Encoding", ""):
                data, headers["Content-Encoding"] = gzip.compress(data, 6), "gzip"
            headers["Content-Length"] = str(len(data))
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command == "GET":
            self.wfile.write(data)

    def handle(self) -> None:
        # A phone that goes to sleep drops its connection.
        with contextlib.suppress(ConnectionError, TimeoutError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged."""


class SiteServer(ThreadingHTTPServer):
    # A dozen phones each fetch the whole site at once.
    request_queue_size = 128
    # Elsewhere this lets a restart take its port again; on Windows it shares a port that is busy.
    allow_reuse_address = os.name != "nt"

    def __init__(self, site: Path | Files, host: str, port: int) -> None:
        self.site = site if isinstance(site, Files) else Files(site)
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Request)

    def server_bind(self) -> None:
        # HTTPServer's own looks the host's name up, which stalls where there is no network.
        TCPServer.server_bind(self)


def open_server(site: Path | Files, host: str, port: int | None) -> SiteServer:
    """With no port given, the usual one, or any free one if that is taken."""
    if port is None:
        with contextlib.suppress(OSError):
            return SiteServer(site, host, USUAL_PORT)
    try:
        return SiteServer(site, host, port or 0)
    except (OSError, OverflowError, UnicodeError) as error:
        tried = {"host": host, "port": str(port or USUAL_PORT)}
        raise InputError("publish.cannot-serve", cause=str(error), **tried) from None


def addresses(host: str, port: int) -> list[str]:
    """Where a server bound to `host` is reached: those for other devices first."""
    hosts = [*_network_addresses(), LOOPBACK] if host in (EVERYWHERE, "::") else [host]
    return [f"http://[{it}]:{port}/" if ":" in it else f"http://{it}:{port}/" for it in hosts]


def _network_addresses() -> list[str]:
    """The likeliest first. Only the host can tell which network the phones are on."""
    ranks = {}
    for adapter in ifaddr.get_adapters():
        for ip in (it.ip for it in adapter.ips if isinstance(it.ip, str)):
            address = ipaddress.ip_address(ip)
            if not address.is_loopback and not address.is_link_local:
                # Windows' own hotspot is a virtual adapter too.
                virtual = _VIRTUAL.search(f"{adapter.nice_name} {ip}") and ip != "192.168.137.1"
                # Routers and hotspots mostly hand out these.
                ranks[ip] = bool(virtual), not ip.startswith(("192.168.", "172.20.10."))
    return sorted(ranks, key=ranks.__getitem__)
