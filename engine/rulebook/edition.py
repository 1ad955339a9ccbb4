"""A host's `edition.toml`: which games and languages the book has, and whose it is."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from rulebook.errors import InputError
from rulebook.saved_text import MAX_BYTES, read_toml

FORMAT = 1
FILE_NAME = "edition.toml"
KEYS = ("format", "title", "host", "logo", "games", "languages", "official")
# A title and a host of this length still fit a sheet's footer.
LONGEST = 60
LOGO_ENDINGS = (".svg", ".png", ".jpg", ".jpeg")
ICON_SIZES = (192, 512)


@dataclass(frozen=True)
class Imprint:
    """Whose book it is, in one language; `Imprint()` is ours. Addresses are from its root."""

    title: str = ""
    host: str = ""
    logo: Path | None = None

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(filter(None, (self.title, self.host))))

    @property
    def css_names(self) -> str:
        """As a string of CSS. Every sign is escaped, so none can end it or its `<style>`."""
        return '"' + "".join(f"\\{ord(sign):06x}" for sign in " · ".join(self.names)) + '"'

    @property
    def logo_address(self) -> str:
        return "assets/edition/logo.png" if self.logo else ""

    def icon(self, size: int = 0) -> str:
        """With no size, the one for the header and the browser's tab."""
        if self.logo:
            return f"assets/edition/icon-{size or ICON_SIZES[0]}.png"
        return f"assets/img/knot-{size}.png" if size else "assets/img/knot.svg"


@dataclass(frozen=True)
class Edition:
    """`Edition()` is the whole book, as we publish it."""

    # By language; "" stands for any.
    title: Mapping[str, str] = field(default_factory=dict)
    host: Mapping[str, str] = field(default_factory=dict)
    logo: Path | None = None
    # Empty for all.
    games: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    official: bool = False

    @classmethod
    def read(cls, file: Path, games: Collection[str], languages: Collection[str]) -> "Edition":
        """With no `games`, any name will do: the caller has yet to find its games."""
        values = read_toml(file)
        try:
            _check_keys(values)
            return cls(
                _texts(values, "title", languages),
                _texts(values, "host", languages),
                _logo(values, file.parent),
                _names(values, "games", games),
                _names(values, "languages", languages),
                _flag(values, "official"),
            )
        except InputError as error:
            raise error.at(file) from None

    def imprint(self, lang: str) -> Imprint:
        title, host = (
            it.get(lang) or next(iter(it.values()), "") for it in (self.title, self.host)
        )
        return Imprint(title, host, self.logo)


def _check_keys(values: Mapping[str, object]) -> None:
    version = values.get("format")
    if type(version) is int and version > FORMAT:
        raise InputError("house.error.newer", format=FORMAT).at("format")
    for key in values:
        if key not in KEYS:
            close = "".join(get_close_matches(key.lower(), KEYS, 1))
            told = "house.error.misspelt" if close else "house.error.key"
            raise InputError(told, close=close, known=", ".join(KEYS)).at(key[:40])
    if type(version) is not int or version != FORMAT:
        raise InputError("house.error.format", format=FORMAT).at("format")


def _texts(values: Mapping[str, object], key: str, languages: Collection[str]) -> dict[str, str]:
    value = values.get(key, "")
    if not isinstance(value, dict):
        return {"": _line(value, key)}
    texts = {
        _known(lang, "languages", languages, key): _line(text, f"{key}.{lang}")
        for lang, text in value.items()
    }
    return {lang: text for lang, text in texts.items() if text}


def _line(value: object, key: str) -> str:
    if not isinstance(value, str):
        raise InputError("house.error.text").at(key)
    # The joiner is a part of many an emoji.
    signs = (it if it.isprintable() or it == "\u200d" else " " for it in value)
    line = " ".join("".join(signs).split())
    if len(line) > LONGEST:
        raise InputError("house.error.name", limit=LONGEST).at(key)
    return line


def _names(values: Mapping[str, object], key: str, known: Collection[str]) -> tuple[str, ...]:
    if key not in values:
        return ()
    value = values[key]
    names = [value] if isinstance(value, str) else value
    if not (isinstance(names, list) and names and all(isinstance(it, str) for it in names)):
        sample = ", ".join(f'"{it}"' for it in known)
        raise InputError("edition.error.list", sample=f"{key} = [{sample}]").at(key)
    return tuple(dict.fromkeys(_known(it, key, known, key) for it in names))


def _known(typed: str, kind: str, known: Collection[str], key: str) -> str:
    name = next((it for it in known if it.lower() == typed.strip().lower()), None)
    if known and name is None:
        raise InputError(f"edition.error.{kind}", name=typed[:40], known=", ".join(known)).at(key)
    return name or typed


def _flag(values: Mapping[str, object], key: str) -> bool:
    value = values.get(key, False)
    if not isinstance(value, bool):
        raise InputError("house.error.flag").at(key)
    return value


def _logo(values: Mapping[str, object], folder: Path) -> Path | None:
    name = values.get("logo", "")
    if not isinstance(name, str) or not name.isprintable():
        raise InputError("house.error.text").at("logo")
    if not name.strip():
        return None
    file = (folder / name.strip().replace("\\", "/")).resolve()
    if not file.is_relative_to(folder.resolve()):
        fault = "outside"
    elif file.suffix.lower() not in LOGO_ENDINGS:
        fault = "kind"
    elif not file.is_file():
        fault = "missing"
    elif file.stat().st_size > MAX_BYTES:
        fault = "too-big"
    else:
        return file
    raise InputError(f"edition.logo.{fault}", name=name, most=MAX_BYTES // 10**6).at("logo")
