"""The address at which the site is published."""

from dataclasses import dataclass
from urllib.parse import quote, unquote, urlsplit

from rulebook.errors import InputError

# A longer one gives a QR code too fine to scan from a handout's footer.
LONGEST = 120


@dataclass(frozen=True)
class SiteUrl:
    # Both end in "/". `shown` may have any letters; `root` has only ASCII.
    shown: str
    root: str

    @classmethod
    def parse(cls, typed: str) -> "SiteUrl":
        """As copied from an address bar: the scheme and the last slash may be missing."""
        text = typed.strip().removesuffix("index.html")
        wrong = InputError("command.site-url.wrong", text=typed[:LONGEST])
        try:
            parts = urlsplit(text if "://" in text else f"https://{text}")
            host, _ = parts.netloc.lower().encode("idna").decode(), parts.port
        except ValueError:
            raise wrong from None
        extras = parts.query or parts.fragment or any(sign in host for sign in ' @"<>\\')
        # With no scheme, a word that has no dot is more likely a folder.
        named = parts.hostname and ("://" in text or "." in parts.hostname)
        if parts.scheme not in ("http", "https") or not named or extras:
            raise wrong
        path = parts.path.rstrip("/") + "/"
        root = f"{parts.scheme}://{host}{quote(path, safe='/%~+@:,=')}"
        if len(root) > LONGEST:
            raise InputError("command.site-url.long", most=LONGEST)
        return cls(f"{parts.scheme}://{parts.netloc.lower()}{unquote(path)}", root)

    def of(self, address: str) -> str:
        """`address` is from the site's root, such as "en/print.html#board"."""
        return self.root + quote(address, safe="/#")


def qr_code(url: str) -> str:
    """As an SVG; whoever places it leaves the margin round it."""
    import segno

    code = segno.make_qr(url).svg_inline(border=0, omitsize=True)
    return code.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" ', 1)
