"""Bytes as text. Unicode shows itself; an old encoding is taken only where no other would do."""

import codecs
import re

from rulebook.errors import InputError

# The longer mark first: UTF-32's begins like UTF-16's.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_RUSSIAN = "cp1251"
_OLD = (_RUSSIAN, "cp1252", "cp1250", "cp1254", "cp866", "koi8-r", "mac-cyrillic", "mac-roman")
# The share of words that may be slips, such as a Latin letter in a Russian word.
_FEW = 1 / 3
# How much likelier another reading must be to cast doubt on Windows-1251.
_FAVOUR = 1.1
# Moves and positions mix alphabets and cases at will.
_NOTATION = re.compile(rb"[A-Za-z\x80-\xff]\d|/|\.\.")
# A mark before a small letter is more likely a misread capital.
_PUNCTUATION = re.compile(r"[«»№·×°§\xa0]|(?<=\w)[“”’…–—]|(?<!\w)[„“‘”’…–—•](?![а-я\xa0])")
_ONE_ALPHABET = re.compile(r"[а-яёіїєў]*|(?=.*[a-z])[a-zß-öø-ž]+", re.IGNORECASE)


def decode(data: bytes, file: str, encoding: str | None = None) -> str:
    """`encoding` is the user's word for it; a byte order mark knows better."""
    marked = next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)
    known = marked or encoding or _unmarked_utf_16(data)
    try:
        return data.decode(known or "utf-8")
    except UnicodeError as error:
        line = len(data[: getattr(error, "start", 0) + 1].splitlines())
    if not known and b"\0" in data:
        raise InputError("file.not-text", file=file)
    if known or any(map(_is_utf_8, data.splitlines())):
        raise InputError("file.encoding", file=file, line=line)
    return _old_encoding(data, file, line)


def _unmarked_utf_16(data: bytes) -> str | None:
    """It shows in its high bytes: 0 for Latin letters, 4 for Cyrillic."""
    for encoding, high in (("utf-16-le", data[1::2]), ("utf-16-be", data[0::2])):
        if 2 * (high.count(0) + high.count(4)) > len(high):
            return encoding
    return None


def _is_utf_8(line: bytes) -> bool:
    """Not by chance, as "Её" in Windows-1251 is."""
    return bool(_read(line, "utf-8")) and _slips(_words(line), _RUSSIAN) > _FEW


def _read(data: bytes, encoding: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        return ""


def _words(data: bytes) -> bytes:
    """Those that tell one encoding from another."""
    plain = [it for it in re.split(rb'[\s,;|"]|\\[nt]', data) if not _NOTATION.search(it)]
    words = re.findall(rb"[A-Za-z\x80-\xff]{2,}", b" ".join(plain))
    return b" ".join([word for word in words if not word.isascii()][:2000])


def _slips(words: bytes, encoding: str) -> float:
    """The share of words that nobody would write: "Zoл", "бООБ", "Ћ«ҐЈ", "„има"."""
    sound = [
        all(
            _ONE_ALPHABET.fullmatch(part) and part in (part.lower(), part.upper(), part.title())
            for part in _PUNCTUATION.split(word)
        )
        for word in words.decode(encoding, "replace").split(" ")
    ]
    return sound.count(False) / len(sound)


def _likelihood(words: bytes, encoding: str) -> float:
    """Judged in small letters, for chardet knows nothing of capitals."""
    # Slow to load, and seldom needed.
    import chardet

    text = words.decode(encoding, "replace").lower()
    # One model must judge all the Cyrillic readings, or their scores would not compare.
    model = _RUSSIAN if re.search("[а-я]", text) else encoding
    small = text.encode(model, "replace")
    return chardet.detect(small, include_encodings=[model], no_match_encoding=model)["confidence"]


def _old_encoding(data: bytes, file: str, line: int) -> str:
    words = _words(data)
    readings: dict[str, str] = {}
    for name in _OLD:
        if _read(data, name):
            readings.setdefault(words.decode(name), name)
    slips = {name: _slips(words, name) for name in readings.values()}
    fewest = min(slips.values())
    best = [name for name in slips if slips[name] == fewest]
    # Quotes and dashes are the same in every Windows code page.
    lettered = re.search(r"[^\W\0-~]", words.decode(best[0]))
    if len(best) > 1 and (lettered or best[0] != _RUSSIAN):
        best.sort(key=lambda name: -_likelihood(words, name) * (_FAVOUR if name == _RUSSIAN else 1))
    # A few names are too little for chardet, so only our users' own encoding is taken on its word.
    if fewest <= _FEW and (len(best) == 1 or best[0] == _RUSSIAN):
        return data.decode(best[0])
    sample = b" ".join(words.split()[:3])[:40]
    shown = "; ".join(f"{sample.decode(name)} ({name})" for name in best[:4])
    raise InputError("file.unclear-encoding", file=file, line=line, readings=shown)
